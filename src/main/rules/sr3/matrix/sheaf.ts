// A host's ratings, its sheaf and its tally.
import type { Term } from '@shared/model/explanation'
import { clamp } from '@shared/numbers'
import { MOST_IC_RATING, type HostStep } from '@shared/systems/matrix'
import { ALERTS, COLOURS, IC_KINDS, PERSONA, SUBSYSTEMS } from '@shared/systems/sr3/matrix'
import type { IcKind, PersonaRating, Sr3Host, Subsystem } from '@shared/systems/sr3/matrix'
import { plural } from '@shared/text'
import { hostProceduresFor, hostState, takeSteps, type HostRules } from '../../campaign/matrix/preparation'
import { hostNumbered, hostOf, iconsIn, intrudersIn, launch, runOf } from '../../campaign/matrix/icons'
import type { StepKinds } from '../../campaign/matrix/steps'
import { explain, term } from '../../core/explain'
import { labelled } from '../../core/form'
import { raise } from '../../effects/events'
import { asTerm, ruled } from '../../effects/ruled'
import { step, type Sr3, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { BY_COLOUR, hostValues, hasOwnTurn } from './deck'
import { dumpShock } from './harm'
import { MATRIX_EVENTS, MATRIX_NUMBERS } from './numbers'

const ALL_SUBSYSTEMS = Object.keys(SUBSYSTEMS) as Subsystem[]
const RATINGS = Object.keys(PERSONA) as PersonaRating[]
const CRIPPLERS = {
  bod: ['Acid', 'Acid'],
  evasion: ['Binder', 'Bind'],
  masking: ['Marker', 'Mark'],
  sensor: ['Jammer', 'Jam'],
}

/** A crippler's or ripper's key also names what it attacks, as in `crippler.bod`. */
const KINDS: StepKinds = {
  ...Object.fromEntries(
    Object.entries(IC_KINDS).flatMap(([kind, label]): [string, StepKinds[string]][] => {
      if (kind !== 'crippler' && kind !== 'ripper') {
        const also = { black: ['Lethal black', 'Black (lethal)'], blackStun: ['Black (non-lethal)'] }[kind]
        return [[kind, { label, rated: true, also }]]
      }
      return RATINGS.map((key) => {
        const [own, root] = CRIPPLERS[key]
        const also = [
          kind === 'ripper' ? `${root}-rip` : (own ?? ''),
          `${label} ${own}`,
          ...(key === 'bod' ? [label] : []),
        ]
        return [`${kind}.${key}`, { label: `${label} (${PERSONA[key]})`, rated: true, also }]
      })
    }),
  ),
  passive: { label: ALERTS.passive, also: ['Passive'] },
  active: { label: ALERTS.active, also: ['Active'] },
  shutdown: { label: 'Shutdown' },
}

function take(play: Sr3Play, host: Sr3Host, { kind, rating }: HostStep): Sr3Character | null {
  if (kind === 'passive' || kind === 'active') {
    if (host.alert !== 'active') host.alert = kind
  } else if (kind === 'shutdown') {
    host.isDown = true
    for (const { id, sheet } of intrudersIn(play, host)) if (!sheet.ic) play.queue(dumpShock, { characterId: id })
  } else {
    const [own, attacks] = kind.split('.') as [IcKind, PersonaRating?]
    return launch(play, host, `${IC_KINDS[own]} IC`, { ic: { kind: own, rating, attacks } })
  }
  return null
}

export const hostRules: HostRules<Sr3> = {
  noun: 'host',
  counter: 'Tally',
  steps: { kinds: KINDS, label: 'Sheaf', example: 'A tally on each line, as in “12: Killer 5, passive alert”' },
  atRest: { alert: 'none' },
  askRatings(form, before) {
    const colour = form.choice('colour', 'Colour', labelled(COLOURS), { initial: before?.colour ?? 'green' })
    const rating = (key: string, label: string, initial: number): number =>
      form.number(key, label, { initial, min: 1, max: 99 })
    const securityValue = rating('securityValue', 'Security Value', before?.securityValue ?? 4)
    const usual = before ? 0 : rating('subsystems', 'Each subsystem', 8)
    const each = ALL_SUBSYSTEMS.map((key) => [key, rating(key, SUBSYSTEMS[key], before?.subsystems[key] ?? usual)])
    return { colour, securityValue, subsystems: Object.fromEntries(each) as Sr3Host['subsystems'] }
  },
  ratings: ({ colour, securityValue, subsystems }) => [
    { label: COLOURS[colour], value: String(securityValue) },
    ...ALL_SUBSYSTEMS.map((key) => ({ label: SUBSYSTEMS[key], value: String(subsystems[key]) })),
  ],
  inPlay({ colour, securityValue }) {
    const { hitIntruder, hitLegitimate, damage, initiativeDice, dumpShock } = BY_COLOUR[colour]
    const attack = `${plural(securityValue, 'die', 'dice')} at TN ${hitIntruder}, for (rating)${damage}`
    return [
      { label: 'Its IC', value: `Initiative rating + ${initiativeDice}d6. ${attack}. TN ${hitLegitimate} to hit it.` },
      { label: 'Dump shock', value: `${securityValue}${dumpShock} Stun` },
    ]
  },
  state: ({ count, alert, isDown }) =>
    [count > 0 && `Tally ${count}`, isDown ? 'Shut down' : alert !== 'none' && ALERTS[alert]]
      .filter(Boolean)
      .join(' · '),
  take,
  hasOwnTurn,
  offers: ({ steps }) => [
    { procedure: 'sr3.start-run', label: 'Jack in', primary: steps.length > 0 },
    { procedure: 'sr3.draft-sheaf', label: 'Draft a sheaf', instant: true, primary: steps.length === 0 },
  ],
}

/** Returns the tally, and whatever it set off, as the end of a headline. A defender has none. */
export function raiseTally(play: Sr3Play, decker: Sr3Character, ...terms: Term[]): string {
  if (runOf(decker).legitimate) return ''
  const host = hostOf(play, decker)
  const gained = ruled(play, MATRIX_NUMBERS.tally, decker, explain(...terms), { values: hostValues(host) })
  if (gained.steps.length > 1) play.show('Added to the tally', gained)
  host.count = play.show('Security tally', explain(term('Before', host.count), asTerm('Added', gained)))
  for (const icon of iconsIn(play, host)) {
    const footing = icon.sheet.ic && runOf(icon).footing[decker.id]
    if (footing) footing.lostFor = Math.max(0, footing.lostFor - gained.value)
  }
  if (gained.value > 0) raise(play, MATRIX_EVENTS.tallyRises, decker, { values: { tally: host.count } })
  return `. Security tally ${host.count}${takeSteps(play, hostRules, host)}`
}

/** White IC, a passive alert, gray IC, an active alert, black IC and a shutdown. Ratings rise with the alerts. */
function draftSheaf(play: Sr3Play, host: Sr3Host): HostStep[] {
  const pick = (...kinds: string[]): string => kinds[Math.floor(((play.d6() - 1) * kinds.length) / 6)] ?? ''
  const anyRating = (): string => pick(...RATINGS)
  const white = (): string => pick('killer', `crippler.${anyRating()}`, 'tarBaby')
  const gray = (): string => pick('blaster', `ripper.${anyRating()}`, pick('sparky', 'tarPit'))
  const sometimes = (kind: () => string): string[] => (play.d6() > 3 ? [kind()] : [])
  const isMild = host.colour === 'blue' || host.colour === 'green'
  const stages = [
    ['probe', 'killer', ...sometimes(white), 'passive'],
    [host.colour === 'blue' ? white() : gray(), ...sometimes(gray), 'active'],
    [isMild ? 'blackStun' : 'black', 'shutdown'],
  ]
  let at = 0
  return stages.flatMap((kinds, stage) =>
    kinds.map((kind) => {
      const d3 = (): number => Math.ceil(play.d6() / 2)
      const gap = explain(term('1d3', d3()), term(COLOURS[host.colour], BY_COLOUR[host.colour].gap))
      at += ruled(play, MATRIX_NUMBERS.gap, null, gap, { values: hostValues(host) }).value
      const rating = clamp(host.securityValue + d3() - 2 + stage, 2, MOST_IC_RATING)
      return { at, kind, rating: KINDS[kind]?.rated ? rating : 0, text: '' }
    }),
  )
}

const draft = step({
  id: 'sr3.draft-sheaf',
  state: hostState,
  ask(play, form, { hostId }) {
    const host = hostNumbered(play, hostId)
    form.heading(`Drafted a ${host.steps.length > 0 ? 'new ' : ''}sheaf for ${host.name}`, 'Draft')
    return () => void (host.steps = draftSheaf(play, host))
  },
})

export const hostProcedures: Sr3Procedure[] = [...hostProceduresFor(hostRules), { steps: [draft], offers: {} }]
