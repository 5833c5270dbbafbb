import type { Term } from '@shared/model/explanation'
import type { Weapon, WeaponKind } from '@shared/systems/sr3/weapons'
import { explain, term } from '../../core/explain'
import { ruled } from '../../effects/ruled'
import { attribute } from '../character/attributes'
import { bonus } from '../character/bonuses'
import type { Sr3Character, Sr3Play } from '../kit'
import { SHOOTING } from '../numbers/combat'
import { familyOf, gunValues } from './weapons'

const BANDS = ['Short', 'Medium', 'Long', 'Extreme']

/** The far edge of each band, in metres, or for thrown weapons and bows in metres for each point of Strength. */
const RANGES: Record<WeaponKind, number[]> = {
  'hold-out': [5, 15, 30, 50],
  'light-pistol': [5, 15, 30, 50],
  'machine-pistol': [5, 15, 30, 50],
  'heavy-pistol': [5, 20, 40, 60],
  taser: [5, 10, 12, 15],
  smg: [10, 40, 80, 150],
  shotgun: [10, 20, 50, 100],
  'assault-rifle': [50, 150, 350, 550],
  'sporting-rifle': [100, 250, 500, 750],
  'sniper-rifle': [150, 300, 700, 1000],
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
  'light-crossbow': [2, 8, 20, 40],
  'medium-crossbow': [3, 12, 30, 50],
  'heavy-crossbow': [5, 15, 40, 60],
  'thrown-knife': [1, 2, 3, 5],
  shuriken: [1, 2, 5, 7],
}

export function usesStrength(weapon: Weapon): boolean {
  return ['grenade', 'muscle'].includes(familyOf(weapon))
}

export function bandEdges(play: Sr3Play, character: Sr3Character, weapon: Weapon): number[] {
  const times = usesStrength(weapon) ? attribute(play, character, 'str') : 1
  return RANGES[weapon.kind].map((edge, index) => {
    const values = { ...gunValues(weapon), band: index + 1 }
    return ruled(play, SHOOTING.edge, character, explain(term('Metres', edge * times)), { values }).value
  })
}

/** Anything beyond the last band counts as in it. */
export function bandAt(edges: number[], metres: number): number {
  return edges.slice(0, -1).filter((edge) => metres > edge).length
}

function bandTerm(weapon: Weapon, band: number, metres: number): Term {
  const long = weapon.kind === 'grenade-launcher' || familyOf(weapon) === 'grenade' ? 8 : 6
  return term(`${BANDS[band]} range (${metres} m)`, [4, 5, long, 9][band] ?? 0)
}

/** What seeing the target as in band `seen` takes off the target number. */
export function magnifiedTerms(
  weapon: Weapon,
  edges: number[],
  metres: number,
  seen: number,
  label: string,
  ruleId?: string,
): Term[] {
  const plain = bandTerm(weapon, bandAt(edges, metres), metres)
  const gain = bandTerm(weapon, seen, metres).amount - plain.amount
  return [plain, term(`${label}: ${BANDS[seen]} range`, gain, ruleId)]
}

/** Magnification moves the target one band nearer for each rating, and adds no reach. */
export function publishedRange(
  play: Sr3Play,
  shooter: Sr3Character,
  weapon: Weapon,
  metres: number,
): { terms: Term[]; reach: number } {
  const edges = bandEdges(play, shooter, weapon)
  const rating = Math.max(weapon.scope, bonus(play, shooter, 'magnification'))
  const seen = Math.max(0, bandAt(edges, metres) - rating)
  return { terms: magnifiedTerms(weapon, edges, metres, seen, `Magnification ${rating}`), reach: Math.max(...edges) }
}
