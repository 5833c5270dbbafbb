// What a sample's script does in every game, with everyone called by name.
import type { Point, Wall } from '@shared/model/floor-plans'
import { campaignOf, currentFlowOf, runningEncounterOf } from '@shared/model/lookups'
import { Refusal } from '@shared/model/result'
import { wareSchema } from '@shared/model/wares'
import type { Script } from '../../core/script'

type Answers = Record<string, unknown>

/** Answers an action's steps in order, and lets the app roll any that are left. A `target` is a name. */
export function act(script: Script, name: string, procedure: string, first: Answers = {}, ...later: Answers[]): void {
  const target = typeof first.target === 'string' && { target: script.idOf(first.target) }
  script.run(procedure, { characterId: script.idOf(name) }, { ...first, ...target })
  for (const answers of later) if (currentFlowOf(script.records)) script.next(answers)
  script.finish()
}

/** The same, once the turn has been passed on to them. */
export function inTurn(...[script, name, ...action]: Parameters<typeof act>): void {
  const [id, { system }] = [script.idOf(name), campaignOf(script.records)]
  const seats = runningEncounterOf(script.records)?.combatants.length ?? 0
  for (let passed = 0; runningEncounterOf(script.records)?.activeId !== id; passed++) {
    if (passed > seats) throw new Refusal(`The turn never comes to ${name}.`)
    script.run(`${system}.next`)
    script.finish()
  }
  act(script, name, ...action)
}

/** `rolls` are the dice as they were typed, by name. */
export function rollInitiative(script: Script, rolls: Record<string, string>): void {
  const { system } = campaignOf(script.records)
  for (const [name, dice] of Object.entries(rolls)) act(script, name, `${system}.initiative`, { dice })
}

/** A test as a plan would write it, such as “Negotiation (4)”. */
export function roll(script: Script, name: string, skill: string, number: number, dice: string): void {
  script.run('test.written', { name: skill, number }, { roller: script.idOf(name), dice })
}

/** Buys something from the game's starter library. */
export function buy(script: Script, name: string, item: string, answers: Answers = {}): void {
  const ware = script.query('library', {}).find((each) => each.name === item)
  act(script, name, 'shop.buy', { ware: wareSchema.parse(ware), ...answers })
}

export function rename(script: Script, name: string, value: string): void {
  script.command('character.edit', { id: script.idOf(name), path: ['name'], value, label: 'Name' })
}

/** Returns the params that name it. */
export function prepareFight(script: Script, name: string): { encounterId: string } {
  script.run('encounter.prepare', {}, { name })
  return { encounterId: script.idOf(name) }
}

/** Lines of one kind, each from one point to the next. */
export function drawn(kind: Wall['kind'], ...points: Point[]): Wall[] {
  return points.slice(1).map((to, index) => ({ kind, from: points[index] as Point, to }))
}

export interface SampleFloor {
  name: string
  width: number
  height: number
  walls: Wall[]
  /** By name. */
  places: Record<string, [x: number, y: number, facing?: number]>
  /** The part that the players can see from where they start. */
  inSight: [Point, Point]
}

export function layFloor(script: Script, encounterId: string, { places, inSight, ...plan }: SampleFloor): void {
  script.command('plan.create', { ...plan, picture: null, encounterId })
  const tokens = Object.entries(places).map(([name, [x, y, facing = 0]]) => ({
    id: script.idOf(name),
    at: [x, y] as Point,
    facing,
  }))
  script.command('floor.place', { encounterId, tokens })
  script.command('floor.uncover', { encounterId, corners: inSight, isUncovered: true })
  script.command('floor.show', { encounterId, isShown: true })
}
