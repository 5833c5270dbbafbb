import { computed, type ComputedRef } from 'vue'
import type { Command } from '@shared/api/commands'
import type { Floor, FloorPlan } from '@shared/model/floor-plans'
import type { Entry } from '@shared/model/journal'
import type { Encounter } from '@shared/model/records'
import { useCampaign } from '../../stores/campaign'
import { keepUnchanged } from '../../stores/keep-unchanged'
import { useNotices } from '../../stores/notices'
import { figuresIn, type Figure } from './figures'
import { useFloor } from './floor-store'

/** A fight on its plan. */
export interface Ground {
  fight: Encounter
  floor: Floor
  plan: FloorPlan
}

export interface Board {
  /** Reactive. */
  ground: Ground
  figures: ComputedRef<Figure[]>
  act(command: Command): Promise<Entry | null>
  /** The same, with a notice that can undo it. */
  remove(command: Command): Promise<void>
  takeOff(id: string): Promise<void>
}

export function useBoard(ground: Ground): Board {
  const campaign = useCampaign()
  const floor = useFloor()
  const notices = useNotices()
  const figures = computed<Figure[]>((before) => {
    const rows = ground.fight.state === 'running' ? (floor.table?.view.rows ?? []) : []
    return keepUnchanged(before, figuresIn(campaign.records, ground.fight, rows))
  })

  async function remove(command: Command): Promise<void> {
    const entry = await campaign.act(command)
    if (entry) notices.tell(entry.summary, { label: 'Undo', run: () => campaign.reverse('undo') })
  }

  return {
    ground,
    figures,
    act: campaign.act,
    remove,
    takeOff: (id) =>
      remove({ name: 'floor.place', input: { encounterId: ground.fight.id, tokens: [{ id, at: null }] } }),
  }
}
