// The game’s types and its slots. They refer to one another, so they stand in one file.
import type { Chip } from '@shared/api/views'
import type { Explained, Term } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import type { Character, Encounter } from '@shared/model/records'
import type { GurpsShapes } from '@shared/systems/gurps'
import type { AimedAt, Location } from '@shared/systems/gurps/body'
import type { Technique } from '@shared/systems/gurps/combat'
import type { FighterState } from '@shared/systems/gurps/fight'
import type { Base } from '@shared/systems/gurps/sheet'
import type { Weapon } from '@shared/systems/gurps/weapons'
import type { MaybeTerm } from '../core/explain'
import type { Form } from '../core/form'
import type { Spend } from '../core/form/rolls'
import type { Commit, Play, Procedure, Step } from '../core/game'
import { kitFor } from '../core/kit'
import type { Attack } from './combat/attack'
import type { AttackOption, Defence, Injury } from './combat/slots'
import type { Degree, Outcome, SuccessRoll, SuccessTest } from './dice/success-roll'

export interface Gurps extends GurpsShapes {
  slots: GurpsSlots
}

export type GurpsPlay = Play<Gurps>
export type GurpsCharacter = Character<Gurps>
export type GurpsEncounter = Encounter<Gurps>
export type GurpsProcedure = Procedure<Gurps>

/** A way to pass a check without rolling, for those who are not under duress. */
export interface Shortcut {
  id: string
  /** As in “Take the average”. */
  label: string
  ruleId: string
  lowestLevel: number
  /** May ask more, or object. Returns the margin of success. */
  margin(
    play: GurpsPlay,
    form: Form,
    attempt: { character: GurpsCharacter; baseLevel: number; level: Explained },
  ): Explained
}

export interface Reading {
  /** A word or two for the headline. */
  brief: string
  text: string
  ruleId: string
}

/** A roll that has been seen and may still be changed. */
export interface SeenRoll {
  roller: GurpsCharacter
  label: string
  sense: boolean
  action: boolean
  /** A plain check, which could be tried again. */
  isTask: boolean
  test: SuccessTest
  result: SuccessRoll
  /** The changes already made, oldest first, each with the result that it replaced. */
  history: { id: string; before: SuccessRoll }[]
}

export type RollChange = (play: GurpsPlay, form: Form, roll: SeenRoll) => Spend<SuccessRoll>[]

export interface Purchase {
  /** Whom it is for. */
  character: GurpsCharacter
  /** For the ledger, which the players read. */
  what: string
  /** The roll that it changes, for the GM alone. */
  occasion?: string
  cost: number
  /** No player may buy this for someone else. */
  personal?: boolean
  effect?(): void
}

/** Who may spend points, and where they come from. */
export interface Purse {
  maySpend(character: GurpsCharacter): boolean
  /** Why this cannot be afforded, if it cannot. */
  shortfall(play: GurpsPlay, form: Form, purchase: Purchase): string | undefined
  /** Shows what is left afterwards. Its fields' keys start with `key`. The commit pays and has the effect. */
  askPayment(play: GurpsPlay, form: Form, key: string, purchase: Purchase): Commit
  /** Buying success in a fight or another action scene. */
  inAction: { priceTimes: number; criticals: boolean }
}

export interface PointUse {
  id: string
  label: string
  /** It mends a wound, so it comes first. */
  mends?: boolean
  /** A word or two for a button on the wounded character's row. */
  button?: string
  ask(play: GurpsPlay, form: Form, character: GurpsCharacter): Omit<Purchase, 'character'>
}

/** An attack whose form is being filled in. `yards` is null where the range is not known. */
export interface AttackInHand {
  attacker: GurpsCharacter
  target: GurpsCharacter
  weapon: Weapon
  aimedAt: AimedAt
  yards: number | null
}

/** A check that a turn opens with. */
export interface TurnCheck {
  label: string
  step: Step<Gurps, { characterId: string }>
  isDue(play: GurpsPlay, character: GurpsCharacter): boolean
}

