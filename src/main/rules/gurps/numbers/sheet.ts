// The numbers on a sheet.
import { aFlag, aNumber, aText, named, type NamedNumber } from '@shared/effects/vocabulary'
import { ATTRIBUTES, BASES, DIFFICULTIES, SENSES } from '@shared/systems/gurps/sheet'
import { constantGroup } from '../../effects/constants'
import { USES } from '../../effects/test-numbers'

export const WIDE = { min: -99_999, max: 99_999 }
const ATTRIBUTE = { topic: 'Attributes', ...WIDE }
const BOUGHT = aNumber('What was bought or sold')
const FLAG = { min: -999, max: 999, flag: true } as const

export const SCORE = {
  ...named(ATTRIBUTE, ATTRIBUTES),
  ...named(
    { ...ATTRIBUTE, variables: { bought: BOUGHT } },
    { hp: 'HP', fp: 'FP', will: 'Will', per: 'Perception', move: 'Basic Move' },
  ),
  ...named({ ...ATTRIBUTE, fractions: true as const, variables: { bought: BOUGHT } }, { speed: 'Basic Speed' }),
}

export const DERIVED = {
  ...named(ATTRIBUTE, { size: 'Size Modifier', liftingSt: 'Lifting ST', strikingSt: 'Striking ST' }),
  ...named(
    { topic: 'Load and movement', min: 0, max: 1e12, fractions: true as const },
    { basicLift: 'Basic Lift', load: 'Load carried' },
  ),
  ...named({ topic: 'Load and movement', min: 0, max: 4 }, { encumbrance: 'Level of encumbrance' }),
  ...named(
    { topic: 'Load and movement', min: 0, max: WIDE.max },
    { currentMove: 'Move, after load and wounds', airMove: 'Move in the air' },
  ),
}

/** Rolls that start from an attribute. */
export const CHECK = {
  ...named(
    { topic: 'Senses and other checks', ...WIDE },
    {
      ...SENSES,
      fright: 'Fright Checks',
      fitness: 'HT rolls',
      consciousness: 'Bonus to stay conscious',
      survival: 'Bonus to death checks',
    },
  ),
  ...named(
    { topic: 'Senses and other checks', ...WIDE, onForm: true as const, other: 'Whoever reacts' },
    { reaction: 'Bonus to reactions' },
  ),
}

export const FRIGHT = constantGroup(
  { prefix: 'fright', topic: 'Senses and other checks', min: 3, max: 99 },
  { limit: ['Highest level of a Fright Check', 13] },
)

const OF_SKILL = {
  uses: USES,
  base: aText('The attribute that it is based on', BASES),
  difficulty: aText('Its difficulty', DIFFICULTIES),
  pointsIn: aNumber('The points in it'),
}

export const SKILL = {
  ...named(
    { topic: 'Skills', ...WIDE, variables: OF_SKILL },
    { skillLevel: 'Level of a skill', skillDefault: 'Level of an untrained skill' },
  ),
  ...named(
    { topic: 'Spells', ...WIDE, variables: { ...OF_SKILL, college: aText('Its college') } },
    { spells: 'Level of a spell' },
  ),
  ...named(
    { topic: 'Skills', ...WIDE, variables: { uses: USES, pointsIn: OF_SKILL.pointsIn } },
    { techniqueLevel: 'Level of a technique' },
  ),
  ...named(
    { topic: 'Skills', ...WIDE, variables: { uses: USES, weapon: aText('The weapon’s name') } },
    { weaponLevel: 'Level with a weapon' },
  ),
}

const DEFENCE = { topic: 'Defences', ...WIDE }
const SKILL_BEHIND = aNumber('The level of the skill behind it')

export const DEFENCES = {
  ...named(DEFENCE, { dodge: 'Dodge', shield: 'Shield’s Defence Bonus' }),
  ...named({ ...DEFENCE, variables: { level: SKILL_BEHIND } }, { block: 'Block' }),
  ...named(
    {
      ...DEFENCE,
      variables: { level: SKILL_BEHIND, uses: USES, weapon: aText('The weapon’s name'), unarmed: aFlag('Bare-handed') },
    },
    { parry: 'Parry' },
  ),
}

