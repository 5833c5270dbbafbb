import type { PlayerEvent, PlayerRoll } from '@shared/api/player-views'
import { isHeldBy } from '@shared/model/handouts'
import { isCancel, standingActions, type Entry } from '@shared/model/journal'
import type { Patch } from '@shared/model/patches'
import type { Records } from '@shared/model/records'
import { lacksFates, momentsIn, type FiledMoment } from '../moments'

/** An event, and where it belongs. The ids are for sorting it into place, and go no further. */
export type Told = Pick<Entry, 'sessionId' | 'encounterId'> & { event: PlayerEvent }

function openRolls({ lines }: Entry): PlayerRoll[] {
  return lines.flatMap((line) =>
    line.kind === 'roll' && line.by !== undefined
      ? [{ by: line.by, label: line.label, dice: line.dice, outcome: line.outcome, source: line.source }]
      : [],
  )
}

/** The change by which an entry gave a handout, if it did. */
function givingIn({ patches }: Entry): Patch[] {
  return patches.filter(({ path }) => path[0] === 'handouts' && path[2] === 'given')
}

/** As much of an entry as `toldIn` reads, or null if it would make no difference to it. */
export function playersPartOf(entry: Entry): Entry | null {
  const takesBack = entry.reverses !== null || entry.replaces !== undefined || isCancel(entry)
  const matters = takesBack || entry.sharedSummary !== null || openRolls(entry).length > 0
  return matters ? { ...entry, patches: givingIn(entry), inverse: [], retake: undefined } : null
}

/** A handout is told of as it is called now, for as long as all hold it, and only where it was last given. */
function presentSummaries(records: Records, actions: Entry[]): (entry: Entry) => string | null {
  const handoutIdOf = (entry: Entry): unknown =>
    entry.sharedSummary === null ? undefined : givingIn(entry)[0]?.path[1]
  const lastGivings = new Map(actions.map((entry) => [handoutIdOf(entry), entry]))
  return (entry) => {
    const id = handoutIdOf(entry)
    if (typeof id !== 'string') return entry.sharedSummary
    const handout = records.handouts[id]
    return handout && isHeldBy(handout, null) && lastGivings.get(id) === entry ? `Handout: ${handout.title}` : null
  }
}

/** What the players were told, oldest first. A flow's rolls wait for its next shared step, and without one stay secret. */
export function toldIn(records: Records, journal: readonly Entry[]): Told[] {
  const actions = standingActions(journal)
  const summaryOf = presentSummaries(records, actions)
  const waiting = new Map<string, PlayerRoll[]>()
  const told: Told[] = []
  for (const entry of actions) {
    const { sessionId, encounterId, flowId } = entry
    const summary = summaryOf(entry)
    const rolls = [...(waiting.get(flowId ?? '') ?? []), ...openRolls(entry)]
    if (flowId !== null) waiting.set(flowId, summary === null ? rolls : [])
    if (summary !== null) told.push({ sessionId, encounterId, event: { summary, rolls } })
  }
  return told
}

/** What they were told, and each change of condition that their window showed in a fight. */
export function momentsSeenIn(records: Records, journal: readonly Entry[]): FiledMoment[] {
  const actions = standingActions(journal)
  const summaryOf = presentSummaries(records, actions)
  return momentsIn(actions, {
    seesDiceOf: (roller) => roller !== undefined,
    tell(entry) {
      const text = summaryOf(entry) ?? ''
      const seen = entry.fates?.filter(({ isSeen, was, now }) => isSeen && was !== now) ?? []
      if (!text && seen.length === 0) return null
      return { text, changes: lacksFates(entry) ? null : seen.map(({ name, was, now }) => ({ name, was, now })) }
    },
  })
}
