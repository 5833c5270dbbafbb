import { z } from 'zod'
import { accountNameOf, commandOf, inOrder } from '@shared/model/lookups'
import type { LedgerEntry } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema, MAX_AMOUNT } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import { formatNumber, listOf, signed } from '@shared/text'
import { labelled, type Form } from '../../core/form'
import type { Commit, Play } from '../../core/game'
import { askFiling } from '../filing'
import { step, type CommonProcedure } from '../kit'
import { balanceFigures, enter, FUND, totalled, type Filing } from '.'
import { Periods } from '../periods'

/** An entry as its corrections so far have left it, and what it is to become. */
interface Change {
  entry: LedgerEntry
  from: number
  to: number
}

const entryState = z.object({ entryId: idSchema })

/** A correction or a Pool line stands for the entry that it follows from. */
function originalOf(play: Play, id: string): LedgerEntry {
  const entry = play.readOnly('ledger')[id]
  if (!entry) throw new Refusal('That entry is no longer in the ledger.')
  if (entry.followsId) return originalOf(play, entry.followsId)
  if (entry.kind === 'pool') throw new Refusal('This line follows from the sheet. Correct an award, or edit the sheet.')
  return entry
}

function followersOf(play: Play, { id }: LedgerEntry): LedgerEntry[] {
  const ledger = Object.values(play.readOnly('ledger'))
  const corrections = new Set(ledger.filter(({ followsId }) => followsId === id).map((each) => each.id))
  return ledger.filter((each) => corrections.has(each.id) || corrections.has(each.followsId ?? ''))
}

function amountNow(play: Play, entry: LedgerEntry): number {
  const corrections = followersOf(play, entry).filter(({ kind }) => kind !== 'pool')
  return entry.amount + sum(corrections.map(({ amount }) => amount))
}

function enteredWith(play: Play, entry: LedgerEntry): LedgerEntry[] {
  return Object.values(play.readOnly('ledger')).filter(
    ({ id, kind, followsId }) =>
      id !== entry.id && kind !== 'pool' && !followsId && commandOf(id) === commandOf(entry.id),
  )
}

const isExchange = ({ kind }: LedgerEntry): boolean => kind === 'transfer' || kind === 'trade'

/** The other half of a transfer or a trade, or of a gift that paid off someone's debt. */
function otherHalfOf(play: Play, entry: LedgerEntry): LedgerEntry | undefined {
  const [other, ...more] = enteredWith(play, entry)
  if (!other || more.length > 0 || other.amount * entry.amount > 0) return undefined
  const isGift = other.currency === entry.currency && [entry, other].some(({ kind }) => kind === 'spend')
  return isExchange(entry) || isGift ? other : undefined
}

function otherHalfAt(other: LedgerEntry, entry: LedgerEntry, amount: number): number {
  if (isExchange(entry)) return Math.round((other.amount / entry.amount) * amount) || 0
  return Math.sign(other.amount) * Math.min(Math.abs(other.amount), Math.abs(amount)) || 0
}

function currencyOf(play: Play, { currency }: LedgerEntry): string {
  return play.game.currencies.find(({ id }) => id === currency)?.label ?? currency
}

function inWords(play: Play, entry: LedgerEntry, amount: string): string {
  return `${accountNameOf(play.records, entry.characterId)}: ${amount} ${currencyOf(play, entry).toLowerCase()}`
}

/** The rest of a party's award is changed only if the GM ticks it. */
function askAlso(play: Play, form: Form, entry: LedgerEntry, suits: (other: Change) => boolean, to: number): Change[] {
  const others = enteredWith(play, entry)
    .filter(({ kind, reason }) => kind === entry.kind && reason === entry.reason)
    .map((other) => ({ entry: other, from: amountNow(play, other), to }))
    .filter(suits)
    .map((item) => ({ value: item.entry.id, label: inWords(play, item.entry, signed(item.from)), item }))
  return others.length > 0 ? form.many('also', 'And the same for', others) : []
}

/** Shows each figure that changes, as it will stand. */
function showResults(play: Play, form: Form, changes: Change[]): void {
  const before = totalled(play)
  const after = [...before, ...changes.map(({ entry, from, to }) => ({ ...entry, amount: to - from }))]
  for (const id of new Set(changes.map(({ entry }) => entry.characterId))) {
    const account = id === FUND.id ? FUND : play.records.characters[id]
    if (!account) continue
    const was = balanceFigures(play, account, before)
    balanceFigures(play, account, after).forEach((figure, column) => {
      if (!figure || figure.explained.value === was[column]?.explained.value) return
      const left = form.show(`${account.name}: ${figure.label}`, figure.explained)
      if (left < 0) form.note(`This leaves ${account.name} ${formatNumber(-left)} ${figure.label.toLowerCase()} short.`)
    })
  }
}

function addLines(play: Play, changes: Change[], filing: Filing, reason: string): void {
  for (const { entry, from, to } of changes) {
    const { id: followsId, characterId, currency, kind } = entry
    const why = [to === 0 ? 'Reversed' : 'Corrected', reason || entry.reason].filter(Boolean).join(': ')
    if (to !== from)
      enter(play, {
        id: play.newId(),
        characterId,
        currency,
        kind,
        amount: to - from,
        reason: why,
        followsId,
        ...filing,
      })
  }
}

