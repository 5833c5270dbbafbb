import { Refusal } from '@shared/result'
import type { Chip, SheetView, Vitals } from '@shared/views'
import { combatChips, combatSheetView } from '../combat/views'
import type { Sr3Character, Sr3Play } from '../kit'
import { combatPool, combatPoolLeft } from './pools'
import { conditionOf, injuryModifier, isOut, LEVEL_BOXES, TRACK_BOXES, TRACKS, type Track } from './wounds'

const MARKS = Object.fromEntries(Object.entries(LEVEL_BOXES).map(([level, box]) => [box, level]))

export function vitals(play: Sr3Play, character: Sr3Character): Vitals {
  const out = isOut(character)
  const injury = injuryModifier(character)
  const chips: Chip[] = out
    ? [{ label: conditionOf(character), tone: 'bad' }]
    : [
        ...(injury ? [{ label: `TN +${injury}`, tone: 'warn' as const }] : []),
        { label: `Pool ${combatPoolLeft(character)}/${combatPool(character).value}` },
        ...combatChips(play, character),
      ]
  const monitors = (Object.keys(TRACKS) as Track[]).map((key) => ({
    key,
    label: TRACKS[key],
    boxes: TRACK_BOXES,
    filled: character.status[key],
    marks: MARKS,
  }))
  return { monitors, chips, condition: conditionOf(character), out }
}

export function setMonitor(_play: Sr3Play, { status }: Sr3Character, key: string, filled: number): void {
  if (key !== 'physical' && key !== 'stun') throw new Refusal(`There is no “${key}” track.`)
  status[key] = filled
}

export function sheetView(play: Sr3Play, character: Sr3Character): Omit<SheetView, 'vitals'> {
  return combatSheetView(play, character)
}
