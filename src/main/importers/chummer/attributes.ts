import { encumbrance, excessArmour } from '@rules/sr4/character/armour'
import { finalRating, skillDiceTerms } from '@rules/sr4/character/pools'
import { essenceLost, essenceOf, ratingOf, tidy } from '@rules/sr4/character/ratings'
import type { Sr4Character, Sr4Play } from '@rules/sr4/kit'
import { Refusal } from '@shared/model/result'
import { clamp, sum } from '@shared/numbers'
import { ATTRIBUTES, MAIN_ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { MAX_RATING } from '@shared/systems/sr4/items'
import type { Sheet } from '@shared/systems/sr4/sheet'
import { formatNumber, listOf, sameName, signed } from '@shared/text'
import type { XmlElement } from '../xml'
import { addBonus, extraRows } from './effects'
import { evaluate } from './formula'
import type { Improvement } from './improvements'
import { flagOf, listIn, textOf, type Save } from './save'
import { skillNameOf } from './traits'

const USUAL_ESSENCE = 6

function elementOf(save: Save, key: string): XmlElement | undefined {
  return listIn(save.root, 'attributes', 'attribute').find((each) => sameName(textOf(each, 'name'), key))
}

function numberIn(save: Save, key: string, field: string): number | null {
  const value = evaluate(textOf(elementOf(save, key), field))
  return value === null ? null : clamp(Math.round(value), 0, MAX_RATING)
}

export function readAttributes(save: Save): Sheet['attributes'] {
  const natural = (key: string): number | null => numberIn(save, key, 'value') ?? numberIn(save, key, 'totalvalue')
  const missing = MAIN_ATTRIBUTE_KEYS.filter((key) => natural(key) === null)
  if (missing.length > 0) throw new Refusal(`it gives no number for ${listOf(missing.map((key) => ATTRIBUTES[key]))}`)
  const main = MAIN_ATTRIBUTE_KEYS.map((key) => {
    if (natural(key) === 0) save.warn(`${ATTRIBUTES[key]} is 0 in the file, and 1 on the sheet.`)
    return [key, natural(key) || 1]
  })
  const special = (key: string): number => (flagOf(save.root, `${key}enabled`) ? (natural(key) ?? 0) : 0)
  return { ...Object.fromEntries(main), edg: natural('edg') ?? 0, mag: special('mag'), res: special('res') }
}

function matchEssence(save: Save, play: Sr4Play, character: Sr4Character): void {
  const { sheet } = character
  sheet.essence = numberIn(save, 'ess', 'metatypemax') ?? USUAL_ESSENCE
  const [wanted, own] = [evaluate(textOf(save.root, 'totaless')), essenceOf(play, character).value]
  if (wanted === null || wanted === own) return
  sheet.essence = clamp(tidy(sheet.essence + wanted - own), 0, MAX_RATING)
  // Chummer rounds to two places.
  if (Math.abs(wanted - own) > 0.02)
    save.warn(
      `Essence is ${formatNumber(wanted)} in the file and ${formatNumber(own)} by its implants. Natural Essence makes up the difference.`,
    )
}

/** Military and form-fitting armour hinder less than their ratings say. The file's own encumbrance tells by how much. */
function matchEncumbrance(play: Sr4Play, character: Sr4Character, improvements: Improvement[]): void {
  const penalties = improvements.filter(({ origin, target }) => origin === 'ArmorEncumbrance' && target === 'AGI')
  const wanted = -sum(penalties.map(({ amount }) => amount))
  const [heaviest] = character.sheet.armour.filter(({ worn }) => worn).sort((a, b) => b.ballistic - a.ballistic)
  if (heaviest && encumbrance(play, character).value !== wanted)
    addBonus(heaviest, { number: 'armour.allowance', amount: excessArmour(play, character) - 2 * wanted })
}

/** Makes every attribute come out as Chummer showed it, and lists whatever the effects did not explain. */
export function matchTotals(save: Save, play: Sr4Play, character: Sr4Character, improvements: Improvement[]): void {
  const { sheet } = character
  const extraRow = extraRows(save, sheet)
  for (const key of MAIN_ATTRIBUTE_KEYS) {
    const total = numberIn(save, key, 'totalvalue')
    // Encumbrance that was held back at a rating of 1 takes its share of whatever is added.
    const heldBack =
      key === 'agi' || key === 'rea'
        ? encumbrance(play, character).value - ratingOf(play, character, key) + finalRating(play, character, key)
        : 0
    const gap =
      total && total !== finalRating(play, character, key) ? total - finalRating(play, character, key) + heldBack : 0
    if (gap !== 0) {
      addBonus(extraRow('qualities', 'Chummer’s totals'), { number: `attribute.${key}`, amount: gap })
      save.warn(
        `${ATTRIBUTES[key]} is ${total} in the file, ${signed(gap)} from what its items give. The quality “Chummer’s totals” holds the difference.`,
      )
    }
    // Body comes first, and encumbrance follows from it.
    if (key === 'bod' && total) matchEncumbrance(play, character, improvements)
  }
  matchEssence(save, play, character)
  const spent = -sum(improvements.filter(({ origin }) => origin === 'EdgeUse').map(({ amount }) => amount))
  if (spent > 0) save.status.edgeSpent = Math.round(spent)
  else sheet.attributes.edg = numberIn(save, 'edg', 'totalvalue') ?? sheet.attributes.edg
  for (const key of ['mag', 'res'] as const) {
    const total = sheet.attributes[key] > 0 ? numberIn(save, key, 'totalvalue') : null
    if (total !== null) sheet.attributes[key] = Math.min(total + Math.max(0, essenceLost(play, character)), MAX_RATING)
  }
}

/** A mystic adept casts and conjures with only the Magic that is not given to powers. */
export function splitMagic(save: Save, sheet: Sheet): void {
  const given = sheet.talent === 'mystic-adept' ? save.whole(save.root, 'magsplitadept') : 0
  const skills = sheet.skills.filter(({ attribute }) => attribute === 'mag').map(({ name }) => name)
  if (given === 0 || skills.length === 0) return
  const row = extraRows(save, sheet)('qualities', 'Magic given to powers')
  addBonus(row, { number: 'skill.dice', amount: -given, targets: skills })
}

/** Lists the skills whose pools Chummer showed differently, as with a skillsoft or a focus. */
export function comparePools(save: Save, play: Sr4Play, character: Sr4Character): void {
  const { sheet } = character
  const byName = new Map(sheet.skills.map((skill) => [skill.name, skill]))
  const differing = listIn(save.root, 'skills', 'skill').flatMap((element) => {
    const skill = byName.get(skillNameOf(element))
    const theirs = evaluate(textOf(element, 'totalvalue'))
    if (!skill || skill.native || !theirs) return []
    const helpers = skillDiceTerms(play, character, skill.name).map(({ amount }) => amount)
    const ours = finalRating(play, character, skill.attribute) + skill.rating + sum(helpers)
    return ours === theirs ? [] : `${skill.name} ${theirs}, here ${ours}`
  })
  if (differing.length > 0) save.warn(`Dice pools that differ in the file: ${differing.join('; ')}.`)
}
