import type { Value } from '@shared/effects/formula'
import type { Explained } from '@shared/model/explanation'
import type { Form } from '../../core/form'
import type { Roll, SecondChance } from '../../core/form/rolls'
import { gather } from '../../core/gather'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import type { Gurps, GurpsCharacter, GurpsPlay, SeenRoll } from '../kit'
import { EVENTS } from '../numbers/events'
import { TEST_LEVEL, type TestKind } from '../numbers/rolls'
import { edgesFor } from './edges'
import { outcomeOf, successRoll, type Outcome, type SuccessRoll, type SuccessTest } from './success-roll'

const LOWEST_LEVEL = 3

export interface RollRequest {
  label: string
  /** The effective level, with every modifier in. */
  level: Explained
  key?: string
  kind?: TestKind
  /** For effects: the other party, and what formulas know of an attack or a defence. */
  other?: GurpsCharacter | null
  values?: Record<string, Value>
  /** A limit that comes after every effect. */
  limit?(level: Explained): Explained
  /** A Perception or sense roll. */
  sense?: boolean
  /** Made in a fight or another action scene. By default, whenever one is under way. */
  action?: boolean
  /** A defence, or any roll that cannot be declined, may be made below an effective level of 3. */
  defence?: boolean
  /** A plain check, which could be tried again. */
  isTask?: boolean
}

/** Writes a finished roll's readings to the journal, and sums it up, as in “success by 7 (exceptional)”. */
export function verdictOn(play: GurpsPlay, roll: SuccessRoll, sense: boolean): string {
  const readings = gather(play.rules.rollReadings, (read) => read(play, roll, sense))
  for (const { text, ruleId } of readings) play.log(text, ruleId)
  const remarks = [...(roll.bought ? ['bought'] : []), ...readings.map(({ brief }) => brief)]
  return remarks.length > 0 ? `${outcomeOf(roll)} (${remarks.join(', ')})` : outcomeOf(roll)
}

function secondChance(
  play: GurpsPlay,
  form: Form,
  roll: Omit<SeenRoll, 'result' | 'history'>,
): SecondChance<SuccessRoll> {
  // The form asks about each link of the chain in turn, so every earlier result has passed through here.
  const results: SuccessRoll[] = []
  return {
    label: 'Change the roll',
    spends(result, earlier) {
      results[earlier.length] = result
      const history = earlier.map((id, index) => ({ id, before: results[index] ?? result }))
      return gather(play.rules.rollChanges, (change) => change(play, form, { ...roll, result, history }))
    },
  }
}

export function objectIfDead(play: GurpsPlay, { name, status }: GurpsCharacter): void {
  if (status.dead) objectOnce(play, `${name} is dead.`)
}

export function objectOnce(play: GurpsPlay, message: string): void {
  if (!play.objections.some((each) => each.message === message)) play.raiseObjection(message)
}

function usesOf({ label, level }: RollRequest): (name: string) => boolean {
  return usesAnyOf([label, ...level.steps.slice(0, 1).map((step) => step.label)])
}

/** A roll's test, with every effect on its level and on how its dice are read. `shownAs` labels the level. */
export function askTest(
  play: GurpsPlay,
  form: Form,
  roller: GurpsCharacter | null,
  request: RollRequest,
  shownAs = request.label,
): SuccessTest {
  const { key = 'dice', kind = 'other', other, values, limit } = request
  const uses = usesOf(request)
  const withEffects = roller
    ? ruled<Gurps, string>(play, TEST_LEVEL[kind], roller, request.level, {
        form,
        key,
        other,
        values: { uses, ...values },
      })
    : request.level
  const level = form.show(shownAs, limit?.(withEffects) ?? withEffects)
  const edges = edgesFor(play, roller, level, { kind, uses, show: (label, total) => form.show(label, total) })
  return successRoll(level, play.rules.colouredDice, edges)
}

/**
 * Shows the effective level and asks for the roll. Every open success roll goes through here. Nothing can be spent for
 * a `roller` who has no sheet.
 */
export function askSuccessRoll(
  play: GurpsPlay,
  form: Form,
  roller: GurpsCharacter | null,
  request: RollRequest,
): Roll<SuccessRoll & { verdict: string }> & { level: number } {
  const {
    label,
    key = 'dice',
    sense = false,
    action = play.rules.inAction(play),
    defence = false,
    isTask = false,
  } = request
  if (roller) {
    objectIfDead(play, roller)
    form.rolledBy(roller)
  }
  const test = askTest(play, form, roller, request)
  if (test.level < LOWEST_LEVEL && !defence) {
    play.raiseObjection(`${label}: only a defence may be rolled below an effective level of ${LOWEST_LEVEL}.`)
  }
  const roll = form.roll(
    key,
    label,
    test,
    roller && secondChance(play, form, { roller, label, sense, action, isTask, test }),
  )
  const make = (): SuccessRoll & { verdict: string } => {
    const result = play.openly(roller, roll)
    const verdict = verdictOn(play, result, sense)
    const { kind = 'other', other } = request
    const values = { uses: usesOf(request), kind, level: test.level, total: result.total, ...resultValues(result) }
    if (roller) raise(play, EVENTS.rolls, roller, { other, values })
    return { verdict, ...result }
  }
  return Object.assign(make, { level: test.level })
}

/** What an event's formulas know of a roll. */
export function resultValues({ success, critical, margin }: Outcome): {
  succeeded: boolean
  critical: boolean
  margin: number
} {
  return { succeeded: success, critical, margin }
}
