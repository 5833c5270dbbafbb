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
  taser: [5, 10, 12, 15],
  lmg: [75, 200, 400, 800],
  'super-mg': [75, 200, 400, 800],
  minigun: [75, 200, 400, 800],
  'tri-minigun': [75, 200, 400, 800],
  'quad-minigun': [75, 200, 400, 800],
  mmg: [80, 250, 750, 1200],
  hmg: [80, 250, 800, 1500],
  'assault-cannon': [100, 300, 900, 2400],
  'grenade-launcher': [50, 100, 150, 300],
  'missile-launcher': [150, 450, 1200, 3000],
  grenade: [3, 5, 10, 20],
  'aero-grenade': [3, 5, 20, 30],
  bow: [1, 10, 30, 60],
  'thrown-knife': [1, 2, 3, 5],
  shuriken: [1, 2, 5, 7],
}

/** The base target number. Anything beyond the last band counts as in it. */
export function rangeTerm(weapon: Weapon, metres: number): Term {
  const { label, tn } = BANDS[RANGES[weapon.kind].findIndex((edge) => metres <= edge)] ?? BANDS[3]
  return term(`${label} (${metres} m)`, tn)
}
