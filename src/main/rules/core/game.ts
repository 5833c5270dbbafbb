// What the engine and a game ask of each other. These types refer to one another, so they stand in one file.
import type { z } from 'zod'
import type { Allowance, Drawing } from '@shared/api/floor'
import type { Walked } from '@shared/floor/grid'
import type { Grid, Point } from '@shared/model/floor-plans'
import type { OddsBar } from '@shared/api/odds'
import type {
  Chip,
  Currency,
  Figure,
  Offer,
  Panel,
  Params,
  Place,
  ProfileGroup,
  SheetView,
  TableView,
  Vitals,
} from '@shared/api/views'
import type { Value } from '@shared/effects/formula'
import type { NameSpec, Terms } from '@shared/effects/vocabulary'
import type { Borne, Effect, WrittenEffect } from '@shared/model/effects'
import type { Explained, Line, Term } from '@shared/model/explanation'
import type { Beat, Score } from '@shared/model/beats'
import type {
  Campaign,
  Character,
  Collection,
  Combatant,
  CompanionKind,
  Encounter,
  PendingStep,
  Records,
  RecordTypes,
  Session,
  Shapes,
} from '@shared/model/records'
import type { Failure } from '@shared/model/result'
import type { Ware } from '@shared/model/wares'
import type { System } from '@shared/systems/system'
import type { TestWords, WrittenTest } from '@shared/text/written-rolls'
import type { D6, DiceTest } from './dice'
import type { Form } from './form'
import type { HouseRule, RuleEffects } from './house-rule'
import type { GuideFigures, GuideLine, PaperPart, SheetLayout, StatBlock } from './paper'
import type { Script } from './script'

export interface GameTypes extends Shapes {
  /** The game's named constants and small functions, which house rules override or add to. */
  slots: object
}

/** Everything that the engine takes from the outside world. */
export interface Surroundings {
  d6: D6
  /** The number that the entry will get; new ids are made from it. */
  seq: number
  /** The local date, as YYYY-MM-DD. */
  today: string
  /** Finds an item for one of a sheet's lists by its name, in the game's catalogues. */
  lookUp?(list: string, name: string): Ware | undefined
}

/** The campaign as one command or query sees it. In a command the records are drafts: assign to them to change them. */
export interface Play<G extends GameTypes = GameTypes> {
  readonly game: Game<G>
  readonly records: Records<G>
  readonly surroundings: Surroundings
  /** For dice with no field of their own, such as a roll-off. Prefer `form.roll`, which also takes real dice. */
  d6: D6

  readonly rules: SlotsOf<G>
  /** The game's house rules and the GM's own, whether on or off. */
  readonly houseRules: HouseRule<SlotsOf<G>>[]
  /** The house rule that overrode a slot, to name in an explanation. */
  ruleBehind(slot: keyof SlotsOf<G>): string | undefined
  /** The effects of the rules in force. It is the same list for as long as they are unchanged. */
  readonly ruleEffects: readonly RuleEffects[]
  rulesChanged(): void

  readonly campaign: Campaign<G>
  readonly session: Session | null
  /** The running encounter. */
  readonly encounter: Encounter<G> | null
  readonly party: Character<G>[]
  /** The party, less those whose players are missing from the open session. */
  readonly attending: Character<G>[]
  /** Everyone in the fight, or with no fight the whole cast. Programs are left out: nothing in the world reaches them. */
  readonly present: Character<G>[]
  character(id: string): Character<G>
  /** A character's seat in the running encounter, if they have one. */
  combatant(id: string): Combatant<G> | undefined
  /** Oldest first. In a long campaign, `wanted` spares drafting thousands of records. */
  all<Name extends Collection>(name: Name, wanted?: (record: RecordTypes<G>[Name]) => boolean): RecordTypes<G>[Name][]
  /** A collection as it stands, only to be read. It is the same object for as long as it is unchanged. */
  readOnly<Name extends Collection>(name: Name): Readonly<Record<string, RecordTypes<G>[Name]>>
  newId(): string
  add<Name extends Collection>(name: Name, fields: Omit<RecordTypes<G>[Name], 'id'>): RecordTypes<G>[Name]

