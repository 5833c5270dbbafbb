import { itemsInUse } from '@rules/sr4/character/effects'
import { isThrown, ROUNDS, SHOCK_ROUND } from '@rules/sr4/combat/ranged-weapons'
import { FEATURE } from '@rules/sr4/numbers/sheet'
import { effectsOfKind } from '@shared/model/effects'
import { sum } from '@shared/numbers'
import type { Sheet } from '@shared/systems/sr4/sheet'
import { WEAPON_KINDS, type MeleeWeapon, type Weapon, type WeaponKind } from '@shared/systems/sr4/weapons'
import { childNamed, type XmlElement } from '../xml'
import { evaluate, wholeWithin } from './formula'
import { goodsOf, isInUse, partsOf, type Goods } from './goods'
import { weaponFocusOn } from './known-magic'
import { flagOf, listIn, nameOf, textOf, titleOf, type Save } from './save'
import {
  readBlast,
  readCompensation,
  readDamage,
  readMagazine,
  readModes,
  readPenetration,
  readVehiclePenetration,
} from './weapon-codes'
import { isMelee, isSpecialised, KNOWN_ROUNDS, kindOf, skillOf } from './weapon-kinds'

const SMARTGUN = /smartgun/i
const SCOPE = /magnification|imaging scope/i
const LASER = /laser sight/i

/** A weapon in the file, with the parts that are fitted to it. */
interface Source {
  save: Save
  sheet: Sheet
  element: XmlElement
  parts: XmlElement[]
}

type Harm = Pick<MeleeWeapon, 'dv' | 'addsStrength' | 'damage' | 'ap'> & { halvesArmour: boolean }

/** `read`'s answer for one field, or else the fallback and a warning. */
function coded<T>({ save, element }: Source, field: string, read: (code: string) => T | null, fallback: T): T {
  const value = read(textOf(element, field))
  if (value === null) save.warn(`${titleOf(element)}: ${field} “${textOf(element, field)}” was read as ${fallback}.`)
  return value ?? fallback
}

/** `round` is the `weaponbonus` of loaded ammunition that the sheet has no name for. */
function harmOf(source: Source, round?: XmlElement): Harm {
  const { save, sheet, element, parts } = source
  const code = textOf(round, 'damagereplace') || textOf(element, 'damage')
  const read = readDamage(code, sheet.attributes)
  if (!read) save.warn(`${titleOf(element)}: its damage is “${code}”. Enter a DV on the sheet to attack with it.`)
  const replaced = textOf(round, 'apreplace')
  const ap = (replaced ? readPenetration(replaced) : null) ?? coded(source, 'ap', readPenetration, 0)
  const bonus = (own: string, ofRound: string): number =>
    sum(parts.map((part) => save.whole(part, own, 9, -9))) + (evaluate(textOf(round, ofRound).replace(/\/.*/, '')) ?? 0)
  return {
    dv: read ? wholeWithin(read.dv + bonus('dvbonus', 'damage'), -9, 99) : 0,
    addsStrength: read?.addsStrength ?? false,
    damage: textOf(round, 'damagetype').startsWith('S') ? 'stun' : (read?.damage ?? 'physical'),
    ap: wholeWithin((ap === 'half' ? 0 : ap) + bonus('apbonus', 'ap'), -25, 25),
    halvesArmour: ap === 'half',
  }
}

function commonFields(
  source: Source,
  skill: string,
  ...notes: (string | false)[]
): Goods & Pick<Weapon, 'dice' | 'specialised'> {
  const { save, sheet, element, parts } = source
  const helpers = parts.filter((part) => !SMARTGUN.test(nameOf(part)) && !LASER.test(nameOf(part)))
  const damage = textOf(element, 'damage')
  return {
    ...goodsOf(save, element, titleOf(element), !/^[\d()+\-/STR]+[PS]$/.test(damage) && `Damage: ${damage}`, ...notes),
    dice: wholeWithin(sum(helpers.map((part) => save.whole(part, 'dicepool', 30, -30))), -30, 30),
    specialised: isSpecialised(element, skill, sheet.skills),
  }
}

