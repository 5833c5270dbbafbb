import { ATTRIBUTE_KEYS, ATTRIBUTES, MAIN_ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { SPELL_CATEGORIES } from '@shared/systems/sr4/sheet'
import { sameName, signed, wordsOf } from '@shared/text'
import type { XmlElement } from '../xml'
import { flagOf, listIn, nameOf, textOf, titleOf, type Save } from './save'
import { skillNameOf } from './traits'

/** One effect that Chummer has worked out, with the item that it comes from. */
export interface Improvement {
  type: string
  target: string
  /** What sort of thing gives it, such as `Cyberware` or `Metatype`. */
  origin: string
  source: XmlElement | undefined
  sourceName: string
  amount: number
  maximum: number
  /** Of those that share this name, only the best counts. */
  unique: string
  excluded: string
  enabled: boolean
}

/** What it adds to one of the game's numbers. */
export interface Bonus {
  number: string
  amount: number
  /** The skills or attributes that it goes to. */
  targets?: string[]
  when?: string
}

const NUMBERS: Record<string, string> = {
  InitiativePass: 'initiative.extraPasses',
  Initiative: 'initiative.attribute',
  BallisticArmor: 'armour.ballistic',
  ImpactArmor: 'armour.impact',
  Reach: 'melee.reach',
  DamageResistance: 'resistance.dice',
  DrainResistance: 'drain.dice',
  PhysicalCM: 'boxes.physical',
  StunCM: 'boxes.stun',
  CMOverflow: 'boxes.overflow',
  CMThresholdOffset: 'wounds.ignored',
  UnarmedDV: 'melee.dv',
  UnarmedAP: 'melee.ap',
  MatrixInitiative: 'matrix.initiative',
  MatrixInitiativePassAdd: 'matrix.passes',
  LivingPersonaResponse: 'matrix.response',
  LivingPersonaSignal: 'matrix.signal',
  LivingPersonaSystem: 'matrix.system',
  LivingPersonaFirewall: 'matrix.firewall',
  FadingResistance: 'fading.dice',
}
const SWITCHES: Record<string, string> = { Smartlink: 'has.smartlink', UnarmedDVPhysical: 'has.killingHands' }
const TESTS: Record<string, string> = { Composure: 'Composure', JudgeIntentions: 'Judge intentions', Memory: 'Memory' }
const SKILL_FIELDS: Record<string, string> = {
  SkillGroup: 'skillgroup',
  SkillCategory: 'skillcategory',
  SkillAttribute: 'attribute',
}

/** Chummer's own bookkeeping, and what the file's totals or the weapons already hold. */
const SETTLED_TYPES =
  /^(Text|SpecialTab|Free\w+Qualities|Nuyen\w*|\w*Cost|SensitiveSystem|Adapsin|\w*Essence\w*|RestrictedItemCount|ArmorEncumbrancePenalty|SoftWeave|InitiativePassAdd)$/
const SETTLED_ORIGINS = /^(EssenceLoss|ArmorEncumbrance|Initiation|Submersion|EdgeUse)$/

export function readImprovements(save: Save): Improvement[] {
  return listIn(save.root, 'improvements', 'improvement').map((element) => {
    const number = (field: string): number => save.whole(element, field, 999, -999)
    const type = textOf(element, 'improvementttype') || textOf(element, 'improvementtype')
    const source = save.find(textOf(element, 'sourcename'))
    const origin = textOf(element, 'improvementsource')
    const plainName = textOf(element, 'sourcename').replace(/^[\da-f-]{36}$/i, '')
    return {
      type,
      target: textOf(element, 'improvedname'),
      origin,
      source,
      sourceName: source ? titleOf(source) : textOf(element, 'customname') || plainName || origin || 'Improvement',
      amount: number(type === 'Attribute' ? 'aug' : 'val') * (textOf(element, 'rating') ? number('rating') : 1),
      maximum: number('max'),
      unique: textOf(element, 'unique'),
      excluded: textOf(element, 'exclude'),
      enabled: flagOf(element, 'enabled', true),
    }
  })
}

/** Those that Chummer's stacking rules leave out. `precedence0` stands alone, and `precedence1` only with its like. */
export function outranked(improvements: Improvement[]): Set<Improvement> {
  const rivals = new Map<string, Improvement[]>()
  for (const each of improvements.filter(({ enabled, amount }) => enabled && amount > 0)) {
    const key = `${each.type}/${each.target}`
    rivals.set(key, [...(rivals.get(key) ?? []), each])
  }
  const losers = [...rivals.values()].flatMap((group) => {
    const best = (unique: string): Improvement | undefined =>
      group.filter((each) => each.unique === unique).sort((a, b) => b.amount - a.amount)[0]
    if (best('precedence0')) return group.filter((each) => each !== best('precedence0'))
    if (best('precedence1')) return group.filter(({ unique }) => unique !== 'precedence1')
    return group.filter((each) => each.unique && each !== best(each.unique))
  })
  // The sheet itself takes the best of several sources of passes, so that one can be switched off.
  return new Set(losers.filter(({ type }) => type !== 'InitiativePass'))
}

function skillsHelpedBy(save: Save, { type, target, excluded }: Improvement): string[] | undefined {
  if (type === 'Skill') return [target.replace(/,/g, '')]
  if (Object.hasOwn(TESTS, type)) return [TESTS[type] as string]
  const isArticulation = type === 'EnhancedArticulation'
  if (!isArticulation && !Object.hasOwn(SKILL_FIELDS, type)) return undefined
  const isHelped = (skill: XmlElement): boolean =>
    isArticulation
      ? textOf(skill, 'skillcategory') === 'Physical Active' && /^(BOD|AGI|REA|STR)$/.test(textOf(skill, 'attribute'))
      : sameName(textOf(skill, SKILL_FIELDS[type] as string), target)
  const skills = listIn(save.root, 'skills', 'skill').filter((skill) => !excluded.includes(nameOf(skill)))
  return skills.filter(isHelped).map(skillNameOf)
}

function attributeBonuses({ target, amount, maximum }: Improvement): Bonus[] | null {
  const key = ATTRIBUTE_KEYS.find((each) => each === target.replace(/Base$/, '').toLowerCase())
  if (!key) return amount === 0 ? [] : target === 'INI' ? [{ number: 'initiative.attribute', amount }] : null
  const main = MAIN_ATTRIBUTE_KEYS.find((each) => each === key)
  return [
    ...(main ? [{ number: `attribute.${main}`, amount }] : []),
    { number: 'maximum', amount: maximum, targets: [ATTRIBUTES[key]] },
  ]
}

/** Null for an improvement that the sheet has no effect for. */
export function bonusesOf(save: Save, improvement: Improvement): Bonus[] | null {
  const { type, origin, target, amount, maximum } = improvement
  if (SETTLED_TYPES.test(type) || SETTLED_ORIGINS.test(origin)) return []
  // What cold and hot sim give follows from being in them.
  if (
    type === 'MatrixInitiativePass' ||
    (type === 'MatrixInitiative' && /\bsim|^technomancer/i.test(improvement.sourceName))
  )
    return []
  if (Object.hasOwn(NUMBERS, type)) return [{ number: NUMBERS[type] as string, amount }]
  if (Object.hasOwn(SWITCHES, type)) return [{ number: SWITCHES[type] as string, amount: 1 }]
  // Older saves record ignored boxes as a higher threshold.
  if (type === 'CMThreshold') return [{ number: amount < 0 ? 'wounds.boxesPerDie' : 'wounds.ignored', amount }]
  if (type === 'Attribute') return attributeBonuses(improvement)
  if (type === 'SpellCategory' && Object.hasOwn(SPELL_CATEGORIES, target.toLowerCase()))
    return [{ number: 'casting.dice', amount, when: `category = "${target.toLowerCase()}"` }]
  const targets = skillsHelpedBy(save, improvement)
  if (!targets?.length) return null
  return [
    { number: 'skill.dice', amount, targets },
    { number: 'maximum', amount: maximum, targets },
  ]
}

export function inWords({ type, target, amount }: Improvement): string {
  return [wordsOf(type.replace(/CM/, 'Monitor')), target, amount !== 0 && signed(amount)].filter(Boolean).join(' ')
}
