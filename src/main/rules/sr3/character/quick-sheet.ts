import { sheetSchema, type Sheet } from '@shared/systems/sr3/sheet'
import { WEAPON_KINDS, type Weapon } from '@shared/systems/sr3/weapons'
import type { Form } from '../../core/form'
import type { Sr3Play } from '../kit'

const STOCK_WEAPONS: Pick<Weapon, 'kind' | 'power' | 'level' | 'magazine'>[] = [
  { kind: 'heavy-pistol', power: 9, level: 'M', magazine: 15 },
  { kind: 'light-pistol', power: 6, level: 'L', magazine: 12 },
  { kind: 'smg', power: 7, level: 'M', magazine: 30 },
  { kind: 'shotgun', power: 10, level: 'S', magazine: 8 },
  { kind: 'assault-rifle', power: 8, level: 'M', magazine: 30 },
]

export function askQuickSheet(_play: Sr3Play, form: Form): Sheet {
  const rating = { initial: 3, min: 1, max: 30 }
  const bod = form.number('body', 'Body', rating)
  const others = form.number('attributes', 'Other attributes', rating)
  const skill = form.number('skill', 'Weapon skill', rating)
  const ballistic = form.number('ballistic', 'Ballistic', { initial: 3, max: 30 })
  const impact = form.number('impact', 'Impact', { initial: 2, max: 30 })
  const initiativeDice = form.number('initiativeDice', 'Initiative dice', { min: 1, max: 6 })
  const choices = STOCK_WEAPONS.map((item) => ({
    value: item.kind,
    label: `${WEAPON_KINDS[item.kind].label} (${item.power}${item.level})`,
    item,
  }))
  const weapon = form.choice('weapon', 'Weapon', choices)
  const kind = WEAPON_KINDS[weapon.kind]
  return sheetSchema.parse({
    attributes: { bod, qui: others, str: others, cha: others, int: others, wil: others },
    initiativeDice,
    skills: [{ id: 'skill', name: kind.skill, rating: skill }],
    weapons: [{ id: 'weapon', name: kind.label, ...weapon }],
    armour: ballistic + impact > 0 ? [{ id: 'armour', name: 'Armour', ballistic, impact }] : [],
  })
}
