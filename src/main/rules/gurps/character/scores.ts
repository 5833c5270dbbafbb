import type { Explained } from '@shared/explanation'
import { ATTRIBUTES, BASES, type Base, type Difficulty, type Skill } from '@shared/systems/gurps/sheet'
import { becomes, explain, plus, term } from '../../core/explain'
import type { GurpsCharacter } from '../kit'

const SECONDARY_BASES = { hp: 'st', fp: 'ht', will: 'iq', per: 'iq' } as const
const DIFFICULTY_OFFSETS: Record<Difficulty, number> = { easy: 0, average: -1, hard: -2, 'very-hard': -3 }

export function score({ sheet }: GurpsCharacter, name: Base | 'hp' | 'fp'): Explained {
  if (name === 'st' || name === 'dx' || name === 'iq' || name === 'ht') {
    return explain(term(ATTRIBUTES[name], sheet.attributes[name]))
  }
  const base = SECONDARY_BASES[name]
  return explain(term(ATTRIBUTES[base], sheet.attributes[base]), term('Bought', sheet.bought[name]))
}

export function basicSpeed({ sheet }: GurpsCharacter): Explained {
  const both = explain(term('DX', sheet.attributes.dx), term('HT', sheet.attributes.ht))
  return plus(becomes(both, both.value / 4, '÷ 4'), term('Bought', sheet.bought.speed / 4))
}

function wholeSpeed(character: GurpsCharacter): Explained {
  return explain(term('Basic Speed, rounded down', Math.floor(basicSpeed(character).value)))
}

export function basicMove(character: GurpsCharacter): Explained {
  return plus(wholeSpeed(character), term('Bought', character.sheet.bought.move))
}

export function dodge(character: GurpsCharacter): Explained {
  return plus(wholeSpeed(character), term('Dodge', 3))
}

export function skillLevel(character: GurpsCharacter, { base, difficulty, points }: Skill): Explained {
  const attribute = term(BASES[base], score(character, base).value)
  const offset = DIFFICULTY_OFFSETS[difficulty]
  if (points === 0) return explain(attribute, term('Untrained default', offset - 4))
  const steps = points < 4 ? Math.min(points - 1, 1) : 1 + Math.floor(points / 4)
  return explain(attribute, term('Difficulty', offset), term(`${points} points`, steps))
}
