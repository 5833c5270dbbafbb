import type { Guard } from '@shared/systems/sr3/fight'
import { fighterOf } from '../../../campaign/fighters'
import { gather } from '../../../core/gather'
import { reaction } from '../../character/attributes'
import { isOut } from '../../character/wounds'
import type { Fighter } from '../../combat/slots'
import type { Sr3Character, Sr3Play } from '../../kit'

export const BODYGUARDS = 'layflat.bodyguards'
export const GUARDING_PENALTY = 2
export const BODYGUARD_SKILL = { name: 'Bodyguard', linked: 'qui' } as const

/** A bodyguard at work. */
export interface Post extends Fighter {
  guard: Guard
  ward: Sr3Character
}

export function postOf(play: Sr3Play, fighter: Fighter | null): Post | null {
  const guard = fighter?.state.guard
  const ward = fighterOf(play, guard?.wardId)?.character
  return fighter && guard && ward && !isOut(fighter.character) ? { ...fighter, guard, ward } : null
}

/** In the order that they step in: those with pool dice by initiative or else Reaction, then the one using the skill. */
export function guardsOf(play: Sr3Play, ward: Pick<Sr3Character, 'id'>): Post[] {
  const declared = play.encounter?.combatants.filter(({ state }) => state.guard?.wardId === ward.id) ?? []
  const posts = gather(declared, ({ id }) => postOf(play, fighterOf(play, id)))
  if (posts.length < 2) return posts
  const rolled = posts.every(({ state }) => state.turn.initiative !== null)
  const last = ({ guard }: Post): number => (guard.form === 'skill' ? 1 : 0)
  const score = (post: Post): number => (rolled ? play.rules.initiative.score(play, post).explained.value : 0)
  const quickness = ({ character }: Post): number => reaction(character).value
  return posts.sort((a, b) => last(a) - last(b) || score(b) - score(a) || quickness(b) - quickness(a))
}

export function standDown(play: Sr3Play, { character, state, ward }: Post, why: string): void {
  state.guard = null
  play.log(`${character.name} no longer guards ${ward.name}: ${why}.`, BODYGUARDS)
}