export interface CombatSlots {
  /** What a character's wounds take off their HP. */
  injuryTerms(character: GurpsCharacter): Term[]
  /** The injury that is held against a part's crippling threshold. */
  towardCrippling(blow: number, totalThere: number): number
  keepsWoundsApart: boolean
  /** What a roll of Acrobatics adds to a Dodge. */
  acrobaticBonus(roll: SuccessRoll): number
  /** Each may ask, and adds to an attack's level. */
  attackQuestions: ((play: GurpsPlay, form: Form, attacker: GurpsCharacter, target: GurpsCharacter) => MaybeTerm)[]
  /** Each may ask, and adds to a melee attack's damage. */
  meleeDamageQuestions: ((play: GurpsPlay, form: Form, attacker: GurpsCharacter) => Term[])[]
  /** Each may offer a special way of making the attack. */
  attackVariants: ((play: GurpsPlay, form: Form, attack: AttackInHand) => { toHit: Term; toDefend: Term } | null)[]
  /** The names of the techniques that a rule plays in full, which are therefore no mere modifier to an attack. */
  playedTechniques: string[]
  /** Called after a Parry that has succeeded. */
  onParry: ((play: GurpsPlay, defender: GurpsCharacter, attack: Attack) => void)[]
  attackOptions: ((play: GurpsPlay, attack: Attack) => AttackOption[])[]
  defences: ((play: GurpsPlay, defender: GurpsCharacter, attack: Attack) => Defence[])[]
  /** Added to Dodge, Parry and Block. */
  defenceBonuses: ((play: GurpsPlay, character: GurpsCharacter) => MaybeTerm)[]
  /** Added to an active defence as it is rolled. */
  defenceTerms: ((play: GurpsPlay, defender: GurpsCharacter) => MaybeTerm)[]
  /** The first to answer sets the technique's level. */
  techniqueLevels: ((play: GurpsPlay, character: GurpsCharacter, technique: Technique) => Explained | null)[]
  /** `lost` is the HP that the injury cost. */
  onInjury: ((play: GurpsPlay, victim: GurpsCharacter, injury: Injury, lost: number) => void)[]
  onTurnStart: ((play: GurpsPlay, character: GurpsCharacter) => void)[]
  onFightEnd: ((character: GurpsCharacter) => void)[]
  turnChecks: TurnCheck[]
  /** Shown wherever the character's condition is. */
  statusChips: ((play: GurpsPlay, character: GurpsCharacter) => Chip[])[]
  /** Shown in the turn order, in place of the maneuver's name. */
  maneuverChips: ((fighter: FighterState) => Chip | null)[]
  /** Remarks on one part of the body diagram. */
  woundNotes: ((character: GurpsCharacter, location: Location) => string[])[]
}

export interface GurpsSlots extends CombatSlots {
  /** Standing modifiers, such as shock, to any roll based on `base` that is not a defence. */
  levelModifiers: ((play: GurpsPlay, character: GurpsCharacter, base: Base) => MaybeTerm)[]
  /** Whether a roll is taken to be in a fight or another action scene. */
  inAction: (play: GurpsPlay) => boolean
  /** How well or badly a roll went, either way. As published, it is critical or plain. */
  degreeOf: (roll: Outcome) => Degree
  /** A shooter's skill, before the modifiers of the shot, with any help from someone who watches the rounds fall. */
  observedFire: (
    play: GurpsPlay,
    form: Form,
    shooter: GurpsCharacter,
    skill: { name: string; level: Explained },
    /** Where they fall, on a floor plan. */
    at?: Point,
  ) => Explained
  /** Added to a Fright Check, ahead of its limit. */
  frightTerms: ((play: GurpsPlay, character: GurpsCharacter) => MaybeTerm)[]
  /** Each may name something that spares the character Fright Checks and Intimidation. */
  fearlessness: ((character: GurpsCharacter) => string | null)[]
  /** Whether a die that a rule calls open is rolled again and added on a 6. */
  openDice: boolean
  /** Whether the three dice of a success roll are told apart by colour. */
  colouredDice: boolean
  /** Each says something more about a finished roll. `sense` marks a Perception or sense roll. */
  rollReadings: ((play: GurpsPlay, roll: SuccessRoll, sense: boolean) => Reading | null)[]
  /** What may be done to a roll once it is seen. */
  rollChanges: RollChange[]
  /** Ways to pass a check without rolling. */
  shortcuts: Shortcut[]
  purse: Purse
  /** The temporary points that a player character gets in each session. */
  sessionPoints: (play: GurpsPlay, character: GurpsCharacter) => Term[]
  /** What points buy, other than a change to a roll. */
  pointUses: ((play: GurpsPlay, character: GurpsCharacter) => PointUse[])[]
  /** Whether a character may have an alignment. */
  alignments: boolean
}

export const { step, houseRule } = kitFor<Gurps>()
