import { gurps } from './gurps'
import { addGame } from './loaded-games'
import { sr3 } from './sr3'
import { sr4 } from './sr4'

export { gameOf } from './loaded-games'

export const GAMES = [sr3, sr4, gurps].map(addGame)
