import { karmaTrade } from '../../campaign/karma-trade'
import type { Sr3 } from '../kit'
import { actionPoints } from './action-points'
import { delay } from './delay'
import { interrupts } from './interrupts'

export const houseRules = [actionPoints, delay, interrupts, karmaTrade<Sr3>()]
