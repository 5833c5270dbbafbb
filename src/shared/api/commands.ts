import { z } from 'zod'
import { noteKindSchema, settingValueSchema } from '../model/records'
import { idSchema, imageHashSchema, jsonSchema, labelSchema } from '../model/schema'
import { stepRequestSchema, valuesSchema } from '../model/step-request'
import { wareSchema } from '../model/wares'
import { importedCharacterSchema } from './character-import'
import { floorCommands } from './floor'
import { handoutCommands } from './handout-commands'
import { ledgerImportSchema } from './ledger-import'
import { noteImportSchema } from './note-import'
import { ownRuleRequests } from './own-rule-requests'

const path = z.array(z.union([z.string(), z.int().min(0)])).min(1)
/** One field of a record. `label` names it in the journal and in errors. */
const edit = { id: idSchema, path, value: jsonSchema, label: z.string() }

/** Plain edits. Everything that asks questions or rolls dice is a procedure, and goes through `step.submit`. */
export const commands = {
  'campaign.rename': z.object({ name: z.string() }),
  'rule.switch': z.object({ ruleId: idSchema, on: z.boolean() }),
  'rule.set': z.object({ ruleId: idSchema, key: idSchema, value: settingValueSchema }),
  'character.create': z.object({ name: z.string(), kind: z.enum(['pc', 'npc']) }),
  'character.edit': z.object({ ...edit, options: z.record(z.string(), z.string()).optional() }),
  'character.add-item': z.object({ ...edit, value: valuesSchema }),
  'character.remove-item': z.object({ id: idSchema, path, itemId: idSchema, label: z.string() }),
  'character.set-player': z.object({ id: idSchema, player: labelSchema }),
  'character.set-monitor': z.object({ id: idSchema, key: z.string(), filled: z.int().min(0) }),
  'character.set-met': z.object({ id: idSchema, met: z.boolean() }),
  'character.delete': z.object({ id: idSchema }),
  'character.import': z.object({
    imports: z
      .array(
        z.object({
          character: importedCharacterSchema,
          kind: z.enum(['pc', 'npc', 'template']),
          replaceId: idSchema.nullable(),
          /** Makes that many opponents in a fight, and nobody in the cast. */
          fight: z.object({ encounterId: idSchema, count: z.number(), hidden: z.boolean() }).optional(),
          fileName: z.string().optional(),
          /** The keys of the conflicts in which the GM chose the file’s side. */
          fromFile: z.array(z.string()).optional(),
          portrait: imageHashSchema.nullable(),
        }),
      )
      .min(1),
  }),
  'ledger.import': ledgerImportSchema,
  'library.save-item': z.object({ id: idSchema, list: idSchema, itemId: idSchema }),
  'library.take': z.object({ id: idSchema, ware: wareSchema }),
  'library.keep': z.object({ ware: wareSchema }),
  'library.remove': z.object({ id: idSchema }),
  'note.create': z.object({ title: z.string(), kind: noteKindSchema }),
  'note.edit': z.object(edit),
  'note.import': noteImportSchema,
  'note.delete': z.object({ id: idSchema }),
  'player.remove': z.object({ id: idSchema }),
  'player.rename': z.object({ id: idSchema, name: z.string() }),
  'session.edit': z.object(edit),
  'session.mark-scene': z.object({ id: idSchema, index: z.int().min(0), isPlayed: z.boolean() }),
  'session.remove-due': z.object({ id: idSchema, dueId: idSchema }),
  'session.discard': z.object({ id: idSchema }),
  ...handoutCommands,
  ...floorCommands,
  ...ownRuleRequests,
  'step.submit': stepRequestSchema,
  'flow.cancel': z.object({ flowId: idSchema }),
}

export type CommandName = keyof typeof commands
export type CommandInput<Name extends CommandName> = z.infer<(typeof commands)[Name]>

export interface Command<Name extends CommandName = CommandName> {
  name: Name
  input: CommandInput<Name>
  /** The GM overrules whatever the rules object to. */
  overrule?: boolean
}
