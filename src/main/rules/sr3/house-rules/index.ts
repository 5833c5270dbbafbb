import { karmaTrade } from '../../campaign/karma-trade'
import type { Sr3 } from '../kit'
import { combatRules } from './combat-rules'

export const houseRules = [...combatRules, karmaTrade<Sr3>()]
