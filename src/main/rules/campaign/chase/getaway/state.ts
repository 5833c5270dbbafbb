import { z } from 'zod'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema, nameSchema } from '@shared/model/schema'
import type { Form } from '../../../core/form'
import type { Play } from '../../../core/game'
import { sceneState, seated } from '../../scenes'
import type { Crewed } from '../../vehicles/crew'
import { laneSchema } from '../track'

export const getawaySchema = z.object({
  name: nameSchema,
  quarryId: idSchema,
  /** The Lead at which a pursuer is shaken off. */
  escape: z.int().min(1),
  turnsPlayed: z.int().min(0).default(0),
  runners: z.array(laneSchema),
})
export type Getaway = z.infer<typeof getawaySchema>

export const getawayState = sceneState('getaway', getawaySchema)

/** A game's part in a getaway. A runner is a vehicle, or someone on foot. */
export interface GetawayTests<G extends Crewed> {
  game: string
  isVehicle(character: Character<G>): boolean
  /** In metres a turn. */
  topSpeed(play: Play<G>, runner: Character<G>): number
  /** `slowerBy` is how far its top speed falls short of its fastest rival's. */
  askTest(play: Play<G>, form: Form, runner: Character<G>, slowerBy: number): () => { result: number; mishap: boolean }
  queueCrashTest(play: Play<G>, vehicle: Character<G>): void
}

export const turnId = (game: string): string => `${game}.getaway.turn`

export function unfinishedTurn<G extends Crewed>(play: Play<G>, { game }: GetawayTests<G>): string | undefined {
  return Object.values(play.records.flows).find(({ procedure }) => procedure === turnId(game))?.id
}

function isStopped<G extends Crewed>(play: Play<G>, { isVehicle }: GetawayTests<G>, runner: Character<G>): boolean {
  return play.game.isOut(play, runner) || !!runner.retired || (isVehicle(runner) && runner.status.speed === 0)
}

export function runnersOf<G extends Crewed>(play: Play<G>, { runners }: Getaway): Character<G>[] {
  return seated(play, runners).map(({ character }) => character)
}

export function getawayOf<G extends Crewed>(play: Play<G>): Getaway {
  const getaway = getawayState.current(play)
  if (!getaway) throw new Refusal('No getaway is running.')
  return getaway
}

export function pursuersOf<G extends Crewed>(play: Play<G>, tests: GetawayTests<G>, getaway: Getaway): Character<G>[] {
  return runnersOf(play, getaway).filter((each) => each.id !== getaway.quarryId && !isStopped(play, tests, each))
}

/** How it has ended, if it has. */
export function verdictOf<G extends Crewed>(
  play: Play<G>,
  tests: GetawayTests<G>,
  getaway: Getaway,
): string | undefined {
  const quarry = play.records.characters[getaway.quarryId]
  if (!quarry) return 'There is nobody left to chase'
  if (isStopped(play, tests, quarry)) return `${quarry.name} is stopped`
  return pursuersOf(play, tests, getaway).length === 0 ? `${quarry.name} gets away` : undefined
}
