import type { CommandInput } from '@shared/api/commands'
import { rounded, snapped } from '@shared/floor/grid'
import { rectangleBetween, without } from '@shared/floor/shapes'
import { cutBy } from '@shared/floor/walls'
import { sizeInWords } from '@shared/floor/words'
import { MAX_PLAN_SIDE, MAX_WALLS, WALL_KINDS } from '@shared/model/floor-plans'
import type { FloorPlan, Point, Wall } from '@shared/model/floor-plans'
import type { Encounter } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { nameSchema, parseOrRefuse } from '@shared/model/schema'
import { formatNumber, listOf, plural } from '@shared/text'
import { copyOf, undrafted } from '../../core/copy'
import type { Play } from '../../core/game'
import { encounterOf } from '../roster'
import { isOnPlan } from './ground'

export function planOf(play: Play, id: string): FloorPlan {
  const plan = play.records.floorPlans[id]
  if (!plan) throw new Refusal('That floor plan is no longer in the campaign.')
  return plan
}

function fightsOn(play: Play, planId: string): Encounter[] {
  return play.all('encounters', ({ floor }) => floor?.planId === planId)
}

/** A wall's id is never used again, since a fight may remember it as a door. */
function addWalls(play: Play, plan: FloorPlan, walls: Wall[]): void {
  if (Object.keys(undrafted(plan.walls)).length + walls.length > MAX_WALLS)
    throw new Refusal(`A floor plan takes ${plural(MAX_WALLS, 'wall')} at most.`)
  const first = play.surroundings.seq
  walls.forEach((wall, index) => {
    plan.walls[`${first}-${index}`] = { ...wall, from: rounded(wall.from), to: rounded(wall.to) }
  })
}

/** A door or cover that is drawn along a wall takes the place of that part, and a new wall leaves a door free. */
function withOpenings(plan: FloorPlan, drawn: Wall[]): Wall[] {
  const standing = Object.entries(undrafted(plan.walls))
  const cut = (wall: Wall, gaps: Wall[]): Wall[] =>
    wall.kind === 'wall' ? gaps.reduce((parts, gap) => parts.flatMap((part) => cutBy(part, gap)), [wall]) : [wall]
  const openings = drawn.filter(({ kind }) => kind !== 'wall')
  const doors = standing.map(([, wall]) => wall).filter(({ kind }) => kind === 'door')
  const remains = standing.flatMap(([id, wall]) => {
    const parts = cut(wall, openings)
    if (parts[0] === wall) return []
    delete plan.walls[id]
    return parts
  })
  return [...drawn.flatMap((wall) => cut(wall, doors)), ...remains]
}

/** Lanes of fire and grenades in the air are aimed at places, which would come to mean others. */
function refuseUnderFire(play: Play, fights: Encounter[]): void {
  const running = fights.find(({ id, floor }) => floor && id === play.encounter?.id)
  if (running && play.rules.floorDrawings.some((draw) => draw(play).length > 0))
    throw new Refusal(
      `Fire or a grenade is aimed at a place on ${running.name}’s floor plan. Change it once that is over.`,
    )
}

function lay(play: Play, encounter: Encounter, plan: FloorPlan | null): void {
  if (encounter.floor?.planId === plan?.id) return
  refuseUnderFire(play, [encounter])
  if (plan) encounter.floor = { planId: plan.id, tokens: {}, doors: {}, isShown: false, uncovered: [] }
  else delete encounter.floor
}

/** What lies beyond a plan's new edges is covered again, and whoever stood there goes back to the tray. */
function trimTo(play: Play, plan: FloorPlan, { name, floor }: Encounter): void {
  if (!floor) return
  const far: Point = [MAX_PLAN_SIDE, MAX_PLAN_SIDE]
  const beyond = [rectangleBetween([plan.width, 0], far), rectangleBetween([0, plan.height], far)]
  floor.uncovered = beyond.reduce(without, copyOf(floor.uncovered))
  for (const [id, { at }] of Object.entries(floor.tokens)) {
    if (isOnPlan(plan, at)) continue
    delete floor.tokens[id]
    play.log(`${play.character(id).name} stood beyond the edge in ${name}, and must be placed again.`)
  }
}

function wallsInWords(walls: Wall[]): string {
  const kinds = new Set(walls.map(({ kind }) => kind))
  const [kind = 'wall'] = kinds
  if (kinds.size > 1) return plural(walls.length, 'line')
  return kind === 'wall' || kind === 'door' ? plural(walls.length, kind) : WALL_KINDS[kind].toLowerCase()
}

