import { z } from 'zod'
import { idSchema } from '@shared/model/schema'
import { plural } from '@shared/text'
import type { Deal, Market, Supply, Wanted } from '../campaign/shop/market'
import { checkFunds, closeDeal, counted, dealSchema } from '../campaign/shop/orders'
import { explain, plus, term } from '../core/explain'
import { named, type Form } from '../core/form'
import type { Roll } from '../core/form/rolls'
import { ruled } from '../effects/ruled'
import { askContactRoll, contactNumber, type Contact } from './checks/contacts'
import { partnerNamed, poolOf } from './checks/recipe'
import { fateOf } from './combat/thrown'
import { askTest } from './dice/ask-test'
import { isCriticalGlitch, outcomeOf, poolTest, type Hits } from './dice/pool-test'
import { readingOf } from './dice/ruled-test'
import { step, type Sr4, type Sr4Character, type Sr4Play } from './kit'
import { STREET } from './numbers/street'

/** Hours for each roll, by the highest price that each holds for. */
const INTERVALS = [
  [100, 12],
  [1000, 24],
  [10_000, 48],
  [Infinity, 168],
] as const

/** What the odds of a first roll are given for, since nobody expects it to settle a search. */
const USUAL_HITS = 3

/** An extended test, which gets as many rolls as it has dice. */
const searchSchema = dealSchema.extend({
  contactId: idSchema.nullable(),
  threshold: z.int(),
  interval: z.int(),
  hits: z.int(),
  rolls: z.int(),
})
type Search = z.infer<typeof searchSchema>

function askRoll(
  play: Sr4Play,
  form: Form,
  buyer: Sr4Character,
  contact: Contact | undefined,
  needed: number,
): { roll: Roll<Hits>; dice: number } {
  if (contact) {
    const roll = askContactRoll(
      play,
      form,
      `${contact.name} searches`,
      contactNumber(play, buyer, contact, 'searching'),
      needed,
    )
    return { roll, dice: roll.dice }
  }
  const partner = partnerNamed(buyer, 'Negotiation') ?? 'untrained'
  const terms = poolOf(play, buyer, { attribute: 'cha', partner, specialised: false })
  const roll = askTest(play, form, buyer, { label: 'Negotiation', terms, needed })
  return { roll, dice: Math.max(0, explain(...terms).value + (Number(form.answers().modifier) || 0)) }
}

/** Counts one roll, and closes the deal or ends the search if that settles it. Otherwise returns how it stands. */
function afterRoll(play: Sr4Play, before: Search, result: Hits, dice: number): Search | null {
  const search = { ...before, hits: before.hits + result.hits, rolls: before.rolls + 1 }
  const { characterId, ware, quantity, price, hits, threshold, rolls, interval } = search
  const [buyer, what] = [play.character(characterId), counted(ware.name, quantity)]
  const progress = `${hits} of ${plural(threshold, 'hit')} after ${plural(rolls * interval, 'hour')}`
  play.log(`Roll ${rolls}: ${outcomeOf(result)}, for ${progress}.${result.glitch ? ' Word gets out.' : ''}`)
  if (hits >= threshold) closeDeal(play, { characterId, ware, quantity, price }, rolls * interval)
  else if (isCriticalGlitch(result) || rolls >= dice) play.announce(`${buyer.name} cannot find ${what}`, [buyer])
  else {
    play.say(`${buyer.name} is looking for ${what}: ${progress}`)
    return search
  }
  return null
}

function askInterval(
  play: Sr4Play,
  form: Form,
  buyer: Sr4Character,
  contact: Contact | undefined,
  needed: number,
): (search: Search) => void {
  const byApp = form.toggle('rest', 'The app makes any further rolls', { initial: true })
  const { roll, dice } = askRoll(play, form, buyer, contact, needed)
  return (before) => {
    let search = afterRoll(play, before, roll(), dice)
    const test = poolTest(dice, readingOf(play, contact ? null : buyer, dice))
    while (search && byApp) search = afterRoll(play, search, test.roll(play.d6), dice)
    if (search) play.queue(searchOn, search)
  }
}

const searchOn = step({
  id: 'sr4.search',
  state: searchSchema,
  ask(play, form, search) {
    const buyer = play.character(search.characterId)
    form.heading(`${buyer.name} looks for ${search.ware.name}`, 'Roll')
    form.note(`So far ${search.hits} of ${plural(search.threshold, 'hit')}.`)
    form.startFrom({ rest: false })
    form.startAt = 'dice'
    checkFunds(play, form, buyer, search.price)
    const contact = buyer.sheet.contacts.find(({ id }) => id === search.contactId)
    const rollOn = askInterval(play, form, buyer, contact, search.threshold - search.hits)
    return () => rollOn(search)
  },
})

function askSupply(
  play: Sr4Play,
  form: Form,
  buyer: Sr4Character,
  { ware, fields, quantity, listPrice }: Wanted,
): Supply {
  const availability = Number(fields.availability ?? 0)
  const sources = [
    ...named(buyer.sheet.contacts.toSorted((a, b) => b.connection - a.connection)),
    { value: 'street', label: 'Asking around', item: 'street' as const },
    { value: 'found', label: 'A seller who has it', item: 'found' as const },
  ]
  const source = availability > 0 ? form.choice<Contact | 'street' | 'found'>('source', 'Through', sources) : 'found'
  const contact = typeof source === 'object' ? source : undefined

  function askSearch(): (deal: Deal) => void {
    if (source === 'found') return (deal) => closeDeal(play, deal)
    const values = { item: ware.name, listPrice, quantity, availability }
    const [, hours] = INTERVALS.find(([most]) => listPrice * quantity <= most) ?? INTERVALS[3]
    const threshold = form.show(
      'Hits needed',
      ruled(play, STREET.threshold, buyer, explain(term('Availability', availability)), { values }),
    )
    const interval = form.show(
      'Hours for each roll',
      ruled(play, STREET.interval, buyer, explain(term('By its price', hours)), { values }),
    )
    const rollOn = askInterval(play, form, buyer, contact, Math.min(threshold, USUAL_HITS))
    return (deal) => rollOn({ ...deal, contactId: contact?.id ?? null, threshold, interval, hits: 0, rolls: 0 })
  }

  return {
    markUp(price) {
      const fee = contact && contactNumber(play, buyer, contact, 'fee')
      if (!fee) return price
      return plus(price, {
        ...term(`${contact.name}’s fee, ${fee.value}%`, Math.round((price.value * fee.value) / 100)),
        name: fee.name,
      })
    },
    askSearch,
  }
}

export const market: Market<Sr4> = {
  lists: ['weapons', 'meleeWeapons', 'armour', 'gear', 'implants', 'programs'],
  resale: 30,
  fateOf,
  askSupply,
  steps: [searchOn],
}
