import type { BalancesView, Currency, Figure } from '@shared/api/views'
import type { Explained } from '@shared/model/explanation'
import { inOrder, isPlayerCharacter } from '@shared/model/lookups'
import { FUND_NAME, PARTY_FUND, type CastMember, type Character, type LedgerEntry } from '@shared/model/records'
import { sum } from '@shared/numbers'
import { explain, term } from '../../core/explain'
import type { GameTypes, Play } from '../../core/game'
import { Periods, playedSessions } from '../periods'

export const FUND = { id: PARTY_FUND, name: FUND_NAME }

/** The reason on the entries that a character file opens the ledger with. */
export const OPENING_BALANCE = 'Opening balance'

/** Whoever has a balance. */
export type Account<G extends GameTypes = GameTypes> = Character<G> | typeof FUND

export function accountsOf(play: Play): Account[] {
  return [...play.party, FUND]
}

export function moneyOf<G extends GameTypes>(play: Play<G>): Currency {
  return play.game.currencies.at(-1) as Currency
}

/** Where an entry belongs in time. */
export type Filing = Pick<LedgerEntry, 'sessionId' | 'date'>

function filedNow<G extends GameTypes>(play: Play<G>): Filing {
  return { sessionId: play.session?.id ?? null, date: null }
}

/** A ledger that has been written to is slow to read, so one who pays a party reads their `earlier` entries first. */
export function post<G extends GameTypes>(
  play: Play<G>,
  { id: characterId }: Account<G>,
  entry: Pick<LedgerEntry, 'currency' | 'amount' | 'kind' | 'reason'> & Partial<Filing>,
  earlier?: LedgerEntry[],
): void {
  if (entry.amount !== 0) enter(play, { id: play.newId(), characterId, ...filedNow(play), ...entry }, earlier)
}

export function beforeEntering<G extends GameTypes>(
  play: Play<G>,
  { characterId, currency, kind, amount }: Pick<LedgerEntry, 'characterId' | 'currency' | 'kind' | 'amount'>,
): void {
  const character = play.records.characters[characterId]
  if (character && kind === 'award' && amount > 0)
    play.game.currencies.find(({ id }) => id === currency)?.beforeAward?.(play, character)
}

/** Stores a new or rewritten entry with all that follows from it. One of zero is removed. */
export function enter<G extends GameTypes>(play: Play<G>, entry: LedgerEntry, earlier?: LedgerEntry[]): void {
  const filing = dated(play, entry)
  if (!(entry.id in play.records.ledger)) beforeEntering(play, entry)
  if (entry.amount === 0) delete play.records.ledger[entry.id]
  else play.records.ledger[entry.id] = { ...entry, ...filing }
  const character = play.records.characters[entry.characterId]
  if (!character) return
  if (entry.kind === 'award' && play.game.currencies.some(({ id, setAside }) => setAside && id === entry.currency)) {
    const own = earlier ? [...earlier, entry] : entriesOf(play, character)
    if (entry.amount !== 0) own.push(...addPoolLines(play, character, upToPeriodOf(play, own, entry), filing, entry))
    settlePool(play, character, own)
  }
  // Whoever is given a line in a past session must be named in its report.
  const session = play.records.sessions[entry.sessionId ?? '']
  if (!session || !isPlayerCharacter(character) || session.record.cast.some(({ id }) => id === character.id)) return
  const isTonight = session.state === 'open' && session.id === playedSessions(play.readOnly('sessions')).at(-1)?.id
  if (!isTonight) session.record.cast.push(castMember(play, character, false))
}

function dated<G extends GameTypes>(play: Play<G>, { sessionId, date }: Filing): Filing {
  return { sessionId, date: date ?? (sessionId === null ? play.surroundings.today : null) }
}

/** Makes the Pool lines among these entries agree with what they earned. Returns the lines that it adds. */
function addPoolLines<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  entries: LedgerEntry[],
  filing: Filing,
  award?: LedgerEntry,
): LedgerEntry[] {
  return play.game.currencies.flatMap(({ id: currency, setAside, followers = [] }) => {
    if (!setAside || (award && award.currency !== currency)) return []
    const of = (kind: LedgerEntry['kind']): number => total(entries, character.id, currency, kind)
    const amount = setAside(character, of('award')).amount - of('pool')
    if (amount === 0) return []
    const reason = `${amount < 0 ? 'To' : 'Back from'} the ${followers[0]?.label}`
    const line = { characterId: character.id, ...filing, currency, amount, kind: 'pool' as const, reason }
    return play.add('ledger', award ? { ...line, followsId: award.id } : line)
  })
}

