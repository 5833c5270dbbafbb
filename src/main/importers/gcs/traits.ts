import { effectsFrom, type Amounts } from '@rules/gurps/character/usual-effects'
import type { WrittenEffect } from '@shared/model/effects'
import { sum } from '@shared/numbers'
import { MAX_MEASURE, MAX_POINTS, traitSchema, type Trait } from '@shared/systems/gurps/items'
import { effectsOf } from './effects'
import { injuryTraitOf } from './injury-traits'
import type { Reading } from './reading'
import { calculated, notesOf, type Row } from './rows'
import { unusedWeapons } from './unused-weapons'
import { clamped, isYes, leadingNumber, nodeOf, numberOf, textOf, tokenOf, type Node } from './values'

const SELF_CONTROL_MULTIPLIERS: Record<number, number> = { 6: 2, 9: 1.5, 12: 1, 15: 0.5 }
const LARGEST_DISCOUNT = -80

function priceOf(modifier: Node): { kind: string; amount: number } {
  const written = textOf(modifier.cost_adj)
  const times = Math.max(1, numberOf(modifier.levels) ?? 1)
  if (!written)
    return { kind: tokenOf(modifier.cost_type) || 'percentage', amount: (numberOf(modifier.cost) ?? 0) * times }
  const kind = written.endsWith('%') ? 'percentage' : /[x×]/i.test(written) ? 'multiplier' : 'points'
  return { kind, amount: (leadingNumber(written.replace(/[x×]/i, '')) ?? 0) * times }
}

function inherited(row: Row | null): Node[] {
  return row ? [...row.modifiers, ...inherited(row.parent)] : []
}

/** For a file that does not say. */
function workedCost({ file }: Reading, row: Row): number {
  const { node } = row
  const prices = inherited(row).map((modifier) => ({ ...priceOf(modifier), affects: tokenOf(modifier.affects) }))
  const multiplies = isYes(nodeOf(file.settings).use_multiplicative_modifiers)
  const part = (listed: unknown, isLevels: boolean): number => {
    const amounts = (kind: string, applies: (affects: string) => boolean): number[] =>
      prices.filter((price) => price.kind === kind && applies(price.affects)).map(({ amount }) => amount)
    const points =
      (numberOf(listed) ?? 0) + sum(amounts('points', (affects) => (affects === 'levels_only') === isLevels))
    const percents = amounts('percentage', (affects) => affects !== (isLevels ? 'base_only' : 'levels_only'))
    const groups = multiplies ? [percents.filter((each) => each > 0), percents.filter((each) => each < 0)] : [percents]
    return groups.reduce((cost, group) => (cost * (100 + Math.max(LARGEST_DISCOUNT, sum(group)))) / 100, points)
  }
  const multipliers = prices.filter(({ kind }) => kind === 'multiplier').map(({ amount }) => amount)
  const exact = [...multipliers, SELF_CONTROL_MULTIPLIERS[numberOf(node.cr) ?? 12] ?? 1].reduce(
    (cost, times) => cost * times,
    part(node.base_points, false) + part(node.points_per_level, true) * row.levels,
  )
  return (isYes(node.round_down) ? Math.floor : Math.ceil)(Number(exact.toFixed(4)))
}

function costOf(reading: Reading, row: Row): number {
  if (row.disabled) return 0
  const stated = numberOf(calculated(row.node).points)
  if (stated !== null) return stated
  if (!row.isContainer) return workedCost(reading, row)
  const costs = row.children.map((child) => costOf(reading, child)).sort((a, b) => b - a)
  const isAlternatives = tokenOf(row.node.container_type) === 'alternative_abilities'
  return sum(costs.map((cost, index) => (isAlternatives && index > 0 ? Math.ceil(cost / 5) : cost)))
}

export function addTrait(
  reading: Reading,
  name: string,
  points: number,
  effects: Amounts,
  rest: Partial<Trait> = {},
  more: WrittenEffect[] = [],
): void {
  const fields = {
    name,
    points: clamped(points, -MAX_POINTS, MAX_POINTS),
    effects: [...effectsFrom(effects, rest.pointsPerLevel ? rest.levels : 0), ...more],
  }
  reading.sheet.traits.push(traitSchema.parse({ id: reading.idFor(name), ...fields, ...rest }))
}

export function readTraits(reading: Reading, rows: Row[]): void {
  for (const row of rows) {
    const { node, levels, isContainer } = row
    const { name = row.name, doubts = [] } = injuryTraitOf(row) ?? {}
    if (doubts.length > 0 && !row.disabled) reading.warn(`${name}: ${doubts.join('; ')}.`)
    const { effects, more, remarks } = effectsOf(reading, row, true)
    const cost = costOf(reading, row)
    // A container stays only for what its contents do not account for, such as the saving on alternative abilities.
    const points = cost - sum(row.children.map((child) => costOf(reading, child)))
    const saysMore =
      row.features.length + row.modifiers.length + Object.keys(effects).length > 0 || !!(node.notes ?? node.local_notes)
    if (isContainer && points === 0 && !saysMore) continue
    const control = numberOf(node.cr)
    const listed = numberOf(node.points_per_level) ?? 0
    const perLevel = levels >= 1 && !numberOf(node.base_points) && cost ? Math.ceil(cost / levels) : listed
    addTrait(
      reading,
      name,
      points,
      effects,
      {
        levels: Math.min(levels, MAX_MEASURE),
        pointsPerLevel: clamped(perLevel, -MAX_POINTS, MAX_POINTS),
        active: !row.disabled,
        notes: notesOf(
          row,
          row.disabled && 'Switched off',
          !!control && `Self-control ${control}`,
          ...remarks,
          ...unusedWeapons(row, true, row.disabled),
        ),
      },
      more,
    )
  }
}
