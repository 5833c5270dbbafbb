import { z } from 'zod'
import type { Drawing } from '@shared/api/floor'
import { straightLength } from '@shared/floor/grid'
import { pointSchema } from '@shared/model/floor-plans'
import { idSchema } from '@shared/model/schema'
import { lanesSchema } from '@shared/systems/sr3/fight'
import type { Weapon } from '@shared/systems/sr3/weapons'
import { fightersOf } from '../../../campaign/fighters'
import { groundOf, tokenOf } from '../../../campaign/floor/ground'
import { ruleState } from '../../../core/rule-state'
import { skillNamed } from '../../character/skills'
import { isOut } from '../../character/wounds'
import { skillFor } from '../../combat/weapons'
import type { Sr3Character, Sr3Play } from '../../kit'
import type { Fighter } from '../../slots'
import { laneDrawings, type Fan } from './lanes'

export const SUPPRESSION = 'heavy-fire.suppression'

const zoneSchema = z.object({
  weaponId: idSchema,
  lanes: lanesSchema,
  skillDiceUsed: z.int().min(0),
  passesEnded: z.int().min(0),
  /** The lanes are a new pass's, and may still be shifted. */
  mayShift: z.boolean(),
  /** The middle of the lanes on the floor plan. */
  aimedAt: pointSchema.nullable().default(null),
  /** Those whom this pass's rounds have already found standing in them. */
  caught: z.array(idSchema).default([]),
})
export type Zone = z.infer<typeof zoneSchema>

export const zoneState = ruleState(SUPPRESSION, z.object({ zone: zoneSchema.nullable().default(null) }))

/** A zone that is under fire right now. */
export interface LiveZone {
  shooter: Fighter
  zone: Readonly<Zone>
  weapon: Weapon
}

export function zoneOf(play: Sr3Play, shooter: Fighter | null): LiveZone | null {
  const zone = shooter && zoneState.read(shooter.state).zone
  if (!shooter || !zone || !play.rules.suppression || isOut(play, shooter.character)) return null
  const weapon = shooter.character.sheet.weapons.find(({ id }) => id === zone.weaponId)
  return weapon ? { shooter, zone, weapon } : null
}

export function liveZones(play: Sr3Play): LiveZone[] {
  return fightersOf(play).flatMap((fighter) => zoneOf(play, fighter) ?? [])
}

/** The base rating is one budget for the whole zone. */
export function skillDiceLeft({ shooter, zone, weapon }: LiveZone): number {
  const { sheet } = shooter.character
  const rating =
    sheet.nature === 'vehicle' ? sheet.vehicle.pilot : (skillNamed(sheet, skillFor(weapon).name)?.rating ?? 0)
  return Math.max(0, rating - zone.skillDiceUsed)
}

export function changeZone({ shooter, zone }: LiveZone, changes: Partial<Zone>): void {
  zoneState.edit(shooter.state).zone = { ...zone, ...changes }
}

export function endZone(play: Sr3Play, { character, state }: Fighter): void {
  if (!zoneState.read(state).zone) return
  zoneState.reset(state)
  play.log(`${character.name}’s suppressive fire ends.`, play.ruleBehind('suppression'))
}

/** Null for lanes that are on no floor plan. */
export function fanOf(
  play: Sr3Play,
  shooter: Sr3Character,
  { aimedAt, lanes }: Readonly<Pick<Zone, 'aimedAt' | 'lanes'>>,
): Fan | null {
  const from = aimedAt && tokenOf(play, shooter)?.at
  const ground = from && straightLength(from, aimedAt) > 0 && groundOf(play)
  return ground ? { from, to: [...aimedAt], count: lanes.length, obstacles: ground.obstacles } : null
}

export function zoneDrawings(play: Sr3Play): Drawing[] {
  return liveZones(play).flatMap(({ shooter, zone }) => {
    const fan = fanOf(play, shooter.character, zone)
    return fan ? laneDrawings(fan, zone.lanes) : []
  })
}
