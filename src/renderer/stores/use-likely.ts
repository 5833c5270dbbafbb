import { watch } from 'vue'
import { attempt } from '@shared/result'
import { afterPaint } from '../ui/after-paint'
import { useCampaign } from './campaign'
import type { Intent } from './send-action'
import { tableQueryOn } from './table-ahead'

/** Names what the GM may well do next at the Table, likeliest first, so that it is worked out while they think. */
export function useLikely(intents: () => Intent[]): void {
  const campaign = useCampaign()
  watch(
    [intents, () => tableQueryOn(campaign.records)],
    ([likely, query], _before, onCleanup) => {
      let stale = !query
      onCleanup(() => (stale = true))
      const prepare = async (intent: Intent): Promise<unknown> => stale || campaign.prepareNow(intent)
      // One at a time, so that a key never waits behind more than one.
      afterPaint(async () => {
        for (const intent of likely) await campaign.enqueue(() => attempt(() => prepare(intent)))
      })
    },
    { immediate: true, flush: 'post' },
  )
}
