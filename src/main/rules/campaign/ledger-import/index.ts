import { produce } from 'immer'
import {
  MAX_IMPORTED_ENTRIES,
  TO_EACH,
  TO_NEW,
  TO_NOBODY,
  type LedgerImport,
  type LedgerImportView,
  type LedgerQuestion,
} from '@shared/api/ledger-import'
import { isPerson } from '@shared/model/companions'
import { PARTY_FUND, type Character, type LedgerEntry } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { formatNumber, plural, sameName } from '@shared/text'
import { formatDate } from '@shared/text/dates'
import type { Play } from '../../core/game'
import { CampaignPlay } from '../../core/play'
import { balancesView, moneyOf, OPENING_BALANCE } from '../ledger'
import { addCharacter } from '../new-character'
import { playedSessions } from '../periods'
import { missingSessions, writeHistory, type PastEntry } from './history'
import { readLedger, type LedgerReading } from './rows'

const MAX_NAMES = 100
const MOST_SHOWN = 50
/** Stands for the id of a character who has yet to be made. */
const UNMADE = ' '

interface Plan extends Omit<LedgerImportView, 'entries' | 'balances'> {
  entries: PastEntry[]
  /** The entries that the history stands in for. */
  replaced: LedgerEntry[]
  /** How far the campaign's own sessions move up, to make room for the history's. */
  shift: number
}

