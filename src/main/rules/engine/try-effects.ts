// The editor's “Try it”: saves the effects in a draft of the campaign that is then thrown away.
import { createDraft } from 'immer'
import type { EffectsTrial } from '@shared/api/own-rule-requests'
import type { QueryInput } from '@shared/api/queries'
import type { Figure } from '@shared/api/views'
import type { Value } from '@shared/effects/formula'
import { aNumber, STRENGTH, withInner, type NamedNumber, type Names } from '@shared/effects/vocabulary'
import { effectsOfKind, effectsSchema, outcomeSchema, type Effect, type Outcome } from '@shared/model/effects'
import type { Explained } from '@shared/model/explanation'
import { valueAt } from '@shared/model/patches'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { formatNumber, listOf, sameName } from '@shared/text'
import { seededD6 } from '../core/dice'
import { explain, term } from '../core/explain'
import { Form } from '../core/form'
import type { Play, SheetItem } from '../core/game'
import { CampaignPlay } from '../core/play'
import { termsOf } from '../core/terms'
import { ownRuleHandlers } from '../effects'
import { itemValues, type Carrier } from '../effects/carriers'
import { bear, carryOut, giveCondition } from '../effects/events'
import { ruled } from '../effects/ruled'
import { runOf } from '../effects/run'
import { holds, orProblem } from '../effects/scope'
import { stepNamed } from './offers'
import { sheetView } from './sheet-view'

type Request = QueryInput<'tryEffects'>
type Part = EffectsTrial['parts'][number]
/** The values for these names. Those that the effects mention are listed for the GM to change. */
type Ask = (names?: Names) => Record<string, Value>

const SAMPLE_NUMBER = 4
const MOST_STEPS = 20
const MOST_PARTS = 12

interface Stage {
  play: Play
  character: Character
  carrier: Carrier
}

function draftOf({ game, records }: Play): Play {
  return new CampaignPlay(game, createDraft(records) as Play['records'], { d6: seededD6(1), seq: 0, today: '' })
}

/** A draft of the campaign with the rule switched off, or the item bare. */
function without(real: Play, { save }: Request): Play {
  const play = draftOf(real)
  if (save.name === 'character.set-effects') ownRuleHandlers[save.name](play, { ...save.input, effects: [] })
  else delete play.campaign.rules[save.input.id ?? '']
  play.rulesChanged()
  return play
}

/** A draft of the campaign in which the effects are saved, and any spell or condition among them is on the character. */
function stage(real: Play, { save, characterId }: Request, ask: Ask): Stage {
  const play = draftOf(real)
  const character = play.character(characterId)
  let carrier: Carrier
  if (save.name === 'own-rule.save') {
    ownRuleHandlers[save.name](play, save.input)
    const ruleId = save.input.id ?? play.campaign.ownRules.at(-1)?.id ?? ''
    play.campaign.rules[ruleId] = { on: true, settings: {} }
    play.rulesChanged()
    carrier = play.ruleEffects.find((rule) => rule.ruleId === ruleId) as Carrier
  } else {
    ownRuleHandlers[save.name](play, save.input)
    const { id, list, itemId } = save.input
    const item = (valueAt(play.character(id).sheet, [list]) as SheetItem[]).find((each) => each.id === itemId)
    const [name, effects] = [item?.name ?? '', effectsSchema.parse(save.input.effects)]
    const { reach, variables } = play.game.vocabulary.lists[list] ?? {}
    carrier = { name, effects, values: reach === 'subject' ? ask(variables) : itemValues(play, list, item ?? {}) }
    const caught = Object.entries(carrier.values ?? {}).map(([key, value]) => [key, Number(value) || 0])
    if (reach === 'subject') bear(play, character, { name, effects, values: Object.fromEntries(caught) })
  }
  for (const effect of effectsOfKind(carrier.effects, 'condition'))
    giveCondition(play, character, { carrier, effect }, { strength: Number(ask(STRENGTH).strength) })
  return { play, character, carrier }
}

function figuresOf(play: Play, character: Character): Figure[] {
  const { figures, items } = sheetView(play, character)
  return [...figures, ...Object.values(items).flatMap(({ figure }) => figure ?? [])]
}

/** What the sheet shows, by label. */
type Facts = Map<string, string[]>

function sheetFacts(play: Play, character: Character): Facts {
  const { monitors, chips } = sheetView(play, character).vitals
  const facts: Facts = new Map([['Status', chips.map(({ label }) => label)]])
  for (const { label, text, explained } of figuresOf(play, character))
    facts.set(label, [text ?? formatNumber(explained.value)])
  for (const { label, filled, boxes } of monitors) facts.set(`${label} monitor`, [`${filled} of ${boxes} filled`])
  return facts
}

function changesBetween(before: Facts, after: Facts): Part['changes'] {
  const only = (these: string[] = [], those: string[] = []): string =>
    these.filter((each) => !those.includes(each)).join(', ')
  return [...after].flatMap(([label, now]) => {
    const [gone, come] = [only(before.get(label), now), only(now, before.get(label))]
    return gone || come ? { label, before: gone || 'none', after: come || 'none' } : []
  })
}

/** `uses("Pistols")` and its like are asked as one yes or no. */
function callable(values: Record<string, Value>, names: Names = {}): Record<string, Value | (() => Value)> {
  return Object.fromEntries(Object.entries(values).map(([name, is]) => [name, names[name]?.takes ? () => is : is]))
}

