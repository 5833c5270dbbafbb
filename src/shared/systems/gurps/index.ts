import { z } from 'zod'
import type { Scope } from '../../needs'
import type { System } from '../system'
import { COMBAT_NEEDS } from './combat'
import { fighterSchema, fightSchema, type Fight, type FighterState } from './fight'
import { FEATURES } from './modifiers'
import { pointsWorldFields } from './points'
import { SCENE_NEEDS, sceneWorldFields } from './scenes'
import { sheetSchema, type Sheet } from './sheet'
import { statusSchema, type Status } from './status'

const worldSchema = z.object({ ...pointsWorldFields, ...sceneWorldFields })

const WITH_THE_CAST = ['gurps.contest', 'gurps.reaction', 'gurps.assist', 'gurps.veto']
const SHOWING_POINTS = ['place.table', 'place.ledger', 'session.close']

/** Points may be spent on any roll. Passing the turn only queues rolls, which then bring their own needs. */
function needs(topic: string): Scope[] {
  const scopes = [...(COMBAT_NEEDS[topic] ?? []), ...(SCENE_NEEDS[topic] ?? [])]
  if ((topic.startsWith('gurps.') && topic !== 'gurps.next') || SHOWING_POINTS.includes(topic)) scopes.push('ledger')
  if (WITH_THE_CAST.includes(topic)) scopes.push('cast')
  return scopes
}

export interface GurpsShapes {
  sheet: Sheet
  status: Status
  fight: Fight
  fighter: FighterState
  world: z.infer<typeof worldSchema>
}

export const gurpsSystem: System<GurpsShapes> = {
  id: 'gurps',
  name: 'GURPS',
  shapes: { sheet: sheetSchema, status: statusSchema, fight: fightSchema, fighter: fighterSchema, world: worldSchema },
  flagModifiers: Object.keys(FEATURES),
  needs,
}
