import type { Explained } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { LONG_TURNS, longTurnsState, type LongTurns, type Member } from './state'
import { plural } from '@shared/text'
import { seated, type Seated } from '../../../campaign/scenes'
import { becomes, dividedBy } from '../../../core/explain'
import { compareContenders, settleTies, type Contender } from '../../../core/turn-order'
import { temperamentOf } from '../../character/modifiers'
import { basicSpeed, score } from '../../character/scores'
import { currentMove } from '../../combat/figures'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../../kit'

const TEMPERAMENT_ORDER = { impulsive: 0, ordinary: 1, careful: 2 }

export function longTurnsOf(play: GurpsPlay): LongTurns {
  const longTurns = longTurnsState.current(play)
  if (!longTurns) throw new Refusal('No Long Turns are running.')
  return longTurns
}

function contenderOf(play: GurpsPlay, { seat, character }: Seated<Member, Gurps>): Contender {
  const keys = [
    TEMPERAMENT_ORDER[temperamentOf(play, character)],
    score(play, character, 'iq').value,
    -basicSpeed(play, character).value,
    -score(play, character, 'dx').value,
  ]
  return { name: character.name, keys, rollOff: seat.rollOff }
}

/** Drops the deleted, and rolls off between any who are tied on everything else. */
export function settleOrder(play: GurpsPlay, scene: LongTurns): void {
  const members = seated(play, scene.members)
  scene.members = members.map(({ seat }) => seat)
  settleTies(
    play,
    members.map((each) => contenderOf(play, each)),
  )
}

/** Lowest IQ first, with anyone who takes orders straight after their leader. */
export function declarationOrder(play: GurpsPlay, scene: LongTurns): Seated<Member, Gurps>[] {
  const members = seated(play, scene.members).sort((a, b) =>
    compareContenders(contenderOf(play, a), contenderOf(play, b)),
  )
  const withFollowers = (leader: Seated<Member, Gurps>): Seated<Member, Gurps>[] => [
    leader,
    ...members.filter(({ seat }) => seat.leaderId === leader.seat.id).flatMap(withFollowers),
  ]
  return members.filter(({ seat }) => !members.some((each) => each.seat.id === seat.leaderId)).flatMap(withFollowers)
}

/** Whether following the chain of command upwards from `id` leads back to it. */
export function leadsInACircle(leaders: Map<string, string | null>, id: string): boolean {
  let leader = leaders.get(id)
  for (let steps = 0; leader && steps < leaders.size; steps++, leader = leaders.get(leader))
    if (leader === id) return true
  return false
}

/** In yards, at half Move. */
export function distanceInATurn(play: GurpsPlay, character: GurpsCharacter, seconds: number): Explained {
  const move = currentMove(play, character)
  return dividedBy(becomes(move, move.value * seconds, `× ${plural(seconds, 'second')}`, LONG_TURNS), 2, LONG_TURNS)
}
