import type { z } from 'zod'
import type { RuleStates } from '@shared/model/records'
import { parseOrRefuse } from '@shared/model/schema'
import { undrafted } from './copy'
import { freezeObjects } from './freeze'

/** A status, a fighter, a pass or the like. The state lasts as long as its holder does. */
interface Holder {
  ruleStates: RuleStates
}

export interface RuleState<State> {
  read(holder: Holder): Readonly<State>
  /** The state to assign to, in a commit. */
  edit(holder: Holder): State
  reset(holder: Holder): void
}

/** By key. A rule may keep one state on a status and another on a fighter, each with its own fields. */
const known = new Map<string, { schema: z.ZodType; initial: object }[]>()

const isPart = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null

/** Adds the defaults that a parse gave, at any depth. */
function fillIn(stored: unknown, parsed: unknown): void {
  if (!isPart(stored) || !isPart(parsed)) return
  for (const [field, value] of Object.entries(parsed)) {
    if (field in stored) fillIn(stored[field], value)
    else stored[field] = value
  }
}

function admit(key: string, field: string, value: unknown): boolean {
  const readers = known.get(key)?.filter(({ initial }) => field in initial) ?? []
  const parsed = readers.map(({ schema }) => schema.safeParse({ [field]: value }).data).find(isPart)
  fillIn(value, parsed?.[field])
  return readers.length === 0 || !!parsed
}

/** Completes the states anywhere in these holders, which the game's own schemas cannot. Names the first that its rule cannot read. */
export function admitRuleStates(within: unknown): string | undefined {
  if (!isPart(within)) return undefined
  const { ruleStates = {}, ...parts } = within as Partial<Holder>
  for (const [key, state] of Object.entries(ruleStates))
    for (const [field, value] of Object.entries(state)) if (!admit(key, field, value)) return `${key}, at ${field}`
  return Object.values(parts).map(admitRuleStates).find(Boolean)
}

/** A house rule's own state. `schema` fills in a whole one from `{}`, so a new rule or field needs no new format. */
export function ruleState<State extends object>(key: string, schema: z.ZodType<State>): RuleState<State> {
  const initial = freezeObjects(schema.parse({}))
  known.set(key, [...(known.get(key) ?? []), { schema, initial }])
  const parsed = (stored: object): State => parseOrRefuse(schema, undrafted(stored), `The state of ${key} is damaged`)
  return {
    read({ ruleStates }) {
      const stored = ruleStates[key]
      return stored ? parsed(stored) : initial
    },
    edit({ ruleStates }) {
      const stored = (ruleStates[key] ??= {})
      for (const [field, value] of Object.entries(parsed(stored))) if (!(field in stored)) stored[field] = value
      return stored as State
    },
    reset: ({ ruleStates }) => void delete ruleStates[key],
  }
}
