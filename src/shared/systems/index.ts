import { Refusal } from '../result'
import { gurpsSystem } from './gurps'
import { sr3System } from './sr3'
import { sr4System } from './sr4'
import type { System } from './system'

const SYSTEMS: System[] = [sr3System, sr4System, gurpsSystem]

export function systemOf(id: string): System {
  const system = SYSTEMS.find((each) => each.id === id)
  if (system) return system
  throw new Refusal(`Tablewright has no game called “${id}”. It has ${SYSTEMS.map((each) => each.id).join(', ')}.`)
}