/** Its earlier corrections and Pool lines go, so that it reads as if it had been right from the start. */
function rewrite(play: Play, changes: Change[], filing: Filing, reasonFor: (entry: LedgerEntry) => string): void {
  for (const { entry, to } of changes) {
    // With no sheet to work them out from again, a deleted character’s Pool lines stay.
    const isHere = entry.characterId in play.records.characters
    for (const { id, kind } of followersOf(play, entry))
      if (isHere || kind !== 'pool' || to === 0) delete play.records.ledger[id]
    enter(play, { ...entry, amount: to, reason: reasonFor(entry), ...filing })
  }
}

function askHow(play: Play, form: Form, entry: LedgerEntry, changes: Change[]): Commit {
  const periods = new Periods(play.readOnly('sessions'))
  const isGone = changes.every(({ to }) => to === 0)
  const touched = changes.flatMap((change) => [change.entry, ...followersOf(play, change.entry)])
  const closed = [...new Set(touched.flatMap((each) => periods.closedOver(each)?.number ?? []))]
  const ways = labelled({ line: 'Add a line for it', rewrite: isGone ? 'Remove the entry' : 'Rewrite the entry' })
  if (form.choice('how', 'How', ways, { initial: closed.length > 0 || isGone ? 'line' : 'rewrite' }) === 'line') {
    if (changes.every(({ from, to }) => from === to))
      form.reject('how', 'Change the amount, or rewrite the entry to change its reason, session or date.')
    const filing = askFiling(play, form)
    const reason = form.text('reason', 'Reason', { initial: entry.reason })
    return () => addLines(play, changes, filing, reason === entry.reason ? '' : reason)
  }
  const filing = isGone ? { sessionId: entry.sessionId, date: entry.date } : askFiling(play, form, entry)
  // A trade's reason says how many points.
  const points = String(Math.abs(changes[0]?.to ?? 0))
  const initial = entry.kind === 'trade' ? entry.reason.replace(/\d+/, points) : entry.reason
  const reason = isGone ? '' : form.text('reason', 'Reason', { initial })
  for (const number of closed)
    if (isGone || number !== play.records.sessions[filing.sessionId ?? '']?.number)
      form.note(`This amends the report of session ${number}. Later balances follow from it.`)
  return () => rewrite(play, changes, filing, (each) => (each.reason === entry.reason ? reason : each.reason))
}

/** Reversing an entry leaves nothing of it. Reversing its last correction puts back what it was before that. */
function amountOnceReversed(play: Play, entry: LedgerEntry, clickedId: string): number {
  const now = amountNow(play, entry)
  if (!play.readOnly('ledger')[clickedId]?.followsId) {
    if (now === 0) throw new Refusal('That entry is already reversed.')
    return 0
  }
  const last = inOrder(play.readOnly('ledger'), ({ kind, followsId }) => followsId === entry.id && kind !== 'pool').at(
    -1,
  )
  if (!last || commandOf(last.id) !== commandOf(clickedId))
    throw new Refusal('That entry has been corrected again since. Use Correct to give it its right amount.')
  return now - last.amount
}

function askCorrection(play: Play, form: Form, entryId: string, reverses: boolean): Commit {
  const clicked = originalOf(play, entryId)
  const half = otherHalfOf(play, clicked)
  // A trade is corrected by its points, and the price follows.
  const leads = half && clicked.kind === 'trade' && Math.abs(half.amount) < Math.abs(clicked.amount)
  const [entry, other] = leads ? [half, clicked] : [clicked, half]
  const from = amountNow(play, entry)
  const verb = reverses ? 'Reverse' : 'Correct'
  form.heading(`${verb} an entry`, verb)
  form.note([inWords(play, entry, signed(from)), entry.reason].filter(Boolean).join(' · '))
  const to = reverses
    ? amountOnceReversed(play, entry, entryId)
    : form.amount('amount', 'Should be', { initial: from, min: -MAX_AMOUNT, hint: currencyOf(play, entry) })
  const suits = (each: Change): boolean =>
    reverses && to === 0 ? each.from !== 0 : each.entry.currency === entry.currency && each.from === from
  const changes = [
    { entry, from, to },
    ...(other
      ? [{ entry: other, from: amountNow(play, other), to: otherHalfAt(other, entry, to) }]
      : askAlso(play, form, entry, suits, to)),
  ]
  if (changes.some((each) => Math.max(Math.abs(each.to), Math.abs(each.to - each.from)) > MAX_AMOUNT))
    throw new Refusal(`The ledger takes ${formatNumber(MAX_AMOUNT)} at most in one entry.`)
  const commit = askHow(play, form, entry, changes)
  showResults(play, form, changes)
  if (entry.kind === 'spend' && to !== from) form.note('Whatever it bought stays on the sheet.')
  return () => {
    const said = changes.map((each) =>
      inWords(play, each.entry, reverses && to === 0 ? signed(each.from) : `${signed(each.from)} → ${signed(each.to)}`),
    )
    commit()
    play.say(`${reverses && to === 0 ? 'Reversed' : 'Corrected'} ${listOf(said)}`)
  }
}

const correct = step({
  id: 'ledger.correct',
  state: entryState,
  ask: (play, form, { entryId }) => askCorrection(play, form, entryId, false),
})

const reverse = step({
  id: 'ledger.reverse',
  state: entryState,
  ask: (play, form, { entryId }) => askCorrection(play, form, entryId, true),
})

/** The Ledger screen starts these from an entry's row. */
export const correctionProcedures: CommonProcedure[] = [
  { steps: [correct], offers: {} },
  { steps: [reverse], offers: {} },
]
