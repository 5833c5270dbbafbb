import { fittedIn, sightWith, type SmartLink } from '@rules/sr3/combat/smartlinks'
import { clamp } from '@shared/numbers'
import { LEVELS, MODE_SETS, WEAPON_KINDS } from '@shared/systems/sr3/weapons'
import type { Level, MeleeWeapon, Weapon, WeaponKind } from '@shared/systems/sr3/weapons'
import type { Entry } from './entry'
import type { SkillFinder } from './skills'
import { readWeaponMods, type WeaponMods } from './weapon-mods'

/** What a weapon's numbers depend on. */
export interface Bearer {
  skillCalled: SkillFinder
  strength: number
  /** What the bearer has to read a smartgun with. */
  link: SmartLink
}

export interface DamageCode {
  /** Added to Strength, if `ofStrength`. */
  power: number
  ofStrength: boolean
  level: Level
  stun: boolean
  flechette: boolean
}

/** The class that trails a gun's name, or words in it. The first match counts. */
const KINDS: [WeaponKind, tags: string[], words: RegExp][] = [
  ['taser', ['tasr'], /taser/],
  ['hold-out', ['hopist', 'lhop'], /hold.?out/],
  ['machine-pistol', ['mapist'], /machine pistol/],
  ['light-pistol', ['lpist'], /light pistol/],
  ['heavy-pistol', ['hpist', 'mpist', 'vhp'], /pistol|revolver/],
  ['smg', ['smg', 'lcarb'], /\bsmg\b|sub.?machine/],
  ['shotgun', ['shtg'], /shotgun/],
  ['assault-cannon', ['acan'], /cannon/],
  ['assault-rifle', ['asrf', 'carb'], /assault rifle|carbine/],
  ['sniper-rifle', ['snip', 'hsnip', 'hsr', 'amrf'], /sniper/],
  ['sporting-rifle', ['sptr'], /rifle/],
  ['minigun', ['ming'], /minigun/],
  ['hmg', ['hmg'], /\bhmg\b|heavy machine/],
  ['mmg', ['mmg'], /\bmmg\b|medium machine/],
  ['lmg', ['lmg'], /\blmg\b|machine gun/],
  ['grenade-launcher', ['grln'], /grenade launcher/],
  ['missile-launcher', ['misln', 'gatgm', 'vjmp'], /launcher/],
  ['aero-grenade', [], /grenade.*aero|aero.*grenade/],
  ['grenade', [], /(?<!mini.?)grenade/],
  ['light-crossbow', ['lcb'], /light crossbow|crossbow.*light/],
  ['heavy-crossbow', ['hcb'], /heavy crossbow|crossbow.*heavy/],
  ['medium-crossbow', ['mcb'], /crossbow/],
  ['bow', ['bow'], /(\b|long)bow\b/],
  ['shuriken', ['sh'], /shuriken/],
  ['thrown-knife', ['tk'], /throwing/],
]

export const MELEE_SKILLS: [RegExp, string][] = [
  [/whip|flail/, 'Whips'],
  [/\(pol\)|pole.?arm|staff|spear|halberd|combat axe/, 'Pole Arms'],
  [/\(clb\)|club|baton|\bsap\b|mace|hammer|tonfa/, 'Clubs'],
  [/glove|knuckle/, 'Unarmed Combat'],
]

