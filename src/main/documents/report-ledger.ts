import type { PlayerCampaign, PlayerPeriod } from '@rules/engine/players-view'
import { formatNumber, signed } from '@shared/text'
import { joined, section, type Account, type Block } from './printable'

export const amountCells = (amounts: number[]): string[] => amounts.map((each) => (each ? signed(each) : ''))

/** For each character and the fund: what was brought forward, every line since, and the balance that they make. */
export function ledgerSection(
  { currencies, balanceColumns }: PlayerCampaign,
  { broughtForward, balances }: PlayerPeriod,
  isSession: boolean,
): Block[] {
  const accounts = balances.map(({ character, amounts, lines }, index): Account => {
    const opening = broughtForward[index]?.amounts
    const cells = (figures: (number | null)[] = []): string[] =>
      currencies
        .map((label) => balanceColumns.indexOf(label))
        .map((column) => (amounts[column] === null ? '' : formatNumber(figures[column] ?? 0)))
    // Such as the Karma Pool, which follows from the lines without being their sum.
    const followers = balanceColumns.flatMap((label, column) => {
      const [was, now] = [opening?.[column] ?? null, amounts[column] ?? null]
      if (currencies.includes(label) || now === null) return []
      return `${label} ${formatNumber(now)}${was !== null && was !== now ? `, was ${formatNumber(was)}` : ''}`
    })
    return {
      name: character,
      opening: cells(opening),
      lines: lines.map(({ reason, session, amounts }) => [
        isSession && session === null ? `${reason}\nbefore the session` : reason,
        ...amountCells(amounts),
      ]),
      closing: cells(amounts),
      note: joined(...followers),
    }
  })
  return section('Ledger', accounts.length > 0 ? [{ kind: 'accounts', currencies, accounts }] : [])
}
