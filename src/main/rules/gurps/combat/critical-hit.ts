// What a critical hit's table is told, and how the odds foresee it.
import type { Value } from '@shared/effects/formula'
import { effectsOfKind, type Borne } from '@shared/model/effects'
import type { Location } from '@shared/systems/gurps/body'
import { conditionsForeseen } from '../../effects/foresee'
import { canTarget, partsIn, regionOf } from '../injury/body'
import { partStruck } from '../injury/tolerance'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { BLOW } from '../numbers/combat'
import { EVENTS } from '../numbers/events'
import type { Attack } from './attack'
import { valuesOf } from './new-attack'

/** The numbers by which a condition can change what a hit costs. */
const OF_A_HIT = [
  'openEye',
  ...[BLOW.basic, BLOW.rolled, BLOW.dr, BLOW.multiplier, BLOW.blow, BLOW.bluntTrauma].map(({ name }) => name),
]

export function criticalValues(play: GurpsPlay, attack: Attack, location: Location): Record<string, Value> {
  const target = play.character(attack.targetId)
  const region = regionOf(target, partStruck(play, target, location))
  const hasEye = partsIn(target, 'eye').some(({ id }) => partStruck(play, target, id) === id)
  return {
    ...valuesOf(attack),
    toHead: ['face', 'skull', 'eye'].includes(region),
    mayHitEye: region !== 'eye' && hasEye && canTarget('eye', attack.type),
  }
}

export interface Victim {
  chance: number
  victim: GurpsCharacter
}

/** For a location: the target as each result of the table leaves them for the damage roll. */
export function criticalVictims(play: GurpsPlay, attack: Attack): (location: Location) => Victim[] {
  const [character, other] = [play.character(attack.attackerId), play.character(attack.targetId)]
  const matters = ({ effects }: Borne): boolean =>
    effectsOfKind(effects, 'change').some(({ target }) => OF_A_HIT.includes(target))
  const known = new Map<string, Victim[]>()
  return (location) => {
    const values = criticalValues(play, attack, location)
    const table = `${values.toHead}/${values.mayHitEye}`
    if (known.has(table)) return known.get(table) as Victim[]
    const victims = new Map<string, Victim>()
    const { name: event, variables: declared } = EVENTS.hitsCritically
    for (const { chance, given } of conditionsForeseen(play, event, { character, other, values, declared })) {
      const borne = given.filter(matters)
      const key = JSON.stringify(borne.map(({ name, values: own }) => [name, own]))
      const victim = borne.length > 0 ? { ...other, borne: [...other.borne, ...borne] } : other
      victims.set(key, { victim, chance: chance + (victims.get(key)?.chance ?? 0) })
    }
    known.set(table, [...victims.values()])
    return [...victims.values()]
  }
}
