// What a house rule may replace or add to. These types refer to one another, so they stand in one file.
import type { Chip, Figure, Offer, Params } from '@shared/api/views'
import type { NamedNumber } from '@shared/effects/vocabulary'
import type { Explained, Term } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import type { Character, Encounter } from '@shared/model/records'
import type { Sr3Shapes } from '@shared/systems/sr3'
import type { Attack, Pace } from '@shared/systems/sr3/fight'
import type { ProgramUse } from '@shared/systems/sr3/matrix'
import type { GearKind, Sheet } from '@shared/systems/sr3/sheet'
import type { Pool } from '@shared/systems/sr3/status'
import type { FireMode, Level, Weapon } from '@shared/systems/sr3/weapons'
import type { FighterIn } from '../campaign/fighters'
import type { ActionKind } from '../campaign/simple-actions'
import type { MaybeTerm } from '../core/explain'
import type { Choice, Form } from '../core/form'
import type { Commit, Hook, Play, Procedure } from '../core/game'
import type { Called, Hit } from './combat/hit'
import type { Successes } from './dice/successes'

export interface Sr3 extends Sr3Shapes {
  slots: Sr3Slots
}

export type Sr3Play = Play<Sr3>
export type Sr3Character = Character<Sr3>
export type Sr3Encounter = Encounter<Sr3>
export type Sr3Procedure = Procedure<Sr3>

export type Fighter = FighterIn<Sr3>

/** `turn` is an action that takes the whole Combat Turn. */
export type Cost = ActionKind | 'turn'

/** What a fighter is trying to do, for the rules that forbid only some things. `minor` is looking, talking and the like. */
export type Purpose = 'melee' | 'escape' | 'disengage' | 'move' | 'aim' | 'minor' | 'other'

/** A way of ordering a Combat Turn and paying for actions in it. */
export interface Initiative {
  id: string
  /** What a score is called, in a column's heading. */
  unit: string
  /** `key` makes the field names unique when one form rolls for several fighters. */
  askRoll(play: Sr3Play, form: Form, fighter: Fighter, key: string): () => number
  ambush(play: Sr3Play, ambushers: Fighter[], victims: Fighter[]): void
  score(play: Sr3Play, fighter: Fighter): Figure
  /** The lowest goes first. */
  orderKeys(play: Sr3Play, fighter: Fighter): number[]
  /** What an action would cost in a few words, and why it cannot be afforded if so. */
  price(play: Sr3Play, fighter: Fighter, cost: Cost): { hint?: string; unaffordable?: string }
  pay(play: Sr3Play, fighter: Fighter, cost: Cost): void
  /** How much of a turn's movement is open to the fighter now, and how much of that is gone. */
  movement(play: Sr3Play, fighter: Fighter, perTurn: Explained): { allowed: Explained; used: number }
  /** The fighter's phase ended without an action. */
  idle(play: Sr3Play, fighter: Fighter): void
  wounded(play: Sr3Play, fighter: Fighter, level: Level): void
  endPass(play: Sr3Play, fighter: Fighter): void
  chips(fighter: Fighter): Chip[]
}

/**
 * `action` is any Simple or Complex Action but a minor one. `turn` comes after the pools refresh, `idle` after a phase
 * without an action, and `letGo` just before a grip ends.
 */
export type FightEvent = 'turn' | 'pass' | 'passEnd' | 'phase' | 'idle' | 'action' | 'wound' | 'knockdown' | 'letGo'
export type Watcher = Partial<Record<FightEvent, (play: Sr3Play, fighter: Fighter) => void>>

/** `path` is its way across the floor plan, from where it began. It is null if no token moves. */
export interface Move {
  metres: number
  path: Point[] | null
}

export type Arm = 'mainArm' | 'offArm'

/** Someone between a shooter and the target. */
export interface Body {
  character: Sr3Character
  sizes: number
  /** What their manner adds to the cover or takes from it. */
  manner: MaybeTerm
  /** They cover whichever side the shot comes from. */
  leapsIn?: boolean
  ruleId: string
}

