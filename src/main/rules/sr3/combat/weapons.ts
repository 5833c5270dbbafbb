import type { Term } from '@shared/explanation'
import type { Weapon, WeaponKind } from '@shared/systems/sr3/weapons'
import { term } from '../../core/explain'

const BANDS = [
  { label: 'Short range', tn: 4 },
  { label: 'Medium range', tn: 5 },
  { label: 'Long range', tn: 6 },
  { label: 'Extreme range', tn: 9 },
] as const

/** The far edge of each band, in metres. */
export const RANGES: Record<WeaponKind, [number, number, number, number]> = {
  'hold-out': [5, 15, 30, 50],
  'light-pistol': [5, 15, 30, 50],
  'machine-pistol': [5, 15, 30, 50],
  'heavy-pistol': [5, 20, 40, 60],
  smg: [10, 40, 80, 150],
  shotgun: [10, 20, 50, 100],
  'assault-rifle': [50, 150, 350, 550],
  'sporting-rifle': [100, 250, 500, 750],
  'sniper-rifle': [150, 300, 700, 1000],
}

/** The base target number. Anything beyond the last band counts as in it. */
export function rangeTerm(weapon: Weapon, metres: number): Term {
  const { label, tn } = BANDS[RANGES[weapon.kind].findIndex((edge) => metres <= edge)] ?? BANDS[3]
  return term(`${label} (${metres} m)`, tn)
}
