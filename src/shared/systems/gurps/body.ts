import { z } from 'zod'

export const LOCATIONS = {
  torso: 'Torso',
  vitals: 'Vitals',
  groin: 'Groin',
  skull: 'Skull',
  eye: 'Eye',
  face: 'Face',
  neck: 'Neck',
  'right-arm': 'Right arm',
  'left-arm': 'Left arm',
  'right-hand': 'Right hand',
  'left-hand': 'Left hand',
  'right-leg': 'Right leg',
  'left-leg': 'Left leg',
  'right-foot': 'Right foot',
  'left-foot': 'Left foot',
} as const
export type Location = keyof typeof LOCATIONS

export function keysOf<Key extends string>(labels: Record<Key, unknown>): Key[] {
  return Object.keys(labels) as Key[]
}

export const locationSchema = z.enum(keysOf(LOCATIONS))

/** Where an attack is aimed. */
export const aimedAtSchema = z.union([locationSchema, z.literal('random')])
export type AimedAt = z.infer<typeof aimedAtSchema>

/** What the body diagram draws. */
export type BodyDiagram = {
  parts: {
    location: Location
    injury: number
    dr: number
    /** The penalty to hit it, where the diagram aims an attack. */
    penalty: number | null
    /** Such as “crippled”. */
    notes: string[]
    crippled: boolean
    /** Why it cannot be picked. */
    disabled: string | null
  }[]
  allowsRandom: boolean
}
