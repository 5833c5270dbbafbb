import { z } from 'zod'
import { effectsSchema } from '../../model/effects'
import { keyOf, wholeNumber } from '../../model/schema'
import { spareRoundsFields } from '../ammunition'
import { goodsFields, MAX_RATING } from './items'
import { AMMUNITION, SIGHTS, WEAPON_KINDS } from './weapons'

export const gearSchema = z.object({
  ...goodsFields,
  effects: effectsSchema,
  /** Or a focus's Force. Only its effects read it. */
  rating: wholeNumber(0, MAX_RATING).default(0),
  quantity: wholeNumber(0, 1_000_000).default(1),
  ...spareRoundsFields(AMMUNITION, WEAPON_KINDS),
  /** What it gives the gun that it is fitted to. */
  accessory: z
    .object({ compensation: wholeNumber(0, 30), sight: keyOf(SIGHTS), magnification: z.boolean() })
    .nullable()
    .default(null),
  active: z.boolean().default(true),
})
