import type { Explained } from '@shared/explanation'
import { isDown, roughCondition, type Track, type Tracks } from '../../campaign/damage-tracks'
import { explain, term } from '../../core/explain'
import type { Sr4Character } from '../kit'

export const BOXES_PER_DIE = 3

export function trackSize({ sheet }: Sr4Character, track: Track): Explained {
  const [name, rating] = track === 'physical' ? ['Body', sheet.attributes.bod] : ['Willpower', sheet.attributes.wil]
  return explain(term('Base', 8), term(`Half ${name}, rounded up`, Math.ceil(rating / 2)))
}

export function tracksOf(character: Sr4Character): Tracks {
  return {
    name: character.name,
    filled: character.status,
    size: { physical: trackSize(character, 'physical').value, stun: trackSize(character, 'stun').value },
    overflow: character.sheet.attributes.bod,
  }
}

/** Zero or less. Overflow adds nothing to it. */
export function woundModifier(character: Sr4Character): number {
  const { filled, size } = tracksOf(character)
  const lost = (track: Track): number => Math.floor(Math.min(filled[track], size[track]) / BOXES_PER_DIE)
  return 0 - lost('physical') - lost('stun')
}

export function isOut(character: Sr4Character): boolean {
  return isDown(tracksOf(character))
}

export function conditionOf(character: Sr4Character): string {
  const rough = roughCondition(tracksOf(character))
  return rough === 'Dying' && character.status.stabilised ? 'Stabilised' : rough
}

export function isDying(character: Sr4Character): boolean {
  return conditionOf(character) === 'Dying'
}
