import type { Params } from '@shared/api/views'
import type { Character, PendingStep } from '@shared/model/records'
import type { Values } from '@shared/model/step-request'
import type { GameTypes, Play } from '../core/game'

/** A procedure's first step, with its answers. */
export interface Move {
  procedure: string
  params?: Params
  values?: Values
  /** For an attack: how far it carries. On a floor plan its maker first gets that near, and in sight of the target. */
  reach?: number
}

/** What the simulation has settled for a fighter's go. */
export interface Situation<G extends GameTypes> {
  actor: Character<G>
  target: Character<G>
  /** In the game's unit of range. */
  distance: number
  /** Both are on a floor plan, so a weapon that falls short can be carried nearer. */
  canClose: boolean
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
  /** What the actor fights through, where that is not their own body. */
  proxyOf?(play: Play<G>, actor: Character<G>): Character<G>
  /** A companion that takes no part, such as an unarmed van. It is not brought in, attacked, or counted as standing. */
  isBystander?(play: Play<G>, character: Character<G>): boolean
  /** Ends the actor's go. */
  pass: Move
  /** Answers for a later step, such as a dodge. Whatever is left out stays as the form has it. */
  answer(play: Play<G>, pending: PendingStep): Values
}

/** A game's part in simulated fights. */
export interface GameLab<G extends GameTypes = GameTypes> {
  tactic: Tactic<G>
  woundUnit: string
  wounds(play: Play<G>, character: Character<G>): number
  /** Since the last reload, from all weapons. */
  roundsFired(character: Character<G>): number
}
