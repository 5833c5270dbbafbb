import { z } from 'zod'
import { contract } from './contract'
import type { Needs } from './needs'
import { idSchema } from './schema'

const id = idSchema
const named = (input: { id: string }): Needs => ({ ids: [input.id] })
const everyHandout = (): Needs => ({ scopes: ['handouts'] })

export const handoutCommands = {
  'handout.create': contract(z.object({}), everyHandout),
  'handout.edit': contract(
    z.object({ id, field: z.enum(['title', 'look', 'source', 'body']), value: z.string() }),
    named,
  ),
  /** Ticks or unticks one player, or for null “all players”. */
  'handout.address': contract(z.object({ id, playerId: idSchema.nullable(), isFor: z.boolean() }), named),
  /** To everyone that it is meant for and that lacks it. */
  'handout.give': contract(z.object({ id }), named),
  'handout.take-back': contract(z.object({ id, index: z.int().min(0) }), named),
  'handout.show': contract(z.object({ id, shown: z.boolean() }), everyHandout),
  'handout.delete': contract(z.object({ id }), named),
}
