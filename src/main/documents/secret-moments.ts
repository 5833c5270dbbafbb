// The GM's reading of the journal: all that the players were told, and whatever else mattered.
import { SECRET_CHECK } from '@rules/campaign/secret-check'
import { lacksFates, momentsIn, spendsIn, type FiledMoment } from '@rules/engine/moments'
import { groupBy } from '@shared/group-by'
import type { Entry } from '@shared/model/journal'
import type { Patch } from '@shared/model/patches'

/** Format 1 noted no fates, so its wounds are known by what they changed. */
const HEALTH = new Set([
  'physical',
  'stun',
  'wounds',
  'fatigue',
  'unconscious',
  'mortallyWounded',
  'dead',
  'stabilised',
])

export const hasRoll = ({ lines }: Entry): boolean => lines.some(({ kind }) => kind === 'roll')

function takesToll({ op, path: [collection, , field, key, deeper] }: Patch): boolean {
  if (collection !== 'characters') return false
  if (field === 'borne') return op === 'add' && deeper === undefined
  return field === 'status' && HEALTH.has(String(key))
}

/** It wounded, felled or healed someone, or is news that was kept back for naming someone secret. */
function hasEffect({ fates, patches, beats }: Entry): boolean {
  return !!fates || patches.some(takesToll) || !!beats?.some(({ isResult }) => isResult)
}

/**
 * The last steps of the fights' rolls that came to nothing else, such as a guard's check to notice someone, and of any
 * action whose spent points would go untold.
 */
function verdictsIn(actions: Entry[]): Set<Entry> {
  const flows = groupBy(actions, ({ sessionId, flowId, seq }) => `${sessionId} ${flowId ?? seq}`)
  const isTold = (step: Entry): boolean => step.sharedSummary !== null || hasEffect(step)
  const isOwnStory = (steps: Entry[]): boolean => steps.some(hasRoll) && !steps.some(isTold)
  const isOrder = ({ command }: Entry): boolean => /initiative|\.next$|^encounter\.|^flow\./.test(command)
  const isVerdict = (steps: Entry[], last: Entry): boolean =>
    isOwnStory(steps) && last.encounterId !== null && last.command !== SECRET_CHECK && !isOrder(last)
  const endsInSpend = (steps: Entry[]): boolean =>
    steps.slice(steps.findLastIndex(isTold) + 1).some(({ lines }) => spendsIn(lines).length > 0)
  return new Set(
    [...flows.values()].flatMap((steps) =>
      steps.slice(-1).filter((last) => isVerdict(steps, last) || endsInSpend(steps)),
    ),
  )
}

export function secretMoments(actions: Entry[]): FiledMoment[] {
  const verdicts = verdictsIn(actions)
  return momentsIn(actions, {
    seesDiceOf: () => true,
    tell(entry) {
      const { summary, sharedSummary, beats = [], fates = [] } = entry
      if (sharedSummary === null && !hasEffect(entry) && !verdicts.has(entry)) return null
      const highlights = beats.flatMap((beat) => beat.highlights ?? []).filter((each) => !summary.includes(each))
      // Someone bleeds as a turn passes, and whose turn it was is beside the point.
      const isOnlyTime = sharedSummary === null && fates.length > 0 && /\.next$/.test(entry.command) && !hasRoll(entry)
      // The story has an ending of its own.
      const isEnd = entry.command === 'encounter.end'
      if (isEnd && fates.length === 0) return null
      return {
        text: isOnlyTime ? '' : [isEnd ? 'The fight takes its toll' : summary, ...highlights].join('. '),
        changes: lacksFates(entry) ? null : fates,
        behindScreen: { told: sharedSummary },
      }
    },
  })
}
