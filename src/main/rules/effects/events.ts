// Events set off triggers, whose outcomes may give conditions and raise further events.
import { outcomesText, rowSpan } from '@shared/effects/describe'
import { FormulaError } from '@shared/effects/formula'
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
import { carrierOf, triggersOf, type Carried } from './carriers'
import { askTest, diceIn, facesOf, needsForm, rollerOf, tableTerms } from './outcome-rolls'
import { effectNamed, runOf, runSchema, situationOf, subjectOf, type Run } from './run'
import { holds, numberFrom, orProblem, rowAt, type Situation } from './scope'
import { applySimple, headline } from './simple-outcomes'
import { tableTest } from './tables'
import { MOST_OUTCOMES, progressOf, trailWith } from './trail'

const SECONDS = { minutes: 60, hours: 3600, days: 86_400 }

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

/** Asks for the dice of an outcome that needs a form. Its commit belongs in `carryOut`, and may add to `run.values`. */
export function askOutcome<G extends GameTypes>(play: Play<G>, form: Form, run: Run, outcome: Outcome): Commit {
  const subject = subjectOf(play, run, outcome)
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
  if (outcome.do === 'roll') return askTest(play, form, run, outcome, subject)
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
