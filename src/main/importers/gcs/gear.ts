import { effectsFrom } from '@rules/gurps/character/usual-effects'
import { clamp, sum } from '@shared/numbers'
import { gearSchema, MAX_MEASURE, type Gear } from '@shared/systems/gurps/items'
import { effectsOf } from './effects'
import type { Reading } from './reading'
import { calculated, notesOf, type Row } from './rows'
import { unusedWeapons } from './unused-weapons'
import { clamped, isYes, leadingNumber, nodeOf, numberOf, textOf, tokenOf } from './values'

/** In pounds, by the game's own round figures for metric units. */
const UNITS = new Map(Object.entries({ lb: 1, lbs: 1, '#': 1, oz: 1 / 16, kg: 2, g: 0.002, t: 2000, tn: 2000 }))

export interface Possession {
  row: Row
  state: Gear['state']
}

/** A container to version 2 has no quantity. Elsewhere, none means 0. */
function quantityOf({ node, isContainer }: Row, version: number): number {
  return Math.max(0, numberOf(node.quantity) ?? (isContainer && version < 4 ? 1 : 0))
}

export function possessions(rows: Row[], carried: boolean, version: number): Possession[] {
  return rows.map((row) => {
    if (!carried || tokenOf(row.node.state) === 'not_carried') return { row, state: 'stored' }
    return { row, state: isYes(row.node.equipped) && quantityOf(row, version) > 0 ? 'used' : 'carried' }
  })
}

function poundsOf({ file }: Reading, value: unknown): number | null {
  const [, number, unit] = /^([\d.,]+)\s*([a-z#]*)\.?$/i.exec(textOf(value)) ?? []
  const each = UNITS.get(tokenOf(unit) || tokenOf(nodeOf(file.settings).default_weight_units) || 'lb')
  const amount = numberOf(number)
  return amount === null || !each ? null : amount * each
}

function measure(value: number): number {
  return clamp(Number(value.toFixed(4)), 0, MAX_MEASURE) || 0
}

/** One item's own weight or cost, and the share of its contents' that counts. The file's totals are preferred. */
function ownPart(
  reading: Reading,
  row: Row,
  field: 'weight' | 'value',
  version: number,
): { own: number; share: number } {
  const read = (value: unknown): number | null => (field === 'weight' ? poundsOf(reading, value) : numberOf(value))
  const totalOf = ({ node }: Row): number | null => read(calculated(node)[`extended_${field}`])
  const written = row.node[`base_${field}`] ?? row.node[field]
  const [listed, total, quantity] = [read(written), totalOf(row), quantityOf(row, version)]
  if (total === null || quantity === 0) {
    if (listed === null && textOf(written))
      reading.warn(`${row.name}: its ${field}, “${textOf(written)}”, was not read.`)
    if (
      row.modifiers.some((modifier) =>
        leadingNumber(textOf(modifier[field === 'value' ? 'cost' : field]).replace(/^x/i, '')),
      )
    )
      reading.warn(`${row.name}: its ${field} leaves out its modifiers.`)
    const reductions = row.features.map(
      ({ node }) => (textOf(node.reduction).endsWith('%') && leadingNumber(node.reduction)) || 0,
    )
    return { own: listed ?? 0, share: field === 'weight' ? Math.max(0, 1 - sum(reductions) / 100) : 1 }
  }
  const [each, contents] = [total / quantity, sum(row.children.map((child) => totalOf(child) ?? 0))]
  const lightens = field === 'weight' && row.features.some(({ type }) => type === 'contained_weight_reduction')
  if (!lightens || contents === 0) return { own: each - contents, share: 1 }
  const own = Math.min(listed ?? 0, each)
  return { own, share: (each - own) / contents }
}

export function readGear(reading: Reading, owned: Possession[], version: number): void {
  const containers = new Map<Row | null, { count: number; share: number }>()
  for (const { row, state } of owned) {
    const outer = containers.get(row.parent) ?? { count: 1, share: 1 }
    const count = outer.count * quantityOf(row, version)
    const [weight, cost] = [ownPart(reading, row, 'weight', version), ownPart(reading, row, 'value', version)]
    containers.set(row, { count, share: outer.share * weight.share })
    const quantity = clamped(Math.ceil(count), 0, 999_999_999)
    const fraction = quantity > 0 ? count / quantity : 1
    const { effects, more, remarks } = effectsOf(reading, row, false)
    const { uses, max_uses: most, tech_level: techLevel, legality_class: legality } = row.node
    const facts = [
      !!most && `${textOf(uses) || 0} of ${textOf(most)} uses`,
      !!textOf(techLevel) && `TL${textOf(techLevel)}`,
      !!textOf(legality) && `LC${textOf(legality)}`,
    ]
    reading.sheet.gear.push(
      gearSchema.parse({
        id: reading.idFor(row.name),
        name: row.name,
        quantity,
        weight: measure(weight.own * outer.share * fraction),
        cost: measure(cost.own * fraction),
        state,
        effects: [...effectsFrom(effects), ...more],
        notes: notesOf(
          row,
          ...remarks,
          ...unusedWeapons(row, false, state === 'stored'),
          outer.share < 1 && 'Lightened by its container',
          ...facts,
        ),
      }),
    )
  }
}
