import { z } from 'zod'
import type { Scope } from '../../needs'
import type { System } from '../system'
import { fighterSchema, fightSchema, type Fight, type FighterState } from './fight'
import { FEATURES } from './modifiers'
import { sheetSchema, type Sheet } from './sheet'
import { statusSchema, type Status } from './status'

const worldSchema = z.object({})

export interface Sr3Shapes {
  sheet: Sheet
  status: Status
  fight: Fight
  fighter: FighterState
  world: z.infer<typeof worldSchema>
}

/** The procedures that move the turn along. They roll no test, and must be quick. */
const TURN_MOVING = [
  'sr3.next',
  'sr3.delay',
  'sr3.spend-action',
  'sr3.free-action',
  'sr3.interrupt',
  'sr3.quick-strike',
  'sr3.condition',
  'sr3.aim',
]

/** The procedures that may involve an NPC while no fight is running. */
const WITH_THE_CAST = [
  'sr3.test',
  'sr3.social',
  'sr3.cast',
  'sr3.drop-spell',
  'sr3.first-aid',
  'sr3.surgery',
  'sr3.impersonate',
  'sr3.sleight-of-hand',
]

/** Any test may draw on the Karma Pool, whose size follows from the ledger. */
function needs(topic: string): Scope[] {
  if (!topic.startsWith('sr3.') || TURN_MOVING.includes(topic)) return []
  return WITH_THE_CAST.includes(topic) ? ['ledger', 'cast'] : ['ledger']
}

export const sr3System: System<Sr3Shapes> = {
  id: 'sr3',
  name: 'Shadowrun 3',
  shapes: { sheet: sheetSchema, status: statusSchema, fight: fightSchema, fighter: fighterSchema, world: worldSchema },
  flagModifiers: Object.keys(FEATURES),
  openingFields: ['earlierKarma'],
  needs,
}