export function entriesOf<G extends GameTypes>(play: Play<G>, { id }: Character<G>): LedgerEntry[] {
  return inOrder(play.readOnly('ledger'), ({ characterId }) => characterId === id)
}

function upToPeriodOf<G extends GameTypes>(play: Play<G>, entries: LedgerEntry[], last: LedgerEntry): LedgerEntry[] {
  const periods = new Periods(play.readOnly('sessions'))
  const period = periods.ofEntry(last)
  return entries.filter((each) => periods.ofEntry(each) <= period)
}

/** A changed sheet or an amended past can change the Pool's share of what was earned. The difference gets a line now. */
export function settlePool<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  entries = entriesOf(play, character),
): void {
  addPoolLines(play, character, entries, dated(play, filedNow(play)))
}

/** A character as a session's record notes them. */
export function castMember<G extends GameTypes>(play: Play<G>, character: Character<G>, played: boolean): CastMember {
  const followers = play.game.currencies.flatMap((currency) => currency.followers ?? [])
  const { id, name, playerId, portrait } = character
  return { id, name, playerId, portrait, played, followers: followers.map((each) => each.of(play, character, 0).value) }
}

/** One running total for each account, currency and kind stands in for all of its entries. */
export class LedgerTotals {
  private readonly totals = new Map<string, LedgerEntry>()

  add(entry: LedgerEntry): void {
    const key = `${entry.characterId} ${entry.currency} ${entry.kind}`
    const total = this.totals.get(key)
    if (total) total.amount += entry.amount
    else this.totals.set(key, { ...entry })
  }

  get entries(): LedgerEntry[] {
    return [...this.totals.values()]
  }
}

const totalsOfLedger = new WeakMap<object, LedgerEntry[]>()

/** Nearly every Shadowrun 3 roll asks for a Karma Pool, so the sums are kept until the ledger changes. */
export function totalled<G extends GameTypes>(play: Play<G>): LedgerEntry[] {
  const ledger = play.readOnly('ledger')
  const known = totalsOfLedger.get(ledger)
  if (known) return known
  const totals = new LedgerTotals()
  for (const entry of Object.values(ledger)) totals.add(entry)
  if (Object.isFrozen(ledger)) totalsOfLedger.set(ledger, totals.entries)
  return totals.entries
}

function total(entries: LedgerEntry[], characterId: string, currency: string, kind: LedgerEntry['kind']): number {
  const matching = entries.filter((each) => each.characterId === characterId && each.currency === currency)
  return sum(matching.filter((each) => each.kind === kind).map(({ amount }) => amount))
}

/** Everything ever awarded in one currency. Trades and adjustments are not earnings. */
export function earned<G extends GameTypes>(play: Play<G>, character: Character<G>, currency: string): number {
  return total(totalled(play), character.id, currency, 'award')
}

export function balance<G extends GameTypes>(
  play: Play<G>,
  character: Account<G>,
  currency: string,
  entries: LedgerEntry[] = totalled(play),
): Explained {
  const of = (kind: LedgerEntry['kind']): number => total(entries, character.id, currency, kind)
  return explain(
    term('Awarded', of('award')),
    'sheet' in character && play.game.currencies.find(({ id }) => id === currency)?.setAside?.(character, of('award')),
    term('Traded', of('trade')),
    term('Spent', of('spend')),
    term('Transferred', of('transfer')),
    term('Adjusted', of('adjustment')),
  )
}

export function ledgerColumns(play: Play): string[] {
  return play.game.currencies.flatMap(({ label, followers = [] }) => [label, ...followers.map((each) => each.label)])
}

/** One figure for each of `ledgerColumns`. The fund has only money. */
export function balanceFigures(play: Play, account: Account, entries: LedgerEntry[]): (Figure | null)[] {
  const character = 'sheet' in account ? account : null
  return play.game.currencies.flatMap(({ id, label, followers = [] }) => [
    character || id === moneyOf(play).id ? { label, explained: balance(play, account, id, entries) } : null,
    ...followers.map(
      (each) =>
        character && {
          label: each.label,
          explained: each.of(play, character, total(entries, character.id, id, 'award')),
        },
    ),
  ])
}

export function balancesView(play: Play): BalancesView {
  const entries = totalled(play)
  const accounts = entries.some(({ characterId }) => characterId === PARTY_FUND) ? accountsOf(play) : play.party
  return {
    columns: ledgerColumns(play),
    currencies: play.game.currencies.map(({ id, label }) => ({ id, label })),
    rows: accounts.map((each) => ({ id: each.id, name: each.name, figures: balanceFigures(play, each, entries) })),
  }
}
