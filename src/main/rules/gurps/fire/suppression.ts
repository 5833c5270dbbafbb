import { pointSchema, type Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import type { RangedWeapon } from '@shared/systems/gurps/weapons'
import { plural } from '@shared/text'
import { askRounds, roundsLeft } from '../../campaign/ammunition'
import { measure, tokenOf } from '../../campaign/floor/measure'
import { atMost, explain, plus } from '../../core/explain'
import { named } from '../../core/form'
import { askGmModifier, characterState } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { asTerm } from '../../effects/ruled'
import { sizeModifier } from '../character/modifiers'
import { objectIfUnready, weaponChoice } from '../combat/attack-form'
import { attackWith, hitCount, valuesOf } from '../combat/new-attack'
import { forcedOffHand } from '../combat/off-hand'
import { atRange } from '../combat/ranged'
import { rangeTerm, rapidFireTerm } from '../combat/ranges'
import { resolveAttack, rolledAttack, showHits } from '../combat/resolve'
import { standingTerms, weaponSkill } from '../combat/skills'
import { rangedWeaponsOf } from '../combat/usual-weapon'
import { askSuccessRoll } from '../dice/ask-roll'
import { askArc, face } from '../floor/arcs'
import { askLineOfFire } from '../floor/line-of-fire'
import { askSwath, firstUnderFire } from '../floor/zones'
import { isOut } from '../injury/health'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { AREA_FIRE } from '../numbers/fighting'
import { volleyOdds } from '../odds/attack-odds'
import { askManeuver, mayManeuver, whyUnable } from '../turn/maneuver'
import { MANEUVER_MENU } from '../turn/maneuvers'
import { lowTargetTerm } from './low-target'

const FEWEST_SHOTS = 5

function automatics(gunner: GurpsCharacter): RangedWeapon[] {
  return rangedWeaponsOf(gunner).filter(({ rateOfFire }) => rateOfFire >= FEWEST_SHOTS)
}

/** Each is attacked once, for as long as the gunner keeps it up and has shots that have not hit. */
function threatens(play: GurpsPlay, gunnerId: string, id: string): boolean {
  const zone = play.combatant(gunnerId)?.state.turn.suppression
  if (!zone || id === gunnerId || !play.combatant(id)) return false
  return zone.hitsLeft > 0 && !zone.attacked.includes(id) && !whyUnable(play, play.character(gunnerId))
}

const crossZone = step({
  id: 'gurps.suppressed',
  /** `at` is the hex in which a move met the fire. */
  state: characterState.extend({ gunnerId: idSchema, at: pointSchema.optional() }),
  skip: (play, { gunnerId, characterId }) => !threatens(play, gunnerId, characterId),
  ask(play, form, { characterId, gunnerId, at }) {
    const [target, gunner] = [play.character(characterId), play.character(gunnerId)]
    const zone = play.combatant(gunnerId)?.state.turn.suppression
    const weapon = gunner.sheet.weapons.find(({ id }) => id === zone?.weaponId)
    form.heading(`${gunner.name}’s suppression fire: ${target.name}`, 'Roll')
    if (!zone || !weapon || !threatens(play, gunnerId, characterId))
      throw new Refusal(`That fire no longer threatens ${target.name}.`)
    const measured = measure(play, gunner, target, at)
    if (measured) form.measured('range', measured.distance)
    const yards = form.number('range', 'Range (yd)', { initial: zone.yards, max: 999_999, decimal: true })
    const plain = attackWith(play, gunner, target, weapon, 'random', { form, yards, shots: zone.shots })
    const attack = { ...plain, ...atRange(weapon, yards), ...askArc(play, form, gunner, target) }
    const bonus = rapidFireTerm(play, gunner, attack.shots)
    const cap = explain(
      constantTerm(play, AREA_FIRE[zone.mounted ? 'mounted' : 'suppression'], '', { character: gunner }),
      bonus,
    ).value
    const level = plus(
      weaponSkill(play, gunner, weapon),
      rangeTerm(play, gunner, yards),
      asTerm('Target’s size', sizeModifier(play, target)),
      lowTargetTerm(play, gunner, target, 'random'),
      ...askLineOfFire(play, form, { shooter: gunner, target }, measured)('random'),
      bonus,
      forcedOffHand(play, gunner, weapon),
      ...standingTerms(play, gunner, 'dx'),
      askGmModifier(form),
    )
    const roll = askSuccessRoll(play, form, gunner, {
      ...{
        label: 'Attack',
        kind: 'ranged',
        level,
        action: true,
        defence: true,
        other: target,
        values: valuesOf(attack),
      },
      limit: (full) => atMost(full, cap, `Suppression fire: ${cap} at most`),
    })
    const fire = { ...attack, shots: Math.min(attack.shots, zone.hitsLeft) }
    form.forecast(() =>
      volleyOdds(play, form, 'This fire', (result) => [
        rolledAttack(play, attack, result, hitCount(play, fire, result.margin)),
      ]),
    )
    return () => {
      const result = roll()
      const hits = result.success ? showHits(play, fire, result.margin) : 0
      zone.attacked.push(target.id)
      zone.hitsLeft -= hits
      resolveAttack(play, attack, result, hits)
    }
  },
})

/** Calls for the attack of each gunner whose fire lies over any of these hexes. */
export function crossFire(play: GurpsPlay, mover: GurpsCharacter, hexes: Point[]): void {
  for (const { id, state } of play.encounter?.combatants ?? []) {
    const swath = state.turn.suppression?.swath
    const at = swath && !isOut(mover) && threatens(play, id, mover.id) && firstUnderFire(play, swath, hexes)
    if (at) play.queue(crossZone, { characterId: mover.id, gunnerId: id, at })
  }
}

const suppress = step({
  id: 'gurps.suppress',
  state: characterState,
  ask(play, form, { characterId }) {
    const [gunner, state] = [play.character(characterId), play.combatant(characterId)?.state]
    form.heading(`${gunner.name} lays down suppression fire`, 'Fire')
    if (!state) throw new Refusal(`${gunner.name} is not in a fight.`)
    const weapon = form.choice(
      'weapon',
      'Weapon',
      automatics(gunner).map((each) => weaponChoice(play, gunner, each)),
      {
        initial: state.lastAttack?.weaponId,
        none: `It takes a rate of fire of ${FEWEST_SHOTS} or more.`,
      },
    )
    const most = clamp(weapon.rateOfFire, FEWEST_SHOTS, roundsLeft(gunner, weapon))
    const shots = form.number('shots', 'Shots', { initial: most, min: FEWEST_SHOTS, max: weapon.rateOfFire })
    const zones = form.number('zones', 'Zones, each 2 yards across', {
      ...{ min: 1, max: Math.floor(shots / FEWEST_SHOTS) },
      tooMany: `Each zone takes ${FEWEST_SHOTS} shots or more.`,
    })
    const swath = askSwath(play, form, gunner, zones)
    const yards = form.number('range', 'Range (yd)', {
      initial: state.lastAttack?.yards ?? 10,
      max: weapon.maxRange,
      decimal: true,
    })
    const mounted = form.toggle('mounted', 'From a mount or tripod')
    const inside = form.many(
      'inside',
      'There now, friends too',
      named(play.present.filter((each) => each.id !== characterId && !isOut(each))),
    )
    form.note(
      `Anyone who enters later ${swath ? 'is attacked' : 'has it on their row'}, until this fighter’s next turn.`,
    )
    const fire = askRounds(form, 'shots', gunner, weapon, shots)
    const take = askManeuver(play, gunner, 'all-out-attack')
    objectIfUnready(play, gunner, weapon)
    return () => {
      take()
      fire()
      if (swath) face(play, gunner, swath.at)
      state.turn.suppression = {
        ...{ weaponId: weapon.id, shots: Math.floor(shots / zones), yards, mounted },
        ...{ hitsLeft: shots * weapon.pellets, attacked: [] },
        ...(swath && { swath: { from: swath.from, corners: swath.corners } }),
      }
      play.say(`${form.title}: ${plural(shots, 'shot')}`)
      play.share(form.title, [gunner])
      for (const { id } of inside) play.queue(crossZone, { characterId: id, gunnerId: characterId })
    }
  },
})

export const suppressionProcedures: GurpsProcedure[] = [
  {
    steps: [suppress],
    offers: {
      actor: (play, actor) =>
        mayManeuver(play, actor) && automatics(actor).length > 0 && { label: 'Suppression fire', group: MANEUVER_MENU },
    },
  },
  {
    steps: [crossZone],
    offers: {
      row: (play, character) =>
        !isOut(character) &&
        play.encounter?.combatants
          .filter(({ id, state }) => state.turn.suppression && threatens(play, id, character.id))
          // On the floor plan it is a move that enters the fire.
          .filter(({ state }) => !state.turn.suppression?.swath || !tokenOf(play, character))
          .map(({ id }) => ({ label: `Enters ${play.character(id).name}’s fire`, params: { gunnerId: id } })),
    },
  },
]
