import type { Offer } from '@shared/views'
import { useCampaign } from '../../stores/campaign'
import { everyOffer } from '../actions/use-place'

/** What the Table offers while this character is picked. Where two share a key, the earlier has it. */
export async function tableOffers(pickedId: string | null): Promise<Offer[]> {
  const reply = await useCampaign().ask({ name: 'tableScreen', input: { pickedId } })
  if (!reply.ok) return []
  const { turn, actor, around, card } = reply.value
  return [...turn, ...actor, ...everyOffer(around), ...(card ? everyOffer(card) : [])]
}
