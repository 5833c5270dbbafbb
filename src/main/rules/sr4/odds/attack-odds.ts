import type { Forecast } from '@shared/api/views'
import { sum } from '@shared/numbers'
import type { Attack } from '@shared/systems/sr4/attack'
import { MAX_RATING } from '@shared/systems/sr4/items'
import { isCombatSpell } from '@shared/systems/sr4/sheet'
import { filledOn, type Track } from '../../campaign/damage-tracks'
import type { DiceTest } from '../../core/dice'
import type { Form } from '../../core/form'
import { eachCount, Outcomes, totalChances, type Chances } from '../../core/odds'
import { chancesOf, rehearse } from '../../core/rehearse'
import { ratingOf } from '../character/ratings'
import { isOut, tracksOf } from '../character/wounds'
import { landing, reachOf, scattersOf, spreadOf, type Aim } from '../combat/blast-rules'
import {
  attackOf,
  defend,
  flooringForce,
  incomingAttack,
  isDefended,
  netHitsOf,
  type AttackDetails,
} from '../combat/defence'
import { disarmingOf } from '../combat/disarming'
import { assess, boxesThrough, soak } from '../combat/soak'
import { DEFENCE, type Sr4Character, type Sr4Play } from '../kit'
import { askCounterspelling } from '../magic/counterspelling'
import { incomingOf, resistSpell, spellBoxes, spellNetHits, type DirectSpell } from '../magic/resist'

const BOXES_A_BAND = 3
const BANDS = ['1–3', '4–6', '7–9', '10+']
const LETTERS = { stun: 'S', physical: 'P' }
const WOUNDS = Object.values(LETTERS).flatMap((letter) => BANDS.map((band) => `${band} ${letter}`))
const BLOODLESS = ['Still standing', 'Knocked down', 'Holds on', 'Disarmed']
const OUTCOMES = ['Miss', 'Avoided', 'Resisted', ...BLOODLESS, 'No damage', ...WOUNDS, 'Out']

/** Names what so many more boxes would do to the target as they stand. */
function woundsOf(play: Sr4Play, target: Sr4Character): (track: Track, boxes: number) => string {
  const tracks = tracksOf(play, target)
  const { size, isMachine } = tracks
  const isUp = !isOut(play, target)
  return (track, boxes) => {
    if (boxes <= 0 || (isMachine && track === 'stun')) return 'No damage'
    if (isUp && filledOn(tracks, track) + boxes >= size[track]) return 'Out'
    return `${BANDS[Math.min(BANDS.length, Math.ceil(boxes / BOXES_A_BAND)) - 1]} ${LETTERS[track]}`
  }
}

/** Adds the attacks that miss or are `stopped`, and returns the chance of each number of net hits for the rest. */
function contest(
  outcomes: Outcomes,
  attacking: Chances,
  defending: Chances,
  stopped: string,
  netOf = (hits: number, defended: number): number => hits - defended,
): Chances {
  const nets: Chances = attacking.map(() => 0)
  eachCount(attacking, (hits, chance) => {
    if (hits === 0) return outcomes.add('Miss', chance)
    eachCount(defending, (defended, defenceChance) => {
      const net = netOf(hits, defended)
      if (net <= 0) outcomes.add(stopped, chance * defenceChance)
      else nets[net] = (nets[net] ?? 0) + chance * defenceChance
    })
  })
  return nets
}

/** Adds what the damage resistance test leaves of the attacks that land, and says how the target resists. */
function addWounds(
  outcomes: Outcomes,
  play: Sr4Play,
  attack: Attack,
  nets: Chances,
  blast?: { metres: number; loss: number },
): string {
  const target = play.character(attack.targetId)
  // Someone with hardened armour or the like rolls only against what gets through it.
  const least = { attack, netHits: 1, defenceHits: null }
  const isHard = assess(play, target, least, DEFENCE).isHarmless
  const test = rehearse(play, soak, isHard ? { ...least, netHits: MAX_RATING } : least)
  const [resisting, wound] = [chancesOf(test), woundsOf(play, target)]
  eachCount(nets, (netHits, chance) => {
    const hit = { attack, netHits, defenceHits: null, blast }
    const { track, final, isHarmless } = assess(play, target, hit, DEFENCE)
    if (isHarmless) return outcomes.add('No damage', chance)
    eachCount(resisting, (resisted, resistChance) =>
      outcomes.add(wound(track, boxesThrough(play, hit, final.value, resisted).value), chance * resistChance),
    )
  })
  return test ? `resists with ${test.summary}` : 'cannot be hurt by it'
}

function forecastOf({ bars }: Outcomes, assumed: string): Forecast {
  const assumes = `${assumed}. Wounds are boxes of Stun or Physical; “Out” fills the track.`
  return { title: 'This attack', assumes, bars }
}

function askDefenceOdds(
  play: Sr4Play,
  form: Form,
  attack: Attack,
  mayDefend = true,
): { defending: Chances; defends: string } {
  const target = play.character(attack.targetId)
  const rolls = mayDefend && isDefended(play, attack)
  const mayChoose = rolls && !play.combatant(target.id)?.state.fullDefence
  const full = mayChoose && form.toggle('odds.full', 'Goes on full defence')
  const counterspelling =
    rolls && attack.kind === 'spell'
      ? askCounterspelling(play, form, 'odds.counterspelling', target, incomingAttack(attack))
      : 0
  const defence = rolls ? rehearse(play, defend, attack, { full, counterspelling }) : null
  const defends = `${target.name} ${defence ? `defends with ${defence.summary}` : 'has no defence'}`
  return { defending: chancesOf(defence), defends }
}

