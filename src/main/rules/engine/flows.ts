import { applyPatches, isDraft, produceWithPatches } from 'immer'
import { REVEAL_KEY, type FormView } from '@shared/api/views'
import { runningEncounterOf } from '@shared/model/lookups'
import { valueAt, type Patch } from '@shared/model/patches'
import type { Flow, PendingStep, Records } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { sameJson } from '@shared/model/same-json'
import type { Retake, StepRequest, StepTarget, Values } from '@shared/model/step-request'
import { namesInFight } from '../campaign/roster'
import { copyOf, undrafted } from '../core/copy'
import { Form, type FormUse } from '../core/form'
import type { Commit, Play } from '../core/game'
import { followingTime } from '../effects/time'
import { takeWithNpcRolls } from './npc-rolls'
import { isTurnAction } from './offers'
import { load, stepsToCome } from './pending-steps'

type Change = Flow['changes'][number]

/** Where a flow stands after one step. `flowId` is null for a procedure that was over in one step. */
export type FlowProgress = Pick<Flow, 'procedure' | 'title' | 'subjectId' | 'pending'> & { flowId: string | null }

function flowOf(play: Play, id: string): Flow {
  const flow = play.records.flows[id]
  if (!flow) throw new Refusal('That action is already finished or cancelled.')
  return flow
}

function ask(play: Play, form: Form, target: StepTarget): Commit {
  const first =
    'flowId' in target ? flowOf(play, target.flowId).pending[0] : { step: target.procedure, state: target.params }
  const { step, state } = load(play, first as PendingStep, form.use === 'trial' && 'flowId' in target)
  const commit = step.ask(play, form, state)
  if ('procedure' in target) {
    objectIfDead(play, form, target)
    offerRevealing(play, form, target)
  }
  return commit
}

type FirstStep = Extract<StepTarget, { procedure: string }>

/** An attack, or any other roll that is aimed at someone or made with one's turn. */
function isAggressive(play: Play, form: Form, { procedure }: FirstStep): boolean {
  return form.tests.length > 0 && (form.asks('target') || isTurnAction(play, procedure))
}

/** They are revealed ahead of the commit, so that the players are told of this very attack. */
function offerRevealing(play: Play, form: Form, target: FirstStep): void {
  const { characterId } = target.params
  const seat = typeof characterId === 'string' ? play.combatant(characterId) : undefined
  if (!seat?.hidden || !isAggressive(play, form, target)) return
  const { name } = play.character(seat.id)
  if (!form.toggle(REVEAL_KEY, `Reveal ${name} to the players`)) return
  form.onAccept(() => {
    seat.hidden = false
    play.log(`${name} is revealed to the players.`)
  })
}

/** A player's form opens at their dice, unless its step wants something other than a target chosen first. */
function startOf({ startAt, sides, items }: Form): string | null {
  if (!sides.has('pc') || (startAt !== null && startAt !== 'target')) return startAt
  const dice = items.flatMap((item) =>
    'field' in item && item.field.kind === 'dice' && !item.more ? item.field.key : [],
  )
  return dice.find((key) => key === 'dice') ?? dice[0] ?? startAt
}

/** The dead roll no dice and take no turn. Much else can still be done to them, such as moving or editing them. */
function objectIfDead(play: Play, form: Form, { procedure, params }: FirstStep): void {
  const subject = typeof params.characterId === 'string' ? play.records.characters[params.characterId] : undefined
  if (!subject || !play.game.isDead(play, subject)) return
  const message = `${subject.name} is dead.`
  const acts = form.tests.length > 0 || isTurnAction(play, procedure)
  if (acts && !play.objections.some((each) => each.message === message)) play.raiseObjection(message)
}

export function previewStep(play: Play, { target, values, held }: StepRequest): FormView {
  const form = new Form(values, play, held, 'preview')
  form.names = namesInFight(play)
  let blocked = null
  try {
    ask(play, form, target)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    blocked = error.message
  }
  const { title, submitLabel, items, drawings, outlook: forecast } = form
  const mayRollNpcs = 'flowId' in target || forecast !== null || isAggressive(play, form, target)
  const { objections } = play
  return { title, submitLabel, items, forecast, drawings, startAt: startOf(form), mayRollNpcs, objections, blocked }
}

