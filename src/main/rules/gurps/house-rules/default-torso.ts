import { houseRule } from '../kit'

export const defaultTorso = houseRule({
  id: 'daniverse.default-torso',
  name: 'The torso by default',
  description: 'An attack that names no location is aimed at the torso. Without this rule, its location is rolled.',
  overlay: () => ({ overrides: { defaultAim: 'torso' } }),
})