  readonly summary: string
  readonly sharedSummary: string | null
  /** What triggers tell the players, whatever the step itself goes on to share. */
  readonly alsoShared: string[]
  /** The steps that have been closed. */
  readonly beats: Beat[]
  readonly lines: Line[]
  readonly objections: Failure[]
  readonly queued: PendingStep[]
  /** The journal entry's headline, for the GM alone. */
  say(summary: string): void
  /** What the players learn of this entry. They learn nothing if anyone it is `about` is secret. No NPC numbers here. */
  share(text: string, about: readonly { id: string }[]): void
  /** A headline that the players may read too. */
  announce(summary: string, about: readonly { id: string }[]): void
  /** A lasting result, such as a crippling, for the GM's headline of the whole action. */
  highlight(text: string): void
  /** Counts towards the GM's headline of an attack that has several shots or blows. */
  tally(attacker: { name: string }, target: { id: string; name: string }, score: Score): void
  /** Ends one step's part in that headline. A lone step needs none if its summaries say it all. */
  closeBeat(isLone?: boolean): void
  /** Makes a roll that the roller can see. The dice of the party's side are then shown with what the players are told. */
  openly<Result>(roller: Character<G> | null, roll: () => Result): Result
  log(text: string, ruleId?: string): void
  /** Writes a number and its arithmetic to the journal, and returns its value. */
  show(label: string, explained: Explained): number
  /** Carry on afterwards as if the rules allowed it: the command is refused unless the GM overrules. */
  raiseObjection(message: string, ruleId?: string): void
  /** Puts a step next in the flow, ahead of any that were waiting before this command. */
  queue<State>(step: Step<G, State>, state: NoInfer<State>): void
}

/** Makes a step's changes. It runs only once every answer is valid and no objection stands. */
export type Commit = () => void

/** One form and one journal entry. `ask` runs on every keystroke for the preview, so it must change nothing. */
export interface Step<G extends GameTypes, State = unknown> {
  id: string
  /** What the step is told: the offer's params for a first step, else what an earlier step queued. */
  state: z.ZodType<State>
  ask(play: Play<G>, form: Form, state: State): Commit
  /** Drops a queued step that events have overtaken, such as a second soak for someone already dead. */
  skip?(play: Play<G>, state: State): boolean
}

/** What each place's offers and panels are about. */
export type Subject<G extends GameTypes, Where extends Place> = Where extends 'actor' | 'row' | 'character' | 'sheet'
  ? Character<G>
  : Where extends 'encounter'
    ? Encounter<G>
    : null

/** The subject's id is added to `params` as `characterId` or `encounterId`. */
export type OfferSpec = Omit<Offer, 'procedure' | 'params'> & { params?: Params }

export type AtPlaces<G extends GameTypes, T> = {
  [Where in Place]?: (play: Play<G>, subject: Subject<G, Where>) => T | T[] | false | null | undefined
}

/** Something that the GM can do. It takes the id of its first step. */
export interface Procedure<G extends GameTypes> {
  /** The first step, then any that it may queue and that no other procedure lists. */
  steps: [Step<G>, ...Step<G>[]]
  offers: AtPlaces<G, OfferSpec>
}

export type PanelSource<G extends GameTypes> = AtPlaces<G, Panel>

/** Changes what a character is offered, as for one with no body to bandage. `offersOf` gives another's at that place. */
export type OfferChange<G extends GameTypes> = (
  play: Play<G>,
  character: Character<G>,
  at: { place: Place; offers: Offer[]; offersOf(other: Character<G>): Offer[] },
) => Offer[]

/** Adds its own questions and changes to a procedure that it does not own. */
export type Hook<G extends GameTypes> = (play: Play<G>, form: Form) => Commit | undefined

/** A Matrix host, which waits beside the prepared fights. It is the GM's alone. */
export type PreparedHost = TableView['hosts'][number] & { paper: PaperPart[] }

