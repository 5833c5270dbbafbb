import { aFlag, aNumber, named, type NamedNumber, type Names } from '@shared/effects/vocabulary'
import { constantGroup } from '../../effects/constants'
import { USES } from '../../effects/test-numbers'
import { CONJURED } from '../spirits/numbers'
import { ATTACK, BLADE, COMPENSATION, GUN, HIT } from './combat'
import { CAST, SPELL } from './magic'

const ANY_TEST = { uses: USES, defaulting: aFlag('The roller is defaulting') }

function pool(kind: string, label: string, within: string[], other: string, variables: Names = {}): NamedNumber {
  return {
    name: `${kind}.dice`,
    label,
    topic: 'Dice pools',
    min: -200,
    max: 200,
    onForm: true,
    other,
    variables: { ...ANY_TEST, ...variables },
    ...(kind !== 'test' && { within: ['test', ...within].map((wider) => `${wider}.dice`) }),
  }
}

const [anyone, target, attacker] = ['The other party', 'The target', 'The attacker']
const gun = { ...GUN, recoilCompensation: COMPENSATION }

export const TEST_DICE = {
  test: pool('test', 'Dice for every test', [], anyone),
  ranged: pool('ranged', 'Dice for a ranged attack', [], target, {
    ...gun,
    range: aNumber('The range in metres'),
    rounds: aNumber('Rounds in this attack'),
  }),
  suppression: pool('suppression', 'Dice for suppressive fire', ['ranged'], target, gun),
  melee: pool('melee', 'Dice for a melee attack', [], target, BLADE),
  defence: pool('defence', 'Dice for any defence', [], attacker, {
    ...ATTACK,
    fullDefence: aFlag('They are on full defence'),
  }),
  resistance: pool('resistance', 'Dice to resist damage', [], attacker, {
    ...HIT,
    dv: aNumber('The DV to resist'),
    armour: aNumber('The armour, with AP'),
  }),
  drain: pool('drain', 'Dice to resist drain', [], anyone, { ...CAST, drain: aNumber('The drain') }),
  toxin: pool('toxin', 'Dice to resist a toxin', [], anyone),
  initiative: pool('initiative', 'Dice for initiative', [], anyone),
  other: pool('other', 'Dice for skill, attribute and other tests', [], anyone),
  casting: pool('casting', 'Dice to cast a spell', ['other'], target, SPELL),
  spellResistance: pool('spellResistance', 'Dice to resist a spell', ['other'], 'The caster', CAST),
  conjuring: pool('conjuring', 'Dice to summon, bind or banish', ['other'], anyone, CONJURED),
  astralCombat: pool('astralCombat', 'Dice for an astral attack', ['other'], target),
  matrix: pool('matrix', 'Dice for a Matrix test', ['other'], anyone),
  matrixResistance: pool('matrixResistance', 'Dice to resist Matrix damage and biofeedback', [], anyone),
  fading: pool('fading', 'Dice to resist fading', [], anyone),
  surprise: pool('surprise', 'Dice for a Surprise test', ['other'], anyone),
  firstAid: pool('firstAid', 'Dice for first aid', ['other'], 'The patient'),
}
export type TestKind = Exclude<keyof typeof TEST_DICE, 'test'>

const reading = {
  prefix: 'dice',
  topic: 'How dice are read',
  variables: {
    uses: USES,
    pool: aNumber('The dice that are rolled'),
    withEdge: aFlag('Edge is spent on the roll'),
    rushed: aFlag('The test is rushed'),
  },
}

export const READING = {
  ...named({ ...reading, min: 2, max: 6 }, { hitOn: 'Lowest face that is a hit' }),
  ...named({ ...reading, min: 0, max: 5 }, { badFaces: 'Highest face that counts toward a glitch' }),
  ...named({ ...reading, min: 0, max: 999 }, { glitchAt: 'Dice that make a glitch' }),
  ...named({ ...reading, min: 1, max: 999 }, { limit: 'Most hits that count' }),
  ...named({ ...reading, min: 0, max: 9, flag: true } as const, { ruleOfSix: 'Sixes are rolled again' }),
}

const results = { prefix: 'test', topic: 'How dice are read', min: 0, max: 999 }
const hits = aNumber('The hits')
export const RESULTS = {
  ...named({ ...results, max: 99 }, { edge: 'Dice that a point of Edge adds' }),
  ...named({ ...results, min: 1 }, { critical: 'Net hits for a critical success' }),
  ...named(
    { ...results, min: -999, variables: { hits, against: aNumber('The threshold, or the opponent’s hits') } },
    { netHits: 'Net hits of a test' },
  ),
  ...named(
    { ...results, variables: { hits, gathered: aNumber('The hits so far') } },
    { gathered: 'Hits gathered in an extended test' },
  ),
  ...named(
    { ...results, variables: { lost: aNumber('The die that was rolled'), gathered: aNumber('The hits so far') } },
    { setback: 'Hits kept after a glitch in an extended test' },
  ),
}

export const BUYING = constantGroup(
  { prefix: 'buying', topic: 'Buying hits', min: 1, max: 20 },
  { dice: ['Dice for each bought hit', 4] },
)
