import { MAX_NAME_LENGTH } from '@shared/model/schema'
import type { Skill } from '@shared/systems/sr4/sheet'
import { WEAPON_KINDS, type Ammunition, type WeaponKind } from '@shared/systems/sr4/weapons'
import { sameName } from '@shared/text'
import type { XmlElement } from '../xml'
import { nameOf, textOf } from './save'

/** The first that matches a weapon's range table or category. */
const KINDS: [RegExp, WeaponKind][] = [
  [/taser/i, 'taser'],
  [/hold.?out/i, 'hold-out'],
  [/light pistol/i, 'light-pistol'],
  [/heavy pistol/i, 'heavy-pistol'],
  [/machine pistol/i, 'machine-pistol'],
  [/submachine|smg/i, 'smg'],
  [/(assault|battle) rifle|carbine/i, 'assault-rifle'],
  [/shotgun/i, 'shotgun'],
  [/sport\w* rifle/i, 'sporting-rifle'],
  [/sniper/i, 'sniper-rifle'],
  [/light machine ?gun/i, 'lmg'],
  [/medium\S* machine ?gun/i, 'mmg'],
  [/heavy machine ?gun/i, 'hmg'],
  [/assault cannon/i, 'assault-cannon'],
  [/grenade launcher/i, 'grenade-launcher'],
  [/missile|rocket|mortar/i, 'missile-launcher'],
  [/pistol crossbow/i, 'pistol-crossbow'],
  [/light crossbow/i, 'light-crossbow'],
  [/heavy crossbow/i, 'heavy-crossbow'],
  [/crossbow/i, 'medium-crossbow'],
  [/bows?\b/i, 'bow'],
  [/aerodynamic/i, 'aero-grenade'],
  [/grenade/i, 'grenade'],
  [/throw|shuriken/i, 'thrown-knife'],
]

export const KNOWN_ROUNDS: [RegExp, Ammunition][] = [
  [/APDS/i, 'apds'],
  [/EX.Explosive/i, 'ex-explosive'],
  [/Explosive Rounds/i, 'explosive'],
  [/^(?!.*AP ).*Flechette/i, 'flechette'],
  [/\bGel\b/i, 'gel'],
]

/** What a row of gear holds as spare rounds. A save names the guns that they are for. */
export function spareRoundsIn(gear: XmlElement): { rounds: Ammunition | 'none'; fits: WeaponKind | 'any' } {
  const known: typeof KNOWN_ROUNDS = [...KNOWN_ROUNDS, [/stick.n.shock/i, 'shock'], [/regular/i, 'regular']]
  const isRounds = /^ammo\b/i.test(nameOf(gear)) || /^ammo|^ammunition$/i.test(textOf(gear, 'category'))
  const isShell = /grenade|rocket|missile|mortar|mine\b|arrow|bolt/i.test(nameOf(gear))
  const rounds = isRounds && !isShell ? known.find(([pattern]) => pattern.test(nameOf(gear)))?.[1] : undefined
  const fits = KINDS.find(([pattern]) => pattern.test(textOf(gear, 'extra')))?.[1]
  return { rounds: rounds ?? 'none', fits: (rounds && fits) ?? 'any' }
}

export function isMelee(weapon: XmlElement): boolean {
  const type = textOf(weapon, 'type')
  const isThrown = /throw/i.test(textOf(weapon, 'useskill') + textOf(weapon, 'category'))
  return !isThrown && (type ? /melee/i.test(type) : /blade|club|unarmed|melee/i.test(textOf(weapon, 'category')))
}

export function kindOf(weapon: XmlElement): WeaponKind | undefined {
  const clues = [textOf(weapon, 'range'), textOf(weapon, 'category'), nameOf(weapon)]
  return clues.flatMap((clue) => KINDS.find(([pattern]) => pattern.test(clue))?.[1] ?? [])[0]
}

function exoticSkill(weapon: XmlElement, skills: Skill[], family: string): string | undefined {
  const about = `${nameOf(weapon)} ${textOf(weapon, 'category')}`.toLowerCase().replace(/,/g, '')
  const isFor = (name: string): boolean =>
    about.includes(
      name
        .slice(family.length + 2, -1)
        .toLowerCase()
        .replace(/s$/, ''),
    )
  return skills.find(({ name }) => name.startsWith(family) && isFor(name))?.name
}

/** The skill that the weapon is used with. `kind` is null in melee. */
export function skillOf(weapon: XmlElement, kind: WeaponKind | null, skills: Skill[]): string {
  const [named, category] = [textOf(weapon, 'useskill'), textOf(weapon, 'category')]
  const family = `Exotic ${kind ? 'Ranged' : 'Melee'} Weapon`
  if (named && !/^exotic/i.test(named)) return named.slice(0, MAX_NAME_LENGTH)
  const exotic = exoticSkill(weapon, skills, family)
  if (exotic) return exotic
  if (/exotic|flamethrower|laser/i.test(named + category)) return `${family} (${nameOf(weapon).slice(0, 100)})`
  if (kind)
    return WEAPON_KINDS[kindOf({ ...weapon, children: weapon.children.filter(({ name }) => name !== 'range') }) ?? kind]
      .skill
  if (/club|improvised/i.test(category)) return 'Clubs'
  const isEdged = /blade/i.test(category) || (/cyber/i.test(category) && /spur|blade|razor/i.test(nameOf(weapon)))
  return isEdged ? 'Blades' : 'Unarmed Combat'
}

export function isSpecialised(weapon: XmlElement, skill: string, skills: Skill[]): boolean {
  const specialisation = skills.find(({ name }) => sameName(name, skill))?.specialisation
  const covers = (field: string): boolean => !!specialisation && sameName(textOf(weapon, field), specialisation)
  return ['name', 'category', 'spec', 'spec2'].some(covers)
}
