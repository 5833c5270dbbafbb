import { sum } from '@shared/numbers'
import type { Entry } from './entry'

/** What a weapon's `weaponMods` do to it. */
export interface WeaponMods {
  recoilCompensation: number
  power: number
  rounds: number
  scope: number
  /** In place of the weapon's own. */
  modes: string
  /** In the words of a weapon's accessories. */
  sights: string
  notes: string[]
}

type Effect = Partial<Omit<WeaponMods, 'notes'> & { concealability: number }>

const FIXED: Record<string, Effect> = {
  'gas-vent-2': { recoilCompensation: 2, concealability: -1 },
  'gas-vent-3': { recoilCompensation: 3, concealability: -2 },
  'gas-vent-4': { recoilCompensation: 4, concealability: -2 },
  bipod: { recoilCompensation: 2 },
  tripod: { recoilCompensation: 6 },
  foregrip: { recoilCompensation: 1 },
  'personalized-grip': { recoilCompensation: 1 },
  'shock-pads': { recoilCompensation: 1 },
  'underbarrel-weight': { recoilCompensation: 1 },
  'stock-folding': { recoilCompensation: 1, concealability: -1 },
  'stock-rigid': { recoilCompensation: 1, concealability: -1 },
  'full-auto': { modes: 'SA/FA' },
  'sawed-off-barrel': { power: -1, concealability: 2 },
  'laser-sight': { sights: 'laser' },
}

/** By the place of the imaging system in the generator's list. */
const SCOPES: Record<number, number> = { 3: 1, 4: 2, 5: 3 }

function effectOf(mod: Entry): Effect | null {
  const [id, option] = [mod.peek('id') || mod.name, mod.number('dpOptionIndex') ?? 0]
  const rounds = Number(/\d+/.exec(mod.peek('note'))?.[0] ?? 0)
  if (id.startsWith('smartgun-')) return { sights: option === 1 ? 'smartlink-2' : 'smartlink' }
  if (id === 'imaging-systems' && SCOPES[option]) return { scope: SCOPES[option] }
  if (id === 'extended-clip' && rounds > 0) return { rounds }
  return Object.hasOwn(FIXED, id) ? (FIXED[id] as Effect) : null
}

export function readWeaponMods(weapon: Entry): WeaponMods {
  const mods = weapon.list('weaponMods').map((mod) => {
    const [label, note] = [mod.peek('label') || mod.peek('id') || mod.name, mod.peek('note')]
    return { name: note ? `${label} (${note})` : label, effect: effectOf(mod) }
  })
  const idle = mods.filter(({ effect }) => !effect).map(({ name }) => name)
  if (idle.length > 0) weapon.warn(`these modifications change no roll: ${idle.join('; ')}.`)
  const effects = mods.flatMap(({ effect }) => effect ?? [])
  const total = (key: Exclude<keyof Effect, 'modes' | 'sights'>): number => sum(effects.map((each) => each[key] ?? 0))
  const notes = mods.length > 0 ? [`Modifications: ${mods.map(({ name }) => name).join(', ')}`] : []
  const plain = total('concealability') === 0 ? null : weapon.number('concealability')
  if (plain !== null) notes.push(`Concealability: ${plain + total('concealability')}`)
  return {
    recoilCompensation: total('recoilCompensation'),
    power: total('power'),
    rounds: total('rounds'),
    scope: total('scope'),
    modes: effects.find(({ modes }) => modes)?.modes ?? '',
    sights: effects.flatMap(({ sights }) => sights ?? []).join(', '),
    notes,
  }
}
