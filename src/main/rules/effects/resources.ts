import type { EffectOf } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { clamp } from '@shared/numbers'
import { sameName } from '@shared/text'
import type { GameTypes, Play } from '../core/game'
import { carried, type Carried } from './carriers'
import { orProblem, resourceLeft, resourceSize } from './scope'

export interface Resource extends Carried<'resource'> {
  size: number
  left: number
  /** Why its size cannot be worked out, which leaves it empty. */
  problem?: string
}

/** Those that this character has at all. Where two carriers name the same one, the first counts. */
export function resourcesOf<G extends GameTypes>(play: Play<G>, character: Character<G>): Resource[] {
  const all = carried(play, character, 'resource')
  return all
    .filter((each) => each === all.find(({ effect }) => sameName(effect.name, each.effect.name)))
    .map((each) =>
      orProblem<Resource>(
        () => ({ ...each, size: resourceSize(play, character, each), left: resourceLeft(play, character, each) }),
        (problem) => ({ ...each, size: 0, left: 0, problem }),
      ),
    )
    .filter(({ size, problem }) => size > 0 || problem)
}

/** Never takes it below empty or above full. */
export function setResource<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  resource: Resource,
  wanted: number,
): void {
  const { name } = resource.effect
  const left = clamp(wanted, 0, resource.size)
  const others = character.spent.filter((each) => !sameName(each.name, name))
  character.spent = left < resource.size ? [...others, { name, points: resource.size - left }] : others
  play.log(`${character.name}: ${name} ${resource.left} → ${left}`, resource.carrier.ruleId)
}

export function refill<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  moment: EffectOf<'resource'>['refill'],
): void {
  if (character.spent.length === 0) return
  for (const resource of resourcesOf(play, character))
    if (resource.effect.refill === moment && resource.left < resource.size)
      setResource(play, character, resource, resource.size)
}
