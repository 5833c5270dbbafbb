import { z } from 'zod'
import { distance as metresBetween } from '@shared/floor/grid'
import { pointSchema, type Point } from '@shared/model/floor-plans'
import { keyOf } from '@shared/model/schema'
import { attackSchema, type Attack } from '@shared/systems/sr4/attack'
import { WEAPON_KINDS } from '@shared/systems/sr4/weapons'
import { listOf, plural } from '@shared/text'
import { scattered } from '../../campaign/floor/areas'
import { bodyOf } from '../../campaign/floor/ground'
import { bodiesIn, HUDDLE_SPREAD, squadWith } from '../../campaign/targets'
import { totalOfDice } from '../../core/dice'
import { named, type Form } from '../../core/form'
import { isSecret } from '../../core/secrecy'
import { has } from '../character/conditions'
import { conditionOf } from '../character/wounds'
import { glitchSuffix, outcomeOf, type Hits } from '../dice/pool-test'
import { showBlast } from '../floor/blasts'
import { step, type Sr4Character, type Sr4Play } from '../kit'
import { landing, reachOf, SCATTER_NAMES, scattersOf, spreadOf, type Aim, type Spread } from './blast-rules'
import { damageCode } from './damage-code'
import { askDefence, attackOf, canDefend, type AttackDetails } from './defence'
import { isGone, partiesTo, raiseAttack, storyOf } from './parties'
import { isThrown } from './ranged-weapons'
import { askSoak, modifiedDv } from './soak'

/** By the face of one die, clockwise as the attacker sees it. */
const DIRECTIONS = ['long', 'long and right', 'short and right', 'short', 'short and left', 'long and left']
const LOSSES = [0, 1, 2, 4]

const flightSchema = z.object({
  attack: attackSchema,
  weaponKind: keyOf(WEAPON_KINDS),
  /** On a floor plan. With `isSpot` it is aimed at nobody. */
  place: z.object({ from: pointSchema, at: pointSchema, isSpot: z.boolean() }).nullable().default(null),
})

function toldOf(attack: Attack, isSpot = false): { id: string }[] {
  return isSpot && attack.attacker ? [attack.attacker] : partiesTo(attack)
}

/** Sends a grenade or rocket on its way. Unlike a bullet, it goes off even if it misses. */
export function launchBlast(
  play: Sr4Play,
  attacker: Sr4Character,
  target: Sr4Character,
  result: Hits,
  details: AttackDetails,
  { weaponKind, atSpot, place: aimed }: Aim,
): void {
  const attack = attackOf(attacker, target, result, details)
  const place = aimed && { from: aimed.from, at: aimed.at, isSpot: aimed.isSpot }
  const verb = isThrown(weaponKind) ? 'throws' : 'fires'
  const story = place?.isSpot ? `${attacker.name} ${verb} ${attack.source}` : storyOf(play, attack)
  play.say(`${story}: ${outcomeOf(result)}`)
  play.share(`${story}${glitchSuffix(result)}`, toldOf(attack, place?.isSpot))
  raiseAttack(play, 'attacks', attack)
  if (attack.hits > 0 && canDefend(play, target, attacker.id) && !attack.burnt && !atSpot)
    play.queue(dodge, { attack, weaponKind, place })
  else play.queue(scatter, { attack, weaponKind, place, netHits: attack.hits })
}

const dodge = step({
  id: 'sr4.dodge-blast',
  state: flightSchema,
  skip: (play, { attack }) => isGone(play, attack.targetId),
  ask(play, form, flight) {
    const toCome = ['Your hits cancel theirs', 'Net hits shorten the scatter', 'Everyone in the blast resists']
    const roll = askDefence(play, form, flight.attack, toCome)
    return () => {
      const { result, net } = roll()
      play.say(`${play.character(flight.attack.targetId).name} defends with ${outcomeOf(result)}`)
      play.queue(scatter, { ...flight, netHits: Math.max(0, net) })
    }
  },
})

const scatter = step({
  id: 'sr4.scatter',
  state: flightSchema.extend({ netHits: z.int().min(0) }),
  skip: (play, { attack }) => isGone(play, attack.targetId),
  ask(play, form, { attack, weaponKind, place, netHits }) {
    const { edition } = play.rules
    form.heading(`${attack.source} scatters`, 'Roll')
    form.startAt = 'dice'
    const thrower = play.records.characters[attack.attacker?.id ?? '']
    if (thrower) form.rolledBy(thrower)
    const kinds = scattersOf(weaponKind).map((item) => ({ value: item, label: SCATTER_NAMES[item], item }))
    const [dice, perHit] = edition.scatter[form.choice('scatter', 'Scatters as', kinds)]
    const hits = `${plural(netHits, 'net hit')} at ${perHit} m`
    form.note(`${dice}d6 metres${netHits > 0 ? `, less ${netHits * perHit} for ${hits}` : ', with no net hits'}.`)
    if (place) form.drawings.push({ kind: 'line', from: place.from, to: place.at, label: 'Aimed here' })
    const distance = form.roll('dice', 'Scatter', totalOfDice(dice))
    const direction = form.roll('direction', 'Direction', { ...totalOfDice(1), odds: '1 is long, then clockwise' })
    return () => {
      const { total } = distance()
      const { off, spareHits } = landing(play, attack, total, netHits, perHit)
      const metres = play.show('Metres off', off)
      const die = metres > 0 ? direction().total : 1
      const rolled = metres > 0 ? `${metres} m ${DIRECTIONS[die - 1]}` : 'on target'
      const landed = place && scattered(play, place, die, metres)
      const where = landed && metres > 0 ? `${metres} m ${landed.way}` : rolled
      play.say(`${attack.source} lands ${where}`)
      // A wall that stops it may be one that the players have not seen.
      play.share(`${attack.source} lands ${where === rolled ? where : 'off target'}`, toldOf(attack, place?.isSpot))
      const isSpot = !!place?.isSpot
      const spare = edition.spareHitsRaiseBlast && !isSpot ? spareHits : 0
      play.queue(explode, { attack, metres, where, netHits: spare, at: landed?.at ?? null, isSpot })
    }
  },
})

