// A list of outcomes that is being carried out. It waits in a flow whenever one of them needs dice.
import { z } from 'zod'
import { FormulaError, type Value } from '@shared/effects/formula'
import { effectsOfKind, effectsSchema, outcomeSchema, type Effect, type Outcome } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { idSchema } from '@shared/model/schema'
import { sameName } from '@shared/text'
import type { GameTypes, Play } from '../core/game'
import { carried, type Carried, type Carrier } from './carriers'
import { callKey, type Situation } from './scope'

const valuesSchema = z.record(z.string(), z.union([z.number(), z.boolean(), z.string()]))

export const runSchema = z.object({
  /** Of its effects, only the conditions and tables are kept, which outcomes may name. */
  carrier: z.object({
    name: z.string(),
    effects: effectsSchema,
    ruleId: idSchema.optional(),
    values: valuesSchema.optional(),
    item: z.object({ list: z.string(), id: idSchema }).optional(),
  }),
  title: z.string(),
  characterId: idSchema.nullable(),
  otherId: idSchema.nullable(),
  values: valuesSchema,
  outcomes: z.array(outcomeSchema),
  /** The triggers and tables that led to it, so that none sets itself off. */
  trail: z.array(z.string()),
  /** The GM started it, and so may type real dice for an NPC too. */
  isAsked: z.boolean(),
})
export type Run = z.infer<typeof runSchema>

/** A run may wait in a flow, so what its outcomes would call, such as `uses("Pistols")`, is answered now. */
function plainValues(values: NonNullable<Situation['values']>, outcomes: Outcome[]): Record<string, Value> {
  const plain: Record<string, Value> = {}
  const written = outcomes.flatMap((outcome) => Object.values(outcome)).join(' ')
  for (const [name, value] of Object.entries(values)) {
    if (typeof value === 'function')
      for (const [, text = ''] of written.matchAll(/["“]([^"”]*)["”]\s*\)/g))
        plain[callKey(name, text)] = value(text as never)
    else if (value !== undefined) plain[name] = value
  }
  return plain
}

export function runOf<G extends GameTypes>(
  carrier: Carrier,
  outcomes: Outcome[],
  { character, other, values = {} }: Situation<G>,
  details: Partial<Pick<Run, 'title' | 'trail' | 'isAsked'>> = {},
): Run {
  const effects = [...effectsOfKind(carrier.effects, 'condition'), ...effectsOfKind(carrier.effects, 'table')]
  return {
    carrier: { ...carrier, effects },
    title: carrier.name,
    characterId: character?.id ?? null,
    otherId: other?.id ?? null,
    values: plainValues(values, outcomes),
    outcomes: [...outcomes],
    trail: [],
    isAsked: false,
    ...details,
  }
}

export function situationOf<G extends GameTypes>(
  { records }: Play<G>,
  { characterId, otherId, values }: Run,
): Situation<G> {
  return { character: records.characters[characterId ?? ''], other: records.characters[otherId ?? ''], values }
}

export function subjectOf<G extends GameTypes>(
  { records }: Play<G>,
  run: Run,
  { who }: Outcome,
): Character<G> | undefined {
  return records.characters[(who === 'other' ? run.otherId : run.characterId) ?? '']
}

/** The run's own carrier comes first, then whatever else reaches its character. */
export function effectNamed<G extends GameTypes, Kind extends 'condition' | 'table'>(
  play: Play<G>,
  run: Run,
  kind: Kind,
  name: string,
): Carried<Kind> {
  const own = effectsOfKind(run.carrier.effects, kind).map((effect) => ({ carrier: run.carrier, effect }))
  const all = [...own, ...carried(play, situationOf(play, run).character, kind)]
  const found = all.find(({ effect }) => sameName((effect as Effect & { name: string }).name, name))
  if (!found) throw new FormulaError(`There is no ${kind} called “${name}”, or its rule is switched off.`)
  return found
}
