import { shallowRef, watch, type ShallowRef } from 'vue'
import type { Answers, QueryInput, QueryName } from '@shared/queries'
import { useCampaign } from './campaign'
import { keepUnchanged } from './keep-unchanged'
import { useNotices } from './notices'

/** The engine's answer, kept up to date as the records or the input change. A null input asks nothing. */
export function useQuery<Name extends QueryName>(
  name: Name,
  input: () => QueryInput<Name> | null,
): ShallowRef<Answers[Name] | null> {
  const campaign = useCampaign()
  const notices = useNotices()
  const answer: ShallowRef<Answers[Name] | null> = shallowRef(null)
  watch(
    [input, () => campaign.records],
    async ([current], _before, onCleanup) => {
      let stale = false
      onCleanup(() => (stale = true))
      const reply = current && (await campaign.ask({ name, input: current }))
      if (stale) return
      if (reply && !reply.ok) notices.fail(reply.error.message)
      answer.value = reply?.ok ? keepUnchanged(answer.value, reply.value) : null
    },
    // After the render, so that a component that is about to go does not ask about what went with it.
    { immediate: true, flush: 'post' },
  )
  return answer
}
