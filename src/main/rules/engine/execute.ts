import { enablePatches, produceWithPatches, setAutoFreeze } from 'immer'
import type { Command, CommandInput, CommandName } from '@shared/api/commands'
import type { EntryBody } from '@shared/model/journal'
import { campaignOf, openSessionOf, runningEncounterOf } from '@shared/model/lookups'
import type { Records } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import type { StepRequest } from '@shared/model/step-request'
import { characterCommands } from '../campaign/characters'
import { settleTokens } from '../campaign/floor/ground'
import { planCommands } from '../campaign/floor/plans'
import { floorSettingCommands } from '../campaign/floor/setting'
import { handoutHandlers } from '../campaign/handouts'
import { importCommands } from '../campaign/imports'
import { ledgerImportCommands } from '../campaign/ledger-import'
import { libraryCommands } from '../campaign/library'
import { meetingCommands, noteMeetings } from '../campaign/meetings'
import { noteCommands } from '../campaign/notes'
import { playerCommands } from '../campaign/players'
import { dueCommands } from '../campaign/run-sheet/dues'
import { sessionCommands } from '../campaign/sessions'
import { settingCommands } from '../campaign/settings'
import type { FormUse } from '../core/form'
import type { Play, Surroundings } from '../core/game'
import { CampaignPlay } from '../core/play'
import { ownRuleHandlers } from '../effects'
import { gameOf } from '../games'
import { fatesBetween } from './fates'
import { advanceFlow, cancelFlow, storeFlow, submitStep } from './flows'

enablePatches()
// Only the patches are kept, so freezing the result would walk the whole campaign for nothing.
setAutoFreeze(false)

type Handler<Name extends CommandName> = (play: Play, input: CommandInput<Name>) => unknown

const handlers: { [Name in Exclude<CommandName, 'step.submit'>]: Handler<Name> } = {
  ...settingCommands,
  ...characterCommands,
  ...importCommands,
  ...ledgerImportCommands,
  ...libraryCommands,
  ...meetingCommands,
  ...noteCommands,
  ...playerCommands,
  ...sessionCommands,
  ...dueCommands,
  ...handoutHandlers,
  ...planCommands,
  ...floorSettingCommands,
  ...ownRuleHandlers,
  'flow.cancel': cancelFlow,
}

type Taken = Partial<ReturnType<typeof submitStep>>

/** Everything that a command does to the records. */
function carryOut(play: Play, { name, input, overrule = false }: Command, use: FormUse): Taken {
  let taken = {}
  if (name === 'step.submit') taken = submitStep(play, input as CommandInput<typeof name>, overrule, use)
  else (handlers[name] as Handler<CommandName>)(play, input)
  noteMeetings(play)
  settleTokens(play)
  refuseObjections(play, overrule)
  return taken
}

/**
 * `execute` without the bookkeeping for undo, for a simulation: it changes `records` themselves, and makes no patches.
 * A step is refused before its commit, and so before it has changed anything.
 */
export function executeInPlace(
  command: Command,
  records: Records,
  surroundings: Surroundings,
): Pick<EntryBody, 'summary' | 'lines'> {
  const play = new CampaignPlay(gameOf(campaignOf(records).system), records as Play['records'], surroundings)
  const { progress } = carryOut(play, command, 'trial')
  if (progress) advanceFlow(records, progress, { patches: [], inverse: [] })
  return play
}

/** Runs one command, and returns the journal entry. Throws a `Refusal` otherwise. */
export function execute(command: Command, records: Records, surroundings: Surroundings): EntryBody {
  const game = gameOf(campaignOf(records).system)
  let play!: Play
  let taken: Taken = {}
  const [changed, patches, inverse] = produceWithPatches(records, (draft: Records) => {
    play = new CampaignPlay(game, draft as Play['records'], surroundings)
    taken = carryOut(play, command, 'command')
  })
  if (play.beats.length === 0) play.closeBeat(true)
  const { progress, retake } = taken
  const typed = typedIn(command)
  const flow = progress && storeFlow(changed, progress, { patches, inverse })
  const encounter = runningEncounterOf(records) ?? runningEncounterOf(changed)
  const fates = fatesBetween(records, changed, patches)
  return {
    kind: 'action',
    command: progress?.procedure ?? command.name,
    summary: play.summary,
    sharedSummary: [play.sharedSummary, ...play.alsoShared].filter(Boolean).join('. ') || null,
    ...(play.beats.length > 0 && { beats: play.beats }),
    ...(fates.length > 0 && { fates }),
    ...(encounter && { round: encounter.round }),
    lines: play.lines,
    sessionId: (openSessionOf(records) ?? openSessionOf(changed))?.id ?? null,
    encounterId: encounter?.id ?? null,
    flowId: progress?.flowId ?? ('flowId' in command.input ? command.input.flowId : null),
    reverses: null,
    ...(retake && { retake }),
    ...(typed && { typed }),
    patches: [...patches, ...(flow?.patches ?? [])],
    inverse: [...(flow?.inverse ?? []), ...inverse],
  }
}

/** A second chance that is undone is offered afresh instead. */
function typedIn({ name, input }: Command): StepRequest | null {
  const request = name === 'step.submit' ? (input as StepRequest) : null
  return request && !request.held && Object.keys(request.values).length > 0 ? request : null
}

function refuseObjections(play: Play, overrule: boolean): void {
  const [first] = play.objections
  if (!first) return
  if (!overrule) throw new Refusal(first.message, first)
  for (const { message, ruleId } of play.objections) play.log(`The GM overruled: ${message}`, ruleId)
  play.say(`${play.summary} (overruled)`)
}
