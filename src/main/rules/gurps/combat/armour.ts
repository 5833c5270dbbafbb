import type { Explained } from '@shared/explanation'
import type { Location } from '@shared/systems/gurps/body'
import type { Armour, Coverage, DamageType } from '@shared/systems/gurps/weapons'
import { sum } from '../../core/dice'
import { explain, term } from '../../core/explain'
import type { GurpsCharacter } from '../kit'
import { isPiercing, regionOf, type Region } from './body'

const SKULL_DR = 2

const COVERED: Record<Exclude<Coverage, 'all'>, Region[]> = {
  torso: ['torso', 'vitals'],
  trunk: ['torso', 'vitals', 'groin'],
  jacket: ['torso', 'vitals', 'arm'],
  suit: ['torso', 'vitals', 'groin', 'arm', 'leg'],
  skull: ['skull'],
  head: ['skull', 'face'],
  eyes: ['eye'],
  neck: ['neck'],
  arms: ['arm'],
  hands: ['hand'],
  legs: ['leg'],
  feet: ['foot'],
}

export function armourOver({ sheet }: GurpsCharacter, location: Location): Armour[] {
  return sheet.armour.filter(
    ({ worn, covers }) => worn && (covers === 'all' || COVERED[covers].includes(regionOf(location))),
  )
}

function ratingOf({ dr, ballistic }: Armour, type: DamageType): number {
  return dr + (type === 'cut' || isPiercing(type) ? ballistic : 0)
}

export function damageResistance(character: GurpsCharacter, location: Location, type: DamageType): Explained {
  const terms = armourOver(character, location).map((piece) => term(piece.name, ratingOf(piece, type)))
  if (location === 'skull') terms.push(term('Skull', SKULL_DR))
  return terms.length > 0 ? explain(...terms) : explain(term('No armour', 0))
}

export function flexibleResistance(character: GurpsCharacter, location: Location, type: DamageType): number {
  return sum(armourOver(character, location).map((piece) => (piece.flexible ? ratingOf(piece, type) : 0)))
}
