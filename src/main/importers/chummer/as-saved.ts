// Chummer's data files describe what could be bought. These make of an entry what a save would hold of it.
import { childNamed, type XmlElement } from '../xml'
import { evaluate } from './formula'
import { nameOf, textOf } from './save'

type Fields = Record<string, string | number | XmlElement[] | undefined>

export function element(name: string, fields: Fields, kept: XmlElement[] = []): XmlElement {
  const given = Object.entries(fields).flatMap(([key, value]): XmlElement[] => {
    if (value === undefined) return []
    const [children, text] = Array.isArray(value) ? [value, ''] : [[], String(value)]
    return [{ name: key, attributes: {}, children, text }]
  })
  return { name, attributes: {}, text: '', children: [...kept.filter((each) => !(each.name in fields)), ...given] }
}

export function changed(original: XmlElement, fields: Fields): XmlElement {
  return element(original.name, fields, original.children)
}

/** A bonus that is one amount, and the kind of improvement that it becomes. */
const PLAIN: Record<string, string> = {
  initiativepass: 'InitiativePass',
  initiative: 'Initiative',
  reach: 'Reach',
  damageresistance: 'DamageResistance',
  drainresist: 'DrainResistance',
  unarmeddv: 'UnarmedDV',
  unarmeddvphysical: 'UnarmedDVPhysical',
  unarmedap: 'UnarmedAP',
  matrixinitiative: 'MatrixInitiative',
  matrixinitiativepass: 'MatrixInitiativePass',
  matrixinitiativepassadd: 'MatrixInitiativePassAdd',
  smartlink: 'Smartlink',
  composure: 'Composure',
  judgeintentions: 'JudgeIntentions',
  memory: 'Memory',
}
/** A bonus that holds several. */
const GROUPED: Record<string, Record<string, string>> = {
  armor: { b: 'BallisticArmor', i: 'ImpactArmor' },
  conditionmonitor: {
    physical: 'PhysicalCM',
    stun: 'StunCM',
    overflow: 'CMOverflow',
    threshold: 'CMThreshold',
    thresholdoffset: 'CMThresholdOffset',
  },
}
/** A bonus that names what it goes to. */
const AIMED: Record<string, string> = {
  specificattribute: 'Attribute',
  specificskill: 'Skill',
  skillgroup: 'SkillGroup',
  skillcategory: 'SkillCategory',
  skillattribute: 'SkillAttribute',
  spellcategory: 'SpellCategory',
}
const BOOKKEEPING = /^(enabletab|addattribute|selecttext|selectrestricted|selectside|essencemax)$/

/** The improvements that an entry's bonus gives at this rating. `guid` is the entry's own. */
export function improvementsOf(entry: XmlElement, guid: string, rating: number): XmlElement[] {
  const improvement = (type: string, amount: string, fields: Fields = {}): XmlElement => {
    const val = evaluate(amount, rating) ?? 0
    return element('improvement', { improvementttype: type, sourcename: guid, val, aug: val, ...fields })
  }
  return (childNamed(entry, 'bonus')?.children ?? []).flatMap((bonus) => {
    const { name, text, children } = bonus
    if (BOOKKEEPING.test(name)) return []
    if (Object.hasOwn(GROUPED, name))
      return children.map((part) => improvement(GROUPED[name]?.[part.name] ?? part.name, part.text))
    if (!Object.hasOwn(AIMED, name)) return improvement(Object.hasOwn(PLAIN, name) ? `${PLAIN[name]}` : name, text)
    return improvement(`${AIMED[name]}`, textOf(bonus, 'val') || textOf(bonus, 'bonus'), {
      improvedname: nameOf(bonus),
      max: evaluate(textOf(bonus, 'max'), rating) ?? 0,
      exclude: textOf(bonus, 'exclude'),
    })
  })
}

/** The ratings that an entry comes in. Just 0 for one that has none. */
export function ratingsOf(entry: XmlElement, most: number): number[] {
  const least = Math.max(1, evaluate(textOf(entry, 'minrating')) ?? 1)
  const top = Math.min(most, least + 11)
  return top < least || most < 2 ? [Math.min(most, 1)] : Array.from({ length: top - least + 1 }, (_, at) => least + at)
}

export function pageOf(entry: XmlElement): string {
  return [textOf(entry, 'source'), textOf(entry, 'page')].filter(Boolean).join(' p. ')
}