function askSpread(form: Form, attack: Attack): Spread {
  const own = spreadOf(attack)
  const losses = [...new Set([...LOSSES, own.perMetre])]
    .sort((a, b) => a - b)
    .map((item) => ({ value: `${item}`, label: item ? `−${item} a metre` : 'None', item }))
  const perMetre = form.choice('loss', 'Fall-off', losses, { initial: `${own.perMetre}` })
  return { perMetre, radius: perMetre ? 0 : form.number('radius', 'Radius (m)', { initial: own.radius }) }
}

/** With no floor plan it starts on the target, on whoever is in melee along with them, and on their `squad`. */
function askCaught(
  play: Sr4Play,
  form: Form,
  target: Sr4Character,
  isReached: boolean,
  squad: Sr4Character[],
): Sr4Character[] {
  const living = bodiesIn(play).filter((each) => conditionOf(play, each) !== 'Dead')
  const near = living.filter((each) => each.id === target.id || (has(target, 'in-melee') && has(each, 'in-melee')))
  return form.many('caught', 'In the blast', named(living), {
    initial: isReached ? [...near, ...squad].map(({ id }) => id) : [],
  })
}

function measureVictim(play: Sr4Play, form: Form, at: Point, victim: Sr4Character): void {
  const token = bodyOf(play, victim)
  if (token) form.measured(`${victim.id}.metres`, Math.round(metresBetween('square', at, token.at)))
}

const explode = step({
  id: 'sr4.blast',
  /** `netHits` are those that raise the DV for the target. */
  state: z.object({
    attack: attackSchema,
    metres: z.int().min(0),
    where: z.string(),
    netHits: z.int().min(0),
    at: pointSchema.nullable().default(null),
    isSpot: z.boolean().default(false),
  }),
  skip: (play, { attack }) => isGone(play, attack.targetId),
  ask(play, form, { attack, metres: off, where, netHits, at, isSpot }) {
    const target = play.character(attack.targetId)
    form.heading(`${attack.source} goes off`, 'Detonate')
    const spread = askSpread(form, attack)
    const reach = reachOf(attack.dv, spread)
    const code = damageCode(attack.dv, attack.damage, attack.ap)
    form.note(
      `${isSpot ? 'It' : `Aimed at ${target.name}, it`} lands ${where}. ${code}, reaching ${Math.max(0, reach)} m.`,
    )
    form.startAt = 'caught'
    if (at) form.measured('caught', showBlast(play, form, at, attack, spread))
    const squad = !at && off + HUDDLE_SPREAD <= reach ? squadWith(play, target, attack.attacker?.id) : []
    const ticked = askCaught(play, form, target, off <= reach, squad)
    if (ticked.length > 0) form.section('Distance from the blast')
    const placed = ticked.map((victim) => {
      const isTarget = victim.id === target.id
      const initial = isTarget ? off : squad.some(({ id }) => id === victim.id) ? off + HUDDLE_SPREAD : Math.max(1, off)
      if (at) measureVictim(play, form, at, victim)
      const metres = form.number(`${victim.id}.metres`, `${victim.name} (m)`, { initial })
      return { victim, metres, loss: metres * spread.perMetre, netHits: isTarget && metres === 0 ? netHits : 0 }
    })
    for (const { victim, metres, loss, netHits } of placed) {
      const hit = { attack: { ...attack, targetId: victim.id }, netHits, defenceHits: null, blast: { metres, loss } }
      if (metres > reach) form.note(`${victim.name} is out of its reach.`)
      else form.show(`DV for ${victim.name}`, modifiedDv(play, hit))
    }
    const caught = placed.filter(({ metres }) => metres <= reach)
    return () => {
      const names = listOf(caught.map(({ victim }) => victim.name))
      play.say(`${attack.source} catches ${names || 'nobody'}`)
      // Silence would tell the players that someone hidden stands there.
      if (caught.every(({ victim }) => isSecret(play, victim.id)))
        play.share(`${attack.source} catches nobody`, toldOf(attack, isSpot))
      for (const { victim, ...hit } of caught)
        play.queue(resistBlast, { attack: { ...attack, targetId: victim.id }, ...hit })
    }
  },
})

const resistBlast = step({
  id: 'sr4.resist-blast',
  state: z.object({ attack: attackSchema, netHits: z.int().min(0), metres: z.int().min(0), loss: z.int().min(0) }),
  skip: (play, { attack }) => isGone(play, attack.targetId),
  ask: (play, form, { attack, netHits, ...blast }) =>
    askSoak(play, form, { attack, netHits, defenceHits: null, blast }),
})

export const blastSteps = [dodge, scatter, explode, resistBlast]
