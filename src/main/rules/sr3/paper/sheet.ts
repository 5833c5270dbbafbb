import { COVERAGE, HEADGEAR, NATURES } from '@shared/systems/sr3/combat'
import { DRAIN_LEVELS, SPELL_EFFECTS, SPELL_KINDS, TALENTS, type Spell } from '@shared/systems/sr3/magic'
import { PROGRAM_USES } from '@shared/systems/sr3/matrix'
import { FEATURES, MODIFIER_KINDS } from '@shared/systems/sr3/modifiers'
import { ATTRIBUTES, SKILL_KINDS, type Attribute, type Sheet, type Skill } from '@shared/systems/sr3/sheet'
import { AMMUNITION, SIGHTS, type MeleeWeapon, type Weapon } from '@shared/systems/sr3/weapons'
import { capitalised, signed } from '@shared/text'
import type { SheetView } from '@shared/views'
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
import { attribute } from '../character/attributes'
import { equipmentDice } from '../character/sheet-items'
import { specialisationsOf } from '../character/skills'
import { sheetView } from '../character/views'
import { meleePower, meleeSkillFor, UNARMED } from '../combat/melee-modifiers'
import { bandEdges, isFirearm } from '../combat/weapons'
import type { Sr3Character, Sr3Play } from '../kit'

const ATTRIBUTE_KEYS = Object.keys(ATTRIBUTES) as Attribute[]

const effects = (item: Sheet['edges' | 'gear' | 'cyberware' | 'powers'][number]): string =>
  effectsOf(item, MODIFIER_KINDS, Object.keys(FEATURES))
const damageCode = (power: number, { level, stun }: Weapon | MeleeWeapon): string =>
  `${power}${level}${stun ? ' Stun' : ''}`
const drainCode = ({ drainModifier, drainLevel }: Spell): string =>
  words(' ', drainModifier !== 0 && signed(drainModifier), DRAIN_LEVELS[drainLevel])
const skillRating = ({ rating, extraDice }: Skill): string => augmentedRating(rating, rating + extraDice)

function specialised(sheet: Sheet, skill: Skill): string {
  return words(', ', ...specialisationsOf(sheet, skill).map(({ name, rating }) => `${name} ${rating}`))
}

function weaponExtras({ sight, ammunition, scope, gyro }: Weapon): string {
  return words(
    ', ',
    sight !== 'none' && SIGHTS[sight],
    ammunition !== 'regular' && AMMUNITION[ammunition],
    scope > 0 && `scope ${scope}`,
    gyro > 0 && `gyro ${gyro}`,
  )
}

function attributeFacts(sheet: Sheet, labelOf: (key: Attribute) => string): Fact[] {
  return [
    ...ATTRIBUTE_KEYS.map((key) => ({
      label: labelOf(key),
      value: augmentedRating(sheet.attributes[key], attribute(sheet, key)),
    })),
    ...(sheet.magic > 0 ? [{ label: 'Magic', value: String(sheet.magic) }] : []),
  ]
}

function bylineOf({ nature, metatype, magic, talent, path, initiateGrade }: Sheet): string {
  const kind = nature === 'person' ? capitalised(metatype) : NATURES[nature]
  return words(' · ', kind, magic > 0 && TALENTS[talent], path, initiateGrade > 0 && `Initiate grade ${initiateGrade}`)
}

function weaponTables(character: Sr3Character, { items }: Pick<SheetView, 'items'>): PaperPart[] {
  const { weapons, meleeWeapons } = character.sheet
  return [
    itemTable(
      'Ranged weapons',
      weapons,
      ['Weapon', 'w', ({ name }) => name],
      ['Dice', 'c', ({ id }) => valueOf(items[id]?.figure)],
      ['Damage', 'c', (weapon) => damageCode(weapon.power, weapon)],
      ['Modes', 'c', (weapon) => isFirearm(weapon) && weapon.modes],
      ['Ammo', 'c', ({ magazine }) => magazine],
      ['RC', 'c', ({ recoilCompensation }) => recoilCompensation || ''],
      ['Ranges (m)', 'c', (weapon) => bandEdges(character, weapon).join('/')],
      ['Notes', 'w', (weapon) => words('; ', weaponExtras(weapon), weapon.notes)],
    ),
    itemTable(
      'Melee',
      [...meleeWeapons, UNARMED],
      ['Weapon', 'w', ({ name }) => name],
      ['Skill', 'w', ({ skill }) => skill],
      ['Dice', 'c', (weapon) => equipmentDice(character.sheet, meleeSkillFor(weapon)).value],
      ['Damage', 'c', (weapon) => damageCode(meleePower(character, weapon).value, weapon)],
      ['Reach', 'c', ({ reach }) => reach],
      ['Notes', 'w', ({ notes }) => notes],
    ),
  ]
}

