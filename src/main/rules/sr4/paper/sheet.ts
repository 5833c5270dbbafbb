import { ATTRIBUTE_KEYS, ATTRIBUTES, type Attribute } from '@shared/systems/sr4/attributes'
import { IMPLANT_KINDS, MODIFIER_KINDS, VISIONS, type Effects } from '@shared/systems/sr4/items'
import { DERIVED, METATYPES, SPELL_KINDS, TALENTS, TRADITIONS, type Sheet, type Skill } from '@shared/systems/sr4/sheet'
import { AMMUNITION, SIGHTS, type MeleeWeapon, type Weapon } from '@shared/systems/sr4/weapons'
import { signed } from '@shared/text'
import type { SheetView } from '@shared/views'
import { explain } from '../../core/explain'
import type { Fact, PaperPart, SheetLayout, StatBlock } from '../../core/paper'
import {
  augmentedRating,
  effectsOf,
  factOf,
  itemTable,
  listed,
  roundsToTick,
  valueOf,
  words,
} from '../../core/paper-parts'
import { ratingOf } from '../character/ratings'
import { sheetView } from '../character/sheet-view'
import { damageCode } from '../combat/damage-code'
import { meleeDamage, meleeOptions, meleePool, reachWith } from '../combat/melee-weapons'
import { handlingOf, loadOf } from '../combat/ranged-weapons'
import type { Sr4Character, Sr4Play } from '../kit'

type Items = SheetView['items']

const FEATURES = [...Object.keys(VISIONS), 'smartlink', 'magnification', 'unarmedPhysical']

const nameOf = ({ name, active = true }: { name: string; active?: boolean }): string =>
  active ? name : `${name} (off)`
const effects = (item: Effects & { notes: string }): string =>
  effectsOf({ ...item, notes: words('; ', item.skills, item.notes) }, MODIFIER_KINDS, FEATURES)
const skillName = ({ name, specialisation }: Skill): string =>
  specialisation ? `${name} (${specialisation} +2)` : name
const drainCode = ({ drain }: { drain: number }): string => `F/2${drain ? signed(drain) : ''}`

function gunDamage(character: Sr4Character, weapon: Weapon): string {
  const { dv, damage, ap, resistedBy } = loadOf(character, weapon)
  return words(', ', damageCode(dv, damage, ap), resistedBy === 'half-impact' && 'half Impact')
}

function blowDamage(character: Sr4Character, weapon: MeleeWeapon): string {
  return damageCode(meleeDamage(character, weapon).value, weapon.damage, weapon.ap)
}

function blowDice(character: Sr4Character, weapon: MeleeWeapon): number {
  return Math.max(0, explain(...meleePool(character, weapon)).value)
}

function ranges(character: Sr4Character, weapon: Weapon): string {
  const { bands, muscle } = handlingOf(weapon)
  return bands.map((edge) => edge * (muscle ? ratingOf(character, 'str') : 1)).join('/')
}

function weaponExtras({ sight, ammunition }: Weapon): string {
  return words(', ', sight !== 'none' && SIGHTS[sight], ammunition !== 'regular' && AMMUNITION[ammunition])
}

function attributeFacts({ sheet }: Sr4Character, items: Items, labelOf: (key: Attribute) => string): Fact[] {
  return ATTRIBUTE_KEYS.filter((key) => sheet.attributes[key] > 0).map((key) => ({
    label: labelOf(key),
    value: augmentedRating(sheet.attributes[key], items[key]?.figure?.explained.value ?? sheet.attributes[key]),
  }))
}

function bylineOf({ metatype, talent, tradition, grade }: Sheet): string {
  const casts = talent === 'magician' || talent === 'mystic-adept'
  return words(
    ' · ',
    METATYPES[metatype],
    talent !== 'mundane' && TALENTS[talent],
    casts && TRADITIONS[tradition],
    grade > 0 && `Grade ${grade}`,
  )
}

