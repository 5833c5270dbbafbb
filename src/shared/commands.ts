import { z } from 'zod'
import { importedCharacterSchema } from './character-import'
import { contract, type Contract } from './contract'
import { handoutCommands } from './handout-commands'
import { labCommands } from './lab-contracts'
import type { Needs } from './needs'
import { noteKindSchema, settingValueSchema, type Flow, type Records } from './records'
import { idSchema, imageHashSchema, jsonSchema, labelSchema } from './schema'
import { stepRequestSchema, valuesSchema, type StepRequest } from './step-request'

function topicsOf(flow: Flow | undefined): string[] {
  return flow ? [flow.procedure, ...flow.pending.slice(0, 1).map(({ step }) => step)] : []
}

export function stepNeeds({ target }: StepRequest, records: Records): Needs {
  if ('flowId' in target) return { topics: topicsOf(records.flows[target.flowId]) }
  return { topics: [target.procedure], ids: Object.values(target.params).filter((value) => typeof value === 'string') }
}

const path = z.array(z.union([z.string(), z.int().min(0)])).min(1)
/** One field of a record. `label` names it in the journal and in errors. */
const edit = { id: idSchema, path, value: jsonSchema, label: z.string() }
const named = ({ id }: { id: string }): Needs => ({ ids: [id] })

/** Plain edits. Everything that asks questions or rolls dice is a procedure, and goes through `step.submit`. */
export const commands = {
  'campaign.rename': contract(z.object({ name: z.string() })),
  'rule.switch': contract(z.object({ ruleId: idSchema, on: z.boolean() })),
  'rule.set': contract(z.object({ ruleId: idSchema, key: idSchema, value: settingValueSchema })),
  'character.create': contract(z.object({ name: z.string(), kind: z.enum(['pc', 'npc']) })),
  'character.edit': contract(z.object(edit), ({ id, path }) => ({
    ids: [id],
    // A character's name is what links lead to, and an item's may be that of one in the library.
    scopes: path[0] === 'name' ? ['cast', 'notes', 'sessions'] : path.at(-1) === 'name' ? ['library'] : [],
  })),
  'character.add-item': contract(z.object({ ...edit, value: valuesSchema }), named),
  'character.remove-item': contract(z.object({ id: idSchema, path, itemId: idSchema, label: z.string() }), named),
  'character.set-player': contract(z.object({ id: idSchema, player: labelSchema }), named),
  'character.set-monitor': contract(z.object({ id: idSchema, key: z.string(), filled: z.int().min(0) }), named),
  'character.delete': contract(z.object({ id: idSchema }), ({ id }) => ({
    ids: [id],
    scopes: ['ledger', 'encounters'],
  })),
  'character.import': contract(
    z.object({
      imports: z
        .array(
          z.object({
            character: importedCharacterSchema,
            kind: z.enum(['pc', 'npc']),
            replaceId: idSchema.nullable(),
            portrait: imageHashSchema.nullable(),
          }),
        )
        .min(1),
    }),
    ({ imports }) => ({ ids: imports.map(({ replaceId }) => replaceId) }),
  ),
  'library.save-item': contract(z.object({ id: idSchema, list: idSchema, itemId: idSchema }), ({ id }) => ({
    ids: [id],
    scopes: ['library'],
  })),
  'library.remove': contract(z.object({ id: idSchema }), named),
  'note.create': contract(z.object({ title: z.string(), kind: noteKindSchema }), () => ({ scopes: ['notes'] })),
  'note.edit': contract(z.object(edit), ({ id, path }) => ({
    ids: [id],
    scopes: path[0] === 'title' ? ['notes', 'sessions'] : [],
  })),
  'note.delete': contract(z.object({ id: idSchema }), named),
  'player.remove': contract(z.object({ id: idSchema }), () => ({ scopes: ['cast', 'sessions', 'preRolls'] })),
  'player.rename': contract(z.object({ id: idSchema, name: z.string() })),
  'session.edit': contract(z.object(edit), named),
  'session.discard': contract(z.object({ id: idSchema }), () => ({ scopes: ['sessions'] })),
  ...handoutCommands,
  ...labCommands,
  'step.submit': contract(stepRequestSchema, stepNeeds),
  'flow.cancel': contract(z.object({ flowId: idSchema }), ({ flowId }, records) => {
    const flow = records.flows[flowId]
    const touched = flow?.changes.flatMap(({ patches }) => patches.map(({ path }) => String(path[1])))
    return { topics: topicsOf(flow), ids: touched }
  }),
}

export type CommandName = keyof typeof commands
export type CommandInput<Name extends CommandName> = z.infer<(typeof commands)[Name]['input']>

export interface Command<Name extends CommandName = CommandName> {
  name: Name
  input: CommandInput<Name>
  /** The GM overrules whatever the rules object to. */
  overrule?: boolean
}

export function commandNeeds({ name, input }: Command, records: Records): Needs {
  return (commands[name] as Contract<unknown>).needs(input, records)
}
