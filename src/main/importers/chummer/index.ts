import { summarise } from '@rules/sr4/character/summary'
import type { Sr4 } from '@rules/sr4/kit'
import { Refusal } from '@shared/model/result'
import { METATYPES, sheetSchema, type Metatype, type Sheet, type Talent } from '@shared/systems/sr4/sheet'
import { sameName } from '@shared/text'
import { aloneInPlay } from '../alone-in-play'
import type { CharacterFormat, ReadSheet } from '../character-format'
import { parseXml } from '../xml'
import { comparePools, matchTotals, readAttributes, splitMagic } from './attributes'
import { readBackground } from './background'
import { applyEffects } from './effects'
import { readArmour, readGear, readImplants, readPrograms } from './goods'
import { readImprovements, type Improvement } from './improvements'
import { knownEffectsOf, occasionalEffectsOf } from './known-effects'
import { readCommlink, readConstructs } from './matrix'
import { flagOf, listIn, nameOf, Save, textOf, titleOf } from './save'
import { readSpirits } from './spirits'
import { readContacts, readMetamagics, readPowers, readQualities, readSkills, readSpells } from './traits'
import { readVehicles } from './vehicles'
import { readWeapons } from './weapons'

const FIFTH_EDITION =
  /<(\w+:)?(gameedition>\s*SR5|appversion>\s*(0\.0\.)?5\.\d|(prioritymetatype|newskills|sumtoten|limitmodifiers)\b)/i

/** A sheet knows a tradition by the attribute that resists its drain. The notes keep its name. */
const BY_DRAIN: [RegExp, Sheet['tradition']][] = [
  [/^(shaman|aborig|aztec|black magic|christian|norse|path of the wheel|shinto|voodoo)/i, 'shaman'],
  [/^(buddhis|druid|egypt|goddess|insect|poisoner|psionic|rastafar|witchcraft)/i, 'intuitive'],
  [/^(hermetic|chaos|gardnerian|hindu|islam|qabbal|wuxing|zoroastr)/i, 'hermetic'],
]

function talentOf({ root }: Save): Talent {
  if (flagOf(root, 'adept')) return flagOf(root, 'magician') ? 'mystic-adept' : 'adept'
  if (flagOf(root, 'magician')) return 'magician'
  return flagOf(root, 'technomancer') ? 'technomancer' : 'mundane'
}

function traditionOf(save: Save, castsSpells: boolean): Sheet['tradition'] {
  const name = textOf(save.root, 'tradition')
  const known = BY_DRAIN.find(([pattern]) => pattern.test(name))?.[1]
  if (known) return known
  if (castsSpells)
    save.warn(
      `The tradition is ${name ? `“${name}”` : 'not given'}. Drain is resisted with Logic until you choose one.`,
    )
  return 'hermetic'
}

/** What changes no roll here may still matter in a fight, so it is named, even as one part of an item that does. */
function listIdle(save: Save, sheet: Sheet, improvements: Improvement[]): void {
  const lists = {
    Qualities: sheet.qualities,
    Powers: sheet.powers,
    Metamagics: sheet.metamagics,
    Implants: sheet.implants,
  }
  const sources = new Set(improvements.map(({ source }) => source))
  const weapons = new Set(listIn(save.root, 'weapons', 'weapon').map(nameOf))
  const idleParts = [...save.carriers]
    .filter(([part]) => /^(cyberware|martialartadvantage)$/.test(part.name))
    .filter(([part, { name }]) => titleOf(part) !== name && !sources.has(part) && knownEffectsOf(part).length === 0)
    .filter(([part]) => occasionalEffectsOf(part).length === 0 && !weapons.has(nameOf(part)))
    .map(([part]) => titleOf(part))
  if (idleParts.length > 0)
    save.warn(`Parts of implants and martial arts that change no roll: ${[...new Set(idleParts)].join('; ')}.`)
  for (const [title, items] of Object.entries(lists)) {
    const idle = items.filter(({ effects }) => effects.length === 0).map(({ name }) => name)
    if (idle.length > 0) save.warn(`${title} that are on the sheet and change no roll: ${idle.join('; ')}.`)
  }
}

function readSheet(save: Save, improvements: Improvement[]): Sheet {
  const metatype = textOf(save.root, 'metatype') || METATYPES.human
  const spells = readSpells(save)
  const sheet: Sheet = {
    ...sheetSchema.parse({ build: { stage: 'done' } }),
    metatype: (Object.keys(METATYPES) as Metatype[]).find((key) => sameName(key, metatype)) ?? 'other',
    talent: talentOf(save),
    tradition: traditionOf(save, spells.length > 0),
    grade: Math.max(save.whole(save.root, 'initiategrade'), save.whole(save.root, 'submersiongrade')),
    attributes: readAttributes(save),
    skills: readSkills(save),
    qualities: readQualities(save),
    powers: readPowers(save),
    metamagics: readMetamagics(save),
    spells,
    armour: readArmour(save),
    implants: readImplants(save),
    gear: readGear(save),
    programs: readPrograms(save),
    ...readCommlink(save),
    contacts: readContacts(save),
  }
  applyEffects(save, sheet, improvements)
  // The character holds this very sheet, so that each figure follows the changes made to it here.
  const alone = aloneInPlay<Sr4>('sr4', { name: 'Import', sheet: sheetSchema.parse({}) })
  const [play, character] = [alone.play, { ...alone.character, sheet }]
  matchTotals(save, play, character, improvements)
  splitMagic(save, sheet)
  comparePools(save, play, character)
  listIdle(save, sheet, improvements)
  return { ...sheet, ...readWeapons(save, sheet) }
}

export const chummer: CharacterFormat<Sr4> = {
  name: 'Chummer 4',
  system: 'sr4',
  summarise,
  // Other programs use the same root, so it takes one of Chummer's own elements too.
  recognises: (text) =>
    /^\s*</.test(text) &&
    /<(\w+:)?character[\s>]/.test(text) &&
    /<(\w+:)?(appversion|gameedition|metatype|metatypebp)[\s>/]/.test(text),
  read(text): ReadSheet {
    if (FIFTH_EDITION.test(text)) throw new Refusal('it is a Chummer 5 character, for Shadowrun’s 5th edition')
    const save = new Save(parseXml(text))
    if (save.root.name !== 'character') throw new Refusal('it is a printout or a data file, not a saved character')
    const improvements = readImprovements(save)
    const sheet = readSheet(save, improvements)
    // Before the vehicles' guns are read.
    const status = structuredClone(save.status)
    const companions = [...readVehicles(save, sheet), ...readSpirits(save), ...readConstructs(save, sheet)]
    return { sheet, status, companions, ...readBackground(save, sheet, improvements), warnings: save.warnings }
  },
}
