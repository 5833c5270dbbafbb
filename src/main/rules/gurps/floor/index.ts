import type { Allowance } from '@shared/api/floor'
import { distance, hexesAlong, walked } from '@shared/floor/grid'
import type { Explained } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import { MANEUVERS, type FighterState, type Moved, type Pace } from '@shared/systems/gurps/fight'
import { plural } from '@shared/text'
import { placedBodies, tokenOf } from '../../campaign/floor/measure'
import { explain, plus, term, type MaybeTerm } from '../../core/explain'
import type { Commit, FloorMove, GameFloor } from '../../core/game'
import { constantTerm } from '../../effects/constants'
import { gripsBy, gripsOn, release } from '../close/holds'
import { crossFire } from '../fire/suppression'
import { isOut } from '../injury/health'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { MOVEMENT } from '../numbers/fighting'
import { whyHeld, whyNotYet, whyUnable } from '../turn/maneuver'
import { fits, isOnTheMove, limitsOf, PACE_NAMES, paceNow, pointsSpent } from './pace'

const LIMIT_LABELS = { step: 'Step', half: 'Half Move', full: 'Move' } as const
const PACE_ORDER = ['step', 'half', 'full'] as const

function postureCost(play: GurpsPlay, character: GurpsCharacter, times: number): MaybeTerm {
  return (
    character.status.posture === 'kneeling' && constantTerm(play, MOVEMENT.kneeling, 'Kneeling', { times, character })
  )
}

function allowance(play: GurpsPlay, character: GurpsCharacter): Allowance {
  const turn = play.combatant(character.id)?.state.turn
  if (!turn || !isOnTheMove(play, character)) return { spent: 0, limits: [] }
  const limits = limitsOf(play, character)
  const spent = turn.moved ? pointsSpent(limits, turn.moved) : 0
  const pace = whyUnable(play, character) ? 'none' : paceNow(turn)
  if (pace === 'none') return { spent, limits: [{ label: 'No movement', most: 0 }] }
  const open = PACE_ORDER.slice(0, character.status.posture === 'lying' ? 1 : PACE_ORDER.indexOf(pace) + 1)
  return {
    spent,
    limits: open
      .filter((each) => each === 'step' || limits[each] > limits.step)
      .map((each) => ({ label: LIMIT_LABELS[each], most: limits[each], isStep: each === 'step' })),
    hexes: {
      entered: turn.moved?.yards ?? 0,
      ...(turn.moved && { heading: turn.moved.heading }),
      extra: explain(postureCost(play, character, 1)).value,
    },
  }
}

/** Those who are up and about in these hexes. */
function standingIn(play: GurpsPlay, mover: GurpsCharacter, hexes: Point[]): GurpsCharacter[] {
  return placedBodies(play)
    .filter(({ token }) => hexes.some((hex) => distance('hex', hex, token.at) === 0))
    .map(({ character }) => character)
    .filter((each) => each.id !== mover.id && !isOut(each) && each.status.posture !== 'lying')
}

function pointsFor(play: GurpsPlay, mover: GurpsCharacter, hexes: Point[], cost: number, earlier: number): Explained {
  const allies = standingIn(play, mover, hexes).filter(({ kind }) => kind === mover.kind)
  return explain(
    term(`${plural(hexes.length, 'yard')}, with any turns and sidesteps`, cost),
    postureCost(play, mover, hexes.length),
    ...allies.map(({ name }) => constantTerm(play, MOVEMENT.ally, `Through ${name}’s hex`, { character: mover })),
    term('Earlier this turn', earlier),
  )
}