/** Notes the dice that are rolled with no field of their own, after giving out those that are `held`. */
function recordLooseDice(play: Play, held: number[]): number[] {
  const { d6 } = play
  const rolled: number[] = []
  play.d6 = () => (rolled[rolled.length] = held[rolled.length] ?? d6())
  return rolled
}

/** A second chance that was passed over this time is asked afresh the next. */
function withoutSpendChoices(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([key]) => !key.endsWith('.spend')))
}

export function submitStep(
  play: Play,
  { target, values, held, rollsNpcs }: StepRequest,
  overrule: boolean,
  use: FormUse = 'command',
): { progress: FlowProgress; retake?: Retake } {
  const form = new Form(values, { d6: play.d6, lines: play.lines }, held, use)
  const loose = recordLooseDice(play, held?.loose ?? [])
  const commit = ask(play, form, target)
  form.accept()
  const [objection] = play.objections
  if (objection && !overrule) throw new Refusal(objection.message, objection)
  const flow = 'flowId' in target ? flowOf(play, target.flowId) : null
  const later = flow?.pending.slice(1) ?? []
  const waiting = isDraft(flow) ? copyOf(later) : later
  const take = (): void => {
    play.say(form.title)
    followingTime(play, commit)
  }
  if (!rollsNpcs) take()
  const pending = rollsNpcs ? takeWithNpcRolls(play, take, waiting) : stepsToCome(play, waiting, use === 'trial')

  const progress = progressAfter(play, flow, target, form.title, pending)
  const { secondChance, fallen } = form.rolls
  if (!secondChance) return { progress }
  const request = { target, values: withoutSpendChoices(values), held: { ...fallen, loose } }
  return { progress, retake: { ...secondChance, request: { ...request, ...(rollsNpcs && { rollsNpcs }) } } }
}

function progressAfter(
  play: Play,
  flow: Flow | null,
  target: StepTarget,
  title: string,
  pending: PendingStep[],
): FlowProgress {
  if (flow) return { flowId: flow.id, procedure: flow.procedure, title: flow.title, subjectId: flow.subjectId, pending }
  const { procedure, params } = target as FirstStep
  const subjectId = typeof params.characterId === 'string' ? params.characterId : null
  return { flowId: pending.length ? play.newId() : null, procedure, title, subjectId, pending }
}

/** Stores, advances or removes the flow's record after a step that made `change`. */
export function advanceFlow(records: Records, progress: FlowProgress, change: Change): void {
  const { flowId, procedure, title, subjectId, pending } = progress
  if (flowId === null) return
  const { flows } = records
  const flow = flows[flowId]
  const holderId = runningEncounterOf({ encounters: undrafted(records.encounters) })?.activeId ?? null
  if (pending.length === 0) delete flows[flowId]
  else if (!flow) flows[flowId] = { id: flowId, procedure, title, subjectId, pending, holderId, changes: [change] }
  else {
    flow.pending = pending
    flow.holderId = holderId
    flow.changes.push(change)
  }
}

/** `advanceFlow` as a change of its own. */
export function storeFlow(records: Records, progress: FlowProgress, change: Change): Change | null {
  if (progress.flowId === null) return null
  const [, patches, inverse] = produceWithPatches(records, (draft: Records) => advanceFlow(draft, progress, change))
  return { patches, inverse }
}

/** Takes back everything that a flow's steps changed, even with other actions in between. */
export function cancelFlow(play: Play, { flowId }: { flowId: string }): void {
  const flow = flowOf(play, flowId)
  const changes = copyOf(flow.changes)
  play.say(`Cancelled: ${flow.title}`)
  delete play.records.flows[flowId]
  for (const { patches, inverse } of changes.reverse()) {
    if (!patches.every((patch) => stillHolds(play.records, patch))) {
      play.raiseObjection(
        'Something that this action changed has changed again since, so what it spent cannot be given back.',
      )
      return
    }
    applyPatches(play.records, inverse)
  }
}

function stillHolds(records: Records, { path, value }: Patch): boolean {
  return valueAt(records, path.slice(0, -1)) !== undefined && sameJson(valueAt(records, path), value)
}
