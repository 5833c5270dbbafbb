import { linkOf } from '@rules/sr4/character/skill-list'
import { clamp } from '@shared/numbers'
import { MAIN_ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { MAX_PASSES } from '@shared/systems/sr4/sheet'
import type { Shelf } from '../catalogue-format'
import { childNamed, type XmlElement } from '../xml'
import { element, improvementsOf, pageOf } from './as-saved'
import { evaluate } from './formula'
import { readAlone } from './read-alone'
import { listIn, nameOf, textOf } from './save'

const FORCES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]

/** From “Bite: DV 4P, AP 0”, which may also give a reach. */
function naturalWeapon(text: string, at: (formula: string) => number): XmlElement[] {
  const [, formula = '', letter] = /DV:?\s*([\dF()+\-*/ ]+|\(?STR[^PS]*)([PS])/i.exec(text) ?? []
  if (!letter) return []
  const fields = {
    name:
      /^([^:(]+)[:(]/
        .exec(text)?.[1]
        ?.replace(/\bDV\b.*/, '')
        .trim() || 'Natural weapon',
    type: 'Melee',
    category: 'Unarmed',
    damage: `${/STR/i.test(formula) ? formula : at(formula)}${letter}`,
    ap: /AP:?\s*([+-]?\d+|-half)/i.exec(text)?.[1] ?? '-',
    reach: /Reach:?\s*\+?(\d)/i.exec(text)?.[1] ?? 0,
  }
  return [element('weapon', fields)]
}

/** An elemental attack does Magic in damage, against half of Impact armour. */
function elementalAttack(kind: string, magic: number): XmlElement {
  return element('weapon', {
    name: `Elemental attack${kind && ` (${kind})`}`,
    type: 'Ranged',
    category: 'Light Pistols',
    useskill: 'Exotic Ranged Weapon',
    damage: `${magic}${/electric/i.test(kind) ? 'S' : 'P'}`,
    ap: '-half',
    mode: 'SS',
    ammo: 0,
  })
}

function sheetOf(critter: XmlElement, force: number, shelf: Shelf): object {
  const at = (formula: string): number => clamp(Math.floor(evaluate(formula.replace(/F/g, String(force))) ?? 0), 0, 99)
  const bonus = childNamed(critter, 'bonus')
  const special = (key: string): number => {
    const added = listIn(critter, 'bonus', 'addattribute').find((each) => nameOf(each) === key)
    return added ? Math.max(at(textOf(added, 'val')), at(textOf(critter, `${key.toLowerCase()}min`))) : 0
  }
  const main = MAIN_ATTRIBUTE_KEYS.map((key) => [key, Math.max(1, at(textOf(critter, `${key}min`)))])
  const attributes = {
    ...Object.fromEntries(main),
    edg: at(textOf(critter, 'edgmin')),
    mag: special('MAG'),
    res: special('RES'),
  }
  const powers = listIn(critter, 'powers', 'power').map(({ text, attributes: { select = '', rating = '' } }) => ({
    name: text,
    extra: select,
    rating: rating ? at(rating) : /^hardened/i.test(text) ? Math.max(0, ...(select.match(/\d+|F/g) ?? []).map(at)) : 0,
  }))
  const named = (pattern: RegExp): typeof powers => powers.filter(({ name }) => pattern.test(name))
  const armours = named(/^(hardened )?armor\b/i).map(({ name, extra, rating }) => {
    const [b = rating, i = b] = extra.match(/\d+|F/g)?.map(at) ?? []
    return [/impact/i.test(name) ? 0 : b, /ballistic/i.test(name) ? 0 : i] as const
  })
  const [b, i] = [0, 1].map((side) => Math.max(0, ...armours.map((each) => each[side] ?? 0)))
  const hide = element('quality', { name: 'Critter', guid: 'critter', bonus: bonus?.children ?? [] })
  const armour = element('armour', { bonus: childNamed(bonus, 'armor') ? [] : [element('armor', { b, i })] })
  const skills = [...listIn(critter, 'skills', 'skill'), ...listIn(critter, 'skills', 'knowledge')]
  const { lists, warnings } = readAlone(
    {
      qualities: [hide],
      critterpowers: powers.map((fields) => element('critterpower', fields)),
      skills: skills.map(({ name, text, attributes: { rating = '1', spec } }) =>
        element('skill', {
          name: text,
          rating: Math.max(1, at(rating)),
          spec,
          knowledge: String(name === 'knowledge'),
          attribute: linkOf(text) ?? (name === 'knowledge' ? 'log' : /flight/i.test(text) ? 'str' : 'agi'),
        }),
      ),
      weapons: [
        ...named(/^natural weapon/i).flatMap(({ extra }) => naturalWeapon(extra, at)),
        ...named(/^elemental attack/i).map(({ extra }) => elementalAttack(extra, attributes.mag)),
      ],
      improvements: [hide, armour]
        .flatMap((each) => improvementsOf(each, 'critter', force))
        .filter((each) => textOf(each, 'improvementttype') !== 'InitiativePass'),
    },
    attributes,
  )
  for (const warning of warnings) shelf.warnings.add(`${nameOf(critter)}: ${warning}`)
  const notes = [`Movement ${textOf(critter, 'movement')}`, pageOf(critter)].filter(Boolean).join(' · ')
  return {
    ...lists,
    qualities: lists.qualities.map((each) => ({ ...each, name: textOf(critter, 'category') || each.name, notes })),
    weapons: lists.weapons.map((each) => ({ ...each, skill: 'Exotic Ranged Weapon' })),
    // A critter's Mystic Armor, unlike an adept's, counts only in astral combat.
    powers: lists.powers.map((each) => (/^mystic armor/i.test(each.name) ? { ...each, effects: [] } : each)),
    metatype: 'other',
    attributes,
    initiativePasses: Math.min(1 + at(textOf(bonus, 'initiativepass')), MAX_PASSES),
    build: { stage: 'done' },
  }
}

/** A spirit or sprite gives a template for each Force. */
export function addCritter(critter: XmlElement, shelf: Shelf): void {
  const hasForce = !!childNamed(critter, 'forcecreature')
  for (const force of hasForce ? FORCES : [0]) {
    const name = hasForce ? `${nameOf(critter)}, Force ${force}` : nameOf(critter)
    shelf.addTemplate(name, sheetOf(critter, force, shelf), { page: pageOf(critter) })
  }
}
