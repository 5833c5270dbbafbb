import { z } from 'zod'
import { recordsSchemaFor, type Records, type ShapeSchemas } from '@shared/records'
import { messageOf } from '@shared/result'
import { sameJson } from '@shared/same-json'
import { parseOrRefuse, UNCOMPILED } from '@shared/schema'
import { gameOf } from '../loaded-games'

const knownSystem = z.string().transform((id, context) => {
  try {
    return gameOf(id).system
  } catch (error) {
    context.addIssue(messageOf(error))
    return z.NEVER
  }
})
const gameNamed = z.object({ campaign: z.object({ campaign: z.object({ system: knownSystem }) }) })

type RecordsParser = (value: unknown, what: string, how?: object) => Records

function parserWith(adapt: (shapes: ShapeSchemas) => ShapeSchemas): RecordsParser {
  const schemas = new Map<string, z.ZodType<Records>>()
  return (value, what, how) => {
    const { id, shapes } = parseOrRefuse(gameNamed, value, what).campaign.campaign.system
    const schema = schemas.get(id) ?? recordsSchemaFor(adapt(shapes))
    schemas.set(id, schema)
    return parseOrRefuse(schema, value, what, how)
  }
}

/** A value that equals the one before it gets the same result, unchecked. */
function oncePerRun(schema: z.ZodType): z.ZodType {
  let last: { value: unknown; parsed: unknown } | undefined
  return z.unknown().transform((value, context) => {
    if (last && sameJson(last.value, value)) return last.parsed
    const result = schema.safeParse(value, UNCOMPILED)
    if (result.success) return (last = { value, parsed: result.data }).parsed
    for (const { message, path } of result.error.issues.slice(0, 1)) context.addIssue({ code: 'custom', message, path })
    return z.NEVER
  })
}

/** Checks records against the schemas of the game that they name. */
export const parseRecords = parserWith((shapes) => shapes)

/** The same, for records that are never changed in place. A group of like opponents shares one sheet, checked once. */
export const parseSharedRecords = parserWith((shapes) => ({
  ...shapes,
  sheet: oncePerRun(shapes.sheet),
  status: oncePerRun(shapes.status),
}))
