// A kata's directions, as the floor plan has them.
import { hexsideTowards, HEXSIDES, straightLength } from '@shared/floor/grid'
import { FACINGS, type Facing } from '@shared/systems/gurps/kata'
import type { Weapon } from '@shared/systems/gurps/weapons'
import { measure, placedBodies, tokenOf } from '../../../campaign/floor/measure'
import type { Form } from '../../../core/form'
import { reachesOf } from '../../floor/reach'
import { isOut } from '../../injury/health'
import type { GurpsCharacter, GurpsPlay } from '../../kit'
import { ID } from './style'

export const LONG_ARM_SHOTS = 3
const BUTT_REACH = 1

/**
 * The nearest who is up, in sight and in reach through each hexside, friend or foe. A long arm fires first at the foes
 * whom its butt cannot reach. Null off the plan.
 */
export function facingsOnPlan(play: GurpsPlay, cleric: GurpsCharacter, weapon: Weapon): Facing[] | null {
  const own = tokenOf(play, cleric)
  if (!own) return null
  const most = 'recoil' in weapon ? weapon.maxRange : reachesOf(weapon).most
  const seen = placedBodies(play)
    .filter(({ character }) => character.id !== cleric.id && !isOut(character))
    .flatMap(({ character }) => {
      const measured = measure(play, cleric, character)
      if (!measured || measured.isBlocked || measured.distance > most) return []
      const { from, to, distance: yards } = measured
      const side = yards === 0 ? 0 : (hexsideTowards(from, to) - own.facing + HEXSIDES) % HEXSIDES
      return { character, yards, side, length: straightLength(from, to) }
    })
    .sort((a, b) => a.yards - b.yards || a.length - b.length)
  const nearest = FACINGS.map((_, side) => seen.find((each) => each.side === side))
  const need = (side: number): number => {
    const found = nearest[side]
    if (!found) return 0
    return found.character.kind === cleric.kind ? -1 : found.yards > BUTT_REACH ? 2 : 1
  }
  const fired = [...FACINGS.keys()].sort((a, b) => need(b) - need(a)).slice(0, LONG_ARM_SHOTS)
  return nearest.map((found, side) => {
    const butt = 'longArm' in weapon && weapon.longArm && !fired.includes(side)
    return { targetId: found && (!butt || found.yards <= BUTT_REACH) ? found.character.id : null, butt }
  })
}

/** Draws each attack with its range, and returns that in words. */
export function showFacings(play: GurpsPlay, form: Form, cleric: GurpsCharacter, facings: Facing[]): string {
  const words = facings.flatMap(({ targetId }, side) => {
    const target = play.present.find(({ id }) => id === targetId)
    const measured = target && measure(play, cleric, target)
    if (!target || !measured) return []
    const { from, to, distance } = measured
    form.drawings.push({
      kind: 'line',
      from,
      to,
      label: `${distance} yd`,
      ...(target.kind === cleric.kind && { tone: 'bad' as const }),
    })
    return `${FACINGS[side]?.toLowerCase()}, ${target.name} at ${distance} yd`
  })
  const text = `On the floor plan: ${words.join('; ') || 'nobody is in reach'}.`
  form.note(text, ID)
  return text
}
