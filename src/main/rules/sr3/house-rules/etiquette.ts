import { houseRule } from '../kit'

const ID = 'layflat.etiquette'

export const etiquette = houseRule({
  id: ID,
  name: 'Etiquette specialisations',
  description: 'A specialisation of Etiquette may be raised past twice the skill’s rating. Other skills keep that cap.',
  overlay: () => ({ adds: { uncappedSkills: [{ name: 'Etiquette', ruleId: ID }] } }),
})
