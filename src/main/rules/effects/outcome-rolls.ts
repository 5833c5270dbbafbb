// What an outcome rolls, and who rolls it.
import { hasDice, parseFormula, partsOf } from '@shared/effects/formula'
import type { Outcome } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { clamp } from '@shared/numbers'
import { explain, term } from '../core/explain'
import type { Form } from '../core/form'
import type { Commit, GameTypes, Play } from '../core/game'
import type { Carried } from './carriers'
import { effectNamed, situationOf, subjectOf, type Run } from './run'
import { numberFrom, workedOut } from './scope'

export function tableTerms<G extends GameTypes>(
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

export function diceIn<G extends GameTypes>(play: Play<G>, run: Run, outcome: Outcome): number {
  if (!('amount' in outcome) || !hasDice(parseFormula(outcome.amount))) return 0
  let count = 0
  numberFrom(play, run.carrier, outcome.amount, { ...situationOf(play, run), d6: () => (count++, 1) })
  return count
}

/** Whose dice an amount's are: a player's if their character deals it or takes it. */
export function rollerOf<G extends GameTypes>(play: Play<G>, run: Run, subject: Character<G>): Character<G> {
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

/** The faces of a roll that was typed as its total. Formulas only add their dice, so any that sum to it will do. */
export function facesOf({ faces, total }: { faces: number[]; total: number }, count: number): number[] {
  return faces.length > 0 ? [...faces] : Array.from({ length: count }, (_, die) => Math.floor((total + die) / count))
}

/** Asks for the game's ordinary test. Its commit adds the result to `run.values`. */
export function askTest<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  run: Run,
  outcome: Extract<Outcome, { do: 'roll' }>,
  subject: Character<G>,
): Commit {
  const situation = situationOf(play, run)
  const part = (text: string): ReturnType<typeof explain> => {
    const { value, working } = workedOut(play, run.carrier, text, situation)
    return explain(term(working || run.title, clamp(Math.floor(value), -999, 999), run.carrier.ruleId))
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
