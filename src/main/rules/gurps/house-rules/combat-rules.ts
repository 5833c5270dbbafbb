import type { Game } from '../../core/game'
import type { Gurps } from '../kit'

export const combatRules: Game<Gurps>['houseRules'] = []
