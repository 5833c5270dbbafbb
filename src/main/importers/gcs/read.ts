import { shieldBonus } from '@rules/gurps/character/modifiers'
import { pointTotal } from '@rules/gurps/creation/point-totals'
import type { Gurps } from '@rules/gurps/kit'
import { POINTS } from '@rules/gurps/points/purse'
import { Refusal } from '@shared/model/result'
import type { Progression } from '@shared/systems/gurps/combat'
import { sheetSchema, type Sheet } from '@shared/systems/gurps/sheet'
import { formatNumber, plural } from '@shared/text'
import { aloneInPlay } from '../alone-in-play'
import { idMaker, type ReadSheet } from '../character-format'
import { readArmour, readBody, settleArmour } from './armour'
import { ATTRIBUTE_KEYS, lostFrom, readAttributes } from './attributes'
import { listUnplayedTraits } from './combat-traits'
import { readContacts } from './contacts'
import { possessions, readGear } from './gear'
import { notesFrom, portraitFrom } from './profile'
import type { Reading } from './reading'
import { readRiders } from './riders'
import { rowsOf } from './rows'
import { SHIELD_SIDE } from './situations'
import { bonusesByName } from './skill-rows'
import { readSkills } from './skills'
import { readSpells } from './spells'
import { readTraits } from './traits'
import { asLabel, clamped, isYes, nodeOf, numberOf, textOf, tokenOf, type Node } from './values'
import { readWeapons } from './weapons'

const NEWEST_VERSION = 5
const LISTS = ['advantages', 'traits', 'skills', 'spells', 'equipment', 'other_equipment']
const READ = new Set([...ATTRIBUTE_KEYS, ...LISTS, 'notes', 'profile', 'total_points', 'points_record'])
/** About the file and its printing, and not the character. */
const HOUSEKEEPING = /^(type|version|id|calc|(page_|print_)?settings|(created|modified)_date|include_\w+)$/
const LONGEST_QUOTED = 2000

const PROGRESSIONS = new Map<string, Progression>([
  ['basic_set', 'basic'],
  ['knowing_your_own_strength', 'own-strength'],
  ['no_school_grognard_damage', 'grognard'],
  ['thrust_equals_swing_minus_2', 'from-swing'],
  ['swing_equals_thrust_plus_2', 'from-thrust'],
  ['tbone_1', 'tbone-1'],
  ['tbone_1_clean', 'tbone-1-clean'],
  ['tbone_2', 'tbone-2'],
  ['tbone_2_clean', 'tbone-2-clean'],
])
/** Early files had a switch for each. */
const PROGRESSION_FLAGS = {
  use_know_your_own_strength: 'knowing_your_own_strength',
  use_reduced_swing: 'no_school_grognard_damage',
  use_thrust_equals_swing_minus_2: 'thrust_equals_swing_minus_2',
}

function progressionIn(file: Node): string {
  const settings = nodeOf(file.settings)
  const flagged = Object.entries(PROGRESSION_FLAGS).find(([flag]) => isYes(settings[flag]))?.[1]
  return tokenOf(settings.damage_progression) || flagged || 'basic_set'
}

function refuseOtherKinds(file: Node): void {
  const type = tokenOf(file.type)
  if ((type && type !== 'character') || 'rows' in file || !(file.profile || file.attributes || file.ST))
    throw new Refusal('it is a template or a library, and not a character sheet')
  for (const key of ['attributes', ...LISTS])
    if (file[key] && typeof file[key] !== 'object') throw new Refusal(`its “${key}” is not a list`)
}

function listTheRest(reading: Reading): void {
  const { file, warn } = reading
  if ((numberOf(file.version) ?? 0) > NEWEST_VERSION)
    warn(
      `The file is version ${textOf(file.version)}, which is newer than ${NEWEST_VERSION}. Check the sheet against GCS.`,
    )
  for (const [key, value] of Object.entries(file))
    if (!READ.has(key) && !HOUSEKEEPING.test(key) && value)
      warn(`${key}: ${JSON.stringify(value).slice(0, LONGEST_QUOTED)}`)
  if (!PROGRESSIONS.has(progressionIn(file)))
    warn(
      `The file takes damage from ST by “${progressionIn(file).replaceAll('_', ' ')}”, which is not one of the tables here. Its weapons start with the file’s dice.`,
    )
}

