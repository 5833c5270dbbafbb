import type { Explained, Line } from '@shared/explanation'
import type { Character, Encounter } from '@shared/records'
import type { GurpsShapes } from '@shared/systems/gurps'
import type { Base } from '@shared/systems/gurps/sheet'
import type { MaybeTerm } from '../core/explain'
import type { Form } from '../core/form'
import { kitFor } from '../core/game'
import type { Play } from '../core/play'
import type { Procedure } from '../core/procedure'
import type { CombatSlots } from './combat/slots'
import type { Degree, SuccessRoll } from './dice/success-roll'

export interface Gurps extends GurpsShapes {
  slots: GurpsSlots
}

export type GurpsPlay = Play<Gurps>
export type GurpsCharacter = Character<Gurps>
export type GurpsEncounter = Encounter<Gurps>
export type GurpsProcedure = Procedure<Gurps>

export interface GurpsSlots extends CombatSlots {
  /** Standing modifiers, such as shock, to any roll based on `base` that is not a defence. */
  levelModifiers: ((play: GurpsPlay, character: GurpsCharacter, base: Base) => MaybeTerm)[]
  /** How well or badly a roll went, either way. As published, it is critical or plain. */
  degreeOf: (roll: SuccessRoll) => Degree
  /** A shooter's skill, before the modifiers of the shot, with any help from someone who watches the rounds fall. */
  observedFire: (
    play: GurpsPlay,
    form: Form,
    shooter: GurpsCharacter,
    skill: { name: string; level: Explained },
  ) => Explained
  /** Whether a die that a rule calls open is rolled again and added on a 6. */
  openDice: boolean
  /** Whether the three dice of a success roll are told apart by colour. */
  colouredDice: boolean
  /** Each adds a reading of a finished roll to the journal. `sense` marks a Perception or sense roll. */
  rollReadings: ((play: GurpsPlay, roll: SuccessRoll, sense: boolean) => Extract<Line, { kind: 'text' }> | null)[]
}

export const { step, houseRule } = kitFor<Gurps>()
