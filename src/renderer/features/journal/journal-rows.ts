import type { CommandName } from '@shared/api/commands'
import type { Entry } from '@shared/model/journal'
import { beatsOf } from './headline'
import type { JournalItem } from './journal-items'

/** What keeps the books, or prepares. Anything else is play. */
const EDITS = new Set<string>([
  'campaign.rename',
  'character.create',
  'character.edit',
  'character.add-item',
  'character.remove-item',
  'character.set-player',
  'character.set-effects',
  'character.set-met',
  'library.save-item',
  'library.take',
  'library.keep',
  'library.remove',
  'note.create',
  'note.edit',
  'note.delete',
  'player.rename',
  'session.edit',
  'session.mark-scene',
  'session.remove-due',
  'session.discard',
  'note.import',
  'plan.create',
  'plan.rename',
  'plan.resize',
  'plan.scale',
  'plan.draw',
  'plan.erase',
  'plan.delete',
  'handout.create',
  'handout.edit',
  'handout.address',
  'handout.delete',
  'rule.switch',
  'rule.set',
  'own-rule.save',
  'own-rule.delete',
] satisfies CommandName[])

const PREPARING = /^(session\.plan|encounter\.(prepare|discard)|host\.(prepare|edit|discard))$/
/** These are play only if they change the running fight. */
const ARRANGING = /^(floor\.|encounter\.(add-|remove|toggle-hidden))/

export function isEdit({ command, encounterId, patches }: Entry): boolean {
  if (ARRANGING.test(command)) return !patches.some(({ path }) => path[0] === 'encounters' && path[1] === encounterId)
  return EDITS.has(command) || PREPARING.test(command)
}

export const SHOWN = {
  all: { label: 'All', keeps: () => true },
  fights: { label: 'Fights', keeps: ({ latest }) => latest.encounterId !== null && !isEdit(latest) },
  rolls: {
    label: 'Rolls',
    keeps: ({ steps }) => steps.some(({ entry }) => entry.lines.some(({ kind }) => kind === 'roll')),
  },
  told: { label: 'Told to the players', keeps: ({ shared }) => shared },
  edits: { label: 'Edits', keeps: ({ latest }) => isEdit(latest) },
} satisfies Record<string, { label: string; keeps(item: JournalItem): boolean }>

export interface JournalFilter {
  shown: keyof typeof SHOWN
  words: string
}

/** An action, or a run of edits, newest first. */
export type JournalRow = { key: string; item: JournalItem } | { key: string; edits: JournalItem[] }

export function isFiltered({ shown, words }: JournalFilter): boolean {
  return shown !== 'all' || words.trim() !== ''
}

function matching(items: JournalItem[], { shown, words }: JournalFilter): JournalItem[] {
  const wanted = searchable(words).split(/\s+/)
  return items.filter((item) => {
    const steps = item.steps.flatMap(({ entry }) => beatsOf(entry))
    const text = searchable([item.headline, ...steps.map(({ summary }) => summary)].join(' '))
    return SHOWN[shown].keeps(item) && wanted.every((word) => text.includes(word))
  })
}

function searchable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replaceAll('’', "'").toLowerCase()
}

/** What a filter finds is never folded away. */
export function journalRows(items: JournalItem[], filter: JournalFilter): JournalRow[] {
  if (isFiltered(filter)) return matching(items, filter).map((item) => ({ key: item.key, item }))
  const rows: JournalRow[] = []
  for (const item of items) {
    const last = rows.at(-1)
    if (!isEdit(item.latest)) rows.push({ key: item.key, item })
    // A run is known by its oldest edit, so that it stays open as it grows.
    else if (last && 'edits' in last) Object.assign(last, { key: item.key, edits: [...last.edits, item] })
    else rows.push({ key: item.key, edits: [item] })
  }
  return rows
}
