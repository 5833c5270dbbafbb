import * as spells from '@rules/sr4/magic/common-spells'
import { adding, type Effect } from '@shared/model/effects'
import { MAIN_ATTRIBUTE_KEYS, MAIN_ATTRIBUTES } from '@shared/systems/sr4/attributes'
import { SPELL_CATEGORIES, SPIRIT_KINDS, type Spell } from '@shared/systems/sr4/sheet'
import { sameName } from '@shared/text'
import type { XmlElement } from '../xml'
import { descendantsOf, flagOf, listIn, nameOf, ratingIn, textOf, titleOf, type Save } from './save'

const KNOWN: [RegExp, Effect[], Spell['resistedBy']?][] = [
  [/^armou?r$/i, spells.ARMOURING],
  [/^increase reflexes$/i, spells.QUICKENING],
  [/^combat sense$/i, spells.FOREWARNING],
  [/^deflection$/i, spells.DEFLECTING],
  [/^(mass )?confusion$/i, spells.CONFUSING, 'wil'],
  [/^chaos$|^chaotic world$/i, spells.CONFUSING, 'int'],
]

/** Chummer records nothing of what a spell does, so the commonest are known by name. */
export function knownSpell(name: string): Pick<Spell, 'effects' | 'resistedBy'> {
  const [, way, attribute = ''] = /^(increase|decrease) (\w+)$/i.exec(name) ?? []
  const key = MAIN_ATTRIBUTE_KEYS.find(
    (each) => sameName(each, attribute) || sameName(MAIN_ATTRIBUTES[each], attribute),
  )
  if (key && sameName(way ?? '', 'increase')) return { effects: spells.raising(key), resistedBy: 'none' }
  if (key) return { effects: spells.lowering(key), resistedBy: key }
  const [, effects = [], resistedBy = 'none'] = KNOWN.find(([pattern]) => pattern.test(name)) ?? []
  return { effects, resistedBy }
}

/** A spellcasting focus whose category the file does not give has a box on the cast form. */
export function focusEffects(gear: XmlElement): Effect[] {
  if (!flagOf(gear, 'bonded')) return []
  const category = Object.keys(SPELL_CATEGORIES).find((each) => titleOf(gear).toLowerCase().includes(each))
  if (/^sustaining focus/i.test(nameOf(gear)))
    return adding({ 'spell.sustaining': 2 }, `lowestForce("${category ?? 'any'}") <= ${ratingIn(gear)}`)
  if (/^counterspelling focus/i.test(nameOf(gear)))
    return adding({ 'spell.counterspelling': ratingIn(gear) }, category && `category = "${category}"`)
  const [, act] = /^(summon|bind|banish)ing focus/i.exec(nameOf(gear)) ?? []
  if (act) {
    const kind = Object.keys(SPIRIT_KINDS).find((each) => new RegExp(`\\b${each}\\b`, 'i').test(titleOf(gear)))
    const when = `conjuring = "${act.toLowerCase()}"${kind ? ` and spirit = "${kind}"` : ''}`
    return adding({ 'conjuring.dice': ratingIn(gear) }, when).map((each) => ({
      ...each,
      box: kind ? '' : nameOf(gear),
    }))
  }
  if (!/^spellcasting focus/i.test(nameOf(gear))) return []
  const dice = adding({ 'casting.dice': ratingIn(gear) }, category && `category = "${category}"`)
  return category ? dice : dice.map((each) => ({ ...each, box: 'Spellcasting focus' }))
}

/** The Force of a bonded weapon focus that names this weapon or is fitted to it, or else 0. */
export function weaponFocusOn(save: Save, weapon: XmlElement): number {
  const names = [nameOf(weapon), textOf(weapon, 'weaponname')].filter(Boolean)
  const named = listIn(save.root, 'gears', 'gear').filter((gear) =>
    names.some((name) => sameName(name, textOf(gear, 'extra'))),
  )
  const foci = [...named, ...descendantsOf(weapon)].filter(
    (each) => /^weapon focus$/i.test(textOf(each, 'name')) && flagOf(each, 'bonded'),
  )
  return Math.max(0, ...foci.map((each) => save.rating(each)))
}
