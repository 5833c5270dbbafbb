import { aFlag, aNumber, aText, named, type NameSpec } from '@shared/effects/vocabulary'
import { ATTRIBUTES } from '@shared/systems/sr4/attributes'
import { TRACKS } from '../../campaign/damage-tracks'
import { figures } from './figures'

export const ATTRIBUTE = named(
  {
    prefix: 'attribute',
    topic: 'Attributes',
    min: 0,
    max: 999,
    variables: { natural: aNumber('Its natural rating'), ceiling: aNumber('Its augmented maximum') },
  },
  ATTRIBUTES,
)

export const TOTALS = named({ topic: 'Attributes', min: -99, max: 99, fractions: true } as const, {
  essence: 'Essence',
  powerPoints: 'Power points spent',
})

const uses: NameSpec = { ...aFlag('It is the skill, group or attribute of this name'), takes: 'text' }

export const { maximum: MAXIMUM } = named(
  { topic: 'Attributes', min: -99, max: 199, variables: { uses } },
  { maximum: 'Natural maximum of a skill or attribute' },
)

export const SKILL = named(
  {
    prefix: 'skill',
    topic: 'Skills',
    min: -999,
    max: 999,
    variables: {
      uses,
      skillRating: aNumber('The skill’s rating'),
      onSheet: aFlag('The sheet lists the skill, even at 0'),
    },
  },
  { dice: 'Extra dice with a skill', defaulting: 'Dice for defaulting', specialisation: 'Dice for a specialisation' },
)

const initiative = { prefix: 'initiative', topic: 'Initiative' }
export const INITIATIVE = {
  ...named({ ...initiative, min: 0, max: 999 }, { attribute: 'Initiative', astral: 'Astral initiative' }),
  ...named({ ...initiative, min: 1, max: 4 }, { passes: 'Initiative passes' }),
  ...named({ ...initiative, min: -999, max: 999 }, { extraPasses: 'Extra passes (only the best counts)' }),
  ...named(
    {
      ...initiative,
      min: -99,
      max: 999,
      variables: { rolledWith: aNumber('Initiative when it was rolled'), hits: aNumber('Hits on the roll') },
    },
    { score: 'Initiative score' },
  ),
}

const armour = { prefix: 'armour', topic: 'Armour', min: 0, max: 999 }
export const ARMOUR = {
  ...named(
    { ...armour, variables: { best: aNumber('The best worn piece'), worn: aNumber('All worn pieces together') } },
    { ballistic: 'Ballistic armour', impact: 'Impact armour' },
  ),
  ...named(armour, { hardened: 'Points of their armour that are hardened' }),
  ...named({ ...armour, min: -999 }, { allowance: 'Armour worn without encumbrance' }),
  ...named(
    { ...armour, variables: { excess: aNumber('Armour above what is worn freely') } },
    { encumbrance: 'Agility and Reaction lost to armour' },
  ),
}

const monitors = { prefix: 'boxes', topic: 'Wounds', min: 1, max: 99 }
export const BOXES = {
  ...named(monitors, { physical: 'Physical boxes', stun: 'Stun boxes' }),
  ...named({ ...monitors, min: 0, max: 999 }, { overflow: 'Overflow boxes' }),
}

const wounds = { prefix: 'wounds', topic: 'Wounds', min: 1, max: 999 }
export const WOUNDS = {
  ...named({ ...wounds, min: 0 }, { ignored: 'Boxes ignored for wounds' }),
  ...named(wounds, { boxesPerDie: 'Boxes for each wound die', bleeding: 'Turns before the dying lose a box' }),
  ...named({ ...wounds, min: -99, max: 0 }, { modifier: 'Wound modifier' }),
}

export const FEATURE = named({ prefix: 'has', topic: 'Senses and powers', min: 0, max: 999, flag: true } as const, {
  smartlink: 'Smartlink',
  magnification: 'Vision magnification',
  lowLight: 'Low-light vision',
  thermographic: 'Thermographic vision',
  ultrasound: 'Ultrasound',
  controlRig: 'Control rig',
  hotSim: 'Hot sim',
  ambidextrous: 'Ambidexterity',
  killingHands: 'Unarmed blows do Physical damage',
})

export const TRACK = aText('The track', TRACKS)
const healing = { prefix: 'healing', topic: 'Healing', min: 0, max: 999 }
export const HEALING = {
  ...named({ ...healing, variables: { track: TRACK } }, { dice: 'Healing dice' }),
  ...named(
    { ...healing, variables: { hits: aNumber('Hits in all'), days: aNumber('Days of rest') } },
    { left: 'Physical boxes left after days of rest' },
  ),
  ...named(
    {
      ...healing,
      other: 'The patient',
      variables: { track: TRACK, hits: aNumber('Hits'), medkit: aNumber('The medkit’s rating') },
    },
    { firstAid: 'Boxes healed by first aid' },
  ),
}

export const FIRST_AID = figures(
  { prefix: 'firstAid', topic: 'First aid', min: -20, max: 20 },
  {
    threshold: ['Threshold', 2],
    retry: ['Earlier tries', -2],
    indoors: ['Indoors', -1],
    street: ['In the street', -2],
    combat: ['In combat', -3],
    terrible: ['Terrible conditions', -4],
    noSupplies: ['No supplies', -3],
    awakened: ['Awakened or technomancer patient', -2],
    essence: ['Each 2 Essence lost', -1],
  },
)
