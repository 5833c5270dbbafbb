// The numbers of close combat, of area fire, and of what comes after a fight.
import { aFlag, aNumber, named } from '@shared/effects/vocabulary'
import { constantGroup } from '../../effects/constants'

const CLOSE = { topic: 'Close combat', min: -20, max: 20 }
const YARDS = aNumber('The distance in yards')

export const HOLD = constantGroup(
  { ...CLOSE, prefix: 'hold' },
  {
    dx: ['DX while grappled', -4],
    dodge: ['Dodge while grappled', -1],
    parry: ['Parry and Block while grappled', -2],
    twoHands: ['Keeping a hold with two hands', 5],
    pin: ['Keeping a pin, on top of that', 5],
    lock: ['Keeping a lock, on top of that', 4],
    stunned: ['Keeping a hold while stunned', -4],
    oneHand: ['Choking with one hand', -5],
    size: ['Pinning, for each step of size larger', 3],
    freeHands: ['Pinning, with more free hands', 3],
    pinSeconds: ['Seconds between tries against a pin', 10],
    choking: ['FP for each turn of being choked', 1],
  },
)

export const BARE_HANDED = constantGroup(
  { ...CLOSE, prefix: 'bareHand' },
  {
    parry: ['Parrying a swung weapon with a bare hand', -3],
    trained: ['Wounding a parried limb that uses Judo or Karate', -4],
  },
)

export const EFFORT = constantGroup(
  { ...CLOSE, prefix: 'effort', min: 0 },
  { cost: ['FP for extra effort', 1], defence: ['Feverish Defence', 2] },
)

export const FOOTING = named(
  { ...CLOSE, prefix: 'knockback', min: -999, max: 999, variables: { yards: YARDS } },
  { footing: 'Roll to stay on one’s feet' },
)

export const MOVEMENT = constantGroup(
  { prefix: 'movement', topic: 'Load and movement', min: 0, max: 20 },
  {
    kneeling: ['Further movement points for each hex while kneeling', 2],
    ally: ['Further movement points for an ally’s hex', 1],
  },
)

export const LINE_OF_FIRE = constantGroup(
  { prefix: 'sight', topic: 'Attack modifier', min: -20, max: 20 },
  {
    partial: ['Shooting at someone in partial cover', -2],
    good: ['Shooting at someone in good cover', -4],
    figure: ['Each figure in the line of fire', -4],
    unseen: ['Casting on a subject who is out of sight', -5],
  },
)

const FIRE = { topic: 'Explosions and area fire', min: -20, max: 99 }

export const AREA_FIRE = constantGroup(
  { ...FIRE, prefix: 'fire' },
  {
    low: ['Shooting at someone who kneels or lies', -2],
    ground: ['Aiming at the ground', 4],
    dive: ['Diving from an explosion', 3],
    reach: ['Yards that a blast reaches for each die', 2],
    fragmentReach: ['Yards that fragments reach for each die', 5],
    fragmentSkill: ['Level at which fragments attack', 15],
    suppression: ['Highest level of suppression fire', 6],
    mounted: ['Highest level of suppression fire from a mount', 8],
  },
)

export const BLAST = {
  ...named(
    { ...FIRE, prefix: 'blast', min: 0, max: 99_999, variables: { yards: YARDS, basic: aNumber('The full damage') } },
    { damage: 'Damage from a blast at a distance' },
  ),
  ...named(
    { ...FIRE, prefix: 'blast', min: 0, variables: { yards: YARDS, margin: aNumber('The attack’s margin') } },
    { scatter: 'Yards by which a miss scatters' },
  ),
  ...named(
    { ...FIRE, prefix: 'shot', min: 1, max: 999, variables: { pellets: aNumber('The pellets in a shell') } },
    { mass: 'Multiple of damage and DR for shot at very close range' },
  ),
}

const AFTER = { topic: 'After a fight', min: 0, max: 9999 }

export const AFTERMATH = {
  ...named(
    { ...AFTER, prefix: 'fight', variables: { seconds: aNumber('The seconds that it lasted') } },
    { fatigue: 'FP that a fight costs' },
  ),
  ...named(
    {
      ...AFTER,
      prefix: 'firstAid',
      variables: { techLevel: aNumber('The tech level'), bandaging: aFlag('It is only a bandage') },
    },
    { healed: 'HP that First Aid restores' },
  ),
  ...named({ ...AFTER, prefix: 'waking', min: 1 }, { minutes: 'Minutes until they may come round' }),
  ...named({ ...AFTER, topic: 'Injury', prefix: 'fall', variables: { yards: YARDS } }, { speed: 'Speed of a fall' }),
}

export const TALENT = constantGroup(
  { prefix: 'study', topic: 'Character points', min: 0, max: 20 },
  { talent: ['Percentage of study that a level of Talent saves', 10] },
)