export const planCommands = {
  'plan.create'(play: Play, { name, walls, encounterId, ...fields }: CommandInput<'plan.create'>): void {
    const named = { name: parseOrRefuse(nameSchema, name, 'The floor plan’s name'), ...fields }
    const plan = play.add('floorPlans', { ...named, grid: play.game.floor.grid, walls: {} })
    addWalls(play, plan, walls)
    if (encounterId) lay(play, encounterOf(play, encounterId), plan)
    play.say(`Made the floor plan ${plan.name}, ${sizeInWords(plan)}`)
  },

  'plan.rename'(play: Play, { planId, name }: CommandInput<'plan.rename'>): void {
    const plan = planOf(play, planId)
    const before = plan.name
    plan.name = parseOrRefuse(nameSchema, name, 'The floor plan’s name')
    play.say(`Renamed the floor plan ${before} to ${plan.name}`)
  },

  'plan.resize'(play: Play, { planId, width, height }: CommandInput<'plan.resize'>): void {
    const plan = planOf(play, planId)
    if (plan.picture) throw new Refusal(`${plan.name} is as large as its picture. Set its scale instead.`)
    Object.assign(plan, { width, height })
    play.say(`${plan.name} is now ${sizeInWords(plan)}`)
    for (const fight of fightsOn(play, planId)) trimTo(play, plan, fight)
  },

  'plan.scale'(play: Play, { planId, factor }: CommandInput<'plan.scale'>): void {
    const plan = planOf(play, planId)
    refuseUnderFire(play, fightsOn(play, planId))
    const scaled = ([x, y]: Point): Point => rounded([x * factor, y * factor])
    ;[plan.width, plan.height] = scaled([plan.width, plan.height])
    const walls = Object.entries(undrafted(plan.walls)).map(
      ([id, wall]) => [id, { ...wall, from: scaled(wall.from), to: scaled(wall.to) }] as const,
    )
    const furthest = Math.max(...walls.flatMap(([, { from, to }]) => [...from, ...to].map(Math.abs)))
    if (Math.min(plan.width, plan.height) < 1 || Math.max(plan.width, plan.height, furthest) > MAX_PLAN_SIDE)
      throw new Refusal(
        `That makes ${plan.name} ${sizeInWords(plan)}. A side is from 1 to ${formatNumber(MAX_PLAN_SIDE)}.`,
      )
    plan.walls = Object.fromEntries(walls)
    for (const { floor } of fightsOn(play, planId)) {
      if (!floor) continue
      floor.uncovered = floor.uncovered.map(([a, b]) => [scaled(a), scaled(b)])
      for (const [id, at] of Object.entries(floor.bodies ?? {})) floor.bodies = { ...floor.bodies, [id]: scaled(at) }
      for (const token of Object.values(floor.tokens)) {
        const cell = snapped(plan.grid, scaled(token.at))
        token.at = isOnPlan(plan, cell) ? cell : scaled(token.at)
      }
    }
    play.say(`${plan.name} is now ${sizeInWords(plan)}`)
  },

  'plan.draw'(play: Play, { planId, walls }: CommandInput<'plan.draw'>): void {
    const plan = planOf(play, planId)
    addWalls(play, plan, withOpenings(plan, walls))
    play.say(`Drew ${wallsInWords(walls)} on ${plan.name}`)
  },

  'plan.erase'(play: Play, { planId, wallIds }: CommandInput<'plan.erase'>): void {
    const plan = planOf(play, planId)
    const walls = wallIds.flatMap((id) => plan.walls[id] ?? [])
    if (walls.length === 0) throw new Refusal(`That is no longer on ${plan.name}.`)
    play.say(`Erased ${wallsInWords(walls)} from ${plan.name}`)
    for (const id of wallIds) delete plan.walls[id]
  },

  'plan.delete'(play: Play, { planId }: CommandInput<'plan.delete'>): void {
    const fights = fightsOn(play, planId)
    const shared = fights.length > 1 ? `, which ${listOf(fights.map(({ name }) => name))} were on` : ''
    play.say(`Deleted the floor plan ${planOf(play, planId).name}${shared}`)
    for (const encounter of fights) lay(play, encounter, null)
    delete play.records.floorPlans[planId]
  },

  'floor.use'(play: Play, { encounterId, planId }: CommandInput<'floor.use'>): void {
    const encounter = encounterOf(play, encounterId)
    const plan = planId === null ? null : planOf(play, planId)
    lay(play, encounter, plan)
    play.say(plan ? `${encounter.name} is fought on ${plan.name}` : `${encounter.name} has no floor plan`)
  },
}
