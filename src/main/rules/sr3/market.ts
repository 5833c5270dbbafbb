import { formatNumber, plural } from '@shared/text'
import type { Deal, Market, Supply, Wanted } from '../campaign/shop/market'
import { closeDeal, counted } from '../campaign/shop/orders'
import { becomes, explain, term } from '../core/explain'
import { named, type Form } from '../core/form'
import { asTerm, ruled } from '../effects/ruled'
import { askSkill } from './character/skills'
import { contactDice, ETIQUETTE, type Contact } from './checks/contacts'
import { askSkillTest, resultText } from './checks/outcomes'
import { fateOf } from './combat/weapons'
import type { Sr3, Sr3Character, Sr3Play } from './kit'
import { STREET } from './numbers/street'

const HOURS: [RegExp, number][] = [
  [/^h/, 1],
  [/^w/, 7 * 24],
  [/^m/, 30 * 24],
  [/^(d|$)/, 24],
]
/** Each point off the target number costs so many more hours, and so much more Street Index. */
const PATIENCE = { hours: 48, index: 0.1 }

/** Reads “4/48hrs” or “12/3 wks”. A time with no unit is in days. Null for “Always”, or anything else with no number. */
export function readAvailability(written: string): { tn: number; hours: number } | null {
  const [, tn, time = '0', unit = ''] =
    /^\+?(\d+)\s*(?:$|\/\s*\+?(\d+(?:\.\d+)?)?\s*([a-z]*))/.exec(written.toLowerCase()) ?? []
  const hours = Number(time) * (HOURS.find(([pattern]) => pattern.test(unit))?.[1] ?? 24)
  return Number(tn) > 0 ? { tn: Math.min(Number(tn), 99), hours: Math.min(Math.ceil(hours), STREET.hours.max) } : null
}

type Source = Contact | 'street' | 'found' | 'shop'

function askSource(form: Form, { sheet }: Sr3Character, isRare: boolean): Source {
  const contacts = isRare ? sheet.contacts.toSorted((a, b) => b.level - a.level) : []
  const others = [
    ...(isRare ? [{ value: 'street', label: 'Asking around', item: 'street' as const }] : []),
    { value: 'found', label: 'A dealer who has it', item: 'found' as const },
    { value: 'shop', label: 'A shop, at list price', item: 'shop' as const },
  ]
  return form.choice<Source>('source', 'Through', [...named(contacts), ...others])
}

function askSupply(play: Sr3Play, form: Form, buyer: Sr3Character, wanted: Wanted): Supply {
  const { ware, fields, quantity, listPrice } = wanted
  const written = String(fields.availability ?? '')
  const availability = readAvailability(written)
  if (!availability && !/^(always|legal|0?)$/i.test(written))
    form.note(`Its Availability, “${written}”, is yours to judge.`)
  const source = askSource(form, buyer, availability !== null)
  const isSought = availability !== null && source !== 'found' && source !== 'shop'
  const hint = 'Each adds 2 days, and 0.1 to the Street Index'
  const patience = isSought
    ? form.more(() => form.number('patience', 'Points off the TN', { max: Math.max(0, availability.tn - 2), hint }))
    : 0
  const index = source === 'shop' ? 1 : Number(fields.streetIndex ?? 1) + patience * PATIENCE.index

  function askSearch(): (deal: Deal) => void {
    if (!isSought) return (deal) => closeDeal(play, deal)
    const contact = typeof source === 'object' ? source : null
    const values = { item: ware.name, listPrice, quantity, availability: availability.tn, level: contact?.level ?? 0 }
    const listed = explain(term('Availability', availability.tn), term('Waiting longer', -patience))
    const terms = [
      asTerm(
        patience ? 'Availability, with a longer wait' : 'Availability',
        ruled(play, STREET.tn, buyer, listed, { values }),
      ),
    ]
    const skill = askSkill(play, form, buyer, ETIQUETTE)
    const { roll } = askSkillTest(play, form, buyer, {
      skill,
      terms,
      extraDice: [contact && contactDice(play, buyer, contact)],
    })
    return (deal) => {
      const result = roll()
      const { successes } = result
      const through = contact ? ` through ${contact.name}` : ''
      if (successes === 0)
        return play.announce(
          `${buyer.name} cannot find ${counted(ware.name, quantity)}${through}: ${resultText(result)}`,
          [buyer],
        )
      const base = explain(term('Base time', availability.hours), term('Waiting longer', patience * PATIENCE.hours))
      const shared = becomes(base, Math.ceil(base.value / successes), `÷ ${plural(successes, 'success', 'successes')}`)
      const hours = ruled(play, STREET.hours, buyer, shared, { values: { ...values, successes } })
      closeDeal(play, deal, play.show(`Hours to deliver${through}`, hours))
    }
  }

  return {
    markUp: (price) => becomes(price, Math.round(price.value * index), `× Street Index ${formatNumber(index)}`),
    askSearch,
  }
}

export const market: Market<Sr3> = {
  lists: ['weapons', 'meleeWeapons', 'armour', 'gear', 'cyberware', 'foci', 'programs'],
  resale: 30,
  fateOf,
  askSupply,
  sold(play, { sheet }, item) {
    const wasLast = (isOne: (each: typeof item) => boolean): boolean => isOne(item) && !sheet.gear.some(isOne)
    if (sheet.headgear !== 'none' && wasLast(({ name }) => /helm|hard.?hat|face.?mask|hood/i.test(name))) {
      sheet.headgear = 'none'
      play.log('Headgear is now none.')
    }
    if (sheet.mpcp > 0 && wasLast(({ notes }) => /\bHardening: /.test(String(notes)))) {
      sheet.mpcp = 0
      play.log('With no deck, MPCP is now 0.')
    }
  },
}
