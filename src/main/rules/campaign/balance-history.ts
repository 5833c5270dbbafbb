import type { LedgerEntry, Session } from '@shared/records'
import type { BalanceHistory } from '@shared/views'
import type { Play } from '../core/play'
import { accountsOf, balanceFigures, ledgerColumns } from './ledger'

/** The sessions that have been opened, in the order that they were. */
export function playedSessions(play: Play): (Session & { openedAs: string })[] {
  return play
    .all('sessions')
    .filter((session): session is Session & { openedAs: string } => session.openedAs !== null)
    .sort((a, b) => (a.openedAs < b.openedAs ? -1 : 1))
}

/**
 * Every account's figures as each session left them, counting all that was entered before the next one opened.
 * Session 0 is how they stood before the first.
 */
export function balanceHistory(play: Play): BalanceHistory {
  const sessions = playedSessions(play)
  const entries = play.all('ledger')
  const accounts = accountsOf(play)
  // One running total for each account, currency and kind stands in for all of its entries.
  const totals = new Map<string, LedgerEntry>()
  let next = 0
  const points = [{ number: 0 }, ...sessions].map(({ number }, index) => {
    const cutOff = sessions[index]?.openedAs
    const isBefore = ({ id }: { id: string }): boolean => cutOff === undefined || id < cutOff
    for (let entry = entries[next]; entry && isBefore(entry); entry = entries[++next]) {
      const key = `${entry.characterId} ${entry.currency} ${entry.kind}`
      totals.set(key, { ...entry, amount: entry.amount + (totals.get(key)?.amount ?? 0) })
    }
    const soFar = [...totals.values()]
    const open = accounts.filter((account) =>
      'sheet' in account ? isBefore(account) : soFar.some(({ characterId }) => characterId === account.id),
    )
    const balances = open.map((account) => ({
      id: account.id,
      name: account.name,
      amounts: balanceFigures(play, account, soFar).map((figure) => figure?.explained.value ?? null),
    }))
    return { session: number, balances }
  })
  return { columns: ledgerColumns(play), points }
}
