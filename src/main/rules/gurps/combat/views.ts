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
  const { wounds, fatigue } = character.status
  const injury = Object.values(wounds).reduce((total, each) => total + each, 0)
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
  if (key === 'injury') status.wounds = filled > 0 ? { torso: filled } : {}
  else status.fatigue = filled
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
