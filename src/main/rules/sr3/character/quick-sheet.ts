import { NATURES } from '@shared/systems/sr3/combat'
import { sheetSchema, type Sheet } from '@shared/systems/sr3/sheet'
import { WEAPON_KINDS, type Weapon } from '@shared/systems/sr3/weapons'
import { labelled, type Form } from '../../core/form'
import { UNARMED } from '../combat/melee-modifiers'
import { skillFor } from '../combat/weapons'
import type { Sr3Play } from '../kit'

const STOCK_WEAPONS: Pick<Weapon, 'kind' | 'power' | 'level' | 'magazine' | 'modes'>[] = [
  { kind: 'heavy-pistol', power: 9, level: 'M', magazine: 15, modes: 'SA' },
  { kind: 'light-pistol', power: 6, level: 'L', magazine: 12, modes: 'SA' },
  { kind: 'smg', power: 7, level: 'M', magazine: 30, modes: 'SA/BF/FA' },
  { kind: 'shotgun', power: 10, level: 'S', magazine: 8, modes: 'SA' },
  { kind: 'assault-rifle', power: 8, level: 'M', magazine: 30, modes: 'SA/BF/FA' },
  { kind: 'lmg', power: 7, level: 'S', magazine: 100, modes: 'BF/FA' },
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
  const nature = form.more(() => form.choice('nature', 'What it is', labelled(NATURES)))
  const { linked } = skillFor({ ...weapon, name: kind.label, skill: '' })
  return sheetSchema.parse({
    nature,
    attributes: { bod, qui: others, str: others, cha: others, int: others, wil: others },
    initiativeDice,
    skills: [
      { id: 'skill', name: kind.skill, attribute: linked, rating: skill },
      { id: 'unarmed', name: UNARMED.skill, attribute: 'str', rating: skill },
    ],
    weapons: nature === 'person' ? [{ id: 'weapon', name: kind.label, ...weapon }] : [],
    armour: ballistic + impact > 0 ? [{ id: 'armour', name: 'Armour', ballistic, impact }] : [],
  })
}
