import type { z } from 'zod'
import type { Drawing } from '@shared/api/floor'
import type { Control, Field, Forecast, FormItem, FormView, Option, Widget } from '@shared/api/views'
import type { DiceSource, Explained, Line } from '@shared/model/explanation'
import { pointSchema, type Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import { MAX_AMOUNT, MAX_NAME_LENGTH, MAX_TEXT_LENGTH, type Json } from '@shared/model/schema'
import type { HeldDice, Values } from '@shared/model/step-request'
import { clamp } from '@shared/numbers'
import { formatNumber } from '@shared/text'
import { readAmount, requireNumber } from '../amounts'
import type { D6, DiceTest } from '../dice'
import { FormMeasures } from './measures'
import { FormRolls, type Roll, type SecondChance, type Spend } from './rolls'
import { optionsOf } from './options'

/** The keys of answers that are never carried on to another step. */
const FOR_ONE_STEP = /\.(spend|reveal)$/

interface Extras {
  hint?: string
  ruleId?: string
}

export interface NumberOptions extends Extras {
  initial?: number
  min?: number
  max?: number
  /** Allows a fraction. */
  decimal?: boolean
  /** Replaces the usual message for a number above `max`. */
  tooMany?: string
}

export interface TextOptions extends Extras {
  initial?: string
  required?: boolean
  multiline?: boolean
  /** Offers to fill the field from a text file. */
  acceptsFile?: boolean
}

export interface Choice<Item> extends Option {
  item: Item
}

/** Choices from named records, such as characters or weapons. */
export function named<Item extends { id: string; name: string }>(items: readonly Item[]): Choice<Item>[] {
  return items.map((item) => ({ value: item.id, label: item.name, item }))
}

/** Choices from labels by key; the answer is the key. */
export function labelled<Key extends string>(labels: Record<Key, string>): Choice<Key>[] {
  return (Object.keys(labels) as Key[]).map((key) => ({ value: key, label: labels[key], item: key }))
}

/** `preview`: drawn for the GM, with odds. `command`: taken in play. `trial`: nobody sees it or changes its rolls. */
export type FormUse = 'preview' | 'command' | 'trial'

/**
 * The questions of one step. Each call declares a field and returns its answer: what the GM entered, or else the
 * initial value. The same calls draw the live preview and feed the command, so the two cannot disagree.
 */
export class Form {
  title = ''
  submitLabel = 'Done'
  /** The key of the field that the cursor starts in, if not the first. */
  startAt: string | null = null
  readonly items: FormItem[] = []
  readonly rolls: FormRolls
  /** The tests that it rolls, in order. */
  readonly tests: DiceTest<unknown>[] = []
  /** What it shows on the floor plan. */
  readonly drawings: Drawing[] = []
  outlook: FormView['forecast'] = null
  /** Whose dice it rolls: the party's side, the NPCs', or both. */
  readonly sides = new Set<'pc' | 'npc'>()
  /** What its lists call those in the fight, by id. */
  names: ReadonlyMap<string, string> = new Map()
  private readonly values = new Map<string, Json>()
  private readonly carried = new Map<string, Json>()
  private readonly measures = new FormMeasures(this.carried)
  private readonly fields: Field[] = []
  private readonly askedOnce = new Map<string, unknown>()
  private readonly whenAccepted: (() => void)[] = []
  private folded = false
  /** While a step is taken again, its answers stand: they are neither shown nor open to change. */
  private locked: boolean
  private hasOfferedSpend = false

  constructor(
    values: Values,
    private readonly entry: { d6: D6; lines: Line[] },
    held?: HeldDice,
    readonly use: FormUse = 'command',
  ) {
    for (const key in values) this.values.set(key, values[key] as Json)
    this.locked = held !== undefined
    const line = (shown: Line): number => this.items.push({ line: shown, more: false })
    this.rolls = new FormRolls(
      { dice: this.diceField.bind(this), spend: this.spendField.bind(this), line },
      entry,
      held,
      use !== 'trial',
    )
  }

  /** Sets the form's heading and the words on its button. */
  heading(title: string, submitLabel: string): void {
    this.title = title
    this.submitLabel = submitLabel
  }

  /** Fields declared after this start from these answers, in place of their initial values. */
  startFrom(answers: Values): void {
    for (const [key, value] of Object.entries(answers)) this.carried.set(key, value)
  }

  /**
   * Gives the floor plan's answer to a field that is declared after this, and after any `startFrom`. Unless it `isPlain`,
   * such as no cover, the field is in sight and the journal has it.
   */
  measured(key: string, value: Json, isPlain = false): void {
    this.measures.take(key, value, isPlain)
  }

  /** What the GM has answered, here or in the steps before, for the next one's `startFrom`. Dice are left out. */
  answers(except: readonly string[] = []): Values {
    const asked = this.fields.filter(({ key, kind }) => kind !== 'dice' && !FOR_ONE_STEP.test(key))
    const all = new Map(this.carried)
    for (const { key } of asked) if (this.values.has(key)) all.set(key, this.values.get(key) as Json)
    return Object.fromEntries([...all].filter(([key]) => !except.includes(key)))
  }

  /** Says whose roll this is. A player's form opens at the dice, and an NPC's can be taken without being shown. */
  rolledBy({ kind }: { kind: 'pc' | 'npc' }): void {
    this.sides.add(kind)
  }

  /** Whether there is text in a field, even one that is declared later. */
  isFilled(key: string): boolean {
    return !!this.typed(key)?.trim()
  }

  asks(key: string): boolean {
    return this.fields.some((field) => field.key === key)
  }

  /** Whether nothing but the NPCs' dice is wanted: no player rolls, nothing is wrong, and no new target is to be picked. */
  get isLeftToNpcs(): boolean {
    const needsGm = this.fields.some(({ key, error }) => error || (key === 'target' && !this.carried.has(key)))
    return this.sides.has('npc') && !this.sides.has('pc') && !needsGm
  }

  section(heading: string): void {
    this.items.push({ heading, more: this.folded })
  }

  /** Folds the fields that `ask` declares away under “More”. */
  more<T>(ask: () => T): T {
    const wasFolded = this.folded
    this.folded = true
    const answers = ask()
    this.folded = wasFolded
    return answers
  }

  /** Shows a number with its arithmetic, here and in the journal, and returns its value. */
  show(label: string, explained: Explained): number {
    const line: Line = { kind: 'value', label, explained }
    this.items.push({ line, more: false })
    this.rolls.shown(line)
    return explained.value
  }

  /** A remark for the GM that stays out of the journal. */
  note(text: string, ruleId?: string): void {
    this.items.push({ line: { kind: 'text', text, ...(ruleId && { ruleId }) }, more: this.folded })
  }

  /** Marks a declared field as wrong. The step cannot be submitted, and every answer stays. */
  reject(key: string, message: string): void {
    const field = this.fields.find((each) => each.key === key)
    if (!field) throw new Error(`The form has no field “${key}”.`)
    field.error ??= message
  }

  /** With `mustChoose`, or where a carried answer has lapsed, nothing is chosen until the GM does so. */
  choice<Item>(
    key: string,
    label: string,
    choices: Choice<Item>[],
    extras: Extras & { initial?: string | null; none?: string; mustChoose?: string | false } = {},
  ): Item {
    const { initial, none } = extras
    const entered = this.entered(key)
    const chosen =
      openChoice(choices, entered) ?? openChoice(choices, initial) ?? choices.find((each) => !each.disabled)
    if (!chosen) throw new Refusal(none ?? choices[0]?.disabled ?? `There is nothing to choose for “${label}”.`)
    const hasLapsed = entered !== undefined && entered !== chosen.value
    if (!this.values.has(key) && (hasLapsed || (entered === undefined && extras.mustChoose))) {
      const problem = extras.mustChoose || `${label}: the last answer is no longer a choice.`
      const options = this.optionsOf([{ value: '', label: 'Choose…', disabled: problem }, ...choices])
      this.add(key, label, { kind: 'choice', value: '', options }, extras)
      this.reject(key, problem)
      return chosen.item
    }
    this.add(key, label, { kind: 'choice', value: chosen.value, options: this.optionsOf(choices) }, extras)
    if (hasLapsed) {
      this.reject(key, choices.find(({ value }) => value === entered)?.disabled ?? 'That is no longer a choice.')
    }
    return chosen.item
  }

  many<Item>(
    key: string,
    label: string,
    choices: Choice<Item>[],
    { initial = [], required, ...extras }: Extras & { initial?: string[]; required?: boolean } = {},
  ): Item[] {
    const entered = this.entered(key)
    const wanted: Json[] = Array.isArray(entered) ? entered : initial
    const chosen = choices.filter(({ value, disabled }) => !disabled && wanted.includes(value))
    const value = chosen.map((each) => each.value)
    this.add(key, label, { kind: 'many', value, options: this.optionsOf(choices) }, extras)
    if (required && chosen.length === 0) this.reject(key, 'Choose at least one.')
    return chosen.map(({ item }) => item)
  }

  toggle(key: string, label: string, extras: Extras & { initial?: boolean } = {}): boolean {
    const entered = this.entered(key)
    const value = typeof entered === 'boolean' ? entered : (extras.initial ?? false)
    this.add(key, label, { kind: 'toggle', value }, extras)
    return value
  }

  number(key: string, label: string, options: NumberOptions = {}): number {
    return this.numeric(key, label, options, (typed) => requireNumber(typed, !!options.decimal))
  }

  /** Money or points, which people type with separators and signs. */
  amount(key: string, label: string, options: NumberOptions = {}): number {
    return this.numeric(key, label, { max: MAX_AMOUNT, ...options }, readAmount)
  }

  text(key: string, label: string, options: TextOptions = {}): string {
    const { initial = '', required, multiline = false, acceptsFile = false } = options
    const value = this.typed(key) ?? initial
    this.add(key, label, { kind: 'text', value, multiline, acceptsFile }, options)
    const longest = multiline ? MAX_TEXT_LENGTH : MAX_NAME_LENGTH
    if (required && !value.trim()) this.reject(key, `${label} cannot be empty.`)
    if (value.length > longest) this.reject(key, `${label} takes ${formatNumber(longest)} characters at most.`)
    return value.length > longest ? initial : value.trim()
  }

  /** A place on the floor plan. Null until there is one. */
  spot(key: string, label: string, extras: Extras & { initial?: Point | null } = {}): Point | null {
    const value = this.typed(key) ?? extras.initial?.join(', ') ?? ''
    this.add(key, label, { kind: 'spot', value }, extras)
    const { data } = pointSchema.safeParse(value.split(',').map((each) => (each.trim() ? Number(each) : NaN)))
    if (!data && value.trim()) this.reject(key, `${label}: click the floor plan, or type across and down, as 12.5, 7.`)
    return data ?? null
  }

  /** A field drawn by one of the game's own controls. Pass a function if it is costly: only a preview calls it. */
  widget<T extends Json>(
    key: string,
    label: string,
    widget: Widget | (() => Widget),
    schema: z.ZodType<T>,
    initial: T,
  ): T {
    const parsed = schema.safeParse(this.entered(key) ?? initial)
    const value = parsed.success ? parsed.data : initial
    const drawn = typeof widget !== 'function' ? widget : this.use === 'preview' ? widget() : { name: '', data: null }
    this.add(key, label, { kind: 'widget', value, widget: drawn }, {})
    if (!parsed.success) this.reject(key, `${label}: ${parsed.error.issues[0]?.message}`)
    return value
  }

  /** A roll that the app makes unless the GM types real dice. */
  roll<Result>(key: string, label: string, test: DiceTest<Result>, chance?: SecondChance<Result> | null): Roll<Result> {
    this.tests.push(test)
    return this.rolls.ask(key, label, test, this.use === 'trial' ? null : chance)
  }

  /** A roll whose result comes from elsewhere, such as a pre-roll queue. */
  supplied<Result>(label: string, test: DiceTest<Result>, source: DiceSource, take: () => Result): Roll<Result> {
    this.tests.push(test)
    return this.rolls.supplied(label, test, source, take)
  }

  /** The odds of a whole attack, for the preview alone. The fields that `ask` declares are shown with them. */
  forecast(ask: () => Forecast | null): void {
    if (this.use !== 'preview' || this.locked) return
    const first = this.items.length
    const forecast = ask()
    const items = this.items.splice(first)
    this.outlook = forecast && { ...forecast, items }
  }

  /** For a question that several of the form's numbers may put. */
  once<T>(key: string, ask: () => T): T {
    if (!this.askedOnce.has(key)) this.askedOnce.set(key, ask())
    return this.askedOnce.get(key) as T
  }

  /** A change that goes just ahead of the step's own commit, such as paying for points spent on its roll. */
  onAccept(change: () => void): void {
    this.whenAccepted.push(change)
  }

  /** Refuses the first field in error; otherwise starts the journal entry. */
  accept(): void {
    const wrong = this.fields.find((field) => field.error)
    if (wrong?.error) throw new Refusal(wrong.error, { field: wrong.key })
    const { told } = this.measures
    if (told.length > 0) this.entry.lines.push({ kind: 'text', text: `Floor plan. ${told.join('; ')}.` })
    this.rolls.begin()
    for (const change of this.whenAccepted) change()
  }

  private diceField<Result>(key: string, label: string, test: DiceTest<Result>): Result | undefined {
    const value = this.typed(key) ?? ''
    const { summary, placeholder } = test
    const said = this.use === 'preview' ? test.odds : null
    const { text: odds, chart } = typeof said === 'function' ? said() : { text: said, chart: null }
    const field = this.add(key, label, { kind: 'dice', value, summary, odds, chart, placeholder }, {})
    const real = value.trim() ? this.catching(key, () => test.read(value)) : undefined
    if (real !== undefined) field.hint = test.describe(real).outcome
    return real
  }

  private spendField<Result, T>(key: string, spends: Spend<Result>[], then: (spend: Spend<Result>) => T): T | null {
    if (spends.every(({ disabled }) => disabled)) return null
    const choices = spends.map((item) => ({ value: item.id, label: item.label, disabled: item.disabled, item }))
    const keep = { value: 'keep', label: 'Keep this roll', item: null }
    this.locked = false
    const spend = this.choice(key, 'Spend', [...choices, keep], { initial: this.hasOfferedSpend ? 'keep' : null })
    this.hasOfferedSpend = true
    const followed = spend && then(spend)
    this.locked = true
    return followed
  }

  private optionsOf(choices: Option[]): Option[] {
    return this.use === 'trial' ? [] : optionsOf(choices, this.names)
  }

  private entered(key: string): Json | undefined {
    return this.values.has(key) ? this.values.get(key) : (this.carried.get(key) ?? this.measures.valueOf(key))
  }

  private typed(key: string): string | undefined {
    const entered = this.entered(key)
    return typeof entered === 'string' || typeof entered === 'number' ? String(entered) : undefined
  }

  private numeric(key: string, label: string, options: NumberOptions, read: (typed: string) => number): number {
    const { min = 0, max = 9999, initial = clamp(0, min, max), tooMany } = options
    const entered = this.entered(key)
    const given = typeof entered === 'string' || typeof entered === 'number' ? entered : initial
    const typed = String(given)
    this.add(key, label, { kind: 'number', value: typed }, options)
    const needsReading = typeof given === 'string' || !Number.isSafeInteger(given)
    const value = !needsReading ? given || 0 : typed.trim() ? this.catching(key, () => read(typed)) : 0
    if (value === undefined) return initial
    if (value < min) this.reject(key, `${label} must be ${formatNumber(min)} or more.`)
    if (value > max) this.reject(key, tooMany ?? `${label} must be ${formatNumber(max)} or less.`)
    return clamp(value, min, max)
  }

  private catching<T>(key: string, read: () => T): T | undefined {
    try {
      return read()
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.reject(key, error.message)
      return undefined
    }
  }

  private add(key: string, label: string, control: Control, { hint, ruleId }: Extras): Field {
    if (this.use === 'trial') {
      const unseen = { key, label, kind: control.kind } as Field
      this.fields.push(unseen)
      return unseen
    }
    if (this.fields.some((each) => each.key === key)) throw new Error(`The form has two fields called “${key}”.`)
    const field: Field = Object.assign(control, { key, label })
    if (hint) field.hint = hint
    if (ruleId) field.ruleId = ruleId
    this.fields.push(field)
    // An answer that is measured or carried over decides the result, so it is never out of sight.
    const isInSight = this.measures.describe(field) || this.carried.has(key) || !this.folded
    if (!this.locked || control.kind === 'dice') this.items.push({ field, more: !isInSight })
    return field
  }
}

function openChoice<Item>(choices: Choice<Item>[], wanted: unknown): Choice<Item> | undefined {
  return wanted === undefined ? undefined : choices.find(({ value, disabled }) => value === wanted && !disabled)
}
