import { houseRule } from '../kit'
import { DAMAGE } from '../numbers/combat'
import { GUIDE } from '../paper/guide-titles'

export const fullAuto = houseRule({
  id: 'heavy-fire.full-auto',
  name: 'Full-auto bursts',
  description:
    'Full auto is any number of bursts of four rounds or more; only the one that empties the gun may be shorter. Bursts that hit one after another do their damage as one, with their rounds and successes added together.',
  rulings: [
    'All of a phase’s bursts are one Complex Action, within the weapon’s rate of fire.',
    'A burst’s recoil is every round so far, less compensation. Heavy weapons still double what is left.',
    'Only consecutive hits on one target join.',
  ],
  overlay: () => ({
    overrides: { fullAuto: { smallestBurst: 4, merges: true } },
    adds: {
      guideLines: [
        (_, n) => ({
          title: GUIDE.shooting,
          label: 'Full auto',
          value: `Complex Action; bursts of 4 or more. +1 Power a round, +1 level for each 3. Bursts that hit in a row do their damage as one.${n.changed(DAMAGE.burstPower)}`,
        }),
      ],
    },
  }),
})
