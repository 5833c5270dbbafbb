import { houseRule, MELEE } from '../kit'

export const meleeGuide = houseRule({
  id: MELEE,
  name: 'Melee',
  description: 'Takes a melee attack through nine numbered steps, each with its live number, from reach to the damage.',
  rulings: [
    'The side with more reach picks: the difference as dice for itself, or as dice fewer for the foe.',
    'A defender’s reach is that of the longest weapon in hand. One who is unaware or down has none.',
  ],
  start: 'always',
  overlay: () => ({}),
})
