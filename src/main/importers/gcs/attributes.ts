import { courage, senseAbility } from '@rules/gurps/character/abilities'
import { basicMove, basicSpeed, score } from '@rules/gurps/character/scores'
import { isAttribute, scoreCost } from '@rules/gurps/creation/point-totals'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { keysOf } from '@shared/systems/gurps/body'
import { SCORES, SENSES, type Score } from '@shared/systems/gurps/sheet'
import { formatNumber } from '@shared/text'
import { ATTRIBUTE_KINDS } from './effects'
import { readOwnAttributes } from './own-attributes'
import type { Reading } from './reading'
import { calculated } from './rows'
import { addTrait } from './traits'
import { clamped, isYes, nodeOf, nodesOf, numberOf, tokenOf, type Node } from './values'

const AVERAGE = 10
const FLAT_KEYS: Record<Score, string> = {
  st: 'ST',
  dx: 'DX',
  iq: 'IQ',
  ht: 'HT',
  will: 'will_adj',
  per: 'per_adj',
  hp: 'HP_adj',
  fp: 'FP_adj',
  speed: 'speed_adj',
  move: 'move_adj',
}
export const ATTRIBUTE_KEYS = [
  ...Object.values(FLAT_KEYS),
  'attributes',
  'hp_damage',
  'fp_damage',
  'current_hp',
  'current_fp',
]

function entryFor(file: Node, kind: string): Node {
  return nodesOf(file.attributes).find(({ attr_id }) => ATTRIBUTE_KINDS.get(tokenOf(attr_id)) === kind) ?? {}
}

/** A missing number is the usual one, but a garbled one must not pass for it. */
function numberFor(label: string, value: unknown): number | null {
  const number = numberOf(value)
  if (number === null && value !== undefined && value !== null && value !== '')
    throw new Refusal(`its ${label} is ${JSON.stringify(value).slice(0, 40)}, which is not a number`)
  return number
}

/** Levels above or below the base, with speed in quarters. */
function levelsOf(file: Node, key: Score): number {
  const flat = numberFor(SCORES[key], file[FLAT_KEYS[key]])
  const listed = numberFor(SCORES[key], entryFor(file, key).adj)
  const levels = listed ?? (flat === null ? 0 : flat - (isAttribute(key) ? AVERAGE : 0))
  return Math.floor(key === 'speed' ? levels * 4 : levels)
}

function valueOf(reading: Reading, key: Score): number {
  return key === 'speed'
    ? basicSpeed(reading.play, reading.character).value
    : (key === 'move' ? basicMove(reading.play, reading.character) : score(reading.play, reading.character, key)).value
}

function raise({ sheet }: Reading, key: Score, levels: number): void {
  if (isAttribute(key)) sheet.attributes[key] = clamped(sheet.attributes[key] + levels, 0, 9999)
  else sheet.bought[key] = clamped(sheet.bought[key] + levels, -9999, 9999)
}

function startsFromTen(file: Node, key: Score): boolean {
  const settings = nodeOf(file.settings)
  return (key === 'will' || key === 'per') && isYes(settings[`base_${key}_on_10`] ?? settings.base_will_and_per_on_10)
}

/** Returns what the file charges for it. */
function readScore(reading: Reading, key: Score): number {
  const { file, features } = reading
  const levels = levelsOf(file, key)
  raise(reading, key, levels + (startsFromTen(file, key) ? AVERAGE - valueOf(reading, 'iq') : 0))
  const { value, points } = calculated(entryFor(file, key))
  const stated = numberOf(value)
  // A sheet may have its own formula for any attribute.
  if (stated !== null) {
    raise(reading, key, Math.floor((stated - valueOf(reading, key)) * (key === 'speed' ? 4 : 1)))
    if (stated !== valueOf(reading, key))
      reading.warn(
        `${SCORES[key]} is ${formatNumber(stated)} in the file, and ${formatNumber(valueOf(reading, key))} here.`,
      )
  }
  const reductions = features.filter(({ type, node }) => type === 'cost_reduction' && tokenOf(node.attribute) === key)
  const percentOff = levels > 0 ? Math.min(80, sum(reductions.map(({ node }) => numberOf(node.percentage) ?? 0))) : 0
  return (
    numberOf(points) ??
    Math.ceil((scoreCost(reading.play, reading.character, key, levels).amount * (100 - percentOff)) / 100)
  )
}

/** Levels of a sense that were bought as an attribute become a trait. */
function readSenses(reading: Reading): void {
  for (const kind of [...keysOf(SENSES), 'fright'] as const) {
    const entry = entryFor(reading.file, kind)
    const [stated, points] = [numberOf(calculated(entry).value), numberOf(calculated(entry).points)]
    const now =
      kind === 'fright'
        ? courage(reading.play, reading.character)
        : senseAbility(reading.play, reading.character, kind).level
    const levels = clamped(stated === null ? (numberOf(entry.adj) ?? 0) : stated - now.value, -999, 999)
    const name = `${kind === 'fright' ? 'Fright Check' : SENSES[kind]}, as bought`
    if (levels !== 0 || points) addTrait(reading, name, points ?? 2 * levels, { [kind]: levels })
  }
}

/** Traits and gear must be on the sheet already, since the file's final values include them. */
export function readAttributes(reading: Reading): void {
  const charged = sum(keysOf(SCORES).map((key) => readScore(reading, key)))
  const difference = charged - sum(keysOf(SCORES).map((key) => scoreCost(reading.play, reading.character, key).amount))
  if (difference !== 0) addTrait(reading, 'Attribute costs as the file has them', difference, {})
  readSenses(reading)
  readOwnAttributes(reading)
}

export function lostFrom(reading: Reading, pool: 'hp' | 'fp'): number {
  const { file } = reading
  const left = numberOf(file[`current_${pool}`])
  const lost = numberOf(entryFor(file, pool).damage ?? file[`${pool}_damage`])
  return clamped(lost ?? (left === null ? 0 : score(reading.play, reading.character, pool).value - left), 0, 9999)
}
