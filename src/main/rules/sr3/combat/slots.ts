import type { Explained } from '@shared/explanation'
import type { FighterState } from '@shared/systems/sr3/fight'
import type { Level } from '@shared/systems/sr3/weapons'
import type { Chip, Figure } from '@shared/views'
import type { Form } from '../../core/form'
import type { Sr3Character, Sr3Play } from '../kit'
import type { Hit } from './hit'

/** A character together with their state in the running fight. */
export interface Fighter {
  character: Sr3Character
  state: FighterState
}

export type ActionKind = 'simple' | 'complex'

/** A way of ordering a Combat Turn and paying for actions in it. */
export interface Initiative {
  id: string
  /** `key` makes the field names unique when one form rolls for several fighters. */
  askRoll(play: Sr3Play, form: Form, fighter: Fighter, key: string): () => number
  score(play: Sr3Play, fighter: Fighter): Figure
  /** The lowest goes first. */
  orderKeys(play: Sr3Play, fighter: Fighter): number[]
  /** What an action would cost in a few words, and why it cannot be afforded if so. */
  price(fighter: Fighter, action: ActionKind): { hint?: string; unaffordable?: string }
  pay(play: Sr3Play, fighter: Fighter, action: ActionKind): void
  /** The fighter's phase ended without an action. */
  idle(play: Sr3Play, fighter: Fighter): void
  wounded(play: Sr3Play, fighter: Fighter, level: Level): void
  endPass(play: Sr3Play, fighter: Fighter): void
  chips(fighter: Fighter): Chip[]
}

export interface CombatSlots {
  initiative: Initiative
  /** Action Points lost by letting a phase go by. */
  delayCost(fighter: Fighter): Explained
  /** The net successes that stage a hit on a vehicle. */
  netAgainstVehicle(hit: Hit, net: Explained): Explained
  dodgeBans: ((play: Sr3Play, target: Sr3Character) => boolean)[]
  /** `wound` is null if the hit did no damage. */
  afterSoak: ((play: Sr3Play, hit: Hit, wound: Level | null) => void)[]
  onKnockdown: ((play: Sr3Play, fighter: Fighter) => void)[]
}
