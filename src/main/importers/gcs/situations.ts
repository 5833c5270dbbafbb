// GCS gives a situational modifier only in words. These find the rolls that the words are about.
import { COMMON_SKILLS, INFLUENCE_SKILLS } from '@rules/gurps/character/common-skills'
import { familyOf } from '@rules/gurps/character/abilities'
import type { Amounts } from '@rules/gurps/character/usual-effects'
import type { UsualTarget } from '@rules/gurps/numbers/sheet'
import type { WrittenEffect } from '@shared/model/effects'
import { capitalised } from '@shared/text'
import type { Reading } from './reading'
import { filled, type Feature } from './rows'
import { asLabel, isYes } from './values'

const LONGEST_BOX = 70

export const SHIELD_SIDE = /^to dodge, parry (&|and) block against attacks from the front/i

/** The engine gives these itself to whoever has the trait. */
const PLAYED: [RegExp, UsualTarget[]][] = [
  [/avoid knockdown/i, ['highPain', 'lowPain']],
  [/all HT rolls to (stay|remain) conscious/i, ['fitness']],
  [/survival at -HP/i, ['survival']],
  [/avoid unconsciousness/i, ['consciousness']],
  [/recover lost HP/i, ['healing']],
]

/** No roll here is about these. */
const UNROLLED = /^to SM\b|initiative rolls for your side/i

/** Where a change goes. `always` needs no box. */
type Reach = { target: string; when?: string; against?: boolean; always?: boolean }

const attacks = (more: Partial<Reach> = {}): Reach[] =>
  ['melee.level', 'ranged.level'].map((target) => ({ target, ...more }))
const usingAny = (names: string[]): string => names.map((name) => `uses("${name}")`).join(' or ')

const REACHES: [RegExp, Reach[]][] = [
  [/for attackers to hit your face/i, attacks({ against: true, when: 'aimedAt = "face"' })],
  [/others to cast a spell on you/i, [{ target: 'spell.casting', against: true, always: true }]],
  [/^to resist spells$/i, [{ target: 'spell.resistance', always: true }]],
  [/^to all melee attacks$/i, [{ target: 'melee.level', always: true }]],
  // As for blindness, which another sense may make up for.
  [/^to all combat skills$/i, attacks()],
  [/\bothers?'s?\s|track you\b/i, [{ target: 'other.level', against: true }]],
  [/ranged attacks/i, [{ target: 'ranged.level' }, { target: 'other.level', when: usingAny(['Driving', 'Piloting']) }]],
  [/keep \w+ feet/i, [{ target: 'other.level', when: usingAny(['DX', 'Acrobatics', 'Judo']) }]],
  [/close (combat|quarters)|melee|firm grip/i, [{ target: 'melee.level' }, { target: 'other.level' }]],
  [/(?<!non-)combat/i, [...attacks(), { target: 'other.level' }]],
  [/\b(dodge|parry|block|defen[sc]es?)\b/i, [{ target: 'defence.level' }]],
  [/IQ rolls to wake up/i, [{ target: 'other.level', when: 'uses("IQ") and (stunned or down)' }]],
  [/knockdown|conscious|death|surviv|\beyes?\b/i, [{ target: 'test.level', when: usingAny(['HT']) }]],
  [/lengthy (mental|tasks)/i, [{ target: 'other.level', when: 'not fighting' }]],
  [/-based|any (non-combat|skill)/i, [{ target: 'other.level' }]],
]

/** What is rolled in a situation that names no skill. */
const IMPLIED: [RegExp, string[]][] = [
  [/influence/i, INFLUENCE_SKILLS],
  [/smell/i, ['Taste and smell', 'Tracking']],
  [/creativity/i, ['IQ', 'Artist', 'Engineer']],
  [/resist (torture|sex appeal)|self-control/i, ['Will']],
  [/\bhide\b/i, ['Stealth', 'Camouflage']],
  [/\b(notice|detect|Per)\b/i, ['Perception', 'Vision', 'Hearing', 'Observation']],
  [/resist.*(poison|disease|sick)/i, ['HT']],
]

const ROLLED = [
  'ST',
  'DX',
  'IQ',
  'HT',
  'Will',
  'Vision',
  'Hearing',
  'Interrogation',
  ...COMMON_SKILLS.map(({ name }) => familyOf(name)),
]

function namesIn({ skillNames }: Reading, situation: string): string[] {
  const words = ` ${situation.replace(/[^\p{L}/-]+/gu, ' ')} `
  const implied = IMPLIED.flatMap(([pattern, names]) => (pattern.test(situation) ? names : []))
  const named = [...ROLLED, ...skillNames].filter((name) => words.includes(` ${name} `))
  return [...new Set(/\bresist\b/.test(situation) && implied.length > 0 ? implied : [...named, ...implied])]
}

function reachesOf(reading: Reading, type: string, situation: string): Reach[] {
  if (type === 'reaction_bonus' && !/influence/i.test(situation))
    // “To new things” is how they react themselves.
    return [{ target: 'reaction', against: /^to\b/i.test(situation) }]
  const known = REACHES.find(([pattern]) => pattern.test(situation))?.[1]
  return known ?? [{ target: 'other.level', when: usingAny(namesIn(reading, situation)) }]
}

export function boxFor(situation: string): string {
  const words = capitalised(asLabel(situation).replaceAll('@', '').replace(/\.$/, ''))
  return words.length > LONGEST_BOX ? `${words.slice(0, LONGEST_BOX).replace(/[\s,;(]+\S*$/, '')}…` : words
}

/** An amount that the file gives for each level follows the trait's levels. */
function amountOf({ node, amount, owner }: Feature): string {
  const each = amount / owner.levels
  const follows = isYes(node.per_level ?? node.leveled) && 'points_per_level' in owner.node && Number.isInteger(each)
  return follows ? `${each} * levels` : String(Math.trunc(amount))
}

/** `played` is what the same row gives by its name. */
export function situationalEffects(reading: Reading, feature: Feature, played: Amounts): WrittenEffect[] {
  const situation = filled(feature.owner, feature.node.situation)
  const isPlayed = PLAYED.some(([pattern, kinds]) => pattern.test(situation) && kinds.some((kind) => played[kind]))
  if (isPlayed || UNROLLED.test(situation) || Math.trunc(feature.amount) === 0) return []
  const amount = amountOf(feature)
  if (/ST vs\.? knockback/i.test(situation)) {
    const yards = `floor(basic / max(1, st - 2 + ${amount}))`
    return [{ kind: 'change', target: 'injury.knockback', way: 'replace', amount: yards, when: 'value > 0' }]
  }
  const box = boxFor(situation) || feature.owner.name
  return reachesOf(reading, feature.type, situation).map(({ always, ...reach }) => ({
    kind: 'change',
    ...reach,
    amount,
    box: always ? '' : box,
  }))
}
