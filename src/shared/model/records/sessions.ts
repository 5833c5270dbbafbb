import { z } from 'zod'
import { idSchema, imageHashSchema, labelSchema, MAX_AMOUNT, textSchema, wholeNumber } from '../schema'
import { playerSchema } from './campaign'
import { fateSchema } from './encounters'

const castMemberSchema = z.object({
  id: idSchema,
  name: z.string(),
  playerId: idSchema.nullable(),
  portrait: imageHashSchema.nullable().default(null),
  /** False for one who only has lines in the ledger. */
  played: z.boolean(),
  /** Figures such as the Karma Pool, less what the ledger's lines put into them. */
  followers: z.array(z.number()),
})
export type CastMember = z.infer<typeof castMemberSchema>

/** What a session's report would otherwise take from records that go on changing. */
const sessionRecordSchema = z.object({
  players: z.array(playerSchema),
  cast: z.array(castMemberSchema),
  /** Those that it left unfinished. */
  fights: z.array(z.object({ id: idSchema, round: z.int(), finished: z.boolean(), combatants: z.array(fateSchema) })),
})
export type SessionRecord = z.infer<typeof sessionRecordSchema>

/** A fee or an award that has been promised and not yet paid. It is the GM's alone. */
const dueSchema = z.object({
  id: idSchema,
  reason: labelSchema,
  /** By currency. */
  amounts: z.record(idSchema, wholeNumber(1, MAX_AMOUNT)),
  /** They share the amounts, in place of each getting them. */
  isShared: z.boolean(),
  /** Null is whoever attends when it is paid. */
  characterIds: z.array(idSchema).nullable(),
})
export type Due = z.infer<typeof dueSchema>

export const sessionSchema = z.object({
  id: idSchema,
  number: z.int().min(1),
  title: labelSchema,
  date: z.iso.date('must be a date such as 2060-03-14'),
  /** In the game's world, in the GM's own words. */
  gameDate: labelSchema,
  state: z.enum(['planned', 'open', 'closed']),
  /** An id made as it opened, which places that moment among all other records. */
  openedAs: idSchema.nullable(),
  attendance: z.array(idSchema),
  record: sessionRecordSchema.default(() => ({ players: [], cast: [], fights: [] })),
  /** For the GM alone, in Markdown. */
  plan: textSchema,
  dues: z.array(dueSchema).optional(),
  /** The recap, which players may read. */
  notes: textSchema,
  gmNotes: textSchema,
})
export type Session = z.infer<typeof sessionSchema>
