import { explain, term } from '../../core/explain'
import { CRITICAL_SUCCESS, glitchSuffix, outcomeOf, type Hits } from '../dice/pool-test'
import type { Sr4Character, Sr4Play } from '../kit'

/** Journals how a roll stands against its threshold, and returns that in a few words. */
export function judge(play: Sr4Play, result: Hits, threshold: number): string {
  if (result.burnt) return outcomeOf(result)
  const net = play.show('Net hits', explain(term('Hits', result.hits), term('Threshold', -threshold)))
  const verdict = net >= CRITICAL_SUCCESS ? 'critical success' : net >= 0 ? 'success' : 'failure'
  return `${verdict} with ${outcomeOf({ ...result, glitch: false })}${glitchSuffix(result)}`
}

/** The players learn of their own rolls. What a roll was up against is the GM's to tell. */
export function shareRoll(play: Sr4Play, roller: Sr4Character, label: string, result: Hits): void {
  if (roller.kind === 'pc') play.share(`${roller.name}, ${label}: ${outcomeOf(result)}`, [roller])
}
