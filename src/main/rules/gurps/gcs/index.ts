import type { CharacterSummary } from '@shared/character-import'
import type { Game } from '../../core/game'
import { parseJson, parseXml, type CharacterFormat } from '../../core/importer'
import { skillAbility } from '../character/abilities'
import { basicMove, basicSpeed, score } from '../character/scores'
import { damageOf, describeDamage } from '../combat/damage-dice'
import { techniqueLevel } from '../combat/skills'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { fromXml } from './from-xml'
import { readSheet } from './read'
import { nodeOf } from './values'

// Chummer's root is `<character>` too, so the marks are what lies inside it.
const XML_MARKS = /<(\w+:)?(created_date|profile|total_points|ST|(advantage|skill|spell|equipment|note)_list)[\s/>]/
const JSON_MARKS =
  /"(total_points|attr_id|created_date|base_points|points_per_level)"\s*:|"type"\s*:\s*"(character|template|\w+_list)"|^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"(id|rows)"/

const gcs: CharacterFormat = {
  name: 'GCS',
  recognises: (text) =>
    (/^\s*</.test(text) && XML_MARKS.test(text)) || (/^\s*[{<]/.test(text) && JSON_MARKS.test(text)),
  read: (text) => readSheet(/^\s*<[^<]/.test(text) ? fromXml(parseXml(text)) : nodeOf(parseJson(text))),
}

function summarise(play: GurpsPlay, character: GurpsCharacter): CharacterSummary {
  const { skills, techniques, spells, weapons, meleeWeapons } = character.sheet
  const scores = (['st', 'dx', 'iq', 'ht', 'hp', 'fp', 'will', 'per'] as const).map((key) => [
    key,
    score(character, key).value,
  ])
  return {
    attributes: { ...Object.fromEntries(scores), speed: basicSpeed(character).value, move: basicMove(character).value },
    skills: [...skills, ...techniques, ...spells].map((each) => ({
      name: each.name,
      rating:
        ('cap' in each ? techniqueLevel(play, character, each) : skillAbility(character, each)?.level)?.value ?? 0,
    })),
    weapons: [...weapons, ...meleeWeapons].map((weapon) => ({
      name: weapon.name,
      damage: describeDamage(damageOf(character, weapon), weapon),
    })),
  }
}

export const imports: Game<Gurps>['imports'] = { formats: [gcs], summarise }