function skillTables(sheet: Sheet): PaperPart[] {
  return Object.entries(SKILL_KINDS).map(([kind, label]) =>
    itemTable(
      `${label} skills`,
      sheet.skills.filter((skill) => skill.kind === kind),
      ['Skill', 'w', ({ name }) => name],
      ['Specialised', 'w', (skill) => specialised(sheet, skill)],
      ['Linked', 'c', ({ attribute }) => attribute.slice(0, 3).toUpperCase()],
      ['Rating', 'r', skillRating],
    ),
  )
}

function traitParts({
  armour,
  headgear,
  edges,
  socialTraits,
  masking,
  somaticMasking,
  metamagic,
  mpcp,
  deckMasking,
}: Sheet): PaperPart[] {
  const held = (...labels: (string | false)[]): string[] => labels.filter((label) => label !== false)
  const { ballbuster, dwarfLooking, orkPoseur, goodLiar } = socialTraits
  const social = held(
    ballbuster && 'Ballbuster',
    dwarfLooking && 'Dwarf-looking',
    orkPoseur && 'Ork Poseur',
    goodLiar !== 'no' && 'Good Liar',
  )
  const arts = held(masking && 'Masking', somaticMasking && 'Somatic Masking', ...metamagic.map(({ name }) => name))
  return [
    itemTable(
      'Armour',
      armour,
      ['Armour', 'w', ({ name, worn }) => (worn ? name : `${name} (not worn)`)],
      ['Covers', 'l', ({ coverage }) => COVERAGE[coverage]],
      ['B/I', 'r', ({ ballistic, impact }) => `${ballistic}/${impact}`],
      ['Notes', 'w', ({ notes }) => notes],
    ),
    itemTable(
      'Edges and flaws',
      edges,
      ['Name', 'w', ({ name }) => name],
      ['Effect', 'w', effects],
      ['Points', 'r', ({ points }) => signed(points)],
    ),
    {
      kind: 'facts',
      title: 'Also',
      facts: [
        ...listed('Headgear', held(headgear !== 'none' && HEADGEAR[headgear])),
        ...listed('Social', social),
        ...listed('Metamagic', arts),
        ...listed('Cyberdeck', held(mpcp > 0 && `MPCP ${mpcp}, Masking ${deckMasking}`)),
      ],
    },
  ]
}