/** The slots that every game has. */
export interface CommonSlots<G extends GameTypes> {
  procedures: Procedure<G>[]
  panels: PanelSource<G>[]
  offerChanges: OfferChange<G>[]
  hosts(play: Play<G>): PreparedHost[]
  onSessionOpen: Hook<G>[]
  onSessionClose: Hook<G>[]
  /** Previews what so many days do, such as healing and study. It must queue no step. */
  onTimePasses: ((play: Play<G>, form: Form, days: number) => Commit | undefined)[]
  /** Each runs once a fight is over, with those who were in it. */
  afterFight: ((play: Play<G>, fighters: Character<G>[]) => void)[]
  /** Each runs as minutes or days begin to pass, with those who are present. */
  asTimePasses: ((play: Play<G>, present: Character<G>[]) => void)[]
  /** Each draws an area that lasts, such as a lane of fire, on the running fight's floor plan. */
  floorDrawings: ((play: Play<G>) => Drawing[])[]
  /** Each house rule's own lines of the combat guide. */
  guideLines: ((play: Play<G>, figures: GuideFigures) => GuideLine | GuideLine[])[]
  /** Null while the group keeps no pre-rolls. `dice` is how many dice make one of them. */
  preRolls: { quota: number; dice: 1 | 3 } | null
}

export type SlotsOf<G extends GameTypes> = CommonSlots<G> & G['slots']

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

/** A token's way across the floor plan. `path` begins where it stood, and `facing` is how it is to end. */
export interface FloorMove {
  path: Point[]
  walk: Walked
  facedBefore: number
  facing: number
}

/** How a game moves on a floor plan. */
export interface GameFloor<G extends GameTypes> {
  grid: Grid
  allowance(play: Play<G>, character: Character<G>): Allowance
  /** It is taken with no form shown, so whatever has to be asked is a step that it queues. The token has moved by its commit. */
  askMove(play: Play<G>, form: Form, character: Character<G>, move: FloorMove): Commit
  /** The id of the vehicle that someone rides in. */
  carrierOf?(play: Play<G>, character: Character<G>): string | undefined
}

export interface GameCurrency<G extends GameTypes> extends Currency {
  /** Part of what was earned that cannot be spent, as a negative step. */
  setAside?(character: Character<G>, earned: number): Term
  /** Runs just before a new award is entered. */
  beforeAward?(play: Play<G>, character: Character<G>): void
  /** Further figures that follow from what was earned. */
  followers?: { label: string; of(play: Play<G>, character: Character<G>, earned: number): Figure['explained'] }[]
}

/** A whole number that the `odds` command takes. */
export interface OddsOption {
  name: string
  description: string
  min: number
  max: number
}

/** An item on a sheet, as effects see it. */
export interface SheetItem {
  id: string
  name: string
  effects?: readonly Effect[]
}

interface Labelled {
  label: string
}

export interface TestOfEffect {
  /** The names in its formula. */
  reads: string[]
  label: string
  /** The dice, or the level. */
  rating: Explained
  /** The target number or threshold. Null for the game's usual one. */
  against: Explained | null
  /** False if the rating reads nothing of any character's own, as when a contact or a device rolls. */
  isOwn: boolean
}

