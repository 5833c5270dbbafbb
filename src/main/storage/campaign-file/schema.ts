import { z } from 'zod'
import { backupDetailsSchema } from '@shared/api/storage'
import { FORMAT_VERSION } from '@shared/model/format'
import { entrySchema } from '@shared/model/journal'
import { recordsSchemaFor } from '@shared/model/records'
import { imageHashSchema } from '@shared/model/schema'
import { systemOf } from '@shared/systems'

export const FILE_FORMAT = 'tablewright-campaign'

/** Records wait for their game's schemas, and entries are checked one at a time. */
export const envelopeSchema = z.object({
  format: z.literal(FILE_FORMAT),
  formatVersion: z.int().min(0),
  /** Tells a campaign that is already there from a new one. */
  id: z.uuid(),
  backup: backupDetailsSchema.optional(),
  records: z.unknown(),
  journal: z.array(z.unknown()),
  images: z.record(imageHashSchema, z.string()),
  /** Images that are not in the file, but in a folder `images` beside it, as a backup's are. */
  imagesBeside: z.array(imageHashSchema).optional(),
})

/** The JSON Schema of one game's campaign files. */
export function campaignJsonSchema(systemId: string): object {
  const { name, shapes } = systemOf(systemId)
  const schema = envelopeSchema
    .extend({
      formatVersion: z.literal(FORMAT_VERSION),
      records: recordsSchemaFor(shapes),
      journal: z.array(entrySchema).min(1),
    })
    .meta({ title: `Tablewright campaign file, format ${FORMAT_VERSION}: ${name}` })
  return z.toJSONSchema(schema, { io: 'input', reused: 'ref' })
}
