import { z } from 'zod'
import { COMMON_EVENTS } from '@shared/effects/vocabulary'
import { effectsOfKind, type Borne } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { inCurrency, plural } from '@shared/text'
import { addDays, formatDate, periodsBegun } from '@shared/text/dates'
import { plus, term } from '../core/explain'
import type { Form } from '../core/form'
import type { Commit, GameTypes, Play, Step } from '../core/game'
import { noState } from '../core/procedure'
import { carrierOf } from '../effects/carriers'
import { DAY, passDays } from '../effects/time'
import { step, type CommonProcedure } from './kit'
import { balance, moneyOf, post } from './ledger'
import { askDeliveries } from './shop/orders'

const MAX_DAYS = 3660

const isDate = (text: string): boolean => z.iso.date().safeParse(text).success

function askUpkeep(play: Play, form: Form, character: Character, from: string, to: string): Commit | undefined {
  const money = moneyOf(play)
  const bills = character.upkeep
    .map(({ name, amount, period }) => ({ name, amount, times: periodsBegun(period, from, to), period }))
    .filter(({ amount, times }) => amount * times > 0)
    .map(({ name, amount, times, period }) => term(`${name}, ${plural(times, period)}`, -amount * times))
  if (
    bills.length === 0 ||
    !form.toggle(`${character.id}.upkeep`, `${character.name} pays their costs`, { initial: true })
  )
    return
  const left = form.show(`${character.name}: ${money.label}`, plus(balance(play, character, money.id), ...bills))
  if (left < 0) play.raiseObjection(`${character.name} is ${inCurrency(money, -left)} short.`)
  return () =>
    bills.forEach(({ label, amount }) =>
      post(play, character, { currency: money.id, amount, kind: 'spend', reason: label }),
    )
}

const setDate = step({
  id: 'calendar.set',
  state: noState,
  ask(play, form) {
    form.heading('Set the campaign’s date', 'Set')
    const initial = play.campaign.date ?? ''
    const date = form.text('date', 'Date in the game', {
      initial,
      required: true,
      hint: 'Year-month-day, as in 2060-03-14. No time passes.',
    })
    if (!isDate(date)) form.reject('date', `“${date}” is not a date such as 2060-03-14.`)
    const deliver = askDeliveries(play, form, isDate(date) ? date : '')
    return () => {
      play.campaign.date = date
      deliver()
      play.say(`It is ${formatDate(date)}`)
    }
  },
})

const NO_DATE = 'Set the campaign’s date first.'

/** The first day on which something hurts its bearer as it runs out, as a poison does. Rest must come after that. */
function nextHarm(play: Play): { day: number; what: string } | undefined {
  const hurts = (borne: Borne): boolean =>
    effectsOfKind(carrierOf(play, borne).effects, 'trigger').some(
      ({ event, outcomes }) => event === COMMON_EVENTS.ends.name && outcomes.some((each) => each.do === 'damage'),
    )
  const harms = play.present.flatMap(({ name, borne }) =>
    borne.flatMap((each) =>
      each.secondsLeft && hurts(each) ? { day: Math.ceil(each.secondsLeft / DAY), what: `${name}: ${each.name}` } : [],
    ),
  )
  return harms.sort((a, b) => a.day - b.day)[0]
}

const advanceState = z.object({ days: z.int().min(1).optional() })

const advance: Step<GameTypes, z.infer<typeof advanceState>> = step({
  id: 'calendar.advance',
  state: advanceState,
  ask(play, form, state) {
    form.heading(state.days ? 'Let the other days pass' : 'Let time pass', 'Apply')
    const from = play.campaign.date
    if (from === null) throw new Refusal(NO_DATE)
    const wanted = form.number('days', 'Days', { min: 1, max: MAX_DAYS, initial: state.days })
    if (!isDate(addDays(from, wanted))) throw new Refusal('The calendar ends with the year 9999.')
    const harm = nextHarm(play)
    const days = Math.min(wanted, harm?.day ?? wanted)
    const to = addDays(from, days)
    form.note(`From ${formatDate(from)} to ${formatDate(to)}.`)
    if (days < wanted)
      form.note(`Time stops there for ${harm?.what}. Then it goes on for ${plural(wanted - days, 'day')}.`)
    if (play.encounter) play.raiseObjection(`${play.encounter.name} is still running.`)
    const commits = [
      ...play.rules.onTimePasses.map((hook) => hook(play, form, days)),
      ...play.party.map((character) => askUpkeep(play, form, character, from, to)),
      askDeliveries(play, form, to),
    ]
    return () => {
      for (const commit of commits) commit?.()
      passDays(play, days)
      play.campaign.date = to
      if (days < wanted) play.queue(advance, { days: wanted - days })
      play.say(`${plural(days, 'day')} later, it is ${formatDate(to)}`)
    }
  },
})

export const calendarProcedures: CommonProcedure[] = [
  {
    steps: [advance],
    offers: {
      calendar: (play) => ({ label: 'Let time pass', disabled: play.campaign.date === null ? NO_DATE : undefined }),
    },
  },
  { steps: [setDate], offers: { calendar: () => ({ label: 'Set the date' }) } },
]
