import { produceWithPatches } from 'immer'
import { commandNeeds, type Command, type CommandInput, type CommandName } from '@shared/commands'
import type { EntryBody } from '@shared/journal'
import { campaignOf, openSessionOf, runningEncounterOf } from '@shared/lookups'
import { scopesOf } from '@shared/needs'
import type { Records } from '@shared/records'
import { Refusal } from '@shared/result'
import { characterCommands } from '../campaign/characters'
import { handoutHandlers } from '../campaign/handouts'
import { importCommands } from '../campaign/imports'
import { libraryCommands } from '../campaign/library'
import { noteCommands } from '../campaign/notes'
import { playerCommands } from '../campaign/players'
import { sessionCommands } from '../campaign/sessions'
import { settingCommands } from '../campaign/settings'
import { Play, type Surroundings } from '../core/play'
import { gameOf } from '../games'
import { labCommandHandlers } from '../lab'
import { cancelFlow, storeFlow, submitStep } from './flows'

type Handler<Name extends CommandName> = (play: Play, input: CommandInput<Name>) => unknown

const handlers: { [Name in Exclude<CommandName, 'step.submit'>]: Handler<Name> } = {
  ...settingCommands,
  ...characterCommands,
  ...importCommands,
  ...libraryCommands,
  ...noteCommands,
  ...playerCommands,
  ...sessionCommands,
  ...handoutHandlers,
  ...labCommandHandlers,
  'flow.cancel': cancelFlow,
}

/** Runs one command on the records that it declared, and returns the journal entry. Throws a `Refusal` otherwise. */
export function execute(command: Command, records: Records, surroundings: Surroundings): EntryBody {
  const game = gameOf(campaignOf(records).system)
  const scopes = scopesOf(records, commandNeeds(command, records))
  let play!: Play
  let taken: Partial<ReturnType<typeof submitStep>> = {}
  const [changed, patches, inverse] = produceWithPatches(records, (draft: Records) => {
    play = new Play(game, draft as Play['records'], scopes, surroundings)
    const { name, input, overrule = false } = command
    if (name === 'step.submit') taken = submitStep(play, input as CommandInput<typeof name>, overrule)
    else (handlers[name] as Handler<CommandName>)(play, input)
    refuseObjections(play, overrule)
  })
  const { progress, retake } = taken
  const flow = progress && storeFlow(changed, progress, { patches, inverse })
  const encounter = runningEncounterOf(records) ?? runningEncounterOf(changed)
  return {
    kind: 'action',
    command: progress?.procedure ?? command.name,
    summary: play.summary,
    sharedSummary: play.sharedSummary,
    lines: play.lines,
    sessionId: (openSessionOf(records) ?? openSessionOf(changed))?.id ?? null,
    encounterId: encounter?.id ?? null,
    flowId: progress?.flowId ?? ('flowId' in command.input ? command.input.flowId : null),
    reverses: null,
    ...(retake && { retake }),
    patches: [...patches, ...(flow?.patches ?? [])],
    inverse: [...(flow?.inverse ?? []), ...inverse],
  }
}

function refuseObjections(play: Play, overrule: boolean): void {
  const [first] = play.objections
  if (!first) return
  if (!overrule) throw new Refusal(first.message, first)
  for (const { message, ruleId } of play.objections) play.log(`The GM overruled: ${message}`, ruleId)
  play.say(`${play.summary} (overruled)`)
}
