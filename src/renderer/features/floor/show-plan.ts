import { useCampaign } from '../../stores/campaign'
import { useNavigation } from '../../stores/navigation'
import { useRunSheet } from '../run-sheet/run-sheet-store'
import { useFloor } from './floor-store'

/** Brings up a fight's plan beside the Table. It cannot while another fight runs, and returns whether it did. */
export function showFloorOf(fightId: string): boolean {
  if ((useCampaign().encounter?.id ?? fightId) !== fightId) return false
  useNavigation().go('table')
  useFloor().waitingId = fightId
  useRunSheet().bringUp('floor')
  return true
}

/** With a fight that is on it, or else as it prints. */
export function showPlan(planId: string): void {
  const fights = Object.values(useCampaign().records.encounters).filter(({ floor }) => floor?.planId === planId)
  if (!fights.some(({ id }) => showFloorOf(id))) useNavigation().go('print', `floor-plan/${planId}`)
}
