import { houseRule } from '../../kit'
import { FIRE, FIRE_FIGURES } from '../../numbers/house-rules'
import { GUIDE } from '../../paper/guide-titles'
import { AMBIDEXTERITY, askBothHands } from './both-hands'
import { twoWeaponsProcedure } from './two-weapons'

export const ambidexterity = houseRule({
  id: AMBIDEXTERITY,
  name: 'Ambidexterity',
  description:
    'Two guns or melee weapons are at +2 for the good hand and +4 for the other, or +2 each with the Ambidexterity edge. The Ambidexterity skill, at TN 6 or with the edge TN 4, takes a point off for each success.',
  rulings: [
    'Points come off the worse hand first, and off the off hand when they are level.',
    'The skill is rolled for each pair of attacks, takes no action or pool dice, and cannot be defaulted.',
    'Two melee weapons are one Complex Action, and an exchange for each hand.',
  ],
  overlay: () => ({
    overrides: { askTwoGuns: askBothHands },
    adds: {
      procedures: [twoWeaponsProcedure],
      guideLines: [
        (_, n) => ({
          title: GUIDE.shooting,
          label: 'Two guns',
          value: `Good hand ${n.modifier(FIRE_FIGURES.goodHand)}; off hand +4, or +2 with the edge. Each Ambidexterity success takes 1 off. No sights.${n.changed(FIRE.offHand)}`,
        }),
      ],
    },
  }),
})
