import { companionLabel } from '@shared/model/companions'
import { contactKey, contactsOf } from '@shared/model/contacts'
import { sessionLabel } from '@shared/model/lookups'
import { NOTE_KINDS } from '@shared/model/records'
import { toldApart } from '@shared/model/told-apart'
import { hostsIn } from '@shared/systems/matrix'
import { useActions } from '../../stores/actions'
import { useApp, type Screen } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useNavigation } from '../../stores/navigation'
import { useNotices } from '../../stores/notices'
import { useRunSheet } from '../run-sheet/run-sheet-store'
import { showPlan } from '../floor/show-plan'
import { useAppCommands } from '../shell/app-commands'
import { SCREENS } from '../shell/screens'
import { offersNow } from './offers-now'
import type { Findable } from './search-index'

export type Destination = Findable & { open(): unknown }

function record(screen: Screen, id: string, name: string, kind: string, ...texts: string[]): Destination {
  return { id: `${screen}/${id}`, name, kind, text: texts.join('\n'), open: () => useNavigation().go(screen, id) }
}

function storedThings(): Destination[] {
  const { characters, encounters, notes, sessions, handouts, floorPlans, players } = useCampaign().records
  return [
    ...Object.values(characters)
      .filter(({ extraIn }) => extraIn === null || encounters[extraIn]?.state !== 'ended')
      .map(({ id, name, kind, companion, extraIn, playerId, notes, gmNotes }) =>
        record(
          'characters',
          id,
          name,
          [
            companionLabel({ characters }, { companion }) ?? (kind === 'pc' ? 'Player character' : 'NPC'),
            ...(extraIn ? [encounters[extraIn]?.name] : []),
          ].join(' in '),
          players[playerId ?? '']?.name ?? '',
          notes,
          gmNotes,
        ),
      ),
    ...Object.values(characters)
      .filter(({ extraIn }) => extraIn === null)
      .flatMap((owner) =>
        contactsOf(owner).map(({ id, name, role = '', notes }) => ({
          id: `contact/${contactKey(owner.id, id)}`,
          name,
          kind: `${owner.name}’s contact${role && `: ${role}`}`,
          text: `${role}\n${notes}`,
          open: () => useNavigation().showContact(owner.id, contactKey(owner.id, id)),
        })),
      ),
    ...Object.values(notes).map(({ id, title, folder, kind, aliases, tags, properties, body }) =>
      record(
        'notes',
        id,
        title,
        `Note${kind === 'other' ? '' : `: ${NOTE_KINDS[kind].toLowerCase()}`}${folder && ` in ${folder}`}`,
        ...aliases,
        tags,
        properties,
        body,
      ),
    ),
    ...Object.values(sessions).map((each) =>
      record('sessions', each.id, sessionLabel(each), 'Session', each.plan, each.notes, each.gmNotes),
    ),
    ...Object.values(handouts).map(({ id, title, body }) => record('handouts', id, title, 'Handout', body)),
    ...Object.values(floorPlans).map(({ id, name }) => ({
      id: `plan/${id}`,
      name,
      kind: 'Floor plan',
      text: 'map',
      open: () => showPlan(id),
    })),
  ]
}

/** Those that would read alike are numbered. */
function numbered(things: Destination[]): Destination[] {
  const labels = toldApart(things.map(({ id, name, kind }) => ({ id, name: `${name}\n${kind}` })))
  return things.map((each) => ({ ...each, kind: labels.get(each.id)?.slice(each.name.length + 1) ?? each.kind }))
}

function hosts(): Destination[] {
  return hostsIn(useCampaign().records).map(({ id, name, notes }) => ({
    id: `host/${id}`,
    name,
    kind: 'In the Matrix',
    text: `Matrix\n${notes}`,
    open() {
      useNavigation().go('table')
      return useActions().start({ procedure: 'host.edit', params: { hostId: id }, label: name })
    },
  }))
}

async function rules(): Promise<Destination[]> {
  const reply = await useCampaign().ask({ name: 'rules', input: {} })
  if (!reply.ok) return []
  return reply.value.map(({ id, name, on, description }) =>
    record('rules', id, name, `Rule, ${on ? 'on' : 'off'}`, id, description),
  )
}

async function engineCommands(): Promise<Destination[]> {
  // Of an offer that is made on two screens, the index keeps the last, which should be the Table's.
  return (await offersNow()).reverse().map(({ screen, offer }) => ({
    id: `offer/${offer.procedure}/${offer.label}`,
    name: offer.label,
    kind: `Command: ${SCREENS[screen].label}`,
    text: offer.group ?? '',
    open() {
      if (offer.disabled) return useNotices().tell(offer.disabled)
      if (offer.procedure === 'session.close') return useRunSheet().startClosing()
      useNavigation().go(screen)
      return useActions().start(offer)
    },
  }))
}

function appCommands(): Destination[] {
  return [
    ...Object.entries(SCREENS).map(([screen, { label }]) => ({
      id: `screen/${screen}`,
      name: label,
      kind: 'Screen',
      text: '',
      open: () => useNavigation().go(screen as Screen),
    })),
    record('campaign', 'backups', 'Backups', 'Screen', 'restore'),
    record('campaign', 'name', 'Rename the campaign', 'Command'),
    ...Object.entries(useAppCommands()).map(([id, { label, run }]) => ({
      id: `app/${id}`,
      name: label,
      kind: 'Command',
      text: '',
      open: run,
    })),
  ]
}

export async function findables(): Promise<Destination[]> {
  if (useApp().preferences.secretsHidden) return appCommands()
  const asked = Promise.all([engineCommands(), rules()])
  return [...numbered([...storedThings(), ...hosts()]), ...appCommands(), ...(await asked).flat()]
}