/** Reads “9M”, “9S(f)”, “10S Stun”, “(STR+2)M” and “(STR Min+2)M”. Of two codes, as in “10S/10D(f)”, it takes the first. */
export function readDamage(codes: string): DamageCode | null {
  const [code = ''] = codes.split(/\/(?=\s*\(?\d+[LMSD])/)
  const found = /^\(?\s*(?:STR(?:\s*Min\.?)?\s*([+-]\s*\d+)?|(\d+))\s*\)?\s*([LMSD])(?![a-z])/i.exec(
    code.replace(/stun/i, ' $&'),
  )
  if (!found) return null
  const [, bonus = '0', power, level = ''] = found
  return {
    power: Number(power ?? bonus.replace(/\s/g, '')),
    ofStrength: power === undefined,
    level: level.toUpperCase() as Level,
    stun: /stun/i.test(code),
    flechette: /\(f\)/i.test(code),
  }
}

export function rangedKindOf(entry: Entry): WeaponKind | undefined {
  const name = entry.name.toLowerCase()
  const written = name.match(/(?<=\()[a-z]+(?=\))/g)
  const tagged = written && KINDS.find(([, tags]) => written.some((tag) => tags.includes(tag)))
  const worded = (words: string): (typeof KINDS)[number] | undefined => KINDS.find((kind) => kind[2].test(words))
  return (tagged ?? worded(name) ?? worded(entry.peek('type').toLowerCase()))?.[0]
}

function readModes(entry: Entry, mods: WeaponMods): Weapon['modes'] {
  const written = mods.modes || entry.peek('mode').toUpperCase()
  const repeating = ['SA', 'BF', 'FA'].filter((mode) => written.includes(mode)).join('/')
  const modes = MODE_SETS.find((each) => each === repeating) ?? (written.includes('SS') ? 'SS' : 'SA')
  if (modes === written) entry.take('mode')
  return modes
}

/** What the accessories give. They are free text, so they stay in the notes too. */
function readFittings(
  entry: Entry,
  { link }: Bearer,
  mods: WeaponMods,
): Pick<Weapon, 'sight' | 'recoilCompensation' | 'scope' | 'gyro'> {
  const text = ['accessories', 'mods', 'modifications', 'attachments'].map((key) => entry.peek(key)).join(', ')
  const fitted = `${fittedIn(text)}, ${mods.sights}`
  const rating = (pattern: RegExp): number => {
    const found = [...fitted.matchAll(pattern)].map(
      ([, digits]) => ({ I: 1, II: 2, III: 3, IV: 4 })[digits ?? ''] ?? Number(digits),
    )
    return Math.min(
      6,
      found.reduce((total, each) => total + (each || 0), 0),
    )
  }
  if (/smart/i.test(fitted) && !link) entry.warn('it is a smartgun, but the character has no smartlink or goggles.')
  const before = rating(/\+(\d) recoil comp/gi)
  return {
    sight: sightWith(fitted, link),
    recoilCompensation: Math.min(
      30,
      before +
        mods.recoilCompensation +
        rating(/(?:\bRC|recoil comp\w*\.?|gas.?vent|\bGV)[\s(:-]*(\d|IV|I{1,3})\b/gi) +
        Number(/shock.?pad/i.test(fitted)),
    ),
    scope: Math.max(Math.min(6, mods.scope), rating(/\bmag(?:nification)?\.?[\s(:-]*([1-3])\b/gi)),
    gyro: rating(/gyro\D{0,20}(\d)/gi),
  }
}

/** Power lost with each metre, from “-1/m” or “-1/.5m”. */
function readFalloff(entry: Entry): number {
  const [, loss = '1', metres] = /(\d+)\s*\/\s*(\d*\.?\d+)?\s*m/i.exec(entry.peek('blast')) ?? []
  return clamp(Math.round(Number(loss) / (Number(metres) || 1)), 1, 20)
}

/** One weapon, or two of a pair of handguns. */
export function readRanged(entry: Entry, damage: DamageCode, bearer: Bearer): Weapon[] {
  const known = rangedKindOf(entry)
  const kind = known ?? 'heavy-pistol'
  if (!known) entry.warn('its class is unknown, so it has a heavy pistol’s ranges and skill.')
  const { family, skill: usual } = WEAPON_KINDS[kind]
  const thrown = family === 'grenade' || (family === 'muscle' && !kind.endsWith('bow'))
  const amount = thrown ? entry.whole('amount', 1, 1000, 1) : Number(entry.peek('amount')) || 1
  const rounds = Number(/\d+/.exec(entry.peek('ammunition'))?.[0]) || (/belt/i.test(entry.peek('ammunition')) ? 100 : 1)
  const skill = bearer.skillCalled(usual)
  // A code marked (f) has the flechettes' extra level in it, which the rules here add only against the unarmoured.
  const level = damage.flechette ? (LEVELS[LEVELS.indexOf(damage.level) - 1] ?? 'L') : damage.level
  if (level !== damage.level)
    entry.warn(`${entry.peek('damage')} became ${damage.power}${level} with flechette rounds.`)
  const mods = readWeaponMods(entry)
  const fields = {
    kind,
    skill: skill === usual ? '' : skill,
    power: entry.within('Power', damage.power + mods.power + (damage.ofStrength ? bearer.strength : 0), 1, 99),
    level,
    stun: damage.stun,
    modes: readModes(entry, mods),
    magazine: thrown ? amount : entry.within('Ammunition', rounds + mods.rounds, 1, 1000),
    ammunition: damage.flechette ? 'flechette' : 'regular',
    falloff: readFalloff(entry),
    ...readFittings(entry, bearer, mods),
  } as const
  if (amount === 1) entry.take('amount')
  return Array.from({ length: family === 'handgun' && amount > 1 ? 2 : 1 }, () => ({
    ...fields,
    ...entry.goods(...mods.notes),
  }))
}

export function meleeFields(
  entry: Entry,
  damage: DamageCode,
  bearer: Bearer,
  usual?: string,
): Omit<MeleeWeapon, 'id' | 'name' | 'price' | 'availability' | 'streetIndex' | 'notes'> {
  const words = `${entry.name} ${entry.peek('type')}`.toLowerCase()
  const skill = usual ?? MELEE_SKILLS.find(([pattern]) => pattern.test(words))?.[1] ?? 'Edged Weapons'
  if (!damage.ofStrength)
    entry.warn(`its fixed Power ${damage.power} is entered from the present Strength, and will move with it.`)
  return {
    skill: bearer.skillCalled(skill),
    bonus: entry.within('Strength bonus', damage.power - (damage.ofStrength ? 0 : bearer.strength), -10, 30),
    level: damage.level,
    stun: damage.stun,
    reach: entry.whole('reach', 0, 5, 0),
    focus: false,
  }
}
