import { preRolls } from '../../campaign/pre-rolls/rule'
import type { Gurps } from '../kit'
import { coloredDice } from './colored-dice'

export const houseRules = [preRolls<Gurps>(), coloredDice]
