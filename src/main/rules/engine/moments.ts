// The journal as the raw stuff of a story. A reader says what may be known of each entry.
import { groupBy } from '@shared/group-by'
import type { Fate } from '@shared/model/beats'
import type { Line } from '@shared/model/explanation'
import { isCancel, type Entry } from '@shared/model/journal'

/** Only the GM's edition has the `wounds`. */
export type Change = Pick<Fate, 'name' | 'was' | 'now'> & Partial<Pick<Fate, 'wounds'>>

export interface Moment {
  /** The fight's turn, where it is known. */
  turn: number | null
  /** Empty where only its changes may be told. */
  text: string
  /** In a fight: it is of the same action as the moment before. */
  follows: boolean
  /** Null in a fight that was journalled without them, whose words must serve. */
  changes: Change[] | null
  /** The criticals and glitches that led to it, as in “Ada, Attack: 0 hits, critical glitch”. */
  feats: string[]
  /** Who spent Edge or Karma Pool on it. */
  spends: { name: string; pool: string }[]
  /** For the GM's edition: what the players were told of it, if anything. */
  behindScreen?: { told: string | null }
}

export type FiledMoment = Pick<Entry, 'sessionId' | 'encounterId'> & { moment: Moment }

export interface Reader {
  /** Null for an entry that is no moment. Its rolls then wait for the next one of its flow. */
  tell(entry: Entry): Pick<Moment, 'text' | 'changes' | 'behindScreen'> | null
  /** Whether the dice of this roller are known. An NPC's and a secret roll have none named. */
  seesDiceOf(roller: string | undefined): boolean
}

/** Getting ready, and pushing tokens about. */
export function isStagecraft({ command, fates }: Entry): boolean {
  return !fates && /^(plan\.|floor\.|encounter\.prepare$|session\.mark-scene$)/.test(command)
}

export function spendsIn(lines: Line[]): Moment['spends'] {
  return lines.flatMap((line) => {
    const words = line.kind === 'text' ? line.text : line.label
    const [, edged, before, after] = /^(.+): Edge (\d+) → (\d+)$/.exec(words) ?? []
    if (edged && Number(after) < Number(before)) return { name: edged, pool: 'Edge' }
    const [, name] = /^(.+): Karma Pool left$/.exec(words) ?? []
    return name ? { name, pool: 'Karma' } : []
  })
}

function luckIn({ lines }: Entry, reader: Reader): Pick<Moment, 'feats' | 'spends'> {
  const rolls = lines.flatMap((line) => (line.kind === 'roll' && reader.seesDiceOf(line.by) ? line : []))
  return {
    feats: rolls
      .filter(({ outcome }) => /critical|glitch/i.test(outcome))
      .map(({ by, label, outcome }) => `${by ? `${by}, ` : ''}${label}: ${outcome}`),
    spends: spendsIn(lines).filter(({ name }) => reader.seesDiceOf(rolls.find(({ by }) => by === name)?.by)),
  }
}

/** `actions` are those that stand, oldest first. */
export function momentsIn(actions: Entry[], reader: Reader): FiledMoment[] {
  const waiting = new Map<string | null, ReturnType<typeof luckIn>>()
  // Format 1 noted no turn, but its changes to the fight show each one beginning.
  const turns = new Map<unknown, number>()
  let lastFlowId: string | null = null
  return actions.flatMap((entry) => {
    const { sessionId, encounterId, flowId } = entry
    const turn = entry.round ?? turns.get(encounterId) ?? null
    for (const { path, value } of entry.patches) {
      if (path[0] !== 'encounters') continue
      const round = path.length === 2 ? (value as { round?: unknown } | undefined)?.round : path[2] === 'round' && value
      if (typeof round === 'number') turns.set(path[1], round)
    }
    const [earlier, own] = [waiting.get(flowId), luckIn(entry, reader)]
    const luck = earlier ? { feats: [...earlier.feats, ...own.feats], spends: [...earlier.spends, ...own.spends] } : own
    // A cancel mends the wounds of an action that never happened.
    const told = isStagecraft(entry) || isCancel(entry) ? null : reader.tell(entry)
    if (told?.text) waiting.delete(flowId)
    else if (flowId !== null) waiting.set(flowId, luck)
    if (!told) return []
    const follows = encounterId !== null && flowId !== null && flowId === lastFlowId
    lastFlowId = flowId
    const moment = { turn, follows, ...told, ...(told.text ? luck : { feats: [], spends: [] }) }
    return { sessionId, encounterId, moment }
  })
}

/** One session's moments, as the events outside its fights and the fights in the order that they were fought. */
export function inTellingOrder<Fight extends { id: string }>(
  filed: FiledMoment[],
  fightsAmong: (ids: Iterable<string | null>) => Fight[],
): { events: Moment[]; fights: { fight: Fight; moments: Moment[]; eventsBefore: number }[] } {
  const byFight = groupBy(filed, ({ encounterId }) => encounterId)
  const momentsOf = (id: string | null): Moment[] => byFight.get(id)?.map(({ moment }) => moment) ?? []
  const startOf = ({ id }: Fight): number =>
    byFight.has(id) ? filed.findIndex(({ encounterId }) => encounterId === id) : filed.length
  const fights = fightsAmong(byFight.keys())
    .toSorted((a, b) => startOf(a) - startOf(b))
    .map((fight) => ({
      fight,
      moments: momentsOf(fight.id),
      eventsBefore: filed.slice(0, startOf(fight)).filter(({ encounterId }) => encounterId === null).length,
    }))
  return { events: momentsOf(null), fights }
}

/** Whether a fight's entry is from before changes of condition were noted. */
export const lacksFates = ({ encounterId, round }: Entry): boolean => encounterId !== null && round === undefined
