import { actionPoints } from './action-points'
import { adrenalineSurge } from './adrenaline-surge'
import { ambidexterity } from './ambidexterity'
import { astralInitiative } from './astral-initiative'
import { bodyguards } from './bodyguards'
import { calledShotsRule } from './called-shots'
import { delay } from './delay'
import { exclusiveMelee } from './exclusive-melee'
import { fullAuto } from './full-auto'
import { interrupts } from './interrupts'
import { levitate } from './levitate'
import { magnification } from './magnification'
import { meatshields } from './meatshields'
import { moveByWire } from './move-by-wire'
import { multitasking } from './multitasking'
import { quickStrike } from './quick-strike'
import { rateOfFire } from './rate-of-fire'
import { semiAuto } from './semi-auto'
import { shootThrough } from './shoot-through'
import { suppression } from './suppression'
import { suppressiveFire } from './suppressive-fire'
import { vehicleDamage } from './vehicle-damage'

export const combatRules = [
  actionPoints,
  delay,
  interrupts,
  astralInitiative,
  exclusiveMelee,
  moveByWire,
  suppressiveFire,
  quickStrike,
  adrenalineSurge,
  meatshields,
  bodyguards,
  calledShotsRule,
  shootThrough,
  multitasking,
  levitate,
  vehicleDamage,
  suppression,
  rateOfFire,
  semiAuto,
  fullAuto,
  magnification,
  ambidexterity,
]