function furtherTables(sheet: Sheet, { items }: Pick<SheetView, 'items'>): PaperPart[] {
  return [
    itemTable(
      'Spells',
      sheet.spells,
      ['Spell', 'w', ({ name, fetish }) => (fetish ? `${name} (fetish)` : name)],
      ['Force', 'c', ({ force }) => force],
      ['Kind', 'l', ({ kind }) => SPELL_KINDS[kind]],
      ['Effect', 'l', ({ effect }) => SPELL_EFFECTS[effect]],
      ['Drain', 'l', drainCode],
      ['Notes', 'w', ({ notes }) => notes],
    ),
    itemTable(
      'Adept powers',
      sheet.powers,
      ['Power', 'w', ({ name }) => name],
      ['Effect', 'w', effects],
      ['Cost', 'r', ({ id }) => valueOf(items[id]?.figure)],
    ),
    itemTable(
      'Implants',
      sheet.cyberware,
      ['Implant', 'w', ({ name, active }) => (active ? name : `${name} (off)`)],
      ['Effect', 'w', effects],
      ['Essence', 'r', ({ essence }) => essence],
    ),
    itemTable(
      'Programs',
      sheet.programs,
      ['Program', 'w', ({ name }) => name],
      ['Notes', 'w', ({ notes }) => notes],
      ['Use', 'l', ({ use }) => PROGRAM_USES[use]],
      ['Rating', 'r', ({ rating }) => rating],
    ),
    itemTable(
      'Gear',
      sheet.gear,
      ['Item', 'w', ({ name }) => name],
      ['Notes', 'w', effects],
      ['Rating', 'r', ({ rating }) => rating || ''],
      ['Number', 'r', ({ quantity }) => quantity],
    ),
    itemTable(
      'Vehicles',
      sheet.vehicles,
      ['Vehicle', 'w', ({ name }) => name],
      ['Notes', 'w', ({ notes }) => notes],
      ['Handling', 'c', ({ handling }) => handling],
      ['Speed', 'c', ({ speed }) => speed],
      ['Body', 'c', ({ body }) => body],
      ['Armour', 'c', ({ armour }) => armour],
    ),
    itemTable(
      'Contacts',
      sheet.contacts,
      ['Contact', 'w', ({ name }) => name],
      ['Role', 'w', ({ role, notes }) => words('; ', role, notes)],
      ['Level', 'r', ({ level }) => level],
    ),
  ]
}

export function sheetLayout(play: Sr3Play, character: Sr3Character): SheetLayout {
  const { sheet } = character
  const view = sheetView(play, character)
  return {
    byline: bylineOf(sheet),
    top: [
      { kind: 'figures', title: 'Attributes', figures: attributeFacts(sheet, (key) => ATTRIBUTES[key]) },
      { kind: 'figures', title: 'Reaction, pools and armour', figures: view.figures.map(factOf) },
      ...weaponTables(character, view),
    ],
    left: skillTables(sheet),
    right: [roundsToTick(sheet.weapons, character.status.roundsFired), ...traitParts(sheet)],
    rest: furtherTables(sheet, view),
  }
}

export function statBlock(play: Sr3Play, character: Sr3Character): StatBlock {
  const { sheet } = character
  const { figures, items } = sheetView(play, character)
  const guns = sheet.weapons.map((weapon) => {
    const dice = `${valueOf(items[weapon.id]?.figure)} dice`
    const handling = [
      isFirearm(weapon) && weapon.modes,
      `${weapon.magazine} rounds`,
      weapon.recoilCompensation > 0 && `RC ${weapon.recoilCompensation}`,
    ]
    const reach = `${bandEdges(character, weapon).join('/')} m`
    return {
      label: weapon.name,
      value: words(', ', dice, damageCode(weapon.power, weapon), ...handling, reach, weaponExtras(weapon)),
    }
  })
  const blows = [...sheet.meleeWeapons, UNARMED].map(
    (weapon) =>
      `${weapon.name} ${damageCode(meleePower(character, weapon).value, weapon)}${weapon.reach ? `, reach ${weapon.reach}` : ''}`,
  )
  const skills = sheet.skills.map((skill) => {
    const special = specialised(sheet, skill)
    return `${skill.name} ${skillRating(skill)}${special && ` (${special})`}`
  })
  return {
    figures: attributeFacts(sheet, (key) => key.toUpperCase()),
    facts: [
      ...listed(
        'Combat',
        figures.map((figure) => `${figure.label} ${valueOf(figure)}`),
      ),
      ...listed('Skills', skills),
      ...guns,
      ...listed('Melee', blows, '; '),
      ...listed(
        'Spells',
        sheet.spells.map((spell) => {
          const traits = words(', ', SPELL_KINDS[spell.kind], SPELL_EFFECTS[spell.effect], `drain ${drainCode(spell)}`)
          return `${spell.name} ${spell.force} (${traits})`
        }),
        '; ',
      ),
      ...listed(
        'Has',
        [...sheet.powers, ...sheet.cyberware, ...sheet.edges].map(({ name }) => name),
      ),
    ],
  }
}
