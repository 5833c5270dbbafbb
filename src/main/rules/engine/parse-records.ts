import { z } from 'zod'
import { campaignOf } from '@shared/model/lookups'
import { recordsSchemaFor, type Records } from '@shared/model/records'
import { messageOf, Refusal } from '@shared/model/result'
import { parseOrRefuse } from '@shared/model/schema'
import { admitRuleStates } from '../core/rule-state'
import { gameOf } from '../games'

const knownSystem = z.string().transform((id, context) => {
  try {
    return gameOf(id).system
  } catch (error) {
    context.addIssue(messageOf(error))
    return z.NEVER
  }
})
const gameNamed = z.object({ campaign: z.object({ campaign: z.object({ system: knownSystem }) }) })

const schemas = new Map<string, z.ZodType<Records>>()

/** Checks records against the schemas of the game that they name. */
export function parseRecords(value: unknown, what: string): Records {
  const { id, shapes } = parseOrRefuse(gameNamed, value, what).campaign.campaign.system
  const schema = schemas.get(id) ?? recordsSchemaFor(shapes)
  schemas.set(id, schema)
  const records = parseOrRefuse(schema, value, what)
  const statuses = Object.values(records.characters).map(({ status }) => status)
  const damaged = admitRuleStates([campaignOf(records).world, statuses, records.encounters])
  if (damaged) throw new Refusal(`${what}: the state of the rule ${damaged}, cannot be read.`)
  return records
}
