import { z } from 'zod'
import { companionSheetSchema, upkeepSchema } from '../model/records'
import { idSchema, jsonSchema, labelSchema, MAX_AMOUNT, nameSchema, textSchema, wholeNumber } from '../model/schema'

export const importedCharacterSchema = z.object({
  /** The program that wrote the file. */
  format: labelSchema,
  name: nameSchema,
  player: labelSchema,
  notes: textSchema,
  sheet: jsonSchema,
  /** By currency. They open the ledger of a new character, and are left alone on a re-import. */
  balances: z.record(idSchema, wholeNumber(-MAX_AMOUNT, MAX_AMOUNT)),
  upkeep: z.array(upkeepSchema.omit({ id: true })),
  /** The boxes filled, by monitor. Like `balances`, for a new character only. */
  monitors: z.record(idSchema, wholeNumber(0, 9999)),
  /** What is gone from their resources. Likewise for a new character only. */
  spent: z.array(z.object({ name: nameSchema, points: z.int().min(1) })).optional(),
  /** Fields of the game's status, such as rounds fired. Likewise. */
  status: z.record(idSchema, jsonSchema).optional(),
  /** Their vehicles, drones, spirits and the like, each with a name of its own. */
  companions: z.array(companionSheetSchema).default([]),
  /** Whatever was not understood, as text. */
  warnings: z.array(z.string()),
})
export type ImportedCharacter = z.infer<typeof importedCharacterSchema>

export function isStatBlock(format: string): boolean {
  return format.endsWith('stat block')
}

/** A character in brief, with final values. */
export interface CharacterSummary {
  /** By lower-case abbreviation. */
  attributes: Record<string, number>
  skills: { name: string; rating: number }[]
  /** `skill` and `level` are for GURPS. `skill` is null where the level rests on an attribute. */
  weapons: { name: string; damage: string; skill?: string | null; level?: number }[]
}

export interface CharacterFile {
  system: string
  character: ImportedCharacter
  summary: CharacterSummary
  /** An image, in base64. */
  portrait: string | null
}
