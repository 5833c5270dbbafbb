import type { GameTypes, SlotsOf, Step } from './game'
import type { HouseRule, Settings } from './house-rule'

export const NO_COMMON_SLOTS = {
  procedures: [],
  panels: [],
  offerChanges: [],
  hosts: () => [],
  onSessionOpen: [],
  onSessionClose: [],
  onTimePasses: [],
  afterFight: [],
  asTimePasses: [],
  floorDrawings: [],
  guideLines: [],
  preRolls: null,
}

export interface Kit<G extends GameTypes> {
  step<State>(step: Step<G, State>): Step<G, State>
  houseRule<const S extends Settings>(rule: HouseRule<SlotsOf<G>, S>): HouseRule<SlotsOf<G>>
}

/** Identity functions that give a game's steps and house rules their types. */
export function kitFor<G extends GameTypes>(): Kit<G> {
  return { step: (step) => step, houseRule: (rule) => rule as unknown as HouseRule<SlotsOf<G>> }
}
