import { z } from 'zod'
import { idSchema, MAX_AMOUNT, wholeNumber } from '../schema'

/** The account that the party holds in common. */
export const PARTY_FUND = 'party-fund'
export const FUND_NAME = 'Party fund'

export const LEDGER_KINDS = ['award', 'trade', 'spend', 'transfer', 'adjustment', 'pool'] as const

export const ledgerEntrySchema = z.object({
  id: idSchema,
  /** Or `PARTY_FUND`. */
  characterId: idSchema,
  sessionId: idSchema.nullable(),
  /** Null is the date of its session. */
  date: z.iso.date().nullable().default(null),
  currency: idSchema,
  amount: wholeNumber(-MAX_AMOUNT, MAX_AMOUNT),
  /** Only an award counts as earned. A `pool` line is the part of one that goes to the Karma Pool. */
  kind: z.enum(LEDGER_KINDS),
  reason: z.string(),
  /** The entry that this one corrects, or the award behind a `pool` line. */
  followsId: idSchema.optional(),
})
export type LedgerEntry = z.infer<typeof ledgerEntrySchema>
