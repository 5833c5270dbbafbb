import { MAX_PASSES, sheetSchema, type Sheet } from '@shared/systems/sr4/sheet'
import { WEAPON_KINDS, type Weapon } from '@shared/systems/sr4/weapons'
import type { Form } from '../../core/form'
import { damageCode } from '../combat/damage-code'
import type { Sr4Play } from '../kit'

type StockGun = Pick<Weapon, 'kind' | 'dv' | 'ap' | 'modes' | 'magazine' | 'recoilCompensation'>

const STOCK_GUNS: StockGun[] = [
  { kind: 'heavy-pistol', dv: 5, ap: -1, modes: 'SA', magazine: 15, recoilCompensation: 0 },
  { kind: 'light-pistol', dv: 4, ap: 0, modes: 'SA', magazine: 12, recoilCompensation: 0 },
  { kind: 'smg', dv: 5, ap: 0, modes: 'SA/BF/FA', magazine: 30, recoilCompensation: 2 },
  { kind: 'shotgun', dv: 7, ap: -1, modes: 'SA', magazine: 8, recoilCompensation: 0 },
  { kind: 'assault-rifle', dv: 6, ap: -1, modes: 'SA/BF/FA', magazine: 30, recoilCompensation: 2 },
]

const STOCK_MELEE = [
  { name: 'Fists', skill: 'Unarmed Combat', weapon: null },
  { name: 'Knife', skill: 'Blades', weapon: { dv: 1, reach: 0 } },
  { name: 'Club', skill: 'Clubs', weapon: { dv: 1, reach: 1 } },
]

export function askQuickSheet(_play: Sr4Play, form: Form): Sheet {
  const upTo30 = (key: string, label: string, initial: number, min = 0): number =>
    form.number(key, label, { initial, min, max: 30 })
  const bod = upTo30('body', 'Body', 3, 1)
  const all = upTo30('attributes', 'Other attributes', 3, 1)
  const rating = upTo30('skill', 'Weapon skills', 3)
  const dodge = upTo30('dodge', 'Dodge', 2)
  const ballistic = upTo30('ballistic', 'Ballistic', 6)
  const impact = upTo30('impact', 'Impact', 4)
  const edg = upTo30('edge', 'Edge', 1)
  const initiativePasses = form.number('passes', 'Passes', { min: 1, max: MAX_PASSES })
  const gun = form.choice<StockGun | null>('weapon', 'Gun', [
    ...STOCK_GUNS.map((item) => ({
      value: item.kind,
      label: `${WEAPON_KINDS[item.kind].label} (${damageCode(item.dv, 'physical')}, ${item.modes})`,
      item,
    })),
    { value: 'none', label: 'None', item: null },
  ])
  const melee = form.choice(
    'melee',
    'In melee',
    STOCK_MELEE.map((item) => ({ value: item.name.toLowerCase(), label: item.name, item })),
  )
  return sheetSchema.parse({
    attributes: { bod, agi: all, rea: all, str: all, cha: all, int: all, log: all, wil: all, edg },
    initiativePasses,
    skills: [
      ...(gun ? [{ id: 'gun-skill', name: WEAPON_KINDS[gun.kind].skill, rating }] : []),
      { id: 'melee-skill', name: melee.skill, rating },
      { id: 'dodge', name: 'Dodge', attribute: 'rea', rating: dodge },
    ],
    weapons: gun ? [{ id: 'gun', name: WEAPON_KINDS[gun.kind].label, ...gun }] : [],
    meleeWeapons: melee.weapon ? [{ id: 'melee', name: melee.name, skill: melee.skill, ...melee.weapon }] : [],
    armour: ballistic + impact > 0 ? [{ id: 'armour', name: 'Armour', ballistic, impact }] : [],
  })
}