/** What is left of the file's total. An overspent sheet starts with nothing, and not in debt. */
function unspentPoints(reading: Reading): { points: number; remark: string } {
  const [total, spent] = [numberOf(reading.file.total_points) ?? 0, pointTotal(reading.play, reading.character).value]
  const remark = `The sheet spends ${plural(spent, 'point')}, and the file allows ${formatNumber(total)}.`
  return {
    points: total === 0 ? 0 : clamped(total - spent, 0, 999_999),
    remark: total !== 0 && spent > total ? remark : '',
  }
}

/** The best Defence Bonus in use, unless GCS has a shield in its figures. */
function uncountedShield({ features, play, character }: Reading): number {
  const inWords = features.filter(({ node }) => SHIELD_SIDE.test(textOf(node.situation)))
  const counted = features.filter(
    ({ node, owner }) => tokenOf(node.attribute) === 'block' && 'description' in owner.node && owner.node.weapons,
  )
  return inWords.length > 0 ? shieldBonus(play, character) - Math.max(0, ...counted.map(({ amount }) => amount)) : 0
}

/** Reads a sheet of any JSON version. */
export function readSheet(file: Node): ReadSheet & { sheet: Sheet } {
  refuseOtherKinds(file)
  const profile = nodeOf(file.profile)
  const version = numberOf(file.version) ?? 1
  const [traits, skills, spells] = [rowsOf(file.traits ?? file.advantages), rowsOf(file.skills), rowsOf(file.spells)]
  const owned = [
    ...possessions(rowsOf(file.equipment), true, version),
    ...possessions(rowsOf(file.other_equipment), false, version),
  ]
  const inUse = owned.filter(({ state }) => state === 'used').map(({ row }) => row)
  const warnings = new Set<string>()
  const combat = {
    male: /^(m|male|man)$/i.test(tokenOf(profile.gender)),
    progression: PROGRESSIONS.get(progressionIn(file)),
    size: clamped(numberOf(profile.SM) ?? 0, -99, 99),
  }
  const features = [...traits, ...skills, ...inUse].flatMap(({ disabled, features }) => (disabled ? [] : features))
  const sheet = sheetSchema.parse({ combat })
  const reading: Reading = {
    file,
    sheet,
    ...aloneInPlay<Gurps>('gurps', { name: 'Import', sheet }),
    features,
    bonuses: bonusesByName(features),
    levels: new Map(),
    skills: new Map(),
    skillNames: [...new Set(skills.map(({ name }) => name))].filter((name) => !name.includes('"')),
    spent: [],
    uncountedShield: 0,
    idFor: idMaker(),
    warn: (text) => void warnings.add(text),
  }

  readBody(reading)
  readTraits(reading, traits)
  readContacts(reading, traits)
  listUnplayedTraits(reading, traits)
  readGear(reading, owned, version)
  readAttributes(reading)
  // Nothing later adds an effect on a number, so they need be gathered only once. The lists are still the sheet's own.
  reading.character.sheet = Object.freeze({ ...sheet })
  reading.uncountedShield = uncountedShield(reading)
  readSkills(reading, skills)
  const armedSpells = readSpells(reading, spells)
  for (const row of traits) readArmour(reading, row, !row.disabled)
  for (const { row, state } of owned) readArmour(reading, row, state === 'used')
  settleArmour(reading)
  readWeapons(reading, [
    ...owned.map(({ row, state }) => ({ row, natural: false, isAway: state === 'stored' })),
    ...[...traits, ...skills, ...armedSpells].map((row) => ({ row, natural: true, isAway: row.disabled })),
  ])
  readRiders(reading, [...traits, ...inUse])
  listTheRest(reading)
  const { points, remark } = unspentPoints(reading)

  return {
    name: asLabel(textOf(profile.name)),
    player: asLabel(textOf(profile.player_name)).replace(/^npc$/i, ''),
    notes: [notesFrom(file), remark].filter(Boolean).join('\n\n'),
    portrait: portraitFrom(file),
    sheet: reading.sheet,
    balances: { [POINTS]: points },
    spent: reading.spent,
    monitors: { injury: lostFrom(reading, 'hp'), fatigue: lostFrom(reading, 'fp') },
    warnings: [...warnings],
  }
}
