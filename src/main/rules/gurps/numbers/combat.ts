// The numbers of a fight, from the turn order to the wound.
import { aFlag, aNumber, aText, named } from '@shared/effects/vocabulary'
import { LOCATIONS } from '@shared/systems/gurps/body-parts'
import { DAMAGE_TYPES } from '@shared/systems/gurps/weapons'
import { constantGroup } from '../../effects/constants'
import { USES } from '../../effects/test-numbers'
import { OF_ATTACK } from './rolls'
import { WIDE } from './sheet'

export const ORDER = {
  ...named(
    {
      prefix: 'order',
      topic: 'Turn order',
      ...WIDE,
      fractions: true as const,
      variables: { rolled: aNumber('What was rolled') },
    },
    { score: 'Score in the turn order' },
  ),
  ...named({ prefix: 'order', topic: 'Turn order', min: 0, max: 10 }, { dice: 'Dice rolled for the turn order' }),
}

export const LOCATION_PENALTIES = constantGroup(
  { prefix: 'location', topic: 'Penalty to hit', min: -20, max: 0 },
  {
    torso: ['Aiming at the torso', 0],
    vitals: ['Aiming at the vitals', -3],
    groin: ['Aiming at the groin', -3],
    skull: ['Aiming at the skull', -7],
    eye: ['Aiming at an eye', -9],
    face: ['Aiming at the face', -5],
    neck: ['Aiming at the neck', -5],
    arm: ['Aiming at an arm', -2],
    hand: ['Aiming at a hand', -4],
    leg: ['Aiming at a leg', -2],
    foot: ['Aiming at a foot', -4],
    wing: ['Aiming at a wing', -2],
    fin: ['Aiming at a fin', -4],
    tail: ['Aiming at a tail', -3],
  },
)

export const CRIPPLED = constantGroup(
  { prefix: 'crippled', topic: 'Injury', min: -20, max: 0 },
  {
    fin: ['DX with a crippled fin', -3],
    tail: ['DX with a crippled tail', -1],
    rudder: ['DX of a swimmer or flyer with a crippled tail', -2],
  },
)

const AIMING = { prefix: 'aim', topic: 'Hit locations', min: 0, max: 1 }

export const AIM = {
  ...named(
    { ...AIMING, flag: true as const },
    { random: 'Every hit has a random location', torso: 'An attack goes to the torso unless it is aimed' },
  ),
  ...named(
    { ...AIMING, min: -99, max: 99, impersonal: true as const },
    { groin: 'Least margin with which an 11 strikes the groin' },
  ),
}

const ATTACK_MODIFIER = { prefix: 'attack', topic: 'Attack modifier', min: -20, max: 20 }
const WITH_WEAPON = { variables: { uses: USES } }

export const ATTACK_MODIFIERS = {
  ...constantGroup(ATTACK_MODIFIER, {
    kneeling: ['Striking while kneeling', -2],
    lying: ['Striking while lying down', -4],
    offHand: ['Attacking with the off hand', -4],
    dual: ['Dual-Weapon Attack', -4],
    determined: ['All-Out Attack in melee', 4],
    allOutShot: ['All-Out Attack at range', 1],
    moving: ['Move and Attack in melee', -4],
    movingCap: ['Highest level of a Move and Attack in melee', 9],
    movingShot: ['Move and Attack at range, unless Bulk is worse', -2],
    wild: ['Wild Swing', -5],
    wildCap: ['Highest level of a Wild Swing', 9],
    behind: ['Striking behind with 360° Vision', -2],
    deceptive: ['Each level of Deceptive Attack', -2],
    evaluate: ['Each turn of Evaluate', 1],
    braced: ['Bracing an aimed weapon', 1],
  }),
  ...constantGroup({ ...ATTACK_MODIFIER, ...WITH_WEAPON }, { rapid: ['Rapid Strike', -6] }),
}

const ATTACKING = { prefix: 'attack', topic: 'Attacks', min: -999, max: 999 }
const OF_AIM = { uses: USES, accuracy: aNumber('The weapon’s Accuracy') }
const WITH_TARGET = { ...ATTACKING, other: 'The target', variables: OF_ATTACK }

