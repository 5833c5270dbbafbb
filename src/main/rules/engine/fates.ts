import type { Fate } from '@shared/model/beats'
import type { Patch } from '@shared/model/patches'
import type { Records } from '@shared/model/records'
import { signed } from '@shared/text'
import { readOnlyPlay } from './query'

/** Whose health these patches changed, and how. It is noted at once, since sheets and rules go on changing. */
export function fatesBetween(before: Records, after: Records, patches: Patch[]): Fate[] {
  const touched = patches.filter(({ path }) => path[0] === 'characters' && path[2] === 'status')
  if (touched.length === 0) return []
  const plays = [readOnlyPlay(before), readOnlyPlay(after)] as const
  return [...new Set(touched.map(({ path }) => String(path[1])))].flatMap((id) => {
    const [was, now] = plays.map((play) => play.game.vitals(play, play.character(id)))
    if (!was || !now) return []
    const wounds = now.monitors.flatMap(({ key, label, filled }) => {
      const change = filled - (was.monitors.find((each) => each.key === key)?.filled ?? filled)
      return change === 0 ? [] : `${label} ${signed(change)}`
    })
    if (wounds.length === 0 && was.condition === now.condition) return []
    const isSeen = plays.every((play) => play.combatant(id)?.hidden === false)
    return { name: plays[1].character(id).name, was: was.condition, now: now.condition, wounds, isSeen }
  })
}
