import { DEFENCE, houseRule } from '../kit'

export const defenceGuide = houseRule({
  id: DEFENCE,
  name: 'Defending',
  description:
    'Takes the target of an attack through fourteen numbered steps, each with its live number, from the choice of full defence to the boxes on the monitor.',
  rulings: [
    'Full defence spends the current Complex Action if the defender still has it, or else the next. It lasts until their next phase begins.',
    'Against melee the defender may parry or block as well as dodge. A skill that they lack adds nothing and costs nothing.',
    'Each defence since the defender’s last phase began costs one die. An attack with no hits needs no defence, and does not count.',
  ],
  start: 'always',
  overlay: () => ({}),
})
