import { SKILL_GROUPS, SKILL_LIST } from '@rules/sr4/character/skill-list'
import { sheetSchema, type Sheet } from '@shared/systems/sr4/sheet'
import type { ReadCompanion } from '../character-format'
import type { XmlElement } from '../xml'
import { element } from './as-saved'
import { applyEffects } from './effects'
import { readArmour, readGear, readImplants, readPrograms } from './goods'
import { readImprovements } from './improvements'
import { Save } from './save'
import { readMetamagics, readPowers, readQualities, readSkills, readSpells } from './traits'
import { readVehicles } from './vehicles'
import { readWeapons } from './weapons'

type Lists = Pick<
  Sheet,
  | 'implants'
  | 'qualities'
  | 'powers'
  | 'metamagics'
  | 'spells'
  | 'armour'
  | 'programs'
  | 'weapons'
  | 'meleeWeapons'
  | 'gear'
  | 'skills'
>

const BLANK = sheetSchema.parse({})

/** A save lists every skill, which tells what a bonus to a group or an attribute's skills reaches. */
const EVERY_SKILL = SKILL_LIST.map(({ name, attribute }) => {
  const skillgroup = Object.keys(SKILL_GROUPS).find((group) => SKILL_GROUPS[group]?.[name])
  return element('skill', { name, attribute, skillgroup })
})

/** Reads a save that holds nothing but these lists. `known` are the skills of a data file that came with it. */
export function readAlone(
  held: Record<string, XmlElement[]>,
  attributes: Sheet['attributes'] = BLANK.attributes,
  known = EVERY_SKILL,
): { lists: Lists; vehicles: ReadCompanion[]; warnings: string[] } {
  const isAboutSkills = held.improvements?.some(({ children }) => children[0]?.text.startsWith('Skill'))
  const save = new Save(element('character', { skills: isAboutSkills ? known : [], ...held }))
  const read = {
    implants: readImplants(save),
    qualities: readQualities(save),
    powers: readPowers(save),
    metamagics: readMetamagics(save),
    spells: readSpells(save),
    armour: readArmour(save),
    programs: readPrograms(save),
    gear: readGear(save),
    skills: readSkills(save),
  }
  const sheet = { ...BLANK, attributes, ...read }
  applyEffects(save, sheet, readImprovements(save))
  return {
    lists: { ...read, ...readWeapons(save, sheet) },
    vehicles: readVehicles(save, sheet),
    warnings: save.warnings,
  }
}
