import type { CommandInput } from '@shared/commands'
import { inOrder, sessionLabel } from '@shared/lookups'
import { sessionSchema, type Session } from '@shared/records'
import { Refusal } from '@shared/result'
import { labelled, type Form } from '../core/form'
import type { GameTypes, Hook } from '../core/game'
import type { Play } from '../core/play'
import { noState, type Commit } from '../core/procedure'
import { editField } from './edits'
import { step, type CommonProcedure } from './kit'

const EDITABLE = ['title', 'date', 'attendance', 'notes', 'gmNotes']

function openSession(play: Play): Session {
  if (!play.session) throw new Refusal('No session is open.')
  return play.session
}

function askHooks(hooks: Hook<GameTypes>[], play: Play, form: Form): Commit {
  const commits = hooks.map((hook) => hook(play, form))
  return () => commits.forEach((commit) => commit?.())
}

const open = step({
  id: 'session.open',
  state: noState,
  ask(play, form) {
    if (play.session) throw new Refusal(`${sessionLabel(play.session)} is still open.`)
    const number = Math.max(0, ...play.all('sessions').map((each) => each.number)) + 1
    form.heading(`Open session ${number}`, 'Open session')
    const runHooks = askHooks(play.rules.onSessionOpen, play, form)
    return () => {
      const attendance = inOrder(play.records.players).map(({ id }) => id)
      const date = play.surroundings.today
      play.add('sessions', { number, title: '', date, state: 'open', attendance, notes: '', gmNotes: '' })
      play.say(`Opened session ${number}`)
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
    return () => {
      play.say(`Closed session ${session.number}`)
      runHooks()
      session.state = 'closed'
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
      table: (play) => !play.session && { label: 'Open a session', instant: true },
    },
  },
  {
    steps: [close],
    offers: {
      sessions: ({ session, rules }) =>
        session && { label: 'Close session', instant: rules.onSessionClose.length === 0 },
    },
  },
  { steps: [note], offers: { table: (play) => play.session && { label: 'Note', key: 'o' } } },
]

export const sessionCommands = {
  'session.edit'(play: Play, { id, path, value, label }: CommandInput<'session.edit'>): void {
    const session = play.records.sessions[id]
    if (!session) throw new Refusal('That session is no longer in the campaign.')
    if (!EDITABLE.includes(String(path[0]))) throw new Refusal(`${label} cannot be edited directly.`)
    play.say(`Session ${session.number}: ${editField(session, sessionSchema, path, value, label)}`)
  },
}
