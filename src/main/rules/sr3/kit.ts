import type { Character, Encounter } from '@shared/records'
import type { Sr3Shapes } from '@shared/systems/sr3'
import type { MaybeTerm } from '../core/explain'
import { kitFor } from '../core/game'
import type { Play } from '../core/play'
import type { Procedure } from '../core/procedure'
import type { Pool } from './character/pools'
import type { CombatSlots } from './combat/slots'

export interface Sr3 extends Sr3Shapes {
  slots: Sr3Slots
}

export type Sr3Play = Play<Sr3>
export type Sr3Character = Character<Sr3>
export type Sr3Encounter = Encounter<Sr3>
export type Sr3Procedure = Procedure<Sr3>

export interface Sr3Slots extends CombatSlots {
  /** Apply to every target number that injuries apply to. */
  tnModifiers: ((play: Sr3Play, character: Sr3Character) => MaybeTerm)[]
  /** Dice kept out of a pool across refreshes, as negative steps. */
  poolHolds: ((character: Sr3Character, pool: Pool) => MaybeTerm)[]
}

export const { step, houseRule } = kitFor<Sr3>()
