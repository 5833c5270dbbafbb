import { houseRule } from '../kit'
import { levitatorOf } from '../turn/movement'

export const levitate = houseRule({
  id: 'layflat.levitate',
  name: 'Levitation as movement',
  description:
    'Moving by Levitate or a like spell counts as walking for up to Magic metres in a turn, and as running beyond that, with the usual modifiers to attacks.',
  rulings: [
    'The Magic is that of the caster who sustains the spell.',
    'With this rule off, levitating changes no attack.',
  ],
  overlay: () => ({
    overrides: {
      levitationPace: (play, character, metres) =>
        metres <= levitatorOf(play, character).sheet.magic ? 'walking' : 'running',
    },
  }),
})
