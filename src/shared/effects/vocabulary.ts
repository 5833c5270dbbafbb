// The names that a game publishes for effects to use. The editor, the checker and the manual are made from these.
import { effectsOfKind, type Effect } from '../model/effects'
import type { ValueType } from './formula'

export interface NameSpec {
  label: string
  type: ValueType
  /** For text: the only values that it has, with their labels. */
  options?: Record<string, string>
  /** For a name that is called, as in `skill("Pistols")`: what it takes. */
  takes?: ValueType
}
export type Names<Name extends string = string> = Record<Name, NameSpec>

/** A number that play works out, or a moment in play. Its name never changes, since rules are stored with it. */
interface Spot<Variable extends string> {
  name: string
  label: string
  /** What it is listed under. */
  topic: string
  /** What formulas know here, besides what they know of the character. */
  variables?: Names<Variable>
  /** Who the other party is, if there is one. Formulas know them as `other`. */
  other?: string
}

export interface NamedNumber<Variable extends string = string> extends Spot<Variable> {
  /** No effect takes it outside these. */
  min: number
  max: number
  /** Something that a character has or lacks. Above 0 they have it. */
  flag?: true
  /** Otherwise what an effect gives is rounded down. */
  fractions?: true
  /** It belongs to no character, so only a rule can change it. */
  impersonal?: true
  /** It is worked out on a form, which can have a box for it or offer a resource. */
  onForm?: true
  /** Wider numbers whose changes reach this one too, such as the dice of every test. */
  within?: string | string[]
}

export type NamedEvent<Variable extends string = string> = Spot<Variable>

/** One of the sheet's lists. */
export interface ItemList {
  /** One of its items, as in “Spell”. */
  label: string
  /** An item's own fields, or for a `subject` list what is caught as it takes effect. */
  variables?: Names
  /** Whom its items' effects reach: whoever has the item, or whomever it is used on. Absent if they have none. */
  reach?: 'bearer' | 'subject'
}

type Labels = Record<string, { label: string }>

export interface Terms {
  numbers: NamedNumber[]
  events: NamedEvent[]
  /** What formulas know of any character. */
  variables: Names
  lists: Record<string, ItemList>
  /** What can be damaged and healed. */
  tracks: Labels
  /** The game's own pools and currencies. */
  pools: Labels
  /** The game's own conditions. */
  conditions: Labels
  actionCosts: Labels
  /** The words for the parts of the game's test. `against` is null if it has no such part. `more` is what else it tells. */
  test: { rating: string; against: string | null; result: string; more?: Names }
  units: { turn: string; distance: string }
}

export const aNumber = (label: string): NameSpec => ({ label, type: 'number' })
export const aFlag = (label: string): NameSpec => ({ label, type: 'flag' })
export const aText = (label: string, options?: Record<string, string>): NameSpec => ({
  label,
  type: 'text',
  ...(options && { options }),
})

/** Several numbers or events that differ only in name and label. Each is named `prefix.key`, or with no prefix `key`. */
export function named<Shared extends { topic: string; prefix?: string }, Key extends string>(
  { prefix, ...shared }: Shared,
  labels: Record<Key, string>,
): Record<Key, Omit<Shared, 'prefix'> & { name: string; label: string }> {
  const all = Object.entries<string>(labels).map(([key, label]) => [
    key,
    { ...shared, name: prefix ? `${prefix}.${key}` : key, label },
  ])
  return Object.fromEntries(all)
}

export const COMMON_VARIABLES = {
  isPlayer: aFlag('Is a player character'),
  fighting: aFlag('Is in the fight'),
  turn: aNumber('The fight’s turn, or 0'),
  name: aText('Name'),
  has: { ...aFlag('Has an item, trait or condition of this name'), takes: 'text' },
  strengthOf: { ...aNumber('The strength of their condition of this name, or 0'), takes: 'text' },
} satisfies Names

export const COMMON_EVENTS = {
  ...named({ topic: 'This condition or spell', other: 'Whoever gave or cast it' }, { begins: 'It takes effect' }),
  ...named(
    {
      topic: 'This condition or spell',
      other: 'Whoever gave or cast it',
      variables: { ranOut: aFlag('Its time ran out, and it was not ended early') },
    },
    { ends: 'It ends' },
  ),
  ...named(
    { topic: 'Time' },
    {
      fightStarts: 'They enter a fight',
      turnStarts: 'A turn of the fight starts',
      goStarts: 'Their go starts',
      fightEnds: 'The fight ends',
      minutePasses: 'A minute passes',
      sessionOpens: 'A session opens',
      sessionCloses: 'A session closes',
    },
  ),
  ...named(
    { topic: 'Time', variables: { days: aNumber('Days that have passed') } },
    { daysPass: 'The calendar moves on' },
  ),
} satisfies Record<string, NamedEvent>

export const VALUE: Names = { value: aNumber('The number before this change') }
export const STRENGTH: Names = { strength: aNumber('The strength that it was given with') }
export const LOOKED_UP: Names = { value: aNumber('The number that was looked up') }

export function resultNames({ test }: Terms): Names {
  return {
    result: aNumber(test.result),
    succeeded: aFlag('The roll succeeded'),
    earlier: aNumber('The result of the roll before that one, or 0'),
    ...test.more,
  }
}

/** What a formula calls a resource or a table: “Task Pool” is `taskPool`. */
export function formulaName(name: string): string {
  const words = name.toLowerCase().match(/[\p{L}\d]+/gu) ?? []
  return words.map((word, index) => (index ? word.charAt(0).toUpperCase() + word.slice(1) : word)).join('')
}

/** These effects, and those of the conditions among them. */
export function withInner(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect): Effect[] => (effect.kind === 'condition' ? [effect, ...effect.effects] : [effect]))
}

export function prefixed(prefix: string, whose: string, names: Names = {}): Names {
  return Object.fromEntries(
    Object.entries(names).map(([name, spec]) => [`${prefix}.${name}`, { ...spec, label: `${whose}: ${spec.label}` }]),
  )
}

/** What formulas know at a number or an event. `known` holds the effects whose resources and tables they may name. */
export function namesAt(terms: Terms, known: readonly Effect[], spot: Partial<NamedNumber> = {}): Names {
  const own = (kind: 'resource' | 'table', spec: (name: string) => NameSpec): Names =>
    Object.fromEntries(effectsOfKind(known, kind).map(({ name }) => [formulaName(name), spec(name)]))
  const personal = { ...own('resource', (name) => aNumber(`${name} left`)), ...terms.variables }
  return {
    ...own('table', (name) => ({ ...aNumber(`Looks a number up in ${name}`), takes: 'number' })),
    ...(!spot.impersonal && personal),
    ...(spot.other && prefixed('other', spot.other, personal)),
    ...spot.variables,
  }
}
