import { Refusal } from '@shared/model/result'
import type { Attribute } from '@shared/systems/sr3/sheet'
import { isFirearm, WEAPON_KINDS, type FireMode, type Weapon, type WeaponFamily } from '@shared/systems/sr3/weapons'
import { likelyWeaponId, roundsLeft } from '../../campaign/ammunition'
import type { Fate } from '../../campaign/thrown'
import type { Form } from '../../core/form'
import type { SkillRequest } from '../character/skills'
import type { Sr3Character } from '../kit'
import { GUN } from '../numbers/tests'
import { hitSchema, type Hit } from './hit'

const LINKED: Record<WeaponFamily, Attribute> = {
  handgun: 'qui',
  'long-arm': 'qui',
  heavy: 'str',
  launcher: 'int',
  grenade: 'str',
  muscle: 'str',
}

export function familyOf({ kind }: Pick<Weapon, 'kind'>): WeaponFamily {
  return WEAPON_KINDS[kind].family
}

export function isExplosive(weapon: Weapon): boolean {
  return ['launcher', 'grenade'].includes(familyOf(weapon))
}

export function modesOf(weapon: Weapon): FireMode[] {
  return isFirearm(weapon) ? (weapon.modes.split('/') as FireMode[]) : ['SA']
}

export function skillFor(weapon: Pick<Weapon, 'kind' | 'skill' | 'name'>): SkillRequest {
  return {
    name: weapon.skill || WEAPON_KINDS[weapon.kind].skill,
    linked: LINKED[familyOf(weapon)],
    subject: weapon.name,
  }
}

export function weaponOf({ sheet, name }: Sr3Character, id: string): Weapon {
  const weapon = sheet.weapons.find((each) => each.id === id)
  if (!weapon) throw new Refusal(`That weapon is no longer on ${name}’s sheet.`)
  return weapon
}

export function askWeapon(
  form: Form,
  shooter: Sr3Character,
  weapons: Weapon[],
  { initial, key = 'weapon', label = 'Weapon' }: { initial?: string; key?: string; label?: string } = {},
): Weapon {
  const choices = weapons.map((item) => ({
    value: item.id,
    label: `${item.name} · ${item.power}${item.level} · ${roundsLeft(shooter, item)} left`,
    item,
  }))
  return form.choice(key, label, choices, {
    initial: likelyWeaponId(weapons, isFirearm, initial),
    none: `${shooter.name} has no such weapon on the sheet.`,
  })
}

// Parsed once for its defaults, since every shot makes a hit.
const PLAIN_HIT = hitSchema.parse({ attackerId: 'a', targetId: 'b', weapon: '', power: 0, level: 'L', successes: 0 })

/** What `rounds` from this weapon do to whomever they reach. */
export function hitFrom(
  shooter: Pick<Sr3Character, 'id'>,
  weapon: Weapon,
  targetId: string,
  successes: number,
  rounds = 1,
): Hit {
  return {
    ...PLAIN_HIT,
    attackerId: shooter.id,
    targetId,
    weapon: weapon.name,
    verb: isFirearm(weapon) ? 'shoots' : 'hits',
    power: weapon.power,
    level: weapon.level,
    track: weapon.stun ? 'stun' : 'physical',
    ammunition: weapon.kind === 'taser' ? 'frangible' : weapon.ammunition,
    armour: isFirearm(weapon) ? 'ballistic' : 'impact',
    smallArms: isFirearm(weapon) && familyOf(weapon) !== 'heavy',
    successes,
    rounds,
  }
}

export function gunValues({ name, kind }: Weapon): Record<keyof typeof GUN, string> {
  return { weapon: name, weaponKind: kind }
}

export function fateOf(weapon: Weapon): Fate {
  return familyOf(weapon) === 'grenade'
    ? 'spent'
    : ['thrown-knife', 'shuriken'].includes(weapon.kind)
      ? 'dropped'
      : null
}