/** What a game offers to effects, the dice tray and the `odds` command. `Terms` describes the parts that are plain data. */
export interface Vocabulary<G extends GameTypes> extends Pick<Terms, 'numbers' | 'events' | 'lists' | 'units'> {
  variables: Record<string, NameSpec & { of(play: Play<G>, character: Character<G>, argument: never): Value }>
  /** By list: the items that count just now, such as worn armour. Their effects reach the sheet's owner. */
  itemsInUse(sheet: G['sheet']): Record<string, readonly SheetItem[]>
  /** `damage` has all the consequences of a wound, and is not resisted. */
  tracks: Record<
    string,
    Labelled & Record<'damage' | 'heal', (play: Play<G>, character: Character<G>, amount: number) => void>
  >
  /** `change` keeps the pool within its bounds. */
  pools: Record<
    string,
    Labelled & {
      left(play: Play<G>, character: Character<G>): number
      change(play: Play<G>, character: Character<G>, by: number): void
    }
  >
  conditions: Record<string, Labelled & { set(play: Play<G>, character: Character<G>, on: boolean): void }>
  /** `ask` is called only for someone who is in the fight. */
  actionCosts: Record<string, Labelled & { ask(play: Play<G>, form: Form, character: Character<G>): Commit }>
  /** The game's ordinary test, with its dice in the field `dice`. */
  test: Terms['test'] & {
    ask(
      play: Play<G>,
      form: Form,
      roller: Character<G>,
      test: TestOfEffect,
    ): () => { result: number; succeeded: boolean; verdict: string; more?: Record<string, Value> }
  }
  /** Rules for a GM to start from. */
  examples: { name: string; description: string; effects: WrittenEffect[] }[]
  /** Called when something borne ran out `secondsOver` ago. True if a step is queued that renews or ends it. */
  renews?(play: Play<G>, bearer: Character<G>, borne: Borne, secondsOver: number): boolean
  secondsPerTurn: number
  /** `read` gives null for text that is not in this game's notation. */
  notation: { examples: Record<string, string>; read(play: Play<G>, text: string): DiceTest<unknown> | null }
  odds: {
    options: OddsOption[]
    /** Takes the options' values in order. */
    of(...values: number[]): { title: string; bars: OddsBar[]; json: object }
  }
}

/** How a game looks on paper. A character comes to it rested and unhurt, since on paper the boxes keep track of that. */
export interface GamePaper<G extends GameTypes> {
  /** Players read their own characters' sheets, so it must tell nothing of anyone else. */
  sheet(play: Play<G>, character: Character<G>): SheetLayout
  statBlock(play: Play<G>, character: Character<G>): StatBlock
  /** The columns of a one-page combat guide, under the rules in force. */
  guide(play: Play<G>): PaperPart[][]
}

/** What the Table needs of a game to be played from prose and from a short form of the sheet. */
export interface GameRunSheet<G extends GameTypes> {
  /** `items` are those of the character's sheet view. */
  profile(play: Play<G>, character: Character<G>, items: SheetView['items']): ProfileGroup[]
  tests: {
    number: TestWords['number']
    /** All that can be rolled: the game's own names, and the skills of these characters. */
    names(characters: Character<G>[]): string[]
    ask(play: Play<G>, form: Form, roller: Character<G>, test: WrittenTest): Commit
  }
}

export interface Game<G extends GameTypes = GameTypes> {
  system: System<Pick<G, keyof Shapes>>
  published: SlotsOf<G>
  houseRules: HouseRule<SlotsOf<G>>[]
  /** The last one is money, which can be split, transferred and held in the party fund. */
  currencies: GameCurrency<G>[]
  turns: TurnKeeper<G>
  floor: GameFloor<G>
  vocabulary: Vocabulary<G>
  isOut(play: Play<G>, character: Character<G>): boolean
  isDead(play: Play<G>, character: Character<G>): boolean
  vitals(play: Play<G>, character: Character<G>): Vitals
  /** Corrects a monitor by hand, with none of the side effects of a wound. */
  setMonitor(play: Play<G>, character: Character<G>, key: string, filled: number): void
  /** Makes the changes that follow when one of the sheet's own fields is edited by hand. */
  sheetEdited?(play: Play<G>, character: Character<G>, field: string): void
  /** Fits the rows that have just come from the library to their new owner. */
  wareAdded?(play: Play<G>, character: Character<G>, ware: Ware, itemIds: string[]): void
  sheet(play: Play<G>, character: Character<G>): Omit<SheetView, 'vitals'>
  paper: GamePaper<G>
  runSheet: GameRunSheet<G>
  /** Asks for the few numbers that make a usable opponent, and returns its sheet. */
  askQuickSheet(play: Play<G>, form: Form): G['sheet']
  /** A starter set for the library: items by the sheet's list, and under `NPC_TEMPLATES` sheets with a name added. */
  library?: Record<string, ({ name: string; companionKind?: CompanionKind } & Record<string, unknown>)[]>
  sample: { name: string; books: string[]; write(script: Script): void }
}
