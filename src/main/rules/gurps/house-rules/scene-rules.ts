import type { Game } from '../../core/game'
import type { Gurps } from '../kit'

export const sceneRules: Game<Gurps>['houseRules'] = []
