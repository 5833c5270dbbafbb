// Every sample has the same shape: two evenings played a week apart, and a third that is ready to open.
import type { ImportedNote } from '@shared/api/note-import'
import type { WrittenEffect } from '@shared/model/effects'
import type { Handout } from '@shared/model/handouts'
import { inOrder } from '@shared/model/lookups'
import type { Json } from '@shared/model/schema'
import type { Game } from '../../core/game'
import type { Script } from '../../core/script'

const WEEK = 7
export const DAYS_PLAYED = 2 * WEEK

export interface PastEvening {
  title: string
  play(script: Script): void
  recap: string
  gmNotes: string
}

export interface Tonight {
  title: string
  plan: string
  handout: Pick<Handout, 'title' | 'look' | 'source' | 'body'>
  /** What the forms “Agree a fee” and “Note an award” are told. */
  fee: { amount: number; reason: string }
  award: Record<string, number | string>
  prepare(script: Script): void
}

export type SampleNote = Pick<ImportedNote, 'title' | 'kind' | 'folder' | 'tags' | 'body'>

interface Story {
  name: string
  books: string[]
  /** The first evening's date in the game's world. */
  date: string
  ownRule: { name: string; description: string; effects: WrittenEffect[] }
  addCast(script: Script): void
  past: [PastEvening, PastEvening]
  notes: SampleNote[]
  tonight: Tonight
}

function playEvening(script: Script, { title, play, recap, gmNotes }: PastEvening): void {
  script.run('session.open')
  script.editSession('title', title)
  play(script)
  script.editSession('notes', recap)
  script.editSession('gmNotes', gmNotes)
  script.run('session.close')
  script.wait(WEEK)
}

function planTonight(script: Script, { title, plan, handout, fee, award, prepare }: Tonight): void {
  prepare(script)
  script.command('handout.create', {})
  const id = inOrder(script.records.handouts).at(-1)?.id ?? ''
  for (const field of ['title', 'look', 'source', 'body'] as const)
    script.command('handout.edit', { id, field, value: handout[field] })
  script.run('session.plan')
  const sessionId = inOrder(script.records.sessions).at(-1)?.id
  script.editSession('title', title)
  script.editSession('plan', plan)
  script.run('dues.fee', { sessionId }, fee)
  script.run('dues.award', { sessionId }, award)
}

export function sampleOf({ name, books, date, ownRule, addCast, past, notes, tonight }: Story): Game['sample'] {
  return {
    name,
    books,
    write(script) {
      script.run('calendar.set', {}, { date })
      script.command('own-rule.save', { id: null, rule: ownRule as Record<string, Json> })
      addCast(script)
      for (const evening of past) playEvening(script, evening)
      const whole = notes.map((note) => ({ ...note, aliases: [], properties: '' }))
      script.command('note.import', { notes: whole, fromFile: [] })
      planTonight(script, tonight)
    },
  }
}
