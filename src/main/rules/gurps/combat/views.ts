import type { SheetView, Vitals } from '@shared/views'
import { basicMove, dodge, score } from '../character/scores'
import type { GurpsCharacter, GurpsPlay } from '../kit'

function conditionOf(left: number, hp: number): string {
  if (left <= -5 * hp) return 'Dead'
  if (left <= 0) return 'Collapsing'
  if (left < hp / 3) return 'Badly hurt'
  return left < hp ? 'Hurt' : 'Unhurt'
}

export function combatVitals(_play: GurpsPlay, character: GurpsCharacter): Vitals {
  const { injury, fatigue } = character.status
  const [hp, fp] = [score(character, 'hp').value, score(character, 'fp').value]
  const condition = conditionOf(hp - injury, hp)
  return {
    monitors: [
      { key: 'injury', label: 'HP lost', boxes: hp, filled: injury },
      { key: 'fatigue', label: 'FP lost', boxes: fp, filled: fatigue },
    ],
    chips: [{ label: `HP ${hp - injury}/${hp}` }, { label: `Dodge ${dodge(character).value}` }],
    condition,
    out: condition === 'Dead',
  }
}

export function setMonitor(_play: GurpsPlay, { status }: GurpsCharacter, key: string, filled: number): void {
  status[key === 'injury' ? 'injury' : 'fatigue'] = filled
}

export function combatSheetView(_play: GurpsPlay, character: GurpsCharacter): Omit<SheetView, 'vitals'> {
  return {
    figures: [
      { label: 'Basic Move', explained: basicMove(character) },
      { label: 'Dodge', explained: dodge(character) },
    ],
    items: {},
  }
}
