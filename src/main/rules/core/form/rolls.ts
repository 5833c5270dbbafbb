import type { DiceSource, Line } from '@shared/model/explanation'
import type { Json } from '@shared/model/schema'
import type { HeldDice, Retake } from '@shared/model/step-request'
import { copyOf } from '../copy'
import type { D6, DiceTest } from '../dice'

/** Makes the roll and writes it to the journal. Call it once, in the step's commit. */
export type Roll<Result> = () => Result

/** One way to change a roll after seeing it. */
export interface Spend<Result> {
  id: string
  /** With its price, as in “Re-roll failures (1 Karma Pool)”. */
  label: string
  disabled?: string
  /** Further dice whose result replaces the old one, or a result that is simply bought, perhaps for nothing. */
  outcome: DiceTest<Result> | { bought: Result; free?: boolean }
  /** Asks anything further, in fields whose keys start with `key`, and returns the commit that pays. */
  ask(key: string): () => void
}

/**
 * What a roller may spend after seeing a roll. The step still goes through at once. If the GM then asks, it is taken
 * again from the same records and the same dice, with the spend applied. Results must be plain JSON.
 */
export interface SecondChance<Result> {
  /** The words on the button. */
  label: string
  /** `earlier` holds the ids already spent on this roll. The records do not show their cost yet. */
  spends(result: Result, earlier: string[]): Spend<Result>[]
}

/** The parts of a form that its rolls draw on. */
export interface RollFields {
  /** Declares the dice field, and returns the real dice typed into it, if any. */
  dice<Result>(key: string, label: string, test: DiceTest<Result>): Result | undefined
  line(line: Line): void
  /** Asks which spend to make, if any. The fields that `then` declares are shown too. */
  spend<Result, T>(key: string, spends: Spend<Result>[], then: (spend: Spend<Result>) => T): T | null
}

interface Taken<Result> {
  result: Result
  spent: string[]
  payments: (() => void)[]
}

/** A form's rolls: where each one's dice come from, and what goes to the journal with it. */
export class FormRolls {
  /** How the dice fell this time. */
  readonly fallen: Pick<HeldDice, 'results' | 'spends'> = { results: {}, spends: {} }
  /** The second chance that is still open, if there is one. */
  secondChance: Omit<Retake, 'request'> | null = null
  /** What is shown goes to the journal too, each part just ahead of the roll that it led to. */
  private readonly unlogged: Line[] = []
  private count = 0

  constructor(
    private readonly fields: RollFields,
    private readonly entry: { d6: D6; lines: Line[] },
    private readonly held: HeldDice | undefined,
    private readonly mayBeTakenAgain: boolean,
  ) {}

  shown(line: Line): void {
    this.unlogged.push(line)
  }

  begin(): void {
    if (this.count === 0) this.entry.lines.push(...this.unlogged.splice(0))
  }

  ask<Result>(key: string, label: string, test: DiceTest<Result>, chance?: SecondChance<Result> | null): Roll<Result> {
    const leadingUp = this.unlogged.splice(0)
    const take = this.chain(key, label, test, test, chance, [])
    return this.logged(leadingUp, () => {
      const { result, spent, payments } = take()
      if (chance?.spends(result, spent).some(({ disabled }) => !disabled))
        this.secondChance ??= {
          label: chance.label,
          roll: this.entry.lines.filter(({ kind }) => kind === 'roll').length - 1,
        }
      for (const pay of payments) pay()
      return result
    })
  }

  supplied<Result>(label: string, test: DiceTest<Result>, source: DiceSource, take: () => Result): Roll<Result> {
    return this.logged(this.unlogged.splice(0), () => {
      const result = take()
      this.entry.lines.push({ kind: 'roll', label, ...test.describe(result), source })
      return result
    })
  }

  private logged<Result>(leadingUp: Line[], take: () => Result): Roll<Result> {
    const position = ++this.count
    return () => {
      this.entry.lines.push(...leadingUp)
      const result = take()
      if (position === this.count) this.entry.lines.push(...this.unlogged.splice(0))
      return result
    }
  }

  /** One roll, then whatever has been or is now being spent on it. `first` is the test that the chain began with. */
  private chain<Result>(
    key: string,
    label: string,
    outcome: Spend<Result>['outcome'],
    first: DiceTest<Result>,
    chance: SecondChance<Result> | null | undefined,
    spent: string[],
  ): () => Taken<Result> {
    const held = this.held?.results[key] as { result: Result; source: DiceSource } | undefined
    const known = held ?? this.entered(key, label, outcome)
    const lineOf = (result: Result, source: DiceSource): Line => {
      const described = ('bought' in outcome ? first : outcome).describe(result)
      return { kind: 'roll', label, dice: described.dice, outcome: described.outcome, source }
    }
    if (held) this.fields.line(lineOf(held.result, held.source))

    const follow = (spend: Spend<Result>): (() => Taken<Result>) => {
      const pay = spend.ask(`${key}+.`)
      const take = this.chain(`${key}+`, spend.label, spend.outcome, first, chance, [...spent, spend.id])
      return () => {
        this.fallen.spends[key] = spend.id
        const taken = take()
        return { ...taken, payments: [pay, ...taken.payments] }
      }
    }
    const spends = held && chance ? chance.spends(held.result, spent) : []
    const decided = spends.find(({ id }) => id === this.held?.spends[key])
    const next = decided
      ? follow(decided)
      : spends.length === 0
        ? null
        : this.fields.spend(`${key}.spend`, spends, follow)

    return () => {
      const { result, source } = known ?? { result: (outcome as DiceTest<Result>).roll(this.entry.d6), source: 'app' }
      if (this.mayBeTakenAgain) this.fallen.results[key] = copyOf({ result, source }) as Json
      this.entry.lines.push(lineOf(result, source))
      return next?.() ?? { result, spent, payments: [] }
    }
  }

  private entered<Result>(
    key: string,
    label: string,
    outcome: Spend<Result>['outcome'],
  ): { result: Result; source: DiceSource } | undefined {
    if ('bought' in outcome) return { result: outcome.bought, source: outcome.free ? 'changed' : 'bought' }
    const result = this.fields.dice(key, label, outcome)
    return result === undefined ? undefined : { result, source: 'typed' }
  }
}
