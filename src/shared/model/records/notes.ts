import { z } from 'zod'
import { idSchema, nameSchema, textSchema } from '../schema'

export const NOTE_KINDS = { person: 'Person', place: 'Place', job: 'Job', other: 'Other' } as const
export const noteKindSchema = z.enum(Object.keys(NOTE_KINDS) as (keyof typeof NOTE_KINDS)[])

export const MAX_FOLDER_LENGTH = 500

/** For the GM alone. The body is Markdown with `[[links]]`. */
export const noteSchema = z.object({
  id: idSchema,
  title: nameSchema,
  kind: noteKindSchema,
  tags: textSchema,
  body: textSchema,
  /** Such as `Places/Docks`, or empty. */
  folder: z.string().max(MAX_FOLDER_LENGTH, `must be ${MAX_FOLDER_LENGTH} characters or fewer`).default(''),
  /** Other names that links find it by. */
  aliases: z.array(nameSchema).default(() => []),
  /** The rest of its front matter, as YAML. */
  properties: textSchema.default(''),
  /** A digest of the note as it was last imported, which tells the next import who has changed it. */
  lastImport: z.string().optional(),
})
export type Note = z.infer<typeof noteSchema>
