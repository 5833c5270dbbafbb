import { actionPoints } from './action-points'
import { delay } from './delay'
import { interrupts } from './interrupts'

export const combatRules = [actionPoints, delay, interrupts]