export const ATTACK = {
  ...named(
    { ...WITH_TARGET, onForm: true as const },
    { defence: 'What an attack adds to the defence against it', damage: 'What an attack adds to its damage' },
  ),
  ...named({ ...WITH_TARGET, min: 0, max: 20 }, { mostDeceptive: 'Most levels of Deceptive Attack' }),
  ...named({ ...ATTACKING, min: 0, max: 20 }, { extra: 'Extra attacks each turn' }),
  ...named({ ...ATTACKING, min: -10, max: 0, other: 'The target' }, { darkness: 'Penalty for darkness' }),
  ...named({ ...WITH_TARGET, min: 1 }, { recoil: 'Recoil of a weapon' }),
  ...named(
    { ...WITH_TARGET, min: 0.1, max: 100, fractions: true as const },
    { divisor: 'Armour divisor of an attack' },
  ),
  ...named(
    { ...ATTACKING, variables: { dice: aNumber('The dice of damage') } },
    { strong: 'Damage for a strong All-Out Attack' },
  ),
  ...named(
    { ...ATTACKING, variables: { ...OF_AIM, seconds: aNumber('Seconds aimed') } },
    { accuracy: 'Accuracy of an aimed weapon', longAim: 'Bonus for aiming longer' },
  ),
  ...named(
    {
      ...ATTACKING,
      variables: {
        ...OF_AIM,
        shots: OF_ATTACK.shots,
        twoHanded: aFlag('The weapon takes both hands'),
        movePenalty: aNumber('The penalty for Move and Attack, or 0'),
      },
    },
    { unaimed: 'Bonus to a shot that is not aimed' },
  ),
  ...named(
    { ...ATTACKING, variables: { yards: OF_ATTACK.yards, targetSpeed: aNumber('The target’s yards a second') } },
    { range: 'Modifier for range and speed' },
  ),
  ...named({ ...ATTACKING, variables: { shots: OF_ATTACK.shots } }, { rapidFire: 'Bonus for rapid fire' }),
  ...named(
    {
      ...ATTACKING,
      min: 1,
      variables: { shots: OF_ATTACK.shots, recoil: aNumber('Recoil'), margin: aNumber('The margin of success') },
    },
    { hits: 'Hits from a burst' },
  ),
}

const DEFENCE_MODIFIER = { prefix: 'defence', topic: 'Defence modifier', min: -20, max: 20 }

export const DEFENCE_MODIFIERS = {
  ...constantGroup(DEFENCE_MODIFIER, {
    kneeling: ['Defending while kneeling', -2],
    lying: ['Defending while lying down', -3],
    stunned: ['Defending while stunned', -4],
    allOut: ['All-Out Defence', 2],
    side: ['Defending against the side', -2],
    behind: ['Defending against the rear with Peripheral Vision', -2],
    offHand: ['Parrying with the off hand', -2],
    dual: ['Facing two weapons', -1],
    retreat: ['Retreating from a Parry or Block', 1],
    nimbleRetreat: ['Retreating from a Dodge or a fencing Parry', 3],
  }),
  ...constantGroup({ ...DEFENCE_MODIFIER, ...WITH_WEAPON }, { parries: ['Each earlier parry', -4] }),
}

const DAMAGE = { topic: 'Damage', ...WIDE }

export const MUSCLE = {
  thr: {
    ...named({ ...DAMAGE, prefix: 'thrust', min: 1, max: 999 }, { dice: 'Dice of thrust damage' }),
    ...named({ ...DAMAGE, prefix: 'thrust' }, { adds: 'Adds to thrust damage' }),
  },
  sw: {
    ...named({ ...DAMAGE, prefix: 'swing', min: 1, max: 999 }, { dice: 'Dice of swing damage' }),
    ...named({ ...DAMAGE, prefix: 'swing' }, { adds: 'Adds to swing damage' }),
  },
}

const OF_BLOW = { location: aText('The location', LOCATIONS), damageType: OF_ATTACK.damageType }
const HARM = { topic: 'Injury', min: 0, max: WIDE.max, variables: OF_BLOW }
const BASIC = aNumber('The basic damage')

export const BLOW = {
  ...named(
    {
      ...DAMAGE,
      prefix: 'damage',
      min: 0,
      other: 'The target',
      variables: {
        ...OF_ATTACK,
        dice: aNumber('The dice of damage'),
        rolled: aNumber('What they showed'),
        margin: aNumber('The attack’s margin'),
      },
    },
    { basic: 'Basic damage of a hit', rolled: 'What the dice of damage count as' },
  ),
  ...named({ ...HARM, topic: 'Armour' }, { dr: 'Damage Resistance' }),
  ...named({ ...HARM, prefix: 'injury', fractions: true as const }, { multiplier: 'Wounding multiplier' }),
  ...named(
    { ...HARM, prefix: 'injury', variables: { ...OF_BLOW, basic: BASIC, dr: aNumber('The DR that it met') } },
    { blow: 'Injury from a blow', bluntTrauma: 'Blunt trauma', knockback: 'Yards of knockback' },
  ),
  ...named(
    { ...HARM, prefix: 'injury', min: 1, variables: { location: OF_BLOW.location } },
    { crippling: 'Least injury that cripples a part', major: 'Least injury that is a major wound' },
  ),
  ...named(
    { ...HARM, prefix: 'injury', variables: { location: OF_BLOW.location, injury: aNumber('The injury') } },
    { shockTaken: 'Shock from a wound' },
  ),
}

export const OF_WOUND = {
  ...OF_BLOW,
  damageType: aText('The type of damage', { ...DAMAGE_TYPES, none: 'None: HP lost outright' }),
  injury: aNumber('The HP lost'),
}

export const INJURY = {
  ...constantGroup({ prefix: 'injury', topic: 'Injury', min: 0, max: 20 }, { shock: ['Most shock', 4] }),
  ...constantGroup(
    { prefix: 'injury', topic: 'Injury', min: 1, max: 20 },
    {
      fatal: ['Multiple of HP below 0 that kills outright', 5],
      knockout: ['Failure of a knockdown roll that knocks out', 5],
    },
  ),
}
