// Success rolls, and how their dice are read.
import { aFlag, aNumber, aText, named } from '@shared/effects/vocabulary'
import { LOCATIONS } from '@shared/systems/gurps/body-parts'
import { SPELL_KINDS } from '@shared/systems/gurps/sheet'
import { DAMAGE_TYPES } from '@shared/systems/gurps/weapons'
import { testNumbers, USES } from '../../effects/test-numbers'

const TESTS = {
  ranged: 'Ranged attacks',
  melee: 'Melee attacks',
  defence: 'Active defences',
  resistance: 'Knockdown, consciousness and death',
  other: 'Skill, attribute and other rolls',
}
export type TestKind = keyof typeof TESTS

export const OF_ATTACK = {
  weapon: aText('The weapon’s name'),
  damageType: aText('The type of damage', DAMAGE_TYPES),
  ranged: aFlag('It is a ranged attack'),
  firearm: aFlag('The weapon is a firearm'),
  thrown: aFlag('The weapon is thrown'),
  unarmed: aFlag('It is an unarmed attack'),
  aimedAt: aText('Where it is aimed', { ...LOCATIONS, random: 'A random location' }),
  yards: aNumber('The range in yards'),
  shots: aNumber('The shots fired'),
}

export const OF_DEFENCE = {
  ...OF_ATTACK,
  defence: aText('The defence', { dodge: 'Dodge', parry: 'Parry', block: 'Block', passive: 'Passive Defence' }),
  retreats: aFlag('The defender retreats'),
}

const LEVELS = testNumbers(TESTS, { name: 'level', label: 'Level', min: -99, max: 999, other: 'The opponent' })

export const TEST_LEVEL = {
  ...LEVELS,
  ranged: { ...LEVELS.ranged, variables: { uses: USES, ...OF_ATTACK } },
  melee: { ...LEVELS.melee, variables: { uses: USES, ...OF_ATTACK } },
  defence: { ...LEVELS.defence, variables: { uses: USES, ...OF_DEFENCE } },
}

export const OF_ROLL = { uses: USES, kind: aText('The kind of roll', TESTS), level: aNumber('The effective level') }

export const EDGES = named(
  { prefix: 'dice', topic: 'How dice are read', min: 2, max: 19, variables: OF_ROLL },
  {
    criticalSuccess: 'Highest total that is a critical success',
    failure: 'Lowest total that always fails',
    criticalFailure: 'Lowest total that is a critical failure',
  },
)

export const CONTEST = named(
  {
    ...{ prefix: 'contest', topic: 'How dice are read', min: -9999, max: 9999, other: 'The opponent' },
    variables: { margin: aNumber('Their own margin'), opposingMargin: aNumber('The opponent’s margin') },
  },
  { difference: 'Difference in a Quick Contest' },
)

export const OF_SPELL = {
  spell: aText('The spell’s name'),
  college: aText('Its college'),
  spellKind: aText('Its kind', SPELL_KINDS),
  energy: aNumber('The energy put into it'),
  level: aNumber('The caster’s level with it'),
}

const SPELL = { prefix: 'spell', topic: 'Spells', min: -99, max: 999, variables: OF_SPELL }

export const CASTING = {
  ...named({ ...SPELL, onForm: true as const, other: 'The subject' }, { casting: 'Roll to cast a spell' }),
  ...named({ ...SPELL, onForm: true as const, other: 'The caster' }, { resistance: 'Roll to resist a spell' }),
  ...named({ ...SPELL, onForm: true as const, min: 0 }, { cost: 'FP to cast a spell' }),
  ...named({ ...SPELL, min: 0 }, { upkeep: 'FP to maintain a spell' }),
  ...named({ ...SPELL, min: 1, max: 1e9 }, { seconds: 'Seconds that a spell lasts' }),
  ...named({ ...SPELL }, { others: 'Modifier for each spell that is on' }),
  ...named(
    { ...SPELL, min: -999, variables: { ...OF_SPELL, yards: aNumber('Yards to the subject') } },
    { distance: 'Modifier for the distance to a spell’s subject' },
  ),
}
