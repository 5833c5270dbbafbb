import type { BalanceHistory } from '@shared/api/views'
import type { LedgerEntry } from '@shared/model/records'
import type { Play } from '../../core/game'
import { accountsOf, balanceFigures, ledgerColumns, LedgerTotals, type Account } from '.'
import { Periods } from '../periods'

/**
 * Today's accounts as each session left them. Session 0 is how they stood before the first. With more sessions than
 * `mostPoints`, only some are given, and the last.
 */
export function balanceHistory(play: Play, mostPoints = Infinity): BalanceHistory {
  const periods = new Periods(play.readOnly('sessions'))
  const { sessions } = periods
  const byPoint: LedgerEntry[][] = []
  for (const entry of Object.values(play.readOnly('ledger'))) {
    const period = periods.ofEntry(entry)
    ;(byPoint[period === 0 && entry.sessionId === null ? 0 : period + 1] ??= []).push(entry)
  }
  const accounts = accountsOf(play)
  const totals = new LedgerTotals()
  const stride = Math.max(1, Math.ceil(sessions.length / mostPoints))
  const points = [{ number: 0 }, ...sessions].flatMap(({ number }, index) => {
    for (const entry of byPoint[index] ?? []) totals.add(entry)
    if (index % stride !== 0 && index < sessions.length) return []
    const soFar = totals.entries
    const [session, next] = [sessions[index - 1], sessions[index]]
    const wasThere = ({ id }: Account): boolean =>
      session?.state === 'closed' ? session.record.cast.some((each) => each.id === id) : !next || id < next.openedAs
    const open = accounts.filter((account) =>
      'sheet' in account ? wasThere(account) : soFar.some(({ characterId }) => characterId === account.id),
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
