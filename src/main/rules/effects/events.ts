// Events set off triggers, whose outcomes may give conditions and raise further events.
import { outcomesText, rowSpan } from '@shared/effects/describe'
import { FormulaError, hasDice, parseFormula, partsOf } from '@shared/effects/formula'
import { COMMON_EVENTS, type NamedEvent } from '@shared/effects/vocabulary'
import { borneSchema, effectsOfKind, type Borne, type Effect, type EffectOf, type Outcome } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { sameName } from '@shared/text'
import { copyOf } from '../core/copy'
import { totalOfDice, type D6 } from '../core/dice'
import { explain, plus, term } from '../core/explain'
import type { Form } from '../core/form'
import type { Commit, GameTypes, Play, Step } from '../core/game'
import { askGmModifier } from '../core/procedure'
import { carried, carrierOf, triggersOf, type Carried } from './carriers'
import { runOf, runSchema, situationOf, subjectOf, type Run } from './run'
import { holds, numberFrom, orProblem, rowAt, workedOut, type Situation } from './scope'
import { applySimple, headline } from './simple-outcomes'
import { tableTest } from './tables'

/** How many triggers and tables may lead one to the next. */
export const MOST_DEPTH = 8
/** In one journal entry. */
export const MOST_OUTCOMES = 2000
const SECONDS = { minutes: 60, hours: 3600, days: 86_400 }

/** The run whose outcome is being carried out, and how many there have been. */
const progress = new WeakMap<object, { trail: string[]; outcomes: number }>()

function progressOf(play: object): { trail: string[]; outcomes: number } {
  if (!progress.has(play)) progress.set(play, { trail: [], outcomes: 0 })
  return progress.get(play) as { trail: string[]; outcomes: number }
}

/** Null, after saying why, if this link would carry the trail on for ever. */
function trailWith<G extends GameTypes>(
  play: Play<G>,
  link: string,
  { name, ruleId }: Run['carrier'] | Carried<'trigger'>['carrier'],
): string[] | null {
  const { trail } = progressOf(play)
  if (!trail.includes(link) && trail.length < MOST_DEPTH) return [...trail, link]
  const cause = trail.includes(link) ? 'it set itself off again' : `${MOST_DEPTH} triggers have set each other off`
  play.log(`“${name}” is stopped: ${cause}.`, ruleId)
  return null
}

function reporting<G extends GameTypes>(
  play: Play<G>,
  { name, ruleId }: { name: string; ruleId?: string },
  work: () => void,
): void {
  orProblem(work, (problem) => play.log(`“${name}” is stopped. ${problem}`, ruleId))
}

function fire<G extends GameTypes>(play: Play<G>, triggers: Carried<'trigger'>[], situation: Situation<G>): void {
  for (const { carrier, effect } of triggers)
    reporting(play, carrier, () => {
      if (!holds(play, carrier, effect.when, situation)) return
      const trail = trailWith(play, `${carrier.name}/${effect.event}/${situation.character?.id}`, carrier)
      if (trail) carryOut(play, runOf(carrier, effect.outcomes, situation, { trail }))
    })
}

/** Call it in a step's commit, once the thing has happened. */
export function raise<G extends GameTypes, Variable extends string = never>(
  play: Play<G>,
  event: NamedEvent<Variable>,
  character: Character<G>,
  {
    other,
    values,
  }: { other?: Character<G> | null; values?: Record<NoInfer<Variable>, NonNullable<Situation['values']>[string]> } = {},
): void {
  fire(play, triggersOf(play, character, event.name), { character, other, values, declared: event.variables })
}

function fireOwn<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  borne: Borne,
  { name }: { name: string },
  values: Situation<G>['values'] = {},
): void {
  const carrier = carrierOf(play, borne)
  const triggers = effectsOfKind(carrier.effects, 'trigger').filter(({ event }) => event === name)
  const other = play.records.characters[borne.giverId ?? '']
  fire(
    play,
    triggers.map((effect) => ({ carrier, effect })),
    { character, other, values },
  )
}

export type Bearing = Pick<Borne, 'name'> & Partial<Omit<Borne, 'id'>>

