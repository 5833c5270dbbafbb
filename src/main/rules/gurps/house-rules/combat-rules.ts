import type { Game } from '../../core/game'
import type { Gurps } from '../kit'
import { defaultTorso } from './default-torso'
import { gunKata } from './gun-kata'
import { locationEleven } from './location-eleven'
import { lodgedBullets } from './lodged-bullets'
import { massedFire } from './massed-fire'
import { nearMiss } from './near-miss'
import { splitAttention } from './split-attention'
import { woundsByLocation } from './wounds-by-location'

export const combatRules: Game<Gurps>['houseRules'] = [
  locationEleven,
  woundsByLocation,
  defaultTorso,
  nearMiss,
  splitAttention,
  lodgedBullets,
  massedFire,
  gunKata,
]
