import { houseRule } from '../kit'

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
      levitationPace(play, character, metres) {
        const caster = play.present.find(({ status }) =>
          status.sustained.some(({ movesTarget, targetId }) => movesTarget && targetId === character.id),
        )
        return metres <= (caster ?? character).sheet.magic ? 'walking' : 'running'
      },
    },
  }),
})
