import { Refusal } from '@shared/result'
import type { Chip, SheetView, Vitals } from '@shared/views'
import { ammunitionChips } from '../../campaign/ammunition'
import { explain, term } from '../../core/explain'
import type { Sr3Character, Sr3Play } from '../kit'
import { armourRating } from './armour'
import { reaction } from './attributes'
import { combatPool, combatPoolLeft } from './pools'
import { conditionOf, injuryModifier, isOut, LEVEL_BOXES, TRACK_BOXES, TRACKS, type Track } from './wounds'

const MARKS = Object.fromEntries(Object.entries(LEVEL_BOXES).map(([level, box]) => [box, level]))

export function vitals(_play: Sr3Play, character: Sr3Character): Vitals {
  const out = isOut(character)
  const injury = injuryModifier(character)
  const chips: Chip[] = out
    ? [{ label: conditionOf(character), tone: 'bad' }]
    : [
        ...(injury ? [{ label: `TN +${injury}`, tone: 'warn' as const }] : []),
        { label: `Pool ${combatPoolLeft(character)}/${combatPool(character).value}` },
        ...ammunitionChips(character),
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

export function sheetView(_play: Sr3Play, character: Sr3Character): Omit<SheetView, 'vitals'> {
  const { initiativeDice } = character.sheet
  return {
    figures: [
      { label: 'Reaction', explained: reaction(character) },
      { label: 'Initiative', explained: explain(term('Initiative dice', initiativeDice)), text: `${initiativeDice}d6` },
      { label: 'Combat Pool', explained: combatPool(character) },
      { label: 'Ballistic', explained: armourRating(character, 'ballistic') },
      { label: 'Impact', explained: armourRating(character, 'impact') },
    ],
    items: {},
  }
}