/** Puts a spell, drug or condition on a character. With `secondsLeft` 0 it only takes effect, and is over. */
export function bear<G extends GameTypes>(play: Play<G>, character: Character<G>, fields: Bearing): void {
  const borne = borneSchema.parse({ ...copyOf(fields), id: play.newId() })
  if (borne.secondsLeft !== 0) character.borne.push(borne)
  fireOwn(play, character, borne, COMMON_EVENTS.begins)
}

/** Ends whatever of a character's is `wanted`, as when a spell is dropped. */
export function endBorne<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  wanted: (borne: Borne) => boolean,
): void {
  const ended = copyOf(character.borne.filter(wanted))
  if (ended.length === 0) return
  character.borne = character.borne.filter((each) => !ended.some(({ id }) => id === each.id))
  for (const borne of ended) {
    play.log(`${character.name}: ${borne.name} ends.`, borne.ruleId ?? undefined)
    fireOwn(play, character, borne, COMMON_EVENTS.ends, { ranOut: borne.secondsLeft === 0 })
  }
}

/** Its bearer has no other copy of a condition that gives itself again, so it takes one along. */
function renewable(condition: EffectOf<'condition'>): Effect[] {
  const renews = effectsOfKind(condition.effects, 'trigger').some(({ outcomes }) =>
    outcomes.some((each) => each.do === 'give' && sameName(each.condition, condition.name)),
  )
  return renews ? [...condition.effects, condition] : condition.effects
}

/** Giving it again starts it afresh. */
export function giveCondition<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  { carrier, effect }: Carried<'condition'>,
  { strength, giver, d6 = play.d6 }: { strength: number; giver?: Character<G> | null; d6?: D6 },
): void {
  const { name, lasts } = effect
  const values = Object.fromEntries(
    Object.entries({ ...carrier.values, strength }).filter(([, value]) => typeof value === 'number'),
  )
  let secondsLeft = null
  if (lasts !== 'removed' && lasts !== 'fight') {
    const count = Math.max(
      1,
      Math.floor(numberFrom(play, carrier, effect.count, { character, values: { strength }, d6 })),
    )
    // The turn in which it is given does not count.
    const turns = count + (play.combatant(character.id) ? 1 : 0)
    secondsLeft = lasts === 'turns' ? turns * play.game.vocabulary.secondsPerTurn : count * SECONDS[lasts]
  }
  character.borne = character.borne.filter((each) => each.sourceId !== null || !sameName(each.name, name))
  play.log(`${character.name}: ${name} begins.`, carrier.ruleId)
  const source = carrier.ruleId ? { ruleId: carrier.ruleId } : { effects: renewable(effect) }
  bear(play, character, {
    name,
    ...source,
    values,
    giverId: giver?.id,
    secondsLeft,
    endsWithFight: lasts === 'fight' || lasts === 'turns',
  })
}

