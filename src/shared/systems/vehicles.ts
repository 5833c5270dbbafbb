// What both Shadowrun games store of vehicles and those who drive or ride in them.
import { z } from 'zod'
import { idSchema, keyOf, wholeNumber } from '../model/schema'

export const MOST_SPEED = 99_999

export const CONTROL_MODES = { jumped: 'Jumped in', remote: 'Remote control', manual: 'At the controls' } as const
export type ControlMode = keyof typeof CONTROL_MODES

export const TERRAINS = { open: 'Open', normal: 'Normal', restricted: 'Restricted', tight: 'Tight' } as const
export type Terrain = keyof typeof TERRAINS

/** Part of every status. The first two are a person's, and the rest a vehicle's. */
export const crewStatusFields = {
  /** The vehicle that carries their body. */
  aboard: idSchema.nullable().default(null),
  controls: z
    .object({ vehicleId: idSchema, mode: keyOf(CONTROL_MODES) })
    .nullable()
    .default(null),
  /** In metres a turn. */
  speed: wholeNumber(0, MOST_SPEED).default(0),
  /** What it was before a move in this fight raised it. */
  formerSpeed: wholeNumber(0, MOST_SPEED).optional(),
  terrain: keyOf(TERRAINS).default('normal'),
}
export type CrewStatus = z.infer<z.ZodObject<typeof crewStatusFields>>

export const vehicleFields = {
  speed: wholeNumber(0, MOST_SPEED).default(100),
  body: wholeNumber(0, 99).default(3),
  armour: wholeNumber(0, 99).default(0),
  /** 0 for one that cannot act alone. */
  pilot: wholeNumber(0, 99).default(0),
  sensor: wholeNumber(0, 99).default(1),
  /** Like a bike, it gives its riders no cover. */
  exposed: z.boolean().default(false),
  /** It counts toward its owner's build. */
  price: wholeNumber(0, 1_000_000_000).default(0),
}
