import type { GameScreens } from './game-screens'
import { gurpsScreens } from './gurps'
import { sr3Screens } from './sr3'
import { sr4Screens } from './sr4'

const SCREENS: Record<string, GameScreens> = { sr3: sr3Screens, sr4: sr4Screens, gurps: gurpsScreens }

export function screensOf(system: string): GameScreens {
  const screens = SCREENS[system]
  if (!screens) throw new Error(`The game “${system}” has no screens.`)
  return screens
}
