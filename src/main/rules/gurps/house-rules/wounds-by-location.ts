import { skipped, term } from '../../core/explain'
import { woundedLocations } from '../injury/recovery'
import { houseRule } from '../kit'
import { BLOW } from '../numbers/combat'

const ID = 'daniverse.wounds-by-location'

export const woundsByLocation = houseRule({
  id: ID,
  name: 'Wounds by location',
  description: 'Each part of the body keeps its own injury total. Only the worst of them comes off HP.',
  rulings: [
    'Reeling, staying conscious and death checks read the worst total. Crippling reads that limb’s total.',
    'Shock and major wounds read the single blow, so a limb crippled bit by bit calls for no knockdown roll.',
    'The HP lost to a limb stop at what cripples it, so limbs alone never kill.',
    'Injury with no location goes to the torso.',
    'Healing, bought or not, reduces one location: the worst, unless the GM picks another.',
  ],
  overlay: () => ({
    adds: {
      guideLines: [
        (_, n) => ({
          title: 'Injury',
          label: 'Wounds',
          value: `Each part keeps its own total, and only the worst comes off HP. A limb’s total can cripple it.${n.changed(BLOW.crippling)}`,
        }),
      ],
    },
    overrides: {
      injuryTerms: (character) =>
        woundedLocations(character).map(({ label, injury }, place) =>
          place === 0 ? term(`${label}, the worst wound`, -injury, ID) : skipped(`${label}: kept apart`, -injury, ID),
        ),
      towardCrippling: (blow, totalThere) => Math.max(blow, totalThere),
      keepsWoundsApart: true,
    },
  }),
})
