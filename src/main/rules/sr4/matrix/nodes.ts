// A node's ratings, and what it does once it is on alert.
import type { Explained, Term } from '@shared/model/explanation'
import type { HostStep } from '@shared/systems/matrix'
import { DEVICE, type DeviceRating, type MatrixNode } from '@shared/systems/sr4/matrix'
import { plural } from '@shared/text'
import { hostNumbered, hostOf, intrudersIn, launch } from '../../campaign/matrix/icons'
import { hostProceduresFor, hostState, takeSteps, type HostRules } from '../../campaign/matrix/preparation'
import { explain, term, type MaybeTerm } from '../../core/explain'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { step, type Sr4, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { figureTerm } from '../numbers/figures'
import { dumped } from './leaving'
import { MATRIX, MATRIX_EVENTS, MATRIX_FIGURES } from './numbers'
import { hasHotSim } from './persona'
import { constructSheet } from './sheets'

const RATINGS = Object.keys(DEVICE) as DeviceRating[]
const IC = { attack: 'Attack', blackHammer: 'Black Hammer', blackout: 'Blackout', track: 'Track' }

export function firewallTerms(play: Sr4Play, node: MatrixNode, intruder: Sr4Character): MaybeTerm[] {
  return [
    term('Firewall', node.firewall),
    node.spotted.includes(intruder.id) && figureTerm(play, intruder, MATRIX_FIGURES.alert),
  ]
}

export function nodeValues({ firewall, system }: MatrixNode): { firewall: number; system: number } {
  return { firewall, system }
}

/** Its Firewall against this intruder, and one thing more. */
export function nodePool(play: Sr4Play, node: MatrixNode, intruder: Sr4Character, second: Term): Explained {
  const published = explain(...firewallTerms(play, node, intruder), second)
  return ruled(play, MATRIX.nodeDice, intruder, published, { values: nodeValues(node) })
}

/** Whoever's owner is thrown out too goes with them. */
export function throwOut(play: Sr4Play, icons: Sr4Character[]): void {
  for (const { id, companion } of icons)
    if (!icons.some((each) => each.id === companion?.ownerId)) play.queue(dumped, { characterId: id })
}

function take(play: Sr4Play, node: MatrixNode, { kind, rating }: HostStep): Sr4Character | null {
  if (kind in IC) {
    const weapon = IC[kind as keyof typeof IC]
    return launch(
      play,
      node,
      `${weapon} IC`,
      constructSheet(rating, [weapon, 'Armor', 'Analyze'], { response: node.response }),
    )
  }
  node.isDown ||= kind === 'shutdown'
  throwOut(
    play,
    intrudersIn(play, node).filter(({ id }) => node.isDown || node.spotted.includes(id)),
  )
  return null
}

export const nodeRules: HostRules<Sr4> = {
  noun: 'node',
  counter: 'Turns of alert',
  steps: {
    label: 'Steps on alert',
    example: 'Turns after the alert on each line, as in “0: Attack IC 4”',
    kinds: {
      ...Object.fromEntries(
        Object.entries(IC).map(([kind, name]) => [
          kind,
          { label: `${name} IC`, rated: true, also: { attack: ['IC'], blackHammer: ['Black IC'] }[kind] },
        ]),
      ),
      cut: { label: 'Cut the link', also: ['Cut link', 'Terminate connection'] },
      shutdown: { label: 'Shutdown', also: ['Reboot'] },
    },
  },
  atRest: { spotted: [] },
  askRatings(form, before) {
    const usual = before ? 0 : form.number('rating', 'Each rating', { initial: 3, min: 1, max: 99 })
    const ask = (key: DeviceRating | 'analyze', label: string): [string, number] => [
      key,
      form.number(key, label, { initial: before?.[key] ?? usual, min: key === 'analyze' ? 0 : 1, max: 99 }),
    ]
    return Object.fromEntries([...RATINGS.map((key) => ask(key, DEVICE[key])), ask('analyze', 'Analyze')])
  },
  ratings: (node) => [
    ...RATINGS.map((key) => ({ label: DEVICE[key], value: String(node[key]) })),
    { label: 'Analyze', value: String(node.analyze) },
  ],
  inPlay: ({ firewall, system, analyze, response }) => [
    { label: 'A user account', value: `Threshold ${firewall} on the fly, or ${firewall + system} by probing.` },
    { label: 'Noticing', value: `${plural(firewall + analyze, 'die', 'dice')} against Stealth.` },
    { label: 'Its IC', value: `Twice its rating in dice. Initiative rating + ${response}, and 3 passes.` },
  ],
  state: ({ spotted, count, isDown }) =>
    isDown ? 'Down' : spotted.length > 0 ? `On alert${count > 0 ? ` for ${plural(count, 'turn')}` : ''}` : '',
  take,
  hasOwnTurn: () => true,
  defends(play, person) {
    person.status.plane = hasHotSim(play, person) ? 'hot-sim' : 'cold-sim'
    if (person.status.run) person.status.run.account = 'admin'
  },
  counted(play, node) {
    node.spotted = [...new Set([...node.spotted, ...intrudersIn(play, node).map(({ id }) => id)])]
  },
  offers: () => [{ procedure: 'sr4.hack', label: 'Hack it', primary: true }],
}

/** Returns what it set off, as the end of the GM's headline. */
export function raiseAlert(play: Sr4Play, intruder: Sr4Character): string {
  const node = hostOf(play, intruder)
  const isNew = !node.spotted.includes(intruder.id)
  if (!isNew && node.fired >= 0) return ''
  if (isNew) node.spotted.push(intruder.id)
  if (node.fired < 0) node.count = 0
  raise(play, MATRIX_EVENTS.spotted, intruder)
  return `. ${node.name} is on alert${takeSteps(play, nodeRules, node)}`
}

/** As a Combat Turn begins. */
export function advanceAlerts(play: Sr4Play): void {
  for (const node of play.campaign.world.hosts) {
    if (node.fired < 0 || !intrudersIn(play, node).some(({ id }) => play.combatant(id))) continue
    node.count++
    takeSteps(play, nodeRules, node)
  }
}

export const alertTurn = step({
  id: 'sr4.alert-turn',
  state: hostState,
  ask(play, form, { hostId }) {
    const node = hostNumbered(play, hostId)
    form.heading(`${node.name}: ${node.fired < 0 ? 'alert' : 'a turn of alert passes'}`, 'Go on')
    return () => {
      node.count = node.fired < 0 ? 0 : node.count + 1
      nodeRules.counted?.(play, node)
      play.say(form.title + takeSteps(play, nodeRules, node))
    }
  },
})

export const nodeProcedures: Sr4Procedure[] = [...hostProceduresFor(nodeRules), { steps: [alertTurn], offers: {} }]
