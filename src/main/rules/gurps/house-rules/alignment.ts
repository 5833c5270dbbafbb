import { houseRule } from '../kit'

export const alignment = houseRule({
  id: 'daniverse.alignment',
  name: 'Alignment',
  description: 'A player may give their character one of the nine alignments, as a guide to playing them.',
  rulings: ['It is a quirk worth 0 points, and changes no roll.'],
  overlay: () => ({ overrides: { alignments: true } }),
})
