import { NPC_TEMPLATES } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { jsonSchema, MAX_AMOUNT, parseOrRefuse } from '@shared/model/schema'
import { goodsIn, priceOf, wareSchema } from '@shared/model/wares'
import { clamp } from '@shared/numbers'
import { formatNumber, signed } from '@shared/text'
import { becomes, explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { GameTypes, Play, Step } from '../../core/game'
import { characterState } from '../../core/procedure'
import { ruled } from '../../effects/ruled'
import { inAnyGame } from '../kit'
import { rowFor } from '../wares'
import type { Market, Wanted } from './market'
import { PRICES } from './numbers'
import { checkFunds, closeDeal, MOST_BOUGHT } from './orders'

/** Of what takes a row for each one. */
const MOST_ROWS = 20
export const VEHICLE_KINDS = ['vehicle', 'drone']

function askWanted(play: Play, form: Form, lists: string[]): Wanted | null {
  const kinds = [...lists, ...VEHICLE_KINDS]
  const picked = form.widget('ware', 'Item', { name: 'ware', data: { kinds } }, jsonSchema, null)
  if (picked === null) {
    form.reject('ware', 'Type what to buy, and pick it from the list.')
    return null
  }
  const ware = parseOrRefuse(wareSchema, picked, 'The item')
  if (!kinds.includes(ware.companionKind ?? ware.list)) throw new Refusal(`Money does not buy ${ware.name}.`)
  const fields =
    ware.list === NPC_TEMPLATES
      ? goodsIn(parseOrRefuse(play.game.system.shapes.sheet, ware.value, ware.name) as Wanted['fields'])
      : rowFor(play, ware.list, { ...ware.value, name: ware.name })
  const { quantity: packed } = fields
  const quantity = form.number('quantity', 'Quantity', {
    initial: clamp(Number(packed ?? 1), 1, MOST_BOUGHT),
    min: 1,
    max: packed === undefined ? MOST_ROWS : MOST_BOUGHT,
  })
  if (priceOf(ware) > 0) return { ware, quantity, fields, listPrice: priceOf(ware) }
  const listPrice = form.amount('listPrice', 'List price', { max: 100_000_000, hint: 'The library has none' })
  const priced = {
    ...ware.value,
    ...('price' in fields && { price: listPrice }),
    ...('cost' in fields && { cost: listPrice }),
  }
  return { ware: { ...ware, value: priced }, quantity, fields, listPrice }
}

export function buyStep<G extends GameTypes>(market: Market<G>): Step<G, { characterId: string }> {
  return {
    id: 'shop.buy',
    state: characterState,
    ask(play, form, { characterId }) {
      const buyer = play.character(characterId)
      form.heading(`${buyer.name} buys`, 'Buy')
      const wanted = askWanted(inAnyGame(play), form, market.lists)
      if (!wanted) return () => undefined
      const { ware, quantity, listPrice } = wanted
      const supply = market.askSupply?.(play, form, buyer, wanted)
      const haggled = form.number('haggled', 'Haggled, ± %', { min: -100, max: 1000 })
      const label = quantity === 1 ? 'List price' : `${formatNumber(quantity)} at ${formatNumber(listPrice)}`
      const listed = explain(term(label, Math.ceil(Number((quantity * listPrice).toFixed(4)))))
      const asked = supply?.markUp(listed) ?? listed
      const agreed = becomes(asked, Math.round((asked.value * (100 + haggled)) / 100), `Haggled: ${signed(haggled)}%`)
      const values = { item: ware.name, listPrice, quantity }
      const price = form.show('Price', ruled(play, PRICES.buying, buyer, agreed, { values }))
      if (price > MAX_AMOUNT) form.reject('quantity', 'That comes to more than a ledger can hold.')
      checkFunds(play, form, buyer, price)
      const search = supply?.askSearch() ?? ((deal) => closeDeal(play, deal))
      // The cursor stays with the name, where Enter buys.
      form.startAt = null
      return () => search({ characterId, ware, quantity, price })
    },
  }
}