function weaponTables(character: Sr4Character, items: Items): PaperPart[] {
  return [
    itemTable(
      'Ranged weapons',
      character.sheet.weapons,
      ['Weapon', 'w', nameOf],
      ['Dice', 'c', ({ id }) => valueOf(items[id]?.figure)],
      ['Damage', 'l', (weapon) => gunDamage(character, weapon)],
      ['Modes', 'c', ({ modes }) => modes],
      ['Ammo', 'c', ({ magazine }) => magazine || ''],
      ['RC', 'c', ({ recoilCompensation }) => recoilCompensation || ''],
      ['Ranges (m)', 'c', (weapon) => ranges(character, weapon)],
      ['Notes', 'w', (weapon) => words('; ', weaponExtras(weapon), weapon.notes)],
    ),
    itemTable(
      'Melee',
      meleeOptions(character),
      ['Weapon', 'w', nameOf],
      ['Skill', 'w', ({ skill }) => skill],
      ['Dice', 'c', (weapon) => blowDice(character, weapon)],
      ['Damage', 'l', (weapon) => blowDamage(character, weapon)],
      ['Reach', 'c', (weapon) => reachWith(character, weapon)],
      ['Notes', 'w', ({ notes }) => notes],
    ),
  ]
}

function skillTable(title: string, skills: Skill[], items: Items): PaperPart {
  return itemTable(
    title,
    skills,
    ['Skill', 'w', skillName],
    ['Linked', 'c', ({ attribute }) => attribute.toUpperCase()],
    ['Rating', 'c', ({ rating, native }) => (native ? 'Native' : rating)],
    ['Dice', 'r', ({ id, native }) => !native && valueOf(items[id]?.figure)],
  )
}

function furtherTables(sheet: Sheet, items: Items): PaperPart[] {
  return [
    itemTable(
      'Spells',
      sheet.spells,
      ['Spell', 'w', nameOf],
      ['Notes', 'w', ({ notes }) => notes],
      ['Kind', 'l', ({ kind }) => SPELL_KINDS[kind]],
      ['Drain', 'l', drainCode],
      ['Dice', 'r', ({ id }) => valueOf(items[id]?.figure)],
    ),
    itemTable(
      'Adept powers',
      sheet.powers,
      ['Power', 'w', nameOf],
      ['Effect', 'w', effects],
      ['Points', 'r', ({ points }) => points],
    ),
    itemTable('Metamagic', sheet.metamagics, ['Name', 'w', nameOf], ['Effect', 'w', effects]),
    itemTable(
      'Implants',
      sheet.implants,
      ['Implant', 'w', nameOf],
      ['Effect', 'w', effects],
      ['Kind', 'l', ({ kind }) => IMPLANT_KINDS[kind]],
      ['Essence', 'r', ({ essence }) => essence],
    ),
    itemTable(
      'Programs and complex forms',
      sheet.programs,
      ['Name', 'w', nameOf],
      ['Notes', 'w', ({ complexForm, notes }) => words('; ', complexForm && 'Complex form', notes)],
      ['Rating', 'r', ({ rating }) => rating],
    ),
    itemTable(
      'Gear',
      sheet.gear,
      ['Item', 'w', nameOf],
      ['Notes', 'w', effects],
      ['Number', 'r', ({ quantity }) => quantity],
    ),
    itemTable(
      'Vehicles',
      sheet.vehicles,
      ['Vehicle', 'w', nameOf],
      ['Notes', 'w', ({ notes }) => notes],
      ['Handling', 'c', ({ handling }) => signed(handling)],
      ['Accel.', 'c', ({ acceleration }) => acceleration],
      ['Speed', 'c', ({ speed }) => speed],
      ['Pilot', 'c', ({ pilot }) => pilot],
      ['Body', 'c', ({ body }) => body],
      ['Armour', 'c', ({ armour }) => armour],
      ['Sensor', 'c', ({ sensor }) => sensor],
    ),
    itemTable(
      'Contacts',
      sheet.contacts,
      ['Contact', 'w', nameOf],
      ['Notes', 'w', ({ notes }) => notes],
      ['Connection', 'c', ({ connection }) => connection],
      ['Loyalty', 'c', ({ loyalty }) => loyalty],
    ),
  ]
}

