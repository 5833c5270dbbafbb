import { knownSkill, skillAbility } from '@rules/gurps/character/abilities'
import { basicMove, basicSpeed, score } from '@rules/gurps/character/scores'
import { describeDamage } from '@rules/gurps/combat/damage-dice'
import { damageOf } from '@rules/gurps/combat/muscle'
import { techniqueLevel, weaponSkill } from '@rules/gurps/combat/skills'
import { weighBlow } from '@rules/gurps/injury/single-blow'
import type { Gurps, GurpsCharacter, GurpsPlay } from '@rules/gurps/kit'
import { meleeWeaponOf } from '@rules/gurps/magic/melee-spells'
import { weaponOf } from '@rules/gurps/magic/spell-numbers'
import type { CharacterSummary } from '@shared/api/character-import'
import { parseJson, type CharacterFormat } from '../character-format'
import { parseXml } from '../xml'
import { fromXml } from './from-xml'
import { readSheet } from './read'
import { nodeOf } from './values'

// Chummer's root is `<character>` too, so the marks are what lies inside it.
const XML_MARKS = /<(\w+:)?(created_date|profile|total_points|ST|(advantage|skill|spell|equipment|note)_list)[\s/>]/
const JSON_MARKS =
  /"(total_points|attr_id|created_date|base_points|points_per_level)"\s*:|"type"\s*:\s*"(character|template|\w+_list)"|^\s*\{\s*"version"\s*:\s*\d+\s*,\s*"(id|rows)"/

export const gcs: CharacterFormat<Gurps> = {
  name: 'GCS',
  system: 'gurps',
  summarise,
  weighBlow,
  recognises: (text) =>
    (/^\s*</.test(text) && XML_MARKS.test(text)) || (/^\s*[{<]/.test(text) && JSON_MARKS.test(text)),
  read: (text) => readSheet(/^\s*<[^<]/.test(text) ? fromXml(parseXml(text)) : nodeOf(parseJson(text))),
}

function summarise(play: GurpsPlay, character: GurpsCharacter): CharacterSummary {
  const { skills, techniques, spells, weapons, meleeWeapons } = character.sheet
  const scores = (['st', 'dx', 'iq', 'ht', 'hp', 'fp', 'will', 'per'] as const).map((key) => [
    key,
    score(play, character, key).value,
  ])
  const missiles = spells.flatMap(
    (spell) => (spell.kind === 'missile' && weaponOf({ spell, energy: spell.energyEach })) || [],
  )
  const struckWith = spells
    .filter(({ kind }) => kind === 'jet' || kind === 'melee')
    .map((spell) => meleeWeaponOf(play, { caster: character, spell, energy: spell.energyEach }))
  return {
    attributes: {
      ...Object.fromEntries(scores),
      speed: basicSpeed(play, character).value,
      move: basicMove(play, character).value,
    },
    skills: [...skills, ...techniques, ...spells].map((each) => ({
      name: each.name,
      rating:
        ('cap' in each ? techniqueLevel(play, character, each) : skillAbility(play, character, each)?.level)?.value ??
        0,
    })),
    weapons: [...weapons, ...meleeWeapons, ...missiles, ...struckWith].map((weapon) => ({
      name: weapon.name,
      damage: describeDamage(damageOf(play, character, weapon), weapon),
      skill: (weapon.skill && knownSkill(play, character, weapon.skill)?.name) || null,
      level: weaponSkill(play, character, weapon).value,
    })),
  }
}