/** A rolled shot: `hit` holds the successes at `tn`, which may be none. */
export interface Fired {
  hit: Hit
  roll: Successes
  dice: number
  tn: Explained
}

/** A way of calling a shot. */
export interface Aim {
  ruleId?: string
  called?: Called
  /** Bodies in the way give no cover. */
  ignoresBodies?: boolean
  /** Asks anything further, and returns what takes the place of the usual hit or miss. */
  ask?(form: Form): Course
}

/** The way that a specially aimed shot takes to its target. */
export interface Course {
  resolve(fired: Fired): void
  /** For the odds: the hit as it would reach the target, and what the way adds to the target number. Null if it cannot. */
  arriving(hit: Hit): { hit: Hit; harder: number } | null
}

/** When suppressive fire may be laid, what it costs and how long it lasts. */
export interface Suppression {
  cost: Cost
  duration: string
  suits(weapon: Weapon): boolean
  /** The lanes must hold the weapon's whole rate of fire. */
  fullRate: boolean
  watcher: Watcher
}

interface TurnSlots {
  initiative: Initiative
  /** Action Points lost by letting a phase go by. */
  delayCost(fighter: Fighter): Explained
  /** What speed takes off the target number of an Action Point roll. */
  speedBonus(play: Sr3Play, character: Sr3Character): Term
  /** Further modifiers to an Action Point roll, each with the commit that goes with it. */
  initiativeModifiers: ((
    play: Sr3Play,
    form: Form,
    fighter: Fighter,
    key: string,
  ) => { term: MaybeTerm; commit: Commit } | null)[]
  /** Complementary rolls, each giving extra successes on a Surprise test. */
  surpriseAids: ((play: Sr3Play, form: Form, fighter: Fighter, tn: number, key: string) => (() => Term) | null)[]
  phasesInPass(play: Sr3Play, fighter: Fighter): number
  /** Each objects if its rule keeps the fighter from doing this. */
  restraints: ((play: Sr3Play, fighter: Fighter, purpose: Purpose) => void)[]
  watchers: Watcher[]
  fighterChips: ((play: Sr3Play, fighter: Fighter) => Chip[])[]
  /** Change the running multiplier. */
  legModifiers: ((play: Sr3Play, character: Sr3Character) => MaybeTerm)[]
  /** What `metres` of levitation in one turn count as in an attack. */
  levitationPace(play: Sr3Play, character: Sr3Character, metres: number): Pace
  moveQuestions: ((play: Sr3Play, form: Form, fighter: Fighter, move: Move) => Commit | null)[]
}

interface AttackSlots {
  /** The base target number, and the furthest that the weapon reaches. */
  range(play: Sr3Play, shooter: Sr3Character, weapon: Weapon, metres: number): { terms: Term[]; reach: number }
  /** `merges`: consecutive hits on one target are resisted as one burst. */
  fullAuto: { smallestBurst: number; merges: boolean }
  /** The most semi-automatic shots in a phase. Null where each shot must be a Simple Action of its own. */
  semiAutoLimit(weapon: Weapon): number | null
  /** What turning to a further target adds, on this shot of the gun's phase. */
  switchCost(mode: FireMode, shotNumber: number): number
  /** Whether these attacks of a phase, the last being the one in hand, escape the further-target modifier. */
  splitsAttention(play: Sr3Play, shooter: Sr3Character, attacks: Attack[]): boolean
  askTwoGuns(play: Sr3Play, form: Form, shooter: Sr3Character): () => Record<Arm, Term[]>
  armModifiers: ((play: Sr3Play, character: Sr3Character, arms: Arm[]) => MaybeTerm)[]
  calledShots(play: Sr3Play, target: Sr3Character): Choice<Aim>[]
  furtherAims: ((play: Sr3Play, shooter: Sr3Character, target: Sr3Character, bodies: Body[]) => Choice<Aim>[])[]
  bodiesInTheWay: ((play: Sr3Play, target: Sr3Character) => Body[])[]
  /** Whether someone who merely stands in the line of fire on a floor plan is cover. */
  bystandersCover: boolean
  /** Sends a ranged hit on to its target, by way of anyone who may take it for them. */
  deliver(play: Sr3Play, hit: Hit): void
  /** Null where there is no suppressive fire. */
  suppression: Suppression | null
  /** The net successes that stage a hit on a vehicle. */
  netAgainstVehicle(hit: Hit, net: Explained): Explained
  dodgeBans: ((play: Sr3Play, target: Sr3Character) => boolean)[]
  /** `wound` is null if the hit did no damage. */
  afterSoak: ((play: Sr3Play, hit: Hit, wound: Level | null) => void)[]
}

