// The running fight's floor plan, and who stands where on it.
import { bearing, pointAt, snapped, straightLength } from '@shared/floor/grid'
import { canSee, obstaclesOf, SHOULDER, sightOf, stoppedByWalls, type Obstacles } from '@shared/floor/walls'
import { isInMatrix } from '@shared/model/companions'
import type { Floor, FloorPlan, Point, Token } from '@shared/model/floor-plans'
import type { Character, Encounter } from '@shared/model/records'
import { undrafted } from '../../core/copy'
import type { GameTypes, Play } from '../../core/game'
import { isAstral, isProjecting, type Awakened } from '../spirits/planes'

/** The key of the field for a place. It holds for one attack, so a repeat should not carry it on. */
export const SPOT = 'spot'

/** Only to be read. */
export interface Ground {
  plan: FloorPlan
  floor: Floor
  obstacles: Obstacles
}

export function groundOf<G extends GameTypes>(play: Play<G>): Ground | null {
  const drafted = play.encounter?.floor
  const plan = drafted && play.readOnly('floorPlans')[drafted.planId]
  if (!drafted || !plan) return null
  const floor = undrafted(drafted)
  return { plan, floor, obstacles: obstaclesOf(plan, floor) }
}

/** Where someone in the fight is. One who rides is where their vehicle is. */
export function tokenOf<G extends GameTypes>(play: Play<G>, character: Character<G>): Token | null {
  const tokens = play.encounter?.floor?.tokens
  if (!tokens || !play.combatant(character.id)) return null
  const carrierId = play.game.floor.carrierOf?.(play, character)
  const token = (carrierId && play.combatant(carrierId) && tokens[carrierId]) || tokens[character.id]
  return token ? undrafted(token) : null
}

/** The same, but for one who is projecting it is the body that they left. */
export function bodyOf<G extends GameTypes>(play: Play<G>, character: Character<G>): Token | null {
  const [token, at] = [tokenOf(play, character), play.encounter?.floor?.bodies?.[character.id]]
  return token && at ? { ...token, at: [...at] } : token
}

/** Where an attacker finds a target: the astral form from the astral plane, and else the body. */
export function foundBy<G extends GameTypes>(
  play: Play<G>,
  attacker: Character<G>,
  target: Character<G>,
): Token | null {
  return isAstral(attacker as Character as Character<Awakened>) ? tokenOf(play, target) : bodyOf(play, target)
}

/** Leaves a body where someone begins to project, and brings their token back to it when they return. */
function keepBodies(play: Play, floor: Floor): void {
  const [{ tokens, bodies = {} }, characters] = [undrafted(floor), undrafted(play.records.characters)]
  for (const id of new Set([...Object.keys(tokens), ...Object.keys(bodies)])) {
    const [token, body, character] = [tokens[id], bodies[id], characters[id]]
    const isAway = !!token && !!character && isProjecting(character as Character<Awakened>)
    if (isAway && !body) floor.bodies = { ...floor.bodies, [id]: [...token.at] }
    if (isAway || !body) continue
    if (token) floor.tokens[id] = { ...token, at: [...body] }
    delete floor.bodies?.[id]
  }
}

/** After every command: what it did to people has its effect on their tokens. */
export function settleTokens(play: Play): void {
  const { encounter } = play
  if (!encounter?.floor) return
  keepBodies(play, encounter.floor)
  const characters = undrafted(play.records.characters)
  const seated = undrafted(encounter.combatants).flatMap(({ id }) => characters[id] ?? [])
  for (const id of new Set(seated.map((each) => play.game.floor.carrierOf?.(play, each)))) if (id) carryRiders(play, id)
}

export function isOnPlan({ width, height }: FloorPlan, [x, y]: Point): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height
}

/** The first of `others` in sight of the viewer: the one with the id `firstId`, or else the nearest. */
export function firstInSight<G extends GameTypes>(
  play: Play<G>,
  viewer: Character<G>,
  others: Character<G>[],
  firstId?: string | null,
): Character<G> | undefined {
  const from = tokenOf(play, viewer)?.at
  const ground = from && groundOf(play)
  if (!from || !ground) return undefined
  return others
    .map((character) => ({ character, at: foundBy(play, viewer, character)?.at }))
    .map((each) => ({
      ...each,
      rank: each.character.id === firstId ? -1 : each.at ? straightLength(from, each.at) : 1e9,
    }))
    .sort((a, b) => a.rank - b.rank)
    .find(({ at }) => !at || !sightOf(ground.obstacles, from, at).isBlocked)?.character
}

const PLACES_BESIDE = [1, 2, 3].flatMap((away) => [90, 270, 180, 0, 135, 225, 45, 315].map((way) => ({ way, away })))

/** Gives a companion who has no token the nearest free place to their owner, on the same side of any wall. */
export function placeBesideOwner<G extends GameTypes>(
  play: Play<G>,
  { floor, combatants }: Encounter<G>,
  id: string,
): void {
  const plan = floor && play.readOnly('floorPlans')[floor.planId]
  if (!floor || !plan || floor.tokens[id] || isInMatrix(play.character(id))) return
  const owner = floor.tokens[play.character(id).companion?.ownerId ?? '']
  if (!owner) return
  const { at: from, facing } = undrafted(owner)
  const obstacles = obstaclesOf(plan, floor)
  // One whom the players see would give a hidden figure away by stepping round it.
  const isHidden = (who: string): boolean => combatants.some((each) => each.id === who && each.hidden)
  const taken = Object.entries(undrafted(floor.tokens)).flatMap(([who, token]) =>
    isHidden(who) && !isHidden(id) ? [] : token,
  )
  const isFree = (at: Point): boolean => taken.every((each) => straightLength(each.at, at) >= 2 * SHOULDER)
  const at = PLACES_BESIDE.map(({ way, away }) => snapped(plan.grid, pointAt(from, way, away))).find(
    (each) => isOnPlan(plan, each) && isFree(each) && canSee(obstacles, from, each),
  )
  floor.tokens[id] = { at: at ?? [...from], facing }
}

/** Takes someone along with a mover, such as one who is held, and keeps them on the same side if there is room. */
export function bringAlong<G extends GameTypes>(play: Play<G>, id: string, path: Point[]): void {
  const [ground, token, from, to] = [groundOf(play), play.encounter?.floor?.tokens[id], path[0], path.at(-1)]
  if (!ground || !token || !from || !to) return
  const beside = pointAt(to, bearing(from, token.at), Math.min(straightLength(from, token.at), Math.SQRT2))
  const at = ground.plan.grid === 'hex' ? snapped('hex', beside) : stoppedByWalls(ground.obstacles, to, beside)
  token.at = isOnPlan(ground.plan, at) && canSee(ground.obstacles, to, at) ? at : [...to]
}

/** A rider's own token keeps up with the vehicle, so that they get out where it stands. */
export function carryRiders<G extends GameTypes>(play: Play<G>, vehicleId: string): void {
  const tokens = play.encounter?.floor?.tokens
  const vehicle = tokens?.[vehicleId]
  if (!tokens || !vehicle || !play.combatant(vehicleId)) return
  const characters = undrafted(play.records.characters)
  for (const { id } of undrafted(play.encounter?.combatants ?? [])) {
    const rider = characters[id]
    if (!rider || play.game.floor.carrierOf?.(play, rider) !== vehicleId) continue
    if (tokens[id]?.at.join() !== vehicle.at.join()) tokens[id] = { at: [...vehicle.at], facing: vehicle.facing }
  }
}
