import { preRolls } from '../../campaign/pre-rolls/rule'
import type { Gurps } from '../kit'
import { coloredDice } from './colored-dice'
import { combatRules } from './combat-rules'
import { degrees } from './degrees'
import { sceneRules } from './scene-rules'

export const houseRules = [preRolls<Gurps>(), coloredDice, degrees, ...combatRules, ...sceneRules]
