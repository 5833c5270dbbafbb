import { COMPANION_KINDS, type Character } from '@shared/model/records'
import { MAX_AMOUNT, type Json } from '@shared/model/schema'
import { priceOf } from '@shared/model/wares'
import { formatNumber } from '@shared/text'
import { becomes, explain, term } from '../../core/explain'
import type { Choice } from '../../core/form'
import type { GameTypes, Play, Step } from '../../core/game'
import { characterState } from '../../core/procedure'
import { ruled } from '../../effects/ruled'
import { roundsLeft, type Loadable, type Shooter } from '../ammunition'
import { dismissCompanion } from '../companions'
import { inAnyGame } from '../kit'
import { moneyOf, post } from '../ledger'
import { companionsOf } from '../new-character'
import { rowsOf, sheetChanged, type Row } from '../wares'
import { VEHICLE_KINDS } from './buy'
import type { Market } from './market'
import { PRICES } from './numbers'
import { counted, inMoney } from './orders'

interface Owned {
  name: string
  listPrice: number
  count: number
  notes?: Json
  /** The rows that go when the last one does. */
  parts: Row[]
  give(quantity: number): void
}

const PART_LISTS = ['weapons', 'meleeWeapons', 'armour']

/** A row with no price, named after an item that has one, is that item's blade, way of use or protection. */
function isPartOf(whole: Row, row: Row): boolean {
  const isNamed = row.name === whole.name || row.name.startsWith(`${whole.name} (`)
  return isNamed && priceOf({ value: row }) === 0
}

/** A row of thrown weapons is priced for all that it had, and only those that are left can be sold. */
function ownedThrown(owner: Shooter, row: Row & Loadable, remove: () => void): Owned {
  const [count, listPrice] = [roundsLeft(owner, row), priceOf({ value: row }) / row.magazine]
  function give(quantity: number): void {
    if (quantity === row.magazine) return remove()
    row.magazine -= quantity
    for (const key of ['price', 'cost']) if (key in row) row[key] = Math.round(listPrice * row.magazine)
  }
  return { name: row.name, listPrice, count, parts: [], give }
}

function ownedRows(
  character: Character,
  { lists, fateOf }: Pick<Market<GameTypes>, 'lists' | 'fateOf'>,
): Choice<Owned>[] {
  const all = lists.flatMap((list) => rowsOf(character, list).map((row) => ({ list, row })))
  const wholes = all.filter(({ list }) => !PART_LISTS.includes(list))
  const mayBeParts = all.filter(({ list }) => PART_LISTS.includes(list))
  const parts = new Set(mayBeParts.filter(({ row }) => wholes.some((whole) => isPartOf(whole.row, row))))
  const remove = ({ list, row }: (typeof all)[number]): void => {
    const rows = rowsOf(character, list)
    rows.splice(
      rows.findIndex(({ id }) => id === row.id),
      1,
    )
  }
  return all
    .filter((each) => !parts.has(each) && !each.row.natural && each.row.quantity !== 0)
    .map((each) => {
      const { row } = each
      const count = Number(row.quantity ?? 1)
      const isLast = wholes.includes(each) && !wholes.some((other) => other !== each && other.row.name === row.name)
      const own = isLast ? [...parts].filter((part) => isPartOf(row, part.row)) : []
      const give = (quantity: number): void => {
        // An empty stock of rounds stays, so that reloading goes on counting them.
        if (quantity < count || (row.rounds ?? 'none') !== 'none') row.quantity = count - quantity
        else [each, ...own].forEach(remove)
      }
      const item: Owned =
        each.list === 'weapons' && row.magazine && fateOf(row as never)
          ? ownedThrown(character as Character & Shooter, row as Row & Loadable, () => remove(each))
          : {
              name: row.name,
              notes: row.notes,
              listPrice: priceOf({ value: row }),
              count,
              parts: own.map(({ row }) => row),
              give,
            }
      return { value: `${each.list}/${row.id}`, label: counted(row.name, item.count), item }
    })
    .filter(({ item }) => item.count > 0)
}

function ownedVehicles(play: Play, { id }: Character): Choice<Owned>[] {
  return companionsOf(play, id).flatMap((vehicle) => {
    const { name, companion, sheet } = vehicle
    if (!companion || !VEHICLE_KINDS.includes(companion.kind)) return []
    const listPrice = priceOf({ value: sheet as Row })
    const item = { name, listPrice, count: 1, parts: [], give: () => dismissCompanion(play, vehicle) }
    return { value: vehicle.id, label: `${name} (${COMPANION_KINDS[companion.kind].toLowerCase()})`, item }
  })
}

export function sellStep<G extends GameTypes>({
  resale,
  sold,
  ...market
}: Market<G>): Step<G, { characterId: string }> {
  return {
    id: 'shop.sell',
    state: characterState,
    ask(game, form, { characterId }) {
      const play = inAnyGame(game)
      const seller = play.character(characterId)
      form.heading(`${seller.name} sells`, 'Sell')
      const owned = form.choice('item', 'Item', [...ownedRows(seller, market), ...ownedVehicles(play, seller)], {
        none: `${seller.name} has nothing to sell.`,
        mustChoose: 'Choose what to sell.',
      })
      if (!form.answers().item) return () => undefined
      const { name, count, parts } = owned
      const quantity = count > 1 ? form.number('quantity', 'Quantity', { initial: count, min: 1, max: count }) : 1
      const listPrice = owned.listPrice || form.amount('listPrice', 'List price', { hint: 'The sheet has none' })
      const share = form.number('share', 'Fetches, %', { initial: resale, max: 1000 })
      const label = quantity === 1 ? 'List price' : `${formatNumber(quantity)} at ${formatNumber(listPrice)}`
      const listed = explain(term(label, Math.round(quantity * listPrice)))
      const fetched = becomes(listed, Math.floor((listed.value * share) / 100), `${share}% of that`)
      const values = { item: name, listPrice, quantity }
      const amount = form.show('Price', ruled(play, PRICES.selling, seller, fetched, { values }))
      if (amount > MAX_AMOUNT) form.reject('share', 'That comes to more than a ledger can hold.')
      if (parts.length > 0 && quantity === count)
        form.note(`Also off the weapons and armour: ${parts.map(({ name }) => name).join('; ')}.`)
      const what = counted(name, quantity)
      return () => {
        post(play, seller, { currency: moneyOf(play).id, amount, kind: 'adjustment', reason: `Sold ${what}` })
        play.announce(`${seller.name} sells ${what} for ${inMoney(play, amount)}`, [seller])
        owned.give(quantity)
        sold?.(game, game.character(characterId), owned)
        sheetChanged(play, seller)
      }
    },
  }
}
