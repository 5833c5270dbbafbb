import { term } from '../../core/explain'
import { hasFeature } from '../character/modifiers'
import { houseRule } from '../kit'
import { ACTION_POINTS } from './action-points'

const ID = 'layflat.adrenaline-surge'
const NAME = 'Adrenaline surge'

export const adrenalineSurge = houseRule({
  id: ID,
  name: NAME,
  description:
    'A character with this edge may set it off as they roll initiative. From then until the fight ends, initiative is at −1 to the target number and other tests at +1.',
  rulings: ['Like injuries, the +1 leaves damage resistance alone.'],
  requires: [ACTION_POINTS],
  overlay: () => ({
    adds: {
      initiativeModifiers: [
        (form, { character, state }, key) => {
          if (!hasFeature(character.sheet, 'adrenalineSurge')) return null
          const surging = state.surging || form.toggle(`${key}surge`, NAME, { ruleId: ID })
          return { term: surging && term(NAME, -1, ID), commit: () => (state.surging = surging) }
        },
      ],
      tnModifiers: [(play, { id }) => play.combatant(id)?.state.surging && term(NAME, 1, ID)],
      fighterChips: [(_play, { state }) => (state.surging ? [{ label: 'Surge +1', tone: 'warn' }] : [])],
    },
  }),
})
