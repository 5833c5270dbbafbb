import { critterPowerEffects } from '@rules/sr4/spirits/powers'
import { adding, effectsOfKind, MAX_EFFECTS } from '@shared/model/effects'
import { MAX_NAME_LENGTH } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { gearSchema } from '@shared/systems/sr4/gear'
import { qualitySchema } from '@shared/systems/sr4/items'
import { MAX_PASSES, type Sheet } from '@shared/systems/sr4/sheet'
import { addingFor } from '@shared/systems/sr4/skill-effects'
import type { XmlElement } from '../xml'
import { bonusesOf, inWords, outranked, type Bonus, type Improvement } from './improvements'
import { knownEffectsOf, occasionalEffectsOf } from './known-effects'
import { focusEffects } from './known-magic'
import { addToxin } from './known-toxins'
import { listIn, textOf, titleOf, type Carrier, type Save } from './save'

/** What the rules give every troll, which Chummer records as improvements. */
const TROLL_GIFTS = ['armour.ballistic', 'armour.impact', 'melee.reach']

/** Chummer's only bonuses to a blow's DV and AP are for bare hands. */
export function addBonus(
  carrier: Carrier,
  { number, amount, targets, when = /^melee\.(dv|ap)$/.test(number) ? 'unarmed' : '' }: Bonus,
): void {
  for (const effect of targets ? addingFor(number, amount, targets) : adding({ [number]: amount }, when)) {
    const alike = effectsOfKind([effect], 'change')[0]?.when
    const earlier = effectsOfKind(carrier.effects, 'change').find(
      (each) => each.target === number && each.when === alike && !each.box,
    )
    if (!earlier) carrier.effects.push(effect)
    else if (!number.startsWith('has.')) earlier.amount = String(Number(earlier.amount) + amount)
  }
  carrier.effects = effectsOfKind(carrier.effects, 'change').filter((each) => each.amount !== '0')
}

/** Rows for effects that come from nothing else on the sheet, one for each name. */
export function extraRows(save: Save, sheet: Sheet): (list: 'gear' | 'qualities', name: string) => Carrier {
  const rows = new Map<string, Carrier>()
  return (list, name) => {
    const known = rows.get(name)
    if (known) return known
    const fields = { id: save.newId(name), name: name.slice(0, MAX_NAME_LENGTH) }
    const row = (list === 'gear' ? gearSchema : qualitySchema).parse(fields)
    ;(sheet[list] as Carrier[]).push(row)
    rows.set(name, row)
    return row
  }
}

function isInborn({ origin, source }: Improvement): boolean {
  return /^Meta(type|variant)$/.test(origin) || /^Metatype/.test(textOf(source, 'qualitysource'))
}

/** Turns the file's improvements, and what is known of its items by name, into effects on the sheet's rows. */
export function applyEffects(save: Save, sheet: Sheet, improvements: Improvement[]): void {
  const extraRow = extraRows(save, sheet)
  const recorded = new Map<XmlElement | undefined, string[]>()
  const losers = outranked(improvements)
  const inborn = (): Carrier => extraRow('qualities', 'Metatype')

  function carrierOf(improvement: Improvement, number: string): Carrier {
    const own = improvement.source && save.carriers.get(improvement.source)
    if (isInborn(improvement) && (!own || TROLL_GIFTS.includes(number))) return inborn()
    return own ?? extraRow('gear', improvement.sourceName)
  }

  /** An item with as many effects as it can hold goes on in a row of its own. */
  function give(carrier: Carrier, bonus: Bonus): void {
    if (carrier.effects.length < MAX_EFFECTS / 2) addBonus(carrier, bonus)
    else give(extraRow('gear', `${carrier.name}, continued`), bonus)
  }

  for (const improvement of improvements) {
    const { source, sourceName, enabled, type, amount } = improvement
    const effects = bonusesOf(save, improvement)?.filter((effect) => effect.amount !== 0)
    recorded.set(source, [...(recorded.get(source) ?? []), ...(effects ?? []).map(({ number }) => number)])
    if (type === 'InitiativePassAdd' && enabled)
      sheet.initiativePasses = clamp(sheet.initiativePasses + amount, 1, MAX_PASSES)
    if (effects?.length === 0) continue
    if (!effects) save.warn(`${sourceName}: ${inWords(improvement)} is not applied.`)
    else if (!enabled) save.warn(`${sourceName}: ${inWords(improvement)} is switched off in the file.`)
    else if (losers.has(improvement))
      save.warn(`${sourceName}: ${inWords(improvement)} does not stack, and is left out.`)
    else for (const effect of effects) give(carrierOf(improvement, effect.number), effect)
  }

  for (const [element, carrier] of save.carriers) {
    if (element.name === 'gear' && !recorded.has(element)) carrier.effects.push(...focusEffects(element))
    for (const [number, amount] of knownEffectsOf(element))
      if (!recorded.get(element)?.includes(number)) addBonus(carrier, { number, amount })
    if (!recorded.get(element)?.includes('skill.dice') && carrier.effects.length < MAX_EFFECTS / 2)
      carrier.effects.push(...occasionalEffectsOf(element))
    if (element.name === 'critterpower') carrier.effects.push(...critterPowerEffects(titleOf(element)))
  }

  for (const element of listIn(save.root, 'gears', 'gear')) {
    const row = sheet.gear.find((each) => each === save.carriers.get(element))
    if (row) addToxin(save, element, row)
  }

  if (sheet.metatype === 'troll' && improvements.some(isInborn)) {
    for (const number of TROLL_GIFTS) addBonus(inborn(), { number, amount: -1 })
    if (inborn().effects.length === 0) sheet.qualities = sheet.qualities.filter((each) => each !== inborn())
  }
}