function accountFor(play: Play, name: string): string {
  const cast = [...play.party, ...play.all('characters', (each) => each.extraIn === null && isPerson(each))]
  const only = (test: (character: Character) => boolean): Character | undefined => {
    const matches = play.party.filter(test)
    return matches.length === 1 ? matches[0] : undefined
  }
  const character =
    cast.find((each) => sameName(each.name, name)) ??
    only((each) => each.name.split(/[\s"“”'‘’(),]+/).some((word) => sameName(word, name))) ??
    only(({ playerId }) => sameName(play.records.players[playerId ?? '']?.name ?? '', name))
  if (character) return character.id
  if (/^((party|team|group) )?(fund|kitty|pot)$|^(party|team|group)$/i.test(name)) return PARTY_FUND
  return /^(all|each|every(one|body)|alle)$/i.test(name) ? TO_EACH : TO_NEW
}

function entriesOf(play: Play, reading: LedgerReading, accounts: Plan['accounts'], problems: string[]): PastEntry[] {
  const ids = new Map(accounts.map(({ name, to }) => [name, to === TO_NEW ? UNMADE + name : to]))
  const named = [...new Set(ids.values())].filter((id) => ![TO_EACH, TO_NOBODY, PARTY_FUND].includes(id))
  const everyone = [...new Set([...named, ...play.party.map(({ id }) => id)])]
  return reading.entries.flatMap(({ name, currency: role, ...entry }) => {
    const to = ids.get(name) as string
    // The Pool's lines follow from the awards, and are made afresh.
    if (to === TO_NOBODY || entry.kind === 'pool') return []
    const { id: currency, label } = (role === 'points' && play.game.currencies[0]) || moneyOf(play)
    if (to !== PARTY_FUND || role === 'money')
      return (to === TO_EACH ? everyone : [to]).map((characterId) => ({ ...entry, characterId, currency }))
    problems.push(
      `${name} has ${formatNumber(entry.amount)} ${label.toLowerCase()}, and the party fund holds only money.`,
    )
    return []
  })
}

/** So that a spreadsheet which has grown since can be imported again. */
function withoutKnown(play: Play, entries: PastEntry[], ledger: LedgerEntry[]): PastEntry[] {
  const sessions = play.readOnly('sessions')
  const keyOf = (entry: Omit<PastEntry, 'session'>): string =>
    JSON.stringify([entry.characterId, entry.currency, entry.amount, entry.reason.replace(/\s+/g, ' ').trim()])
  const known = new Map<string, { date?: string; session?: number }[]>()
  for (const entry of ledger) {
    const session = sessions[entry.sessionId ?? '']
    if (!known.has(keyOf(entry))) known.set(keyOf(entry), [])
    known.get(keyOf(entry))?.push({ date: entry.date ?? session?.date, session: session?.number })
  }
  return entries.filter(({ session, ...entry }) => {
    const alike = known.get(keyOf(entry)) ?? []
    const at = alike.findIndex((each) => (entry.date ? each.date === entry.date : !session || each.session === session))
    if (at >= 0) alike.splice(at, 1)
    return at < 0
  })
}

/** A GM who tried the app out first has a session 1 that is not the history's. */
function clashOf(play: Play, entries: PastEntry[]): LedgerQuestion | null {
  const clash = playedSessions(play.readOnly('sessions')).find(({ id, openedAs, number, date }) => {
    const own = entries.filter(({ session }) => session === number)
    return id !== openedAs && own.length > 0 && !own.some((entry) => entry.date === date)
  })
  if (!clash) return null
  return {
    key: 'sessions',
    text: `This campaign already has a session ${clash.number}, of ${formatDate(clash.date)}. Is it the spreadsheet’s?`,
    options: [
      { value: 'same', label: 'Yes: add the entries to it' },
      { value: 'later', label: 'No: number the sessions here after the spreadsheet’s' },
    ],
  }
}

function planOf(play: Play, input: LedgerImport): Plan {
  const reading = readLedger(
    input,
    play.game.currencies.map(({ label }) => label),
  )
  const names = [...new Set(reading.entries.map(({ name }) => name))]
  const accounts = names.slice(0, MAX_NAMES).map((name) => {
    const to = input.accounts.find((each) => each.name === name)?.to ?? accountFor(play, name)
    return { name, to: [TO_NEW, TO_EACH, TO_NOBODY, PARTY_FUND].includes(to) ? to : play.character(to).id }
  })
  const [problems, warnings] = [[...reading.problems], [...reading.warnings]]
  const all = names.length > MAX_NAMES ? [] : entriesOf(play, reading, accounts, problems)
  const ledger = Object.values(play.readOnly('ledger'))
  const entries = withoutKnown(play, all, ledger)
  if (entries.length < all.length)
    warnings.push(`Already in the ledger, and left out: ${plural(all.length - entries.length, 'entry', 'entries')}.`)
  const touched = new Set(entries.map(({ characterId, currency }) => `${characterId} ${currency}`))
  // Once some of this history is in, what became of an opening balance has been settled.
  const fresh = new Set(entries)
  const settled = new Set(all.filter((each) => !fresh.has(each)).map(({ characterId }) => characterId))
  const openings = ledger.filter(
    ({ id, kind, reason, characterId, currency }) =>
      kind === 'adjustment' &&
      reason === OPENING_BALANCE &&
      !id.includes('.') &&
      touched.has(`${characterId} ${currency}`) &&
      !settled.has(characterId),
  )
  const clash = clashOf(play, entries)
  const questions = [...reading.questions, ...(clash ? [clash] : [])]
  const lastNumber = entries.reduce((last, { session }) => Math.max(last, session ?? 0), 0)
  const firstHere = playedSessions(play.readOnly('sessions'))[0]?.number ?? 1
  const isOpen = ({ key, options }: LedgerQuestion): boolean =>
    !options.some(({ value }) => value === input.answers[key])
  const obstacles = [
    names.length > MAX_NAMES && `It names over ${MAX_NAMES} characters. Check which column holds them.`,
    entries.length > MAX_IMPORTED_ENTRIES && `One import takes ${formatNumber(MAX_IMPORTED_ENTRIES)} entries at most.`,
    questions.find(isOpen)?.text,
    !input.leavesOutProblems && problems[0],
    entries.length === 0 && 'There are no new entries in it.',
  ]
  return {
    columns: reading.columns,
    questions,
    accounts,
    problems,
    warnings,
    openings: [...new Set(openings.flatMap(({ characterId }) => play.records.characters[characterId]?.name ?? []))],
    obstacle: obstacles.find((each) => typeof each === 'string') ?? null,
    entries,
    replaced: input.keepsOpenings ? [] : openings,
    shift: clash && input.answers.sessions === 'later' ? lastNumber + 1 - firstHere : 0,
  }
}

/** A sheet that says what was earned before the ledger began must no longer count what the ledger now holds. */
function replaceOpenings(play: Play, { replaced, entries }: Plan): void {
  for (const { id, characterId, currency } of replaced) {
    delete play.records.ledger[id]
    const sheet = play.records.characters[characterId]?.sheet as Record<string, number> | undefined
    if (!sheet || currency === moneyOf(play).id) continue
    const awards = entries.filter(
      (each) => each.characterId === characterId && each.currency === currency && each.kind === 'award',
    )
    for (const key of play.game.system.openingFields ?? [])
      sheet[key] = Math.max(0, (sheet[key] ?? 0) - Math.max(0, sum(awards.map(({ amount }) => amount))))
  }
}

/** Returns how many sessions it added. */
function carryOut(play: Play, plan: Plan): number {
  const made = new Map<string, string>()
  for (const { name, to } of plan.accounts)
    if (to === TO_NEW) made.set(UNMADE + name, addCharacter(play, { name, kind: 'pc' }).id)
  const entries = plan.entries.map((entry) => ({
    ...entry,
    characterId: made.get(entry.characterId) ?? entry.characterId,
  }))
  replaceOpenings(play, plan)
  if (plan.shift > 0) for (const session of play.all('sessions')) session.number += plan.shift
  const added = missingSessions(play, entries).length
  writeHistory(play, entries)
  return added
}

function firstOf(lines: string[]): string[] {
  return lines.length > MOST_SHOWN
    ? [...lines.slice(0, MOST_SHOWN), `…and ${formatNumber(lines.length - MOST_SHOWN)} more.`]
    : lines
}

/** The balances come of importing into a copy, so that they cannot differ from what the import does. */
export function ledgerImportView(play: Play, input: LedgerImport): LedgerImportView {
  const plan = planOf(play, input)
  const { entries, replaced: _replaced, shift: _shift, ...view } = plan
  const isAnswered = plan.questions.every(({ key }) => input.answers[key]) && entries.length <= MAX_IMPORTED_ENTRIES
  const trial = (records: Play['records']): Play =>
    new CampaignPlay(play.game, records, { ...play.surroundings, seq: 9_999_999, today: '9999-12-31' })
  let added = 0
  const after =
    isAnswered && produce(play.records, (draft: Play['records']) => void (added = carryOut(trial(draft), plan)))
  const notes = added > 0 ? [`${plural(added, 'closed session')} will be added.`] : []
  return {
    ...view,
    problems: firstOf(view.problems),
    warnings: [...notes, ...firstOf(view.warnings)],
    entries: entries.length,
    balances: after ? balancesView(trial(after)) : null,
  }
}

export const ledgerImportCommands = {
  'ledger.import'(play: Play, input: LedgerImport): void {
    const plan = planOf(play, input)
    if (plan.obstacle) throw new Refusal(plan.obstacle)
    const added = carryOut(play, plan)
    const sessions = added > 0 ? ` and ${plural(added, 'session')}` : ''
    play.say(`Imported ${plural(plan.entries.length, 'ledger entry', 'ledger entries')}${sessions}`)
    for (const { name, to } of plan.accounts) if (to === TO_NEW) play.log(`Added ${name}`)
    if (plan.replaced.length > 0) play.log(`The history replaces the opening balance of ${plan.openings.join(', ')}.`)
    for (const problem of firstOf(plan.problems)) play.log(`Left out: ${problem}`)
  },
}
