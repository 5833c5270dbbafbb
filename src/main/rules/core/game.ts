import type { CharacterSummary } from '@shared/character-import'
import type { Term } from '@shared/explanation'
import type { OwnRuleOf } from '@shared/own-rules'
import type { Character, Encounter, Shapes } from '@shared/records'
import type { System } from '@shared/systems/system'
import type { Chip, Currency, Figure, SheetView, Vitals } from '@shared/views'
import type { Form } from './form'
import type { HouseRule, Settings } from './house-rule'
import type { CharacterFormat } from './importer'
import type { GameLab, TestModifier } from './lab'
import type { GamePaper } from './paper'
import type { Play } from './play'
import type { Commit, PanelSource, Procedure, Step } from './procedure'

export interface GameTypes extends Shapes {
  /** The game's named constants and small functions, which house rules override or add to. */
  slots: object
}

/** Adds its own questions and changes to a procedure that it does not own. */
export type Hook<G extends GameTypes> = (play: Play<G>, form: Form) => Commit | undefined

/** The slots that every game has. */
export interface CommonSlots<G extends GameTypes> {
  procedures: Procedure<G>[]
  panels: PanelSource<G>[]
  /** The GM's own modifiers and conditions. */
  testModifiers: TestModifier<G>[]
  ownConditions: OwnRuleOf<'condition'>[]
  randomTables: OwnRuleOf<'table'>[]
  onSessionOpen: Hook<G>[]
  onSessionClose: Hook<G>[]
  /** Previews what so many days do, such as healing and study. It sees the cast and the ledger, and must queue no step. */
  onTimePasses: ((play: Play<G>, form: Form, days: number) => Commit | undefined)[]
  /** Null while the table keeps no pre-rolls. `dice` is how many dice make one of them. */
  preRolls: { quota: number; dice: 1 | 3 } | null
}

export type SlotsOf<G extends GameTypes> = CommonSlots<G> & G['slots']

export const NO_COMMON_SLOTS = {
  procedures: [],
  panels: [],
  testModifiers: [],
  ownConditions: [],
  randomTables: [],
  onSessionOpen: [],
  onSessionClose: [],
  onTimePasses: [],
  preRolls: null,
}

/** One line of the turn order. */
export interface Standing {
  id: string
  score: Figure | null
  /** Has nothing left to do in this pass or round. */
  done: boolean
  chips: Chip[]
}

/** How a game runs a fight. Moving from one actor to the next is one of its procedures. */
export interface TurnKeeper<G extends GameTypes> {
  /** The order follows from the sheets, and nobody rolls initiative. */
  isOrderFixed?: true
  begin(play: Play<G>, encounter: Encounter<G>): void
  /** Called after combatants have joined or left, or the rules have changed, while the fight runs. */
  settle(play: Play<G>, encounter: Encounter<G>): void
  end?(play: Play<G>, encounter: Encounter<G>): void
  heading(play: Play<G>, encounter: Encounter<G>): string
  standings(play: Play<G>, encounter: Encounter<G>): Standing[]
}

export interface GameCurrency<G extends GameTypes> extends Currency {
  /** Part of what was earned that cannot be spent, as a negative step. */
  setAside?(character: Character<G>, earned: number): Term
  /** Further figures that follow from what was earned. */
  followers?: { label: string; of(character: Character<G>, earned: number): Figure['explained'] }[]
}

/** Drives the engine to build a sample campaign, so that its journal is real. */
export interface Script {
  /** Makes a character and returns its id. */
  character(name: string, options: { player?: string; notes?: string; gmNotes?: string; sheet: object }): string
  run(procedure: string, params?: Record<string, unknown>, values?: Record<string, unknown>): void
  switchOn(ruleId: string): void
  /** Submits the next step of the flow in progress. */
  next(values?: Record<string, unknown>): void
  /** Submits every remaining step of the flow in progress with its own values. */
  finish(): void
  editSession(field: 'title' | 'notes' | 'gmNotes', value: string): void
  /** The id of the character, player or encounter with this name. */
  idOf(name: string): string
}

export interface Game<G extends GameTypes = GameTypes> {
  system: System<Pick<G, keyof Shapes>>
  published: SlotsOf<G>
  houseRules: HouseRule<SlotsOf<G>>[]
  /** The last one is money, which can be split, transferred and held in the party fund. */
  currencies: GameCurrency<G>[]
  turns: TurnKeeper<G>
  lab: GameLab<G>
  vitals(play: Play<G>, character: Character<G>): Vitals
  /** Corrects a monitor by hand, with none of the side effects of a wound. */
  setMonitor(play: Play<G>, character: Character<G>, key: string, filled: number): void
  sheet(play: Play<G>, character: Character<G>): Omit<SheetView, 'vitals'>
  paper: GamePaper<G>
  /** Asks for the few numbers that make a usable opponent, and returns its sheet. */
  askQuickSheet(play: Play<G>, form: Form): G['sheet']
  /** Other programs' character files, and a character in brief for the preview and `inspect`. */
  imports?: { formats: CharacterFormat[]; summarise(play: Play<G>, character: Character<G>): CharacterSummary }
  /** A starter set for the library: items by the sheet's list, and under `NPC_TEMPLATES` sheets with a name added. */
  library?: Record<string, ({ name: string } & Record<string, unknown>)[]>
  sample: { name: string; books: string[]; write(script: Script): void }
}

export interface Kit<G extends GameTypes> {
  step<State>(step: Step<G, State>): Step<G, State>
  houseRule<const S extends Settings>(rule: HouseRule<SlotsOf<G>, S>): HouseRule<SlotsOf<G>>
}

/** Identity functions that give a game's steps and house rules their types. */
export function kitFor<G extends GameTypes>(): Kit<G> {
  return { step: (step) => step, houseRule: (rule) => rule as unknown as HouseRule<SlotsOf<G>> }
}
