import { KNOWN_TRAITS } from '@rules/gurps/character/known-traits'
import type { Amounts } from '@rules/gurps/character/usual-effects'
import type { UsualTarget } from '@rules/gurps/numbers/sheet'
import { effectsSchema, MAX_EFFECTS, type Effect } from '@shared/model/effects'
import { signed } from '@shared/text'
import { combatEffects } from './combat-traits'
import { injuryTraitOf } from './injury-traits'
import { monsterEffects } from './monster-traits'
import type { Reading } from './reading'
import { riderEffects } from './riders'
import { filled, modifierNames, type Feature, type Row } from './rows'
import { SHIELD_SIDE, situationalEffects } from './situations'
import { clamped, isYes, nodeOf, nodesOf, textOf, tokenOf } from './values'

/** By each name that GCS has had for an attribute. */
export const ATTRIBUTE_KINDS = new Map<string, UsualTarget>([
  ...(['st', 'dx', 'iq', 'ht', 'hp', 'fp', 'will', 'per', 'speed', 'move'] as const).map((id) => [id, id] as const),
  ...(['vision', 'hearing', 'touch', 'dodge', 'parry', 'block'] as const).map((id) => [id, id] as const),
  ['perception', 'per'],
  ['basic_speed', 'speed'],
  ['basic_move', 'move'],
  ['taste_smell', 'smell'],
  ['fright_check', 'fright'],
  ['sm', 'size'],
])

const LIMITED_ST: Record<string, UsualTarget> = { none: 'st', lifting_only: 'lifting', striking_only: 'striking' }

/** GCS spells these out as features, and a trait without them does not have them. */
const FROM_FEATURES = new Set<string>([...ATTRIBUTE_KINDS.values(), 'lifting', 'striking', 'spells'])

/** Other stages read these, or they change nothing at the table. */
const READ_ELSEWHERE = /^(dr_bonus|skill_bonus|spell_bonus|weapon_bonus|cost_reduction|contained_weight_reduction)$/

export function helpsAllSpells({ type, node }: Feature): boolean {
  const isAll = tokenOf(node.match) === 'all_colleges' || isYes(node.all_colleges)
  return type === 'spell_bonus' && isAll && !textOf(nodeOf(node.tags ?? node.category).qualifier)
}

function kindOfFeature(feature: Feature): UsualTarget | undefined {
  const { type, node } = feature
  if (helpsAllSpells(feature)) return 'spells'
  if (type === 'reaction_bonus')
    return /^from (others|everyone|all)$|^from sapient being/i.test(textOf(node.situation)) ? 'reaction' : undefined
  if (type === 'conditional_modifier' && SHIELD_SIDE.test(textOf(node.situation))) return 'shield'
  if (type !== 'attribute_bonus') return undefined
  const kind = ATTRIBUTE_KINDS.get(tokenOf(node.attribute))
  const limitation = tokenOf(node.limitation) || 'none'
  if (kind !== 'st') return kind
  return Object.hasOwn(LIMITED_ST, limitation) ? LIMITED_ST[limitation] : undefined
}

function inWords({ type, node, amount, owner }: Feature): string {
  const target = [node.attribute, node.limitation, node.situation].map((part) => filled(owner, part)).filter(Boolean)
  const kind = /^(conditional|attribute)/.test(type) ? [] : [type.replace(/_bonus$/, '')]
  return [...(amount ? [signed(amount)] : []), ...kind, ...target].join(' ').replaceAll('_', ' ')
}

/** Where GCS has worked out its weapons, their bonuses are in its figures already. */
function isLeftOver({ file }: Reading, { type, amount, node }: Feature): boolean {
  if (READ_ELSEWHERE.test(type) || (type.startsWith('weapon') && file.calc)) return false
  // The file's figure for one of its own attributes includes the bonus.
  const isOwn = nodesOf(file.attributes).some(
    ({ attr_id: id, calc }) => calc && tokenOf(id) === tokenOf(node.attribute),
  )
  return type !== 'attribute_bonus' || (amount !== 0 && !isOwn)
}

/** “Fit, Very” and “Very Fit” are one trait. */
function wordSet(name: string): string {
  return (name.toLowerCase().match(/\p{L}+|360/gu) ?? []).sort().join(' ')
}

const KNOWN_BY_WORDS = new Map(KNOWN_TRAITS.map((trait) => [wordSet(trait.name), trait]))

function effectsByName(row: Row): Amounts {
  const details = modifierNames(row)
  const whole = [row.name, ...details].join(' ')
  const injuryTrait = injuryTraitOf(row)
  if (injuryTrait) return injuryTrait.effects
  if (/^unhealing/i.test(whole)) return { unhealing: 1 }
  if (/^(very )?rapid healing/i.test(whole)) return { healing: 5 }
  const names = [...details.map((detail) => `${row.name} ${detail}`), row.name, row.name.replace(/\s*\(.*/, '')]
  const known = names.map((name) => KNOWN_BY_WORDS.get(wordSet(name))).find(Boolean)
  const times = known?.perLevel ? row.levels || Number(/\d+/.exec(row.name)?.[0] ?? 1) : 1
  const effects = Object.entries(known?.effects ?? {}).filter(([kind]) => !FROM_FEATURES.has(kind))
  return Object.fromEntries(effects.map(([kind, amount]) => [kind, amount * times]))
}

const SITUATIONAL = /^(conditional_modifier|reaction_bonus)$/
/** Room for the amounts beside them. */
const MOST_OTHER_EFFECTS = MAX_EFFECTS - 40

/** What a row adds to the game's numbers, its other effects, and in words whatever else its features say. */
export function effectsOf(
  reading: Reading,
  row: Row,
  isTrait: boolean,
): { effects: Amounts; more: Effect[]; remarks: string[] } {
  const found: Amounts = {}
  const [remarks, unread]: [string[], string[]] = [[], []]
  const named = isTrait ? effectsByName(row) : {}
  const more = isTrait ? [...combatEffects(row), ...monsterEffects(row), ...riderEffects(row)] : []
  for (const feature of row.features) {
    const kind = kindOfFeature(feature)
    if (kind) found[kind] = (found[kind] ?? 0) + feature.amount
    else if (SITUATIONAL.test(feature.type) && more.length < MOST_OTHER_EFFECTS) {
      more.push(...situationalEffects(reading, feature, named))
      remarks.push(inWords(feature))
    } else if (isLeftOver(reading, feature)) unread.push(inWords(feature))
  }
  const effects = { ...named, ...found }
  const { dodge = 0, parry, block, fright } = found
  // The engine gives these itself for Combat Reflexes and for a shield.
  if (effects.reflexes) {
    for (const kind of ['dodge', 'parry', 'block'] as const) if (found[kind]) effects[kind] = found[kind] - 1
    if (fright) effects.fright = fright - 2
  } else if (!isTrait && dodge > 0 && dodge === parry && dodge === block && row.node.weapons)
    Object.assign(effects, { shield: dodge, dodge: 0, parry: 0, block: 0 })
  if (unread.length > 0 && !row.disabled) reading.warn(`${row.name}: not applied automatically: ${unread.join('; ')}.`)
  const whole = Object.entries(effects).map(([kind, amount]) => [
    kind,
    kind === 'speed' ? clamped(Math.trunc(amount * 4), -999, 999) / 4 : clamped(Math.trunc(amount), -999, 999),
  ])
  return { effects: Object.fromEntries(whole), more: effectsSchema.parse(more), remarks: [...remarks, ...unread] }
}
