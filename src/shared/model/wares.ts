import { z } from 'zod'
import { companionKindSchema } from './records'
import { idSchema, labelSchema, MAX_AMOUNT, nameSchema, textSchema, type Json } from './schema'

/** It is checked against the sheet's own schema when it is used. */
const fieldsSchema = z.custom<Record<string, Json>>(
  (value) => typeof value === 'object' && value !== null && !Array.isArray(value),
  'must be an object',
)

/** Whatever the library can put on a sheet: an item for its list `list`, or under `NPC_TEMPLATES` a whole sheet. */
export const wareSchema = z.object({
  list: idSchema,
  name: nameSchema,
  value: fieldsSchema,
  /** The rows that come with it, such as an implant's blade or a template's traits. */
  parts: z.array(z.object({ list: idSchema, value: fieldsSchema })).optional(),
  /** Fields of the sheet itself that it sets, as a helmet does. */
  sets: fieldsSchema.optional(),
  companionKind: companionKindSchema.optional(),
  /** A vehicle's, whose sheet has no place for them. */
  notes: textSchema.optional(),
  /** Of one, where the item's own field would round it. */
  price: z.number().min(0).max(MAX_AMOUNT).optional(),
  /** The Strength that its damage or range was worked out for, where that depends on its bearer's. */
  strength: z.int().optional(),
  /** The book and page. */
  page: labelSchema.optional(),
})
export type Ware = z.infer<typeof wareSchema>

/** The fields that tell what it costs and how rare it is, which on a vehicle's sheet are a part of it. */
export function goodsIn(value: Ware['value']): Ware['value'] {
  return (value.vehicle ?? value) as Ware['value']
}

/** The list price of one. */
export function priceOf({ price, value }: Pick<Ware, 'price' | 'value'>): number {
  return [price, goodsIn(value).price, value.cost].find((each) => typeof each === 'number') ?? 0
}

/** What a GM would call it. A GURPS weapon is a row of gear, and is still a weapon. */
export function kindOfWare({ list, parts, companionKind }: Ware): string {
  return companionKind ?? (list === 'gear' ? parts?.[0]?.list : undefined) ?? list
}