/** For a number that is on no sheet. Every box is ticked, and the character stands on both sides. */
function tryNumber(before: Play, { play, character, carrier }: Stage, number: NamedNumber, ask: Ask): Part {
  const key = `value.${number.name}`
  const published = explain(term('As published', Number(ask({ [key]: aNumber(`${number.label}, as published`) })[key])))
  const values = callable(ask(number.variables), number.variables)
  const ticks = effectsOfKind(withInner(carrier.effects), 'change').map(({ box }) => [`box.${box}`, true])
  const workedOut = (on: Play): Explained => {
    const subject = number.impersonal ? null : on.character(character.id)
    const form = new Form(Object.fromEntries(ticks), on, undefined, 'trial')
    return ruled(on, number, subject, published, { values, other: subject, form })
  }
  const [was, explained] = [workedOut(before), workedOut(play)]
  return {
    title: number.label,
    changes: [{ label: number.label, before: formatNumber(was.value), after: formatNumber(explained.value) }],
    lines: [{ kind: 'value', label: number.label, explained }],
  }
}

/** Takes the steps that are waiting for dice, and lets the app roll them. */
function takeQueuedSteps(play: Play): void {
  for (let count = 0; count < MOST_STEPS && play.queued[0]; count++) {
    const { step: id, state } = play.queued.shift() ?? {}
    const step = stepNamed(play, id ?? '')
    if (!step || step.skip?.(play, state)) continue
    const form = new Form({}, play)
    const commit = step.ask(play, form, state)
    form.accept()
    commit()
  }
}

function deedOf(
  play: Play,
  effect: Effect,
): { title: string; when: string; outcomes: Outcome[]; names?: Names } | null {
  const { events, lists } = termsOf(play.game)
  if (effect.kind === 'table' && effect.dice !== 'none')
    return { title: effect.name, when: '', outcomes: [outcomeSchema.parse({ do: 'table', table: effect.name })] }
  if (effect.kind === 'action') {
    const picked = { name: { label: 'Name', type: 'text' as const }, ...lists[effect.about]?.variables }
    const names = Object.fromEntries(Object.entries(picked).map(([name, spec]) => [`picked.${name}`, spec]))
    return { ...effect, title: effect.name, names }
  }
  const event = effect.kind === 'trigger' && events.find(({ name }) => name === effect.event)
  return event ? { ...effect, title: event.label, names: event.variables } : null
}

function tryDeed(fresh: () => Stage, effect: Effect, ask: Ask): Part | [] {
  const { play, character, carrier } = fresh()
  const deed = deedOf(play, effect)
  if (!deed) return []
  const { title, when, outcomes, names } = deed
  const before = sheetFacts(play, character)
  const situation = { character, other: character, values: callable({ ...ask(STRENGTH), ...ask(names) }, names) }
  play.lines.length = play.queued.length = 0
  orProblem(
    () => {
      if (!holds(play, carrier, when, situation)) return play.log(`Nothing happens, since “${when}” does not hold.`)
      carryOut(play, runOf(carrier, outcomes, situation, { title }))
      takeQueuedSteps(play)
    },
    (problem) => play.log(problem),
  )
  return { title, changes: changesBetween(before, sheetFacts(play, character)), lines: play.lines }
}

function partsOf(real: Play, request: Request, ask: Ask): Part[] {
  const fresh = (): Stage => stage(real, request, ask)
  const [staged, before] = [fresh(), without(real, request)]
  const { play, character, carrier } = staged
  const effects = withInner(carrier.effects).slice(0, MOST_PARTS)
  const onSheet = figuresOf(play, character).map(({ explained }) => explained.name)
  const changes = effectsOfKind(effects, 'change')
  const numbers = termsOf(play.game).numbers.filter(({ name }) =>
    changes.some(({ target, box }) => target === name && (box || !onSheet.includes(name))),
  )
  const sheet = changesBetween(sheetFacts(before, before.character(character.id)), sheetFacts(play, character))
  const others = [
    ...numbers.map((number) => tryNumber(before, staged, number, ask)),
    ...effects.flatMap((effect) => tryDeed(fresh, effect, ask)),
  ]
  const conditions = effectsOfKind(carrier.effects, 'condition').map(({ name }) => name)
  const title = conditions.length > 0 ? `The sheet, while ${listOf(conditions)}` : 'The sheet'
  return sheet.length > 0 || others.length === 0 ? [{ title, changes: sheet, lines: [] }, ...others] : others
}

export function tryEffects(play: Play, request: Request): EffectsTrial {
  const words = JSON.stringify(request.save.input).match(/[\p{L}_][\p{L}\d_.]*/gu) ?? []
  const inputs = new Map<string, EffectsTrial['inputs'][number]>()
  const ask: Ask = (names = {}) => {
    const all = Object.entries(names).map(([name, spec]) => {
      const sample = { number: SAMPLE_NUMBER, flag: true, text: Object.keys(spec.options ?? {})[0] ?? '' }[spec.type]
      const given = request.inputs[name]
      const value = typeof given === typeof sample ? (given as Value) : sample
      const isUsed = name.startsWith('value.') || words.some((word) => sameName(word, name))
      if (isUsed) inputs.set(name, { ...spec, name, value })
      return [name, value]
    })
    return Object.fromEntries(all)
  }
  try {
    const parts = partsOf(play, request, ask)
    return { problem: null, inputs: [...inputs.values()], parts }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    return { problem: error.message, inputs: [], parts: [] }
  }
}
