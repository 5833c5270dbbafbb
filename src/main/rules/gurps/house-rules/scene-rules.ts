import type { Game } from '../../core/game'
import type { Gurps } from '../kit'
import { chases } from './chases'
import { gambling } from './gambling'
import { longTurns } from './long-turns'
import { openDice } from './open-dice'
import { swinging } from './swinging'

export const sceneRules: Game<Gurps>['houseRules'] = [chases, openDice, longTurns, swinging, gambling]
