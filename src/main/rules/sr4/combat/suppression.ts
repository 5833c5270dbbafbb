import { isInMatrix } from '@shared/model/companions'
import type { Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { attackSchema, type Attack } from '@shared/systems/sr4/attack'
import { plural } from '@shared/text'
import { askRounds } from '../../campaign/ammunition'
import { fightersOf, seatedFighter } from '../../campaign/fighters'
import { isBodiless } from '../../campaign/spirits/planes'
import { bodiesIn } from '../../campaign/targets'
import { copyOf } from '../../core/copy'
import { explain, term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { characterState } from '../../core/procedure'
import { rehearse } from '../../core/rehearse'
import { isLimp } from '../character/limp'
import { attributeTerms, hindrances } from '../character/pools'
import { isOut } from '../character/wounds'
import { askTest } from '../dice/ask-test'
import { glitchSuffix, outcomeOf } from '../dice/pool-test'
import { askZone, goesThrough, suppressors } from '../floor/zones'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { suppressionOdds } from '../odds/attack-odds'
import { askAction } from '../turn/actions'
import { isSurprisedBy } from '../turn/surprised'
import { objectIfDropped } from './hands'
import { attackerOf, attackValues, isDeadOrGone, partiesTo, raiseAttack } from './parties'
import { askWeapon, equipmentTerms, gunNumber, loadOf, shootingPool, shotValues } from './ranged-weapons'
import { soak } from './soak'

const ROUNDS = 20

function isAutomatic({ modes }: { modes: string }): boolean {
  return modes.includes('FA')
}

const suppress = step({
  id: 'sr4.suppress',
  state: characterState,
  ask(play, form, { characterId }) {
    const { character: shooter, state } = seatedFighter(play, characterId)
    form.heading(`${shooter.name} lays down suppressive fire`, 'Fire')
    form.startAt = 'exposed'
    const weapon = askWeapon(form, shooter, shooter.sheet.weapons.filter(isAutomatic), state.lastAttack?.weaponId)
    objectIfDropped(play, shooter, weapon)
    const zone = askZone(play, form, shooter)
    const others = bodiesIn(play).filter((each) => each.id !== characterId && !isOut(play, each))
    const exposed = form.many('exposed', 'Exposed now', named(others))
    const terms = [
      ...shootingPool(play, shooter, weapon),
      ...equipmentTerms(play, shooter, weapon),
      ...hindrances(play, shooter),
    ]
    const attacker = { id: shooter.id, name: shooter.name }
    const fireAt = ({ id }: Sr4Character, hits: number): Attack =>
      attackSchema.parse({ kind: 'suppression', attacker, targetId: id, ...loadOf(play, shooter, weapon), hits })
    const first = exposed[0] && fireAt(exposed[0], 1)
    const roll = askTest(play, form, shooter, {
      label: 'Suppression',
      kind: 'suppression',
      other: exposed[0],
      values: shotValues(play, shooter, weapon),
      terms,
      forecast: first && ((hits) => suppressionOdds(play, first, hits, rehearse(play, evade, first))),
    })
    const rounds = gunNumber(play, shooter, weapon, 'suppression', explain(term('Usual', ROUNDS)))
    if (rounds.steps.length > 1) form.show('Rounds', rounds)
    const fire = askRounds(form, 'weapon', shooter, weapon, rounds.value)
    const payAction = askAction(play, shooter, 'complex')
    return () => {
      const result = roll()
      fire()
      payAction()
      state.suppressing = fireAt(shooter, result.hits)
      state.zone = zone
      play.say(`${form.title}: ${outcomeOf(result)}`)
      play.share(form.title, [shooter])
      for (const target of exposed) raiseAttack(play, 'attacks', fireAt(target, result.hits))
      for (const target of exposed) expose(play, fireAt(target, result.hits))
    }
  },
})

function expose(play: Sr4Play, attack: Attack): void {
  if (attack.hits === 0) return
  if (isSurprisedBy(play, attack.targetId, attack.attacker?.id))
    play.queue(soak, { attack, netHits: 0, defenceHits: null })
  else play.queue(evade, attack)
}

/** Calls for a test against each zone that a move goes through, but only once in a pass. */
export function crossFire(play: Sr4Play, mover: Sr4Character, path: Point[]): void {
  const now = `${play.encounter?.round}.${play.encounter?.fight.pass}`
  for (const { character, state, zone } of suppressors(play)) {
    if (!state.suppressing || zone.crossedIn[mover.id] === now || !goesThrough(play, zone, path)) continue
    zone.crossedIn[mover.id] = now
    play.log(`${mover.name} moves through ${character.name}’s suppressive fire.`)
    expose(play, { ...copyOf(state.suppressing), targetId: mover.id })
  }
}

function askEvasion(play: Sr4Play, form: Form, attack: Attack): Commit {
  const target = play.character(attack.targetId)
  const fire = `${attack.attacker?.name}’s suppressive fire`
  form.heading(`${target.name} is exposed to ${fire}`, 'Evade')
  form.note(`It takes ${plural(attack.hits, 'hit')} to get through. Otherwise the weapon does its base damage.`)
  const terms = [
    ...attributeTerms(play, target, 'rea'),
    ...attributeTerms(play, target, 'edg'),
    ...hindrances(play, target),
  ]
  const roll = askTest(play, form, target, {
    label: 'Evasion',
    kind: 'defence',
    other: attackerOf(play, attack),
    values: attackValues(attack),
    terms,
    needed: attack.hits,
  })
  return () => {
    const result = roll()
    if (result.hits >= attack.hits)
      return play.announce(`${target.name} gets through ${fire}${glitchSuffix(result)}`, partiesTo(attack))
    play.say(`${target.name} is caught by ${fire}: ${outcomeOf(result)}`)
    play.queue(soak, { attack, netHits: 0, defenceHits: null })
  }
}

const evade = step({
  id: 'sr4.evade',
  state: attackSchema,
  skip: (play, { targetId }) => isDeadOrGone(play, targetId),
  ask: askEvasion,
})

function mayCross(play: Sr4Play, character: Sr4Character): boolean {
  return !isOut(play, character) && !isLimp(character) && !isBodiless(character) && !isInMatrix(character)
}

const cross = step({
  id: 'sr4.cross-fire',
  state: characterState.extend({ shooterId: idSchema }),
  ask(play, form, { characterId, shooterId }) {
    const zone = seatedFighter(play, shooterId).state.suppressing
    if (!zone) throw new Refusal('That suppressive fire has stopped.')
    return askEvasion(play, form, { ...zone, targetId: characterId })
  },
})

export const suppression: Sr4Procedure[] = [
  {
    steps: [suppress, evade],
    offers: {
      actor: (_play, { sheet }) =>
        sheet.weapons.some(isAutomatic) && { label: 'Suppressive fire', group: 'Other action' },
    },
  },
  {
    steps: [cross],
    offers: {
      character: (play, { id }) =>
        play.combatant(id) &&
        mayCross(play, play.character(id)) &&
        fightersOf(play)
          .filter(({ character, state }) => state.suppressing && character.id !== id && !isOut(play, character))
          .map(({ character }) => ({ label: `Cross ${character.name}’s fire`, params: { shooterId: character.id } })),
    },
  },
]
