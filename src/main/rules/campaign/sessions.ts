import { z } from 'zod'
import type { CommandInput } from '@shared/api/commands'
import { inOrder, sessionLabel } from '@shared/model/lookups'
import { sessionSchema, type Session } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { formatDate } from '@shared/text/dates'
import { planText, readPlan, sceneName } from '@shared/text/scenes'
import { labelled, type Form } from '../core/form'
import type { Commit, GameTypes, Hook, Play } from '../core/game'
import { noState } from '../core/procedure'
import { editField } from './edits'
import { step, type CommonProcedure } from './kit'
import { askCarryOver, hasLeftovers } from './run-sheet/carry-over'
import { nameAttendance, noteRecord } from './session-record'

const EDITABLE = ['title', 'date', 'gameDate', 'attendance', 'plan', 'notes', 'gmNotes']

function openSession(play: Play): Session {
  if (!play.session) throw new Refusal('No session is open.')
  return play.session
}

/** An evening is planned and none is open, so opening it comes before anything else. */
export function waitsToOpen(play: Play): boolean {
  return !play.session && play.all('sessions', ({ state }) => state === 'planned').length > 0
}

function askHooks(hooks: Hook<GameTypes>[], play: Play, form: Form): Commit {
  const commits = hooks.map((hook) => hook(play, form))
  return () => commits.forEach((commit) => commit?.())
}

function nextNumber(play: Play): number {
  return play.all('sessions').reduce((last, { number }) => Math.max(last, number), 0) + 1
}

function addSession(play: Play): Session {
  const texts = { title: '', gameDate: '', plan: '', notes: '', gmNotes: '' }
  return play.add('sessions', {
    number: nextNumber(play),
    date: play.surroundings.today,
    state: 'planned',
    openedAs: null,
    attendance: [],
    record: { players: [], cast: [], fights: [] },
    ...texts,
  })
}

const plan = step({
  id: 'session.plan',
  state: noState,
  ask(play, form) {
    form.heading(`Planned session ${nextNumber(play)}`, 'Plan')
    return () => void addSession(play)
  },
})

const open = step({
  id: 'session.open',
  state: noState,
  ask(play, form) {
    if (play.session) throw new Refusal(`${sessionLabel(play.session)} is still open.`)
    const planned = play.all('sessions').find(({ state }) => state === 'planned')
    form.heading(`Opened session ${planned?.number ?? nextNumber(play)}`, 'Open session')
    const runHooks = askHooks(play.rules.onSessionOpen, play, form)
    return () => {
      const session = planned ?? addSession(play)
      const attendance = inOrder(play.records.players).map(({ id }) => id)
      Object.assign(session, { state: 'open', openedAs: play.newId(), date: play.surroundings.today, attendance })
      session.gameDate ||= play.campaign.date ? formatDate(play.campaign.date) : ''
      runHooks()
    }
  },
})

const close = step({
  id: 'session.close',
  state: noState,
  ask(play, form) {
    const session = openSession(play)
    form.heading(`Close session ${session.number}`, 'Close session')
    if (play.encounter) form.note(`${play.encounter.name} is still running, and carries on next session.`)
    const runHooks = askHooks(play.rules.onSessionClose, play, form)
    const carryOver = askCarryOver(play, form, session)
    return () => {
      play.say(`Closed session ${session.number}`)
      runHooks()
      carryOver(() => addSession(play))
      noteRecord(play)
      session.state = 'closed'
    }
  },
})

/** Nothing that opening a session hands out, such as temporary points, is handed out again. */
const reopen = step({
  id: 'session.reopen',
  state: z.object({ sessionId: idSchema }),
  ask(play, form, { sessionId }) {
    const session = play.records.sessions[sessionId]
    if (session?.state !== 'closed') throw new Refusal('Only a closed session can be reopened.')
    if (play.session) throw new Refusal(`Close session ${play.session.number} first.`)
    form.heading(`Reopened session ${session.number}`, 'Reopen')
    return () => {
      session.state = 'open'
    }
  },
})

const note = step({
  id: 'session.note',
  state: noState,
  ask(play, form) {
    const session = openSession(play)
    form.heading('Note', 'Add note')
    const text = form.text('text', 'Note', { required: true })
    const field = form.choice('audience', 'Who may read it', labelled({ gmNotes: 'GM only', notes: 'The players too' }))
    return () => {
      const notes = [session[field], text].filter(Boolean).join('\n')
      editField(session, sessionSchema, [field], notes, 'The session’s notes')
      play.say(`Note: ${text}`)
    }
  },
})

export const sessionProcedures: CommonProcedure[] = [
  {
    steps: [open],
    offers: {
      sessions: (play) => !play.session && { label: 'Open a session', instant: true, primary: true },
      table: (play) => !play.session && { label: 'Open a session', instant: true, primary: waitsToOpen(play) },
    },
  },
  {
    steps: [close],
    offers: {
      sessions: ({ session, rules }) =>
        session && { label: 'Close session', instant: rules.onSessionClose.length === 0 && !hasLeftovers(session) },
    },
  },
  // A closed session's own page starts this one.
  { steps: [reopen], offers: {} },
  { steps: [plan], offers: { sessions: () => ({ label: 'Plan a session', instant: true }) } },
  { steps: [note], offers: { table: (play) => play.session && { label: 'Note', key: 'o' } } },
]

export const sessionCommands = {
  'session.discard'(play: Play, { id }: CommandInput<'session.discard'>): void {
    const session = play.records.sessions[id]
    if (session?.state !== 'planned') throw new Refusal('Only a session that is still being planned can be discarded.')
    play.say(`Discarded the plan for session ${session.number}`)
    for (const later of play.all('sessions')) if (later.number > session.number) later.number--
    delete play.records.sessions[id]
  },

  'session.mark-scene'(play: Play, { id, index, isPlayed }: CommandInput<'session.mark-scene'>): void {
    const session = play.records.sessions[id]
    const plan = readPlan(session?.plan ?? '')
    const scene = plan.scenes[index]
    if (!session || !scene) throw new Refusal('That scene is no longer in the plan.')
    scene.isPlayed = isPlayed
    editField(session, sessionSchema, ['plan'], planText(plan), 'The plan')
    play.say(`${isPlayed ? 'Played' : 'Still to play'}: ${sceneName(scene)}`)
  },

  'session.edit'(play: Play, { id, path, value, label }: CommandInput<'session.edit'>): void {
    const session = play.records.sessions[id]
    if (!session) throw new Refusal('That session is no longer in the campaign.')
    if (!EDITABLE.includes(String(path[0]))) throw new Refusal(`${label} cannot be edited directly.`)
    play.say(`Session ${session.number}: ${editField(session, sessionSchema, path, value, label)}`)
    if (path[0] === 'attendance') nameAttendance(play, session)
  },
}
