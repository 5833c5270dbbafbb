import type { Term } from '@shared/explanation'
import type { OddsBar } from '@shared/odds'
import type { Character, PendingStep } from '@shared/records'
import type { Values } from '@shared/step-request'
import type { Params } from '@shared/views'
import type { DiceTest } from './dice'
import { term } from './explain'
import type { Form } from './form'
import type { GameTypes, SlotsOf } from './game'
import type { Play } from './play'

/** A roll that is being asked for, as a GM's own modifier sees it. */
export interface TestInHand<G extends GameTypes> {
  roller: Character<G>
  /** One of the game's `lab.tests`. */
  kind: string
  /** The roll's label, and the labels of the steps that make its dice or level. */
  names: string[]
  /** The key of the roll's field. */
  key: string
}

/** A step for one of a test's numbers, which `changes` names. */
export interface OwnTerm {
  changes: string
  term: Term
}

export type TestModifier<G extends GameTypes> = (play: Play<G>, form: Form, test: TestInHand<G>) => OwnTerm[]

/** Asks about the GM's own modifiers and conditions. Returns the steps for one of the test's numbers. */
export function askOwnTerms<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  test: TestInHand<G>,
): (changes: string) => Term[] {
  const found = play.rules.testModifiers.flatMap((modifier) => modifier(play, form, test))
  return (changes) => found.filter((each) => each.changes === changes).map((each) => each.term)
}

/** A number that a GM's own rule may replace. Its id is the slot that such a rule overrides. */
export interface Constant<Rules = unknown> {
  id: string
  /** The table or topic that it belongs to. */
  table: string
  label: string
  /** What it is without the GM's rule. */
  usual: number | ((rules: Rules) => number)
  min: number
  max: number
}

/** One table's numbers, from rows of a label and the usual value. */
export function constantTable<Key extends string, Rules = unknown>(
  { id, table, min, max }: Omit<Constant, 'label' | 'usual'>,
  rows: Record<Key, [label: string, usual: Constant<Rules>['usual']]>,
): Record<Key, Constant<Rules>> {
  const constants = Object.entries<(typeof rows)[Key]>(rows).map(([key, [label, usual]]) => [
    key,
    { id: `${id}.${key}`, table, label, usual, min, max },
  ])
  return Object.fromEntries(constants) as Record<Key, Constant<Rules>>
}

export function usualValue<Rules>({ usual }: Constant<Rules>, rules: Rules): number {
  return typeof usual === 'number' ? usual : usual(rules)
}

/** The number in force as a step, which names the rule that changed it, or else `ruleId`. */
export function constantTerm<G extends GameTypes>(
  play: Play<G>,
  constant: Constant<NoInfer<SlotsOf<G>>>,
  label = constant.label,
  { times = 1, ruleId }: { times?: number; ruleId?: string } = {},
): Term {
  const slot = constant.id as keyof SlotsOf<G>
  const value = (play.rules[slot] as number | undefined) ?? usualValue(constant, play.rules)
  return term(label, value * times, play.ruleBehind(slot) ?? ruleId)
}

/** The number in force, for a commit that uses it outside any sum. The journal says so if it is not the usual one. */
export function loggedConstant<G extends GameTypes>(play: Play<G>, constant: Constant<NoInfer<SlotsOf<G>>>): number {
  const { amount, ruleId } = constantTerm(play, constant)
  if (ruleId) play.log(`${constant.table}, ${constant.label.toLowerCase()}: ${amount}.`, ruleId)
  return amount
}

/** A procedure's first step, with its answers. */
export interface Move {
  procedure: string
  params?: Params
  values?: Values
}

/** What the simulation has settled for a fighter's go. */
export interface Situation<G extends GameTypes> {
  actor: Character<G>
  target: Character<G>
  /** In the game's unit of range. */
  distance: number
}

/** How fighters behave when nobody plays them. */
export interface Tactic<G extends GameTypes> {
  /** For the GM, a sentence to a line. */
  description: string[]
  /** A fight that lasts longer is undecided. */
  mostTurns: number
  /** The next roll or check that the turn is waiting for, such as initiative. */
  upkeep(play: Play<G>): Move | null
  /** What the actor would like to do, best first. The first that the rules allow is done. */
  actions(play: Play<G>, situation: Situation<G>): Move[]
  /** Ends the actor's go. */
  pass: Move
  /** Answers for a later step, such as a dodge. Whatever is left out stays as the form has it. */
  answer(play: Play<G>, pending: PendingStep): Values
}

/** A whole number that the `odds` command takes. */
export interface OddsOption {
  name: string
  description: string
  min: number
  max: number
}

/** A game's part in odds, comparisons, the dice tray and the GM's own rules. */
export interface GameLab<G extends GameTypes> {
  /** Kinds of test by id. Every roll is one of them. */
  tests: Record<string, string>
  /** The numbers of a test that a modifier may change, by id. */
  changes: Record<string, string>
  circumstances: Record<string, { label: string; holds(play: Play<G>, character: Character<G>): boolean }>
  constants: Constant<SlotsOf<G>>[]
  /** `read` gives null for text that is not in this game's notation. */
  notation: { examples: Record<string, string>; read(play: Play<G>, text: string): DiceTest<unknown> | null }
  odds: {
    options: OddsOption[]
    /** Takes the options' values in order. */
    of(...values: number[]): { title: string; bars: OddsBar[]; json: object }
  }
  tactic: Tactic<G>
  units: { turn: string; distance: string; wounds: string }
  isOut(character: Character<G>): boolean
  /** In `units.wounds`. */
  wounds(play: Play<G>, character: Character<G>): number
  /** Since the last reload, from all weapons. */
  roundsFired(character: Character<G>): number
}