/** The run's own carrier comes first, then whatever else reaches its character. */
function effectNamed<G extends GameTypes, Kind extends 'condition' | 'table'>(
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

function applyRow<G extends GameTypes>(
  play: Play<G>,
  run: Run,
  { carrier, effect }: Carried<'table'>,
  subject: Character<G> | undefined,
  result: number,
): void {
  const index = rowAt(effect, result)
  const { text = '', outcomes = [] } = effect.rows[index] ?? {}
  play.log(`${rowSpan(effect, index)}: ${text}`, carrier.ruleId)
  if (run.isAsked && text) play.say(`${play.summary}: ${headline(text)}`)
  const trail = outcomes.length > 0 && trailWith(play, `${effect.name}/${subject?.id}`, carrier)
  if (trail)
    carryOut(
      play,
      runOf(
        carrier,
        outcomes,
        { character: subject, values: { ...run.values, value: result } },
        { title: effect.name, trail },
      ),
    )
}

function apply<G extends GameTypes>(play: Play<G>, run: Run, outcome: Outcome, d6: D6): void {
  const [subject, situation] = [subjectOf(play, run, outcome), { ...situationOf(play, run), d6 }]
  if (outcome.do === 'roll') return
  if (outcome.do === 'table') {
    const table = effectNamed(play, run, 'table', outcome.table)
    return applyRow(play, run, table, subject, explain(...tableTerms(play, run, table, outcome)).value)
  }
  if (outcome.do !== 'give' && outcome.do !== 'end') return applySimple(play, run, outcome, subject, situation)
  const { conditions } = play.game.vocabulary
  if (!subject) return
  if (Object.hasOwn(conditions, outcome.condition)) {
    const own = conditions[outcome.condition]
    play.log(
      `${run.title}: ${subject.name} is ${outcome.do === 'end' ? 'no longer ' : ''}${own?.label.toLowerCase()}.`,
      run.carrier.ruleId,
    )
    return own?.set(play, subject, outcome.do === 'give')
  }
  if (outcome.do === 'end') return endBorne(play, subject, ({ name }) => sameName(name, outcome.condition))
  const strength = Math.floor(numberFrom(play, run.carrier, outcome.amount, situation))
  giveCondition(play, subject, effectNamed(play, run, 'condition', outcome.condition), {
    strength,
    giver: situation.character,
  })
}

function tableTerms<G extends GameTypes>(
  play: Play<G>,
  run: Run,
  { carrier, effect }: Carried<'table'>,
  outcome: Outcome & { amount: string },
): ReturnType<typeof term>[] {
  const own = workedOut(play, carrier, effect.plus, { character: subjectOf(play, run, outcome) })
  const given = workedOut(play, run.carrier, outcome.amount, situationOf(play, run))
  return [
    term(own.working || effect.name, Math.floor(own.value)),
    term(given.working || run.title, Math.floor(given.value)),
  ]
}

function diceIn<G extends GameTypes>(play: Play<G>, run: Run, outcome: Outcome): number {
  if (!('amount' in outcome) || !hasDice(parseFormula(outcome.amount))) return 0
  let count = 0
  numberFrom(play, run.carrier, outcome.amount, { ...situationOf(play, run), d6: () => (count++, 1) })
  return count
}

/** Whose dice an amount's are: a player's if their character deals it or takes it. */
function rollerOf<G extends GameTypes>(play: Play<G>, run: Run, subject: Character<G>): Character<G> {
  const { character, other } = situationOf(play, run)
  return [character, other].find((each) => each?.kind === 'pc') ?? subject
}

/** A player's dice always wait for the GM. Those of fifty guards as a fight starts must not. */
export function needsForm<G extends GameTypes>(play: Play<G>, run: Run, outcome: Outcome): boolean {
  const subject = subjectOf(play, run, outcome)
  if (outcome.do === 'table') return effectNamed(play, run, 'table', outcome.table).effect.dice !== 'none'
  if (!subject || outcome.do === 'roll') return !!subject
  return (run.isAsked || rollerOf(play, run, subject).kind === 'pc') && diceIn(play, run, outcome) > 0
}

/** Carries the outcomes out in order, and queues what is left at the first that needs a form. `first` goes before them. */
export function carryOut<G extends GameTypes>(play: Play<G>, run: Run, first?: Commit): void {
  const state = progressOf(play)
  const outer = state.trail
  state.trail = run.trail
  reporting(play, run.carrier, () => {
    first?.()
    for (const [index, outcome] of run.outcomes.entries()) {
      if (++state.outcomes === MOST_OUTCOMES) throw new FormulaError(`One action has had ${MOST_OUTCOMES} outcomes.`)
      if (state.outcomes > MOST_OUTCOMES || !holds(play, run.carrier, outcome.when, situationOf(play, run))) continue
      if (needsForm(play, run, outcome))
        return play.queue(waitingOutcome as unknown as Step<G, Run>, { ...run, outcomes: run.outcomes.slice(index) })
      apply(play, run, outcome, play.d6)
    }
  })
  state.trail = outer
}

/** The faces of a roll that was typed as its total. Formulas only add their dice, so any that sum to it will do. */
function facesOf({ faces, total }: { faces: number[]; total: number }, count: number): number[] {
  return faces.length > 0 ? [...faces] : Array.from({ length: count }, (_, die) => Math.floor((total + die) / count))
}

/** Asks for the dice of an outcome that needs a form. Its commit belongs in `carryOut`, and may add to `run.values`. */
export function askOutcome<G extends GameTypes>(play: Play<G>, form: Form, run: Run, outcome: Outcome): Commit {
  const [subject, situation] = [subjectOf(play, run, outcome), situationOf(play, run)]
  if (subject) form.rolledBy(outcome.do === 'roll' || outcome.do === 'table' ? subject : rollerOf(play, run, subject))
  if (outcome.do === 'table') {
    const table = effectNamed(play, run, 'table', outcome.table)
    const { name, dice } = table.effect
    const terms = [...tableTerms(play, run, table, outcome), dice !== 'd66' && askGmModifier(form)]
    const roll = form.roll('dice', name, tableTest(table.effect, explain(...terms).value))
    return () => {
      const result = plus(explain(term(dice, roll().total)), ...terms)
      if (result.steps.length > 1) play.show('Result', result)
      // On a form of its own, the row is the headline.
      applyRow(play, { ...run, isAsked: true }, table, subject, result.value)
    }
  }
  if (!subject) return () => {}
  if (outcome.do === 'roll') {
    const part = (text: string): ReturnType<typeof explain> => {
      const { value, working } = workedOut(play, run.carrier, text, situation)
      return explain(term(working || run.title, Math.max(-999, Math.min(Math.floor(value), 999)), run.carrier.ruleId))
    }
    const reads = partsOf(parseFormula(outcome.rating)).flatMap((each) =>
      each.kind === 'name' ? each.name.replace('other.', '') : [],
    )
    const request = {
      label: run.title,
      rating: part(outcome.rating),
      against: outcome.against ? part(outcome.against) : null,
      reads,
      isOwn: reads.some((name) => Object.hasOwn(play.game.vocabulary.variables, name)),
    }
    // An action's form is headed by whoever takes it.
    const isTargets = outcome.who === 'other' && !form.title.startsWith(subject.name)
    if (isTargets) form.note(`${subject.name} rolls.`)
    const roll = play.game.vocabulary.test.ask(play, form, subject, request)
    return () => {
      const { result, succeeded, verdict, more } = roll()
      Object.assign(run.values, { earlier: run.values.result ?? 0, result, succeeded }, more)
      play.say(`${form.title}: ${isTargets ? `${subject.name} rolls, ` : ''}${verdict}`)
    }
  }
  const count = diceIn(play, run, outcome)
  if (count === 0) return () => apply(play, run, outcome, play.d6)
  form.note(`${subject.name} is to ${outcomesText(play.game.vocabulary, [{ ...outcome, who: 'self', when: '' }])}.`)
  const roll = form.roll('dice', run.title, totalOfDice(count))
  return () => {
    const faces = facesOf(roll(), count)
    const before = play.lines.length
    apply(play, run, outcome, () => faces.shift() ?? play.d6())
    // The blow that set it off has been told already, so this adds its own part to the headline.
    const [told] = play.lines.slice(before)
    if (run.isAsked || !told || !('text' in told)) return
    play.say(told.text.replace(/\.$/, ''))
    play.highlight(play.summary)
  }
}

export const waitingOutcome: Step<GameTypes, Run> = {
  id: 'effect.outcome',
  state: runSchema,
  skip: (play, { characterId }) => characterId !== null && !play.records.characters[characterId],
  ask(play, form, waiting) {
    const [outcome, ...outcomes] = waiting.outcomes as [Outcome]
    const run = { ...waiting, values: { ...waiting.values }, outcomes }
    const name = subjectOf(play, run, outcome)?.name
    form.heading(name ? `${name}: ${run.title}` : run.title, 'Roll')
    const first = orProblem(
      () => askOutcome(play, form, run, outcome),
      (problem): Commit => {
        form.note(`“${run.carrier.name}” cannot go on. ${problem}`)
        return () => {
          throw new FormulaError(problem)
        }
      },
    )
    form.startAt = 'dice'
    return () => carryOut(play, run, first)
  },
}
