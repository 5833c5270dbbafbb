import { z } from 'zod'
import { MAX_FILE_MEGABYTES } from '@shared/api'
import { idSchema } from '@shared/model/schema'

export function base64Schema(megabytes: number): z.ZodString {
  return z.string().max(Math.ceil((megabytes * 2 ** 20) / 3) * 4, `is over ${megabytes} MB`)
}

export const headSchema = z.object({
  campaignId: idSchema,
  logId: idSchema,
  seq: z.int().min(0),
  digest: z.string().max(64),
})
export const campaignRequest = z.object({ campaignId: idSchema })
export const fileSchema = z.object({
  fileName: z.string().max(1000),
  base64: base64Schema(MAX_FILE_MEGABYTES),
})