/** Parts in one numbered group do not stack. A weapon's own figure, where it has one, counts its built-in parts. */
function compensationOf(source: Source): number {
  const best = new Map<string, { amount: number; included: boolean }>()
  source.parts.forEach((part, index) => {
    const amount = readCompensation(textOf(part, 'rc')) ?? 0
    const group = Number(textOf(part, 'rcgroup')) ? textOf(part, 'rcgroup') : `alone ${index}`
    if (amount > (best.get(group)?.amount ?? 0)) best.set(group, { amount, included: flagOf(part, 'included') })
  })
  const total = (included: boolean): number =>
    sum([...best.values()].filter((each) => each.included === included).map(({ amount }) => amount))
  const own = coded(source, 'rc', readCompensation, 0)
  return wholeWithin((own > 0 ? Math.max(own, total(true)) : own + total(true)) + total(false), 0, 30)
}

function loadedIn(source: Source, kind: WeaponKind): Harm & Pick<Weapon, 'ammunition'> {
  const { save, sheet, element } = source
  const loaded = save.find(textOf(element, 'ammoloaded'))
  const round = childNamed(loaded, 'weaponbonus')
  const plain = (): Harm => harmOf(source)
  const replacement = readDamage(textOf(round, 'damagereplace'), sheet.attributes)
  if (replacement?.dv === SHOCK_ROUND.dv && replacement.rest === '(e)') return { ...plain(), ammunition: 'shock' }
  // A code marked (f) has flechette counted in already.
  if (/\(f\)/.test(textOf(element, 'damage')) && !isThrown(kind) && !replacement) {
    const { dv, ap, ...harm } = plain()
    return {
      ...harm,
      dv: Math.max(-9, dv - ROUNDS.flechette.dv),
      ap: ap - ROUNDS.flechette.ap,
      ammunition: 'flechette',
    }
  }
  const known = loaded && !replacement && KNOWN_ROUNDS.find(([pattern]) => pattern.test(nameOf(loaded)))?.[1]
  if (known) return { ...plain(), ammunition: known }
  if (loaded && round?.children.length)
    save.warn(`${titleOf(element)}: its DV and AP on the sheet include the loaded ${nameOf(loaded)}.`)
  return { ...harmOf(source, round), ammunition: 'regular' }
}

function hasSmartlink(sheet: Sheet): boolean {
  const effects = Object.values(itemsInUse(sheet)).flatMap((items) => items.flatMap((item) => item.effects ?? []))
  return effectsOfKind(effects, 'change').some(({ target }) => target === FEATURE.smartlink.name)
}

function sightOf({ sheet, element, parts }: Source): Weapon['sight'] {
  const has = (pattern: RegExp): boolean => [element, ...parts].some((each) => pattern.test(nameOf(each)))
  if (has(SMARTGUN) && (hasSmartlink(sheet) || !has(LASER))) return 'smartgun'
  return has(LASER) ? 'laser' : 'none'
}

/** What an accessory that is on no gun would give one. A mount such as a bipod counts only once it is set up. */
export function accessoryIn(element: XmlElement): Sheet['gear'][number]['accessory'] {
  const [name, rc] = [nameOf(element), textOf(element, 'rc')]
  const isMount = rc.includes('(') && !/stock/i.test(name)
  const compensation = isMount ? 0 : wholeWithin(readCompensation(rc) ?? 0, 0, 30)
  const sight = SMARTGUN.test(name) ? 'smartgun' : LASER.test(name) ? 'laser' : 'none'
  const magnification = SCOPE.test(name)
  return compensation > 0 || sight !== 'none' || magnification ? { compensation, sight, magnification } : null
}

/** Chummer counts what is thrown on the row of gear that the weapon comes with. */
function carriedOf({ save, element }: Source): number {
  const guid = textOf(element, 'guid')
  const gear = listIn(save.root, 'gears', 'gear').find((each) => guid && textOf(each, 'weaponguid') === guid)
  return gear ? save.whole(gear, 'qty', 1_000_000) : 0
}

