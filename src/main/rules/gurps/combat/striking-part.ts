import type { Location, Region } from '@shared/systems/gurps/body'
import { nearestPart, partsIn } from '../injury/body'
import type { GurpsCharacter } from '../kit'

export const KICKS = /\b(kick|stamp|knee)/i

const BY_NAME: [RegExp, Region][] = [
  [/\b(bite|teeth|fang|beak)/i, 'face'],
  [/\btail\b/i, 'tail'],
  [/\bwings?\b/i, 'wing'],
  [KICKS, 'leg'],
]

/** The part that makes an unarmed attack of this name. A beast with no arms claws with a leg. */
export function strikingPart(attacker: GurpsCharacter, attackName: string): Location {
  const named = BY_NAME.flatMap(([pattern, region]) => (pattern.test(attackName) ? region : []))
  const [parts = []] = [...named, 'arm' as const, 'leg' as const]
    .map((region) => partsIn(attacker, region))
    .filter((each) => each.length > 0)
  return (parts.find(({ side }) => side === 'right') ?? parts[0] ?? nearestPart(attacker, 'torso')).id
}