/** One shot, burst, blow or indirect spell, through the defence and the damage resistance test. */
export function attackOdds(
  play: Sr4Play,
  form: Form,
  attacker: Sr4Character,
  target: Sr4Character,
  details: AttackDetails,
  attacking: Chances,
): Forecast {
  const attack = attackOf(attacker, target, { hits: 1 }, details)
  const { defending, defends } = askDefenceOdds(play, form, attack)
  const outcomes = new Outcomes(OUTCOMES)
  const nets = contest(
    outcomes,
    attacking,
    defending,
    'Avoided',
    (hits, defended) => netHitsOf(play, { ...attack, hits }, defended).value,
  )
  if (attack.disarms && attack.flooringStrength === null) {
    eachCount(nets, (net, chance) =>
      outcomes.add(disarmingOf(play, attack, net).succeeds ? 'Disarmed' : 'Holds on', chance),
    )
    return forecastOf(outcomes, defends)
  }
  if (attack.flooringStrength === null)
    return forecastOf(outcomes, `${defends}, and ${addWounds(outcomes, play, attack, nets)}`)
  eachCount(nets, (net, chance) =>
    outcomes.add(
      flooringForce(play, attack, net).value > ratingOf(play, target, 'bod') ? 'Knocked down' : 'Still standing',
      chance,
    ),
  )
  return forecastOf(outcomes, defends)
}

/** For the target alone, with the scatter and the fall-off that the later forms start on. */
export function blastOdds(play: Sr4Play, form: Form, attack: Attack, aim: Aim, attacking: Chances): Forecast {
  const { defending, defends } = askDefenceOdds(play, form, attack, !aim.atSpot)
  const { scatter, spareHitsRaiseBlast } = play.rules.edition
  const [dice, perHit] = scatter[scattersOf(aim.weaponKind)[0]]
  const [scattering, { perMetre, radius }] = [totalChances(dice), spreadOf(attack)]
  const reach = reachOf(attack.dv, { perMetre, radius })
  const outcomes = new Outcomes(OUTCOMES)
  const netsByMetres: Chances[] = []
  eachCount(attacking, (hits, chance) =>
    eachCount(defending, (defended, defenceChance) =>
      eachCount(scattering, (rolled, scatterChance) => {
        const { off, spareHits } = landing(
          play,
          attack,
          rolled,
          netHitsOf(play, { ...attack, hits }, defended).value,
          perHit,
        )
        const metres = off.value
        const [net, odds] = [spareHitsRaiseBlast ? spareHits : 0, chance * defenceChance * scatterChance]
        if (metres > reach) return outcomes.add('Miss', odds)
        const nets = (netsByMetres[metres] ??= attacking.map(() => 0))
        nets[net] = (nets[net] ?? 0) + odds
      }),
    ),
  )
  let resists = 'is out of reach'
  netsByMetres.forEach((nets, metres) => {
    resists = addWounds(outcomes, play, attack, nets, { metres, loss: metres * perMetre })
  })
  const spread = perMetre ? `loses ${perMetre} DV a metre` : `reaches ${radius} m`
  return forecastOf(outcomes, `${defends}, and ${resists}. It scatters ${dice}d6 m and ${spread}`)
}

/** Whoever fails the `evasion` takes the weapon's base damage, with no net hits. */
export function suppressionOdds(
  play: Sr4Play,
  attack: Attack,
  attacking: Chances,
  evasion: DiceTest<unknown> | null,
): Forecast {
  const outcomes = new Outcomes(OUTCOMES)
  const caught = sum(contest(outcomes, attacking, chancesOf(evasion), 'Avoided'))
  const evades = `${play.character(attack.targetId).name} evades with ${evasion?.summary}`
  return forecastOf(outcomes, `${evades}, and ${addWounds(outcomes, play, attack, [caught])}`)
}

/** `casting` is already capped at the Force. */
export function directSpellOdds(play: Sr4Play, form: Form, spell: DirectSpell, casting: Chances): Forecast {
  const target = play.character(spell.targetId)
  const counterspelling = askCounterspelling(play, form, 'odds.counterspelling', target, incomingOf(spell))
  const resistance = rehearse(play, resistSpell, spell, { counterspelling })
  const [outcomes, wound] = [new Outcomes(OUTCOMES), woundsOf(play, target)]
  const nets = contest(
    outcomes,
    casting,
    chancesOf(resistance),
    'Resisted',
    (hits, resisted) => spellNetHits(play, { ...spell, hits }, resisted).value,
  )
  const resists = `${target.name} resists with ${resistance?.summary}`
  if (!isCombatSpell(spell.spell)) {
    outcomes.add('Takes hold', sum(nets))
    return { title: 'This spell', assumes: `${resists}.`, bars: outcomes.bars }
  }
  eachCount(nets, (net, chance) => outcomes.add(wound(spell.damage, spellBoxes(play, spell, net).value), chance))
  return forecastOf(outcomes, resists)
}
