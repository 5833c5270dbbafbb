import type { Offer } from '@shared/views'
import { useCampaign } from '../../stores/campaign'
import { offersAt } from '../actions/use-place'

/** What the Table offers while this character is shown. Where two share a key, the earlier has it. */
export async function tableOffers(subjectId: string | null | undefined): Promise<Offer[]> {
  const [table, around, about] = await Promise.all([
    useCampaign().ask({ name: 'table', input: {} }),
    offersAt('table', null),
    subjectId ? offersAt('character', subjectId) : [],
  ])
  return table.ok ? [...table.value.turn, ...table.value.actor, ...around, ...about] : []
}
