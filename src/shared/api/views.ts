import { z } from 'zod'
import type { Effect } from '../model/effects'
import type { Explained, Line } from '../model/explanation'
import type { LibraryEntry, SettingValue } from '../model/records'
import type { Failure } from '../model/result'
import type { Json } from '../model/schema'
import type { Drawing, FloorView } from './floor'
import type { OddsChart } from './odds'

/** Where on the screens an offer or panel appears. */
export const placeSchema = z.enum([
  /** The Table's toolbar while a fight runs: moving the turn along. */
  'turn',
  /** The Table's toolbar, in or out of a fight. */
  'table',
  /** What the combatant whose turn it is may do. */
  'actor',
  /** On a combatant's row: the few things that are urgent, such as an interrupt. */
  'row',
  /** What may be done by or to one character at any time, on the Table and on the sheet. */
  'character',
  /** On the sheet alone: building and advancing a character. */
  'sheet',
  /** One prepared or paused encounter. */
  'encounter',
  'ledger',
  'pre-rolls',
  'sessions',
  'roster',
  'calendar',
  'library',
  'tools',
])
export type Place = z.infer<typeof placeSchema>

export type Params = Record<string, Json>

/** A legal action, ready to be put on a button. */
export interface Offer {
  procedure: string
  params: Params
  label: string
  /** A lower-case key that starts it. */
  key?: string
  /** Its cost or effect, in a few words. */
  hint?: string
  /** Why it cannot be done now. */
  disabled?: string
  /** Runs at once with the form's own values, without showing the form. */
  instant?: boolean
  /** Cuts into the current actor's turn: the form that is open waits, and comes back with them. */
  suspends?: boolean
  /** The one thing that the GM most likely wants next. */
  primary?: boolean
  /** Offers that share a group fold into one menu with this label. */
  group?: string
}

export interface Option {
  value: string
  label: string
  /** Why it cannot be picked. */
  disabled?: string
}

/** A control or picture that a game registers in the renderer under `name`. */
export interface Widget {
  name: string
  data: Json
}

export type Control =
  | { kind: 'choice'; value: string; options: Option[] }
  | { kind: 'many'; value: string[]; options: Option[] }
  | { kind: 'number'; value: string }
  | { kind: 'text'; value: string; multiline: boolean; acceptsFile: boolean }
  | { kind: 'toggle'; value: boolean }
  /** A click on the floor plan answers it, as “x, y”. */
  | { kind: 'spot'; value: string }
  | { kind: 'dice'; value: string; summary: string; odds: string | null; chart: OddsChart | null; placeholder: string }
  | { kind: 'widget'; value: Json; widget: Widget }

export type Field = Control & { key: string; label: string; hint?: string; error?: string; ruleId?: string }

export type FormItem = ({ field: Field } | { line: Line } | { heading: string }) & {
  /** Folded away under “More” because the common case does not need it. */
  more: boolean
}

/** The chance of each way that a whole attack may end. */
export interface Forecast extends OddsChart {
  /** What the target is taken to do. */
  assumes: string
}

/** The key of the tick that reveals a hidden attacker. */
export const REVEAL_KEY = 'actor.reveal'

export interface FormView {
  title: string
  submitLabel: string
  items: FormItem[]
  /** Its `items` are the fields that change what it assumes. */
  forecast: (Forecast & { items: FormItem[] }) | null
  /** What it shows on the floor plan. */
  drawings: Drawing[]
  /** The key of the field that the cursor starts in, if not the first. */
  startAt: string | null
  /** Rolls of the NPCs' may follow it, which can be made along with it. */
  mayRollNpcs: boolean
  /** What the rules hold against it. The GM may overrule these. */
  objections: Failure[]
  /** Why it cannot be done at all. */
  blocked: string | null
}

export interface Chip {
  label: string
  tone?: 'good' | 'warn' | 'bad'
}

export interface Monitor {
  key: string
  label: string
  boxes: number
  /** May pass `boxes`: overflow. */
  filled: number
  /** Letters printed in boxes, by box number from 1. */
  marks?: Record<number, string>
}

export interface Figure {
  label: string
  explained: Explained
  /** Shown in place of the bare value, as in “2d6”. */
  text?: string
}

/** How a character stands right now. */
export interface Vitals {
  monitors: Monitor[]
  chips: Chip[]
  /** In rough words that the players may hear. */
  condition: string
  out: boolean
}

export interface TableRow extends Vitals {
  id: string
  name: string
  kind: 'pc' | 'npc'
  /** Such as “Kite’s drone”. */
  companion: string | null
  hidden: boolean
  active: boolean
  done: boolean
  score: Figure | null
  offers: Offer[]
}

export interface Panel {
  title: string
  lines: Line[]
  offers: Offer[]
  widget?: Widget
  ruleId?: string
  /** What the table is playing now, which goes above the standing trackers. */
  leading?: true
}

export interface ProfileEntry {
  name: string
  /** Its rating, dice or damage. */
  value?: string
  notes?: string
  offer?: Offer
}

/** One list of a character's sheet, short enough to play from. */
export interface ProfileGroup {
  title: string
  entries: ProfileEntry[]
}

/** All that the Table draws. */
export interface TableView {
  fight: { name: string; heading: string } | null
  floor: FloorView | null
  rows: TableRow[]
  turn: Offer[]
  actor: Offer[]
  /** The fights that are waiting to start or resume. */
  prepared: { id: string; name: string; paused: boolean; combatants: string[]; offers: Offer[] }[]
  /** `kind` is such as “Matrix host”. */
  hosts: { id: string; name: string; kind: string; lines: string[]; offers: Offer[] }[]
  around: PlaceView
  /** About whoever was picked, or else whoever acts, or else the first in the order. */
  card: (PlaceView & { id: string; figures: Figure[]; profile: ProfileGroup[] }) | null
}

export interface SheetView {
  vitals: Vitals
  figures: Figure[]
  /** By the id of a skill, weapon or other item, or an attribute's key: its derived number and how to roll it. */
  items: Record<string, { figure?: Figure; offer?: Offer }>
}

export interface PlaceView {
  offers: Offer[]
  panels: Panel[]
}

export interface Currency {
  id: string
  label: string
}

export interface BalancesView {
  columns: string[]
  /** The party, then its fund once that has been used. The fund has null where it holds nothing of the kind. */
  rows: { id: string; name: string; figures: (Figure | null)[] }[]
  currencies: Currency[]
}

export interface BalanceHistory {
  columns: string[]
  points: { session: number; balances: { id: string; name: string; amounts: (number | null)[] }[] }[]
}

/** `own` tells the GM's entries from the game's starter set. */
export type LibraryView = (LibraryEntry & { own: boolean })[]

export type Setting = { label: string } & (
  | { kind: 'number'; initial: number; min: number; max: number }
  | { kind: 'toggle'; initial: boolean }
  | { kind: 'choice'; initial: string; options: Option[] }
)

export interface RuleView {
  id: string
  name: string
  book: string
  description: string
  rulings: string[]
  effects: Effect[]
  /** None of it is code, so a GM can copy and alter it. */
  canBeCopied: boolean
  on: boolean
  alwaysOn: boolean
  /** Why a rule that is switched on has no effect. */
  inactive: string | null
  settings: (Setting & { key: string; value: SettingValue })[]
}

export interface PreRollsView {
  /** The switch that turns the queues on, if this game has one. */
  rule: { id: string; name: string } | null
  /** Null while the queues are off. */
  quota: number | null
  players: { id: string; name: string; unused: number; owed: number; offers: Offer[] }[]
}
