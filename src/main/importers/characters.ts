import type { CharacterFile, CharacterSummary } from '@shared/api/character-import'
import { COMPANION_KINDS } from '@shared/model/records'
import { NOTE_NAME } from '@shared/api/imports'
import { messageOf } from '@shared/model/result'
import { systemOf } from '@shared/systems'
import { looksLikeCharacterFile, readCharacterFile } from './character-files'
import type { ImportKind, Inspection } from './import-kind'

function weaponInWords({ name, damage, skill, level }: CharacterSummary['weapons'][number]): string {
  return `${name} (${damage}${level === undefined ? '' : `, ${skill ?? 'level'} ${level}`})`
}

function inspectOne({ system, character, summary }: CharacterFile): Inspection {
  const { name, format, warnings } = character
  const companions = character.companions.map(({ name, kind }) => ({ name, kind }))
  const lines = [
    `${name}: a ${systemOf(system).name} character from ${format}`,
    `  ${Object.entries(summary.attributes)
      .map(([key, value]) => `${key.toUpperCase()} ${value}`)
      .join(', ')}`,
    `  Skills: ${summary.skills.map((skill) => `${skill.name} ${skill.rating}`).join(', ') || 'none'}`,
    `  Weapons: ${summary.weapons.map(weaponInWords).join(', ') || 'none'}`,
    ...companions.map(({ name, kind }) => `  ${COMPANION_KINDS[kind]}: ${name}`),
    ...warnings.map((warning) => `  Kept as text: ${warning}`),
  ]
  return { json: { kind: 'character', system, name, ...summary, companions, warnings }, lines }
}

export const characters: ImportKind<'characters'> = {
  kind: 'characters',
  noun: 'a character file, a stat block',

  // A note with a stat block in it is a note.
  recognises: ({ path, isInFolder, text }) =>
    !(NOTE_NAME.test(path) && (isInFolder || !/^\s*(```|[{<])/.test(text))) && looksLikeCharacterFile(text),

  read(files, { system }, refuse) {
    const read = files.flatMap(({ path, name, text }) => {
      try {
        return { fileName: path.replace(/^.*\//, ''), file: readCharacterFile(text, name, system) }
      } catch (error) {
        refuse(messageOf(error))
        return []
      }
    })
    return read.length > 0 ? read : null
  },

  inspect(preview) {
    const all = preview.map(({ file }) => inspectOne(file))
    if (all.length === 1) return all[0] as Inspection
    return {
      json: { kind: 'characters', characters: all.map(({ json }) => json), warnings: [] },
      lines: all.flatMap(({ lines }) => lines),
    }
  },
}
