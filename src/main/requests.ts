import { z } from 'zod'
import { MAX_FILE_MEGABYTES, type ApiMethod, type ApiRequest } from '@shared/api'
import { commands, type Command, type Contract } from '@shared/commands'
import { preferencesSchema } from '@shared/preferences'
import { queries, type Query } from '@shared/queries'
import { parseRecords } from '@shared/records-schema'
import { idSchema, imageHashSchema, parseOrRefuse } from '@shared/schema'

export const MAX_BASE64_LENGTH = Math.ceil((MAX_FILE_MEGABYTES * 2 ** 20) / 3) * 4

const head = z.object({ campaignId: idSchema, logId: idSchema, seq: z.int().min(0) })
const file = z.object({ fileName: z.string().max(1000), base64: z.string().max(MAX_BASE64_LENGTH) })
const records = z.unknown().transform((value) => parseRecords(value, 'The campaign’s records are damaged'))

function oneOf<T>(contracts: Record<string, Contract<unknown>>): z.ZodType<T> {
  return z
    .object({ name: z.enum(Object.keys(contracts)), input: z.unknown(), overrule: z.boolean().optional() })
    .transform((request) => {
      const { input } = contracts[request.name] as Contract<unknown>
      return { ...request, input: parseOrRefuse(input, request.input, `Bad input to ${request.name}`) } as T
    })
}

const commandRequest = z.object({ head, command: oneOf<Command>(commands), records })

/** Nothing from a page reaches a handler without passing its schema here. */
export const requestSchemas: { [Method in ApiMethod]: z.ZodType<ApiRequest<Method>> } = {
  startup: z.object({}),
  setPreferences: preferencesSchema.partial(),
  listCampaigns: z.object({}),
  catchUp: z.object({ campaignId: idSchema, have: head.nullable() }),
  createCampaign: z.object({ name: z.string(), system: idSchema, books: z.array(idSchema) }),
  createSample: z.object({ system: idSchema }),
  importCampaign: file.extend({ onDuplicate: z.enum(['ask', 'keep-both', 'replace']) }),
  exportLedger: z.object({ campaignId: idSchema }),
  readCharacters: z.object({ system: idSchema, files: z.array(file) }),
  storeImage: z.object({ campaignId: idSchema, base64: file.shape.base64 }),
  loadImage: z.object({ campaignId: idSchema, hash: imageHashSchema }),
  exportCampaign: z.object({ campaignId: idSchema }),
  saveSessionPdf: z.object({ campaignId: idSchema, session: z.int().min(1), audience: z.enum(['gm', 'players']) }),
  execute: commandRequest,
  retake: commandRequest,
  reverse: z.object({ head, direction: z.enum(['undo', 'redo']) }),
  query: z.object({ query: oneOf<Query>(queries), records }),
}