export function sheetLayout(play: Sr4Play, character: Sr4Character): SheetLayout {
  const { sheet } = character
  const { figures, items } = sheetView(play, character)
  const derived = Object.entries(items).flatMap(([key, { figure }]) =>
    key.startsWith(DERIVED) && figure && !key.endsWith('boxes') ? [figure] : [],
  )
  const edge = { key: 'edge', label: 'Spent', boxes: sheet.attributes.edg, filled: 0 }
  return {
    byline: bylineOf(sheet),
    top: [
      { kind: 'figures', title: 'Attributes', figures: attributeFacts(character, items, (key) => ATTRIBUTES[key]) },
      { kind: 'figures', title: 'Initiative, defence and tests', figures: [...figures, ...derived].map(factOf) },
      ...weaponTables(character, items),
    ],
    left: [
      skillTable(
        'Active skills',
        sheet.skills.filter(({ knowledge }) => !knowledge),
        items,
      ),
      skillTable(
        'Knowledge and languages',
        sheet.skills.filter(({ knowledge }) => knowledge),
        items,
      ),
    ],
    right: [
      { kind: 'boxes', title: 'Edge', tracks: edge.boxes > 0 ? [edge] : [] },
      roundsToTick(sheet.weapons),
      itemTable(
        'Armour',
        sheet.armour,
        ['Armour', 'w', ({ name, worn }) => (worn ? name : `${name} (not worn)`)],
        ['Notes', 'w', effects],
        ['B/I', 'r', ({ ballistic, impact, adds }) => (adds ? `+${ballistic}/+${impact}` : `${ballistic}/${impact}`)],
      ),
      itemTable(
        'Qualities',
        sheet.qualities,
        ['Quality', 'w', nameOf],
        ['Effect', 'w', effects],
        ['BP', 'r', ({ points }) => points],
      ),
    ],
    rest: furtherTables(sheet, items),
  }
}

export function statBlock(play: Sr4Play, character: Sr4Character): StatBlock {
  const { sheet } = character
  const { figures, items } = sheetView(play, character)
  const dice = ({ id }: { id: string }): string => valueOf(items[id]?.figure)
  const guns = sheet.weapons.map((weapon) => {
    const { name, modes, magazine, recoilCompensation } = weapon
    const handling = [modes, magazine > 0 && `${magazine} rounds`, recoilCompensation > 0 && `RC ${recoilCompensation}`]
    return {
      label: name,
      value: words(
        ', ',
        `${dice(weapon)} dice`,
        gunDamage(character, weapon),
        ...handling,
        `${ranges(character, weapon)} m`,
      ),
    }
  })
  const blows = meleeOptions(character).map((weapon) => {
    const reach = reachWith(character, weapon)
    return words(
      ', ',
      `${weapon.name} ${blowDice(character, weapon)} dice`,
      blowDamage(character, weapon),
      reach > 0 && `reach ${reach}`,
    )
  })
  return {
    figures: attributeFacts(character, items, (key) => key.toUpperCase()),
    facts: [
      ...listed(
        'Combat',
        figures.map((figure) => `${figure.label} ${valueOf(figure)}`),
      ),
      ...listed(
        'Dice pools',
        sheet.skills.filter(({ knowledge }) => !knowledge).map((skill) => `${skillName(skill)} ${dice(skill)}`),
      ),
      ...guns,
      ...listed('Melee', blows, '; '),
      ...listed(
        'Spells',
        sheet.spells.map((spell) => `${spell.name} (${dice(spell)} dice, drain ${drainCode(spell)})`),
      ),
      ...listed('Has', [...sheet.powers, ...sheet.implants, ...sheet.qualities].map(nameOf)),
    ],
  }
}