function ranged(source: Source): Weapon {
  const { save, sheet, element, parts } = source
  const name = titleOf(element)
  const kind = kindOf(element) ?? 'light-pistol'
  const table = textOf(element, 'range') || textOf(element, 'category')
  if (!kindOf(element))
    save.warn(
      `${name}: the ranges of “${table}” are unknown, so it has those of a ${WEAPON_KINDS[kind].label.toLowerCase()}.`,
    )
  const skill = skillOf(element, kind, sheet.skills)
  const { halvesArmour, ...harm } = loadedIn(source, kind)
  const rounds = coded(source, 'ammo', readMagazine, 0)
  const extra = sum(parts.map((part) => save.whole(part, 'ammobonus', 999, -99)))
  const magazine = wholeWithin(isThrown(kind) ? carriedOf(source) || rounds : rounds * (1 + extra / 100), 0, 1000)
  const left = save.whole(element, 'ammoremaining', 9999)
  const loading = textOf(element, 'ammo')
  const common = commonFields(source, skill, !/^(\d*|\d+\(\w+\))$/.test(loading) && `Ammunition: ${loading}`)
  if (left > 0 && left < magazine) save.status.roundsFired[common.id] = magazine - left
  const round = childNamed(save.find(textOf(element, 'ammoloaded')), 'weaponbonus')
  return {
    ...common,
    ...harm,
    ...readBlast(textOf(round, 'damagereplace') || textOf(element, 'damage')),
    vehicleAp: readVehiclePenetration(textOf(round, 'apreplace') || textOf(round, 'ap') || textOf(element, 'ap')),
    kind,
    skill: skill === WEAPON_KINDS[kind].skill ? '' : skill,
    modes: isThrown(kind) ? 'SA' : coded(source, 'mode', readModes, 'SS'),
    magazine,
    recoilCompensation: compensationOf(source),
    sight: sightOf(source),
    magnification: parts.some((part) => SCOPE.test(nameOf(part))),
    resistedBy: halvesArmour ? 'half-impact' : 'usual',
  }
}

function melee(source: Source, index: number): MeleeWeapon {
  const { save, sheet, element } = source
  const skill = skillOf(element, null, sheet.skills)
  const { halvesArmour, ...harm } = harmOf(source)
  const [common, focus] = [commonFields(source, skill), weaponFocusOn(save, element)]
  return {
    ...common,
    ...harm,
    skill,
    focus: focus > 0,
    dice: Math.min(common.dice + focus, 30),
    reach: save.whole(element, 'reach', 9),
    inHand: index === 0,
    resistedBy: halvesArmour ? 'half-impact' : 'impact',
  }
}

/** Every character has this attack without a row for it. */
function isBareHands(element: XmlElement): boolean {
  return nameOf(element) === 'Unarmed Attack' && textOf(element, 'damage') === '(STR/2)S'
}

/** Reads these last: a sight depends on the smartlink, and a skill on those that the character has. */
export function readWeapons(save: Save, sheet: Sheet, hosts = [save.root]): Pick<Sheet, 'weapons' | 'meleeWeapons'> {
  const sources = hosts
    .flatMap((host) => listIn(host, 'weapons', 'weapon'))
    .flatMap((element) => [element, ...listIn(element, 'underbarrel', 'weapon')])
    .filter((element) => !isBareHands(element))
    .map((element) => ({ save, sheet, element, parts: partsOf(element, (part) => !isInUse(part)) }))
  // An attack starts on the first weapon, which should be a gun that is ready to fire.
  const rank = ({ kind, dv, addsStrength }: Weapon): number => (dv === 0 && !addsStrength ? 2 : Number(isThrown(kind)))
  return {
    weapons: sources
      .filter(({ element }) => !isMelee(element))
      .map(ranged)
      .sort((a, b) => rank(a) - rank(b)),
    meleeWeapons: sources.filter(({ element }) => isMelee(element)).map(melee),
  }
}