function whyNotSoFar(
  { name, status }: GurpsCharacter,
  turn: FighterState['turn'],
  limits: Record<Pace, number>,
  moved: Moved,
): string | null {
  const pace = paceNow(turn)
  if (status.posture === 'lying' && moved.yards > 1) return `${name} is lying down, and moves 1 yard a turn.`
  if (fits(limits, moved, pace)) return null
  const maneuver = `${name}’s ${MANEUVERS[turn.maneuver ?? 'move']}`
  if (pace === 'none') return `${maneuver} allows no movement.`
  if (pace === 'step') return `${maneuver} allows a step of ${plural(limits.step, 'yard')}, not ${moved.yards}.`
  const cost = `That comes to ${plural(pointsSpent(limits, moved), 'movement point')}`
  return pace === 'full'
    ? `${cost}, and ${name} has Move ${limits.full}.`
    : `${cost}, and ${maneuver} allows ${PACE_NAMES[pace]}: ${limits[pace]}.`
}

function inWords({ name }: GurpsCharacter, yards: number): string {
  return yards > 0 ? `${name} moves ${plural(yards, 'yard')}` : `${name} turns`
}

/** Counts the move towards the turn. The maneuver stays open, and is held to it when it is chosen. */
function askOwnMove(play: GurpsPlay, mover: GurpsCharacter, state: FighterState, move: FloorMove): Commit {
  const { path, facedBefore, facing } = move
  const [start, hexes, before] = [path[0] as Point, hexesAlong(path), state.turn.moved]
  // A free turn is only for the end of a move, so going on starts from the last facing that was paid for.
  const walk = walked('hex', path, before?.heading ?? facedBefore)
  const points = pointsFor(play, mover, hexes, walk.cost, before?.points ?? 0)
  const moved: Moved = {
    from: before?.from ?? start,
    cameFrom: [start, ...hexes].at(-2) ?? before?.cameFrom ?? start,
    yards: (before?.yards ?? 0) + hexes.length,
    points: points.value,
    heading: walk.facing,
    facing,
  }
  const limits = limitsOf(play, mover)
  const [foe] = standingIn(play, mover, hexes.slice(0, -1)).filter(({ kind }) => kind !== mover.kind)
  const objection =
    whyUnable(play, mover) ??
    whyNotYet(play, mover) ??
    (hexes.length > 0 ? whyHeld(play, mover) : null) ??
    whyNotSoFar(mover, state.turn, limits, moved) ??
    (foe && `${foe.name} is in the way, and must be evaded or slammed.`)
  if (objection) play.raiseObjection(objection)
  return () => {
    state.turn.moved = moved
    const spent = pointsSpent(limits, moved)
    const isStep = moved.yards <= limits.step
    if (!isStep) play.show('Movement points', plus(points, term('Turning at the end', spent - points.value)))
    const count = isStep ? 'a step' : `${spent} of ${plural(limits.full, 'movement point')}`
    play.say(moved.yards > 0 ? `${inWords(mover, hexes.length)}: ${count}` : inWords(mover, 0))
    if (isStep) return
    if (state.aim) play.log(`Moving spoils ${mover.name}’s aim.`)
    state.aim = null
  }
}

function breakHolds(play: GurpsPlay, mover: GurpsCharacter): void {
  for (const grip of [...gripsBy(play, mover), ...gripsOn(play, mover)]) {
    const [holder, victim] = [tokenOf(play, grip.holder), tokenOf(play, grip.victim)]
    if (!holder || !victim || distance('hex', holder.at, victim.at) <= 1) continue
    release(play, grip)
    play.log(`${grip.holder.name} no longer holds ${grip.victim.name}.`)
  }
}

export const floor: GameFloor<Gurps> = {
  grid: 'hex',
  allowance,
  askMove(play, _form, mover, move) {
    const state = play.combatant(mover.id)?.state
    // Out of turn it is the GM who puts a figure right, so nothing is counted.
    const count =
      state && isOnTheMove(play, mover)
        ? askOwnMove(play, mover, state, move)
        : () => play.say(`${inWords(mover, move.walk.length)}, out of turn`)
    return () => {
      count()
      breakHolds(play, mover)
      crossFire(play, mover, hexesAlong(move.path))
    }
  },
}