/** Injury Tolerance. */
export const TOLERANCES = named(
  { topic: 'Unusual bodies', ...FLAG },
  {
    unliving: 'Unliving body',
    homogenous: 'Homogenous body',
    diffuse: 'Diffuse body',
    noBlood: 'No Blood',
    noBrain: 'No Brain',
    noEyes: 'No Eyes',
    noHead: 'No Head',
    noNeck: 'No Neck',
    noVitals: 'No Vitals',
  },
)
export type Tolerance = keyof typeof TOLERANCES

/** Each amount that is added is a vulnerability of its own, which multiplies the wound by so much. */
export const VULNERABILITIES = named(
  { topic: 'Vulnerability: add its multiple', min: -999, max: 9999 },
  {
    vulnerableCrushing: 'Vulnerable to crushing',
    vulnerableCutting: 'Vulnerable to cutting',
    vulnerableImpaling: 'Vulnerable to impaling',
    vulnerablePiercing: 'Vulnerable to piercing',
    vulnerableBurning: 'Vulnerable to burning',
    vulnerableCorrosion: 'Vulnerable to corrosion',
    vulnerableToxic: 'Vulnerable to toxic',
    vulnerable: 'Vulnerable to something else',
  },
)
export type VulnerabilityKind = keyof typeof VULNERABILITIES

/** What a character either has or lacks. */
export const FEATURES = {
  ...named(
    { topic: 'Traits', ...FLAG },
    {
      reflexes: 'Combat Reflexes',
      timeSense: 'Enhanced Time Sense',
      ambidexterity: 'Ambidexterity',
      peripheral: 'Peripheral Vision',
      allRound: '360° Vision',
      flight: 'Flight',
      highPain: 'High Pain Threshold',
      lowPain: 'Low Pain Threshold',
      unfazeable: 'Unfazeable',
      unkillable: 'No death checks',
      unstoppable: 'No rolls against knockdown or unconsciousness',
      tireless: 'Never loses FP',
      constricts: 'Constriction Attack',
      breathless: 'Does not breathe',
      brittle: 'Brittle: crippled parts break off, and a failed death check shatters',
      unhealing: 'No natural healing',
      impulsive: 'Declares first',
      careful: 'Declares last',
      reloadingRig: 'Cleric’s reloading rig',
    },
  ),
  ...named(
    { topic: 'Hindrances', ...FLAG },
    {
      unable: 'Can only Do Nothing',
      helpless: 'Has no active defence',
      noWeaponArm: 'The weapon arm is useless',
      noOffArm: 'The off arm is useless',
      guardDown: 'Evaluate and Feint count double against them',
      openEye: 'A hit on the head strikes an eye',
      staysOut: 'Does not come round in the usual time',
    },
  ),
  ...TOLERANCES,
}
export type Feature = keyof typeof FEATURES

export const GRADES = {
  ...named({ topic: 'Traits', min: 0, max: 999 }, { luck: 'Grades of Luck' }),
  ...named({ topic: 'Unusual bodies', min: 0, max: 999 }, { damageReduction: 'Damage Reduction, as a divisor' }),
}

export const RECOVERY = {
  ...named(
    { topic: 'Healing', ...WIDE, variables: { physician: aFlag('A physician cares for them') } },
    { healing: 'Daily roll to heal' },
  ),
  ...named({ topic: 'Healing', min: 1, max: WIDE.max }, { healedEachDay: 'HP healed on a good day' }),
}

/** What traits and gear most often change. */
export const USUAL_TARGETS = {
  ...SCORE,
  size: DERIVED.size,
  lifting: DERIVED.liftingSt,
  striking: DERIVED.strikingSt,
  ...CHECK,
  spells: SKILL.spells,
  ...DEFENCES,
  healing: RECOVERY.healing,
  ...GRADES,
  ...FEATURES,
  ...VULNERABILITIES,
} satisfies Record<string, NamedNumber>
export type UsualTarget = keyof typeof USUAL_TARGETS
