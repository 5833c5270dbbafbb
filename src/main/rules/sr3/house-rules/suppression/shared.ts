import type { Chip } from '@shared/api/views'
import type { Sr3Play } from '../../kit'
import type { Fighter } from '../../slots'
import { askFireCrossed, crossingProcedure, isPinned, pinDown, restrainPinned } from './crossing'
import { suppressionProcedures, zonePanels } from './laying'
import { zoneDrawings, zoneOf } from './zones'

/** What zones of fire need, whichever rule sets their timing. None of it does anything until one does. */
export const zoneSlots = {
  procedures: [...suppressionProcedures, crossingProcedure],
  panels: [zonePanels],
  floorDrawings: [zoneDrawings],
  moveQuestions: [askFireCrossed],
  restraints: [restrainPinned],
  afterSoak: [pinDown],
  fighterChips: [zoneChips],
}

function zoneChips(play: Sr3Play, fighter: Fighter): Chip[] {
  return [
    ...(isPinned(play, fighter.character.id) ? [{ label: 'Phase lost', tone: 'warn' as const }] : []),
    ...(zoneOf(play, fighter) ? [{ label: 'Suppressing' }] : []),
  ]
}
