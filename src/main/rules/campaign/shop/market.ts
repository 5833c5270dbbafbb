import type { Explained } from '@shared/model/explanation'
import type { Character } from '@shared/model/records'
import type { Json } from '@shared/model/schema'
import type { Ware } from '@shared/model/wares'
import type { Form } from '../../core/form'
import type { GameTypes, Play, Step } from '../../core/game'
import type { Fate } from '../thrown'

/** What is being bought. */
export interface Wanted {
  ware: Ware
  quantity: number
  /** Of one. */
  listPrice: number
  /** The item, or the vehicle, with every default filled in. */
  fields: Record<string, Json>
}

/** A purchase whose price is settled. It is all that a later step needs to finish it. */
export interface Deal {
  characterId: string
  ware: Ware
  quantity: number
  price: number
}

export interface Supply {
  /** What the seller makes of the list price. */
  markUp(price: Explained): Explained
  /** Asks for any test to find it. The commit ends in `closeDeal`, or says why not, or queues a step that will. */
  askSearch(): (deal: Deal) => void
}

/** How one game buys and sells. */
export interface Market<G extends GameTypes> {
  /** The sheet's lists whose items money buys. */
  lists: string[]
  /** The per cent of its list price that a used item fetches. */
  resale: number
  /** Without it, all is in stock at its list price. */
  askSupply?(play: Play<G>, form: Form, buyer: Character<G>, wanted: Wanted): Supply
  /** Thrown weapons are sold by the piece. */
  fateOf: (weapon: never) => Fate
  /** Takes back whatever else on the sheet followed from what was sold. */
  sold?(play: Play<G>, seller: Character<G>, item: { name: string; notes?: Json }): void
  /** Those that a search may queue. */
  steps?: Step<G>[]
}
