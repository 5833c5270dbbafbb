import { z } from 'zod'
import { idSchema, jsonSchema, nameSchema, textSchema } from '../schema'
import { companionKindSchema, companionSheetSchema } from './characters'

export const NPC_TEMPLATES = 'npcs'

/** An item for the sheet's list `list`, or under `NPC_TEMPLATES` a whole sheet. It is checked when it is used. */
export const libraryEntrySchema = z.object({
  id: idSchema,
  list: idSchema,
  name: nameSchema,
  value: jsonSchema,
  /** A template's notes. */
  texts: z.object({ notes: textSchema, gmNotes: textSchema }).optional(),
  /** Set on the template of a companion. */
  companionKind: companionKindSchema.optional(),
  /** Those that each copy of a template comes with. */
  companions: z.array(companionSheetSchema).optional(),
})
export type LibraryEntry = z.infer<typeof libraryEntrySchema>
