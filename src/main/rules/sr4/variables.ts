// What formulas know of any character.
import { aFlag, aNumber, aText } from '@shared/effects/vocabulary'
import { ATTRIBUTE_KEYS, ATTRIBUTES } from '@shared/systems/sr4/attributes'
import { METATYPES, TALENTS, TRADITIONS } from '@shared/systems/sr4/sheet'
import { CONDITIONS, PLANES, type Condition } from '@shared/systems/sr4/status'
import { balance, earned } from '../campaign/ledger'
import { spiritVariables } from '../campaign/spirits/services'
import type { Vocabulary } from '../core/game'
import { armourRating } from './character/armour'
import { has } from './character/conditions'
import { edgeLeft } from './character/edge'
import { nerveOf } from './character/nerve'
import { finalRating, skillNamed } from './character/pools'
import { essenceOf } from './character/ratings'
import { isDying, isOut, woundModifier } from './character/wounds'
import type { Sr4, Sr4Character, Sr4Play } from './kit'
import { isToxinProof, PROTECTION, toxinProtection } from './toxins/protection'
import { passesOf } from './turn/fighters'

type Variable = Vocabulary<Sr4>['variables'][string]
type Reader<T> = (play: Sr4Play, character: Sr4Character, argument: string) => T

const number = (label: string, of: Reader<number>): Variable => ({ ...aNumber(label), of })
const flag = (label: string, of: Reader<boolean>): Variable => ({ ...aFlag(label), of })
const text = (label: string, options: Record<string, string>, of: Reader<string>): Variable => ({
  ...aText(label, options),
  of,
})

const attributes = ATTRIBUTE_KEYS.map((key) => [
  key,
  number(ATTRIBUTES[key], (play, character) => finalRating(play, character, key)),
])

const conditions = (Object.keys(CONDITIONS) as Condition[]).map((id) => [
  id.replace(/-(\w)/g, (_dash, letter: string) => letter.toUpperCase()),
  flag(CONDITIONS[id], (_play, character) => has(character, id)),
])

export const VARIABLES: Record<string, Variable> = {
  ...Object.fromEntries(attributes),
  skill: {
    ...number('The rating of a skill, or 0', (_play, character, name) => skillNamed(character, name)?.rating ?? 0),
    takes: 'text',
  },
  essence: number('Essence', (play, character) => essenceOf(play, character).value),
  grade: number('Grade of initiation', (_play, { sheet }) => sheet.grade),
  metatype: text('Metatype', METATYPES, (_play, { sheet }) => sheet.metatype),
  talent: text('Talent', TALENTS, (_play, { sheet }) => sheet.talent),
  tradition: text('Tradition', TRADITIONS, (_play, { sheet }) => sheet.tradition),
  ballistic: number('Ballistic armour', (play, character) => armourRating(play, character, 'ballistic').value),
  impact: number('Impact armour', (play, character) => armourRating(play, character, 'impact').value),
  passes: number('Initiative passes', (play, character) => passesOf(play, character).value),
  edgeLeft: number('Edge left', edgeLeft),
  karmaEarned: number('Karma earned', (play, character) => earned(play, character, 'karma')),
  karma: number('Karma to spend', (play, character) => balance(play, character, 'karma').value),
  nuyen: number('Nuyen', (play, character) => balance(play, character, 'nuyen').value),
  physical: number('Boxes of Physical damage', (_play, { status }) => status.physical),
  stun: number('Boxes of Stun damage', (_play, { status }) => status.stun),
  woundModifier: number('Wound modifier', woundModifier),
  wounded: flag('Wounded', (_play, { status }) => status.physical + status.stun > 0),
  down: flag('Unconscious, dying or dead', isOut),
  dying: flag('Dying', isDying),
  ...Object.fromEntries(conditions),
  plane: text('Where the mind is', PLANES, (_play, { status }) => status.plane),
  astral: flag('Astral', (_play, { status }) => status.plane === 'astral'),
  ...spiritVariables<Sr4>((play, character) => character.sheet.spirit?.force ?? finalRating(play, character, 'mag')),
  nerve: number('Dice against fear', (play, character) => nerveOf(play, character, 'fear').value),
  [PROTECTION]: { ...number('Dice of protection against a toxin of this vector', toxinProtection), takes: 'text' },
  toxinProof: { ...flag('No toxin of this vector can reach them', isToxinProof), takes: 'text' },
  sustaining: flag('Sustaining a spell', (_play, { status }) => status.sustained.length > 0),
}