export interface CombatSlots extends TurnSlots, AttackSlots {}

/** Tools that a skill calls for, and that the ledger can buy. */
export interface KitForSale {
  kind: GearKind
  ruleId: string
  /** `inForce` passes one of the kit's numbers through the buyer's effects. The price needs no such call. */
  ask(
    form: Form,
    inForce: (number: NamedNumber, usual: Explained, rating: number) => Explained,
  ): { price: Explained; rating?: number; kilograms?: number }
}

export interface SocialSituation {
  kind: 'etiquette' | 'negotiation' | 'intimidation' | 'lie'
  actor: Sr3Character
  other: Sr3Character | null
}

export interface CostedTrait {
  cost: Term
  problem?: string
}

/** A way of making a casting harder to notice. */
export interface Concealment {
  bonus: Term
  /** Sorcery dice that are left out of the test. */
  withheld: number
  /** The rule under which the casting shows no outward sign. */
  silencedBy?: string
}

/** Null where the caster does not use it. `sorcery` is the number of skill dice. */
export type AskConcealment = (play: Sr3Play, form: Form, caster: Sr3Character, sorcery: number) => Concealment | null

/** A program as it stands during a run. */
export interface RunProgram {
  id: string
  name: string
  use: ProgramUse
  level: Level
  rating: Explained
}

/** A skill with a procedure of its own, which its button on the sheet opens in place of the plain test. */
export interface SkillRoute {
  skill: string
  procedure: string
  params?: Params
}

type TnModifier = (play: Sr3Play, character: Sr3Character) => MaybeTerm

export interface Sr3Slots extends CombatSlots {
  /** Apply to what a character does, and not to what is done to them, such as knockdown. */
  actionModifiers: TnModifier[]
  /** Apply to every target number that injuries apply to. */
  tnModifiers: TnModifier[]
  /** Apply even to resisting damage, spells and drain. */
  everyTnModifiers: TnModifier[]
  /** Dice kept out of a pool across refreshes, as negative steps. */
  poolHolds: ((character: Sr3Character, pool: Pool) => MaybeTerm)[]
  /** What a rule has left on a character, in or out of a fight. */
  statusChips: ((character: Sr3Character) => Chip[])[]
  /** Called once a wound's boxes are filled. `before` is how many Physical boxes were filled until then. */
  afterWounds: ((play: Sr3Play, character: Sr3Character, level: Level, before: number, isDrain: boolean) => void)[]
  /** Called once the last Physical box is gone. */
  onFullyHealed: ((play: Sr3Play, character: Sr3Character) => void)[]
  skillRoutes: SkillRoute[]
  /** Each gives its modifiers as they would stand on a target number. */
  socialModifiers: ((play: Sr3Play, form: Form, situation: SocialSituation) => MaybeTerm[])[]
  kits: KitForSale[]
  concealments: AskConcealment[]
  programsInRun(play: Sr3Play, decker: Sr3Character): RunProgram[]
  /** What else the panel of a Matrix run offers. */
  runActions: Omit<Offer, 'params'>[]
  /** What re-attaching a limb takes besides the surgeon's skill. */
  surgeryChecks: Hook<Sr3>[]

  costedTraits: ((sheet: Sheet) => CostedTrait[])[]
  /** Skills whose specialisations have no cap. */
  uncappedSkills: { name: string; ruleId: string }[]
}
