import { ATTRIBUTES, LINKS, type Link } from '@shared/systems/sr3/sheet'
import { plural, sameName } from '@shared/text'
import type { GameRunSheet } from '../core/game'
import { valueOf, words } from '../core/paper-parts'
import { attributeGroup, diceOf, entriesOf, gearGroup } from '../core/profile'
import { equipmentDice } from './character/sheet-items'
import { specialisationsOf } from './character/skills'
import { anyTest } from './checks/any-test'
import { meleeSkillFor } from './combat/melee-modifiers'
import type { Sr3, Sr3Character, Sr3Play } from './kit'
import { damageCode, skillRating } from './paper/wording'

/** It is no skill in this edition, and is rolled with Intelligence. */
const PERCEPTION = 'Perception'

function ratedOn({ sheet }: Sr3Character): { id: string; name: string; value: string }[] {
  return sheet.skills
    .filter(({ rating }) => rating > 0)
    .flatMap((skill) => [
      { id: skill.id, name: skill.name, value: skillRating(skill) },
      ...specialisationsOf(sheet, skill).map(({ id, name, rating }) => ({ id, name, value: String(rating) })),
    ])
}

/** Someone else's sheet may say what a skill is linked to. */
function linkOf(play: Sr3Play, name: string): Link | undefined {
  return [...play.party, ...play.present].flatMap(({ sheet }) => sheet.skills).find((each) => sameName(each.name, name))
    ?.attribute
}

export const runSheet: GameRunSheet<Sr3> = {
  profile(play, character, items) {
    const { weapons, meleeWeapons, spells, armour, gear, foci, programs, cyberware, powers, edges } = character.sheet
    const guns = entriesOf(items, weapons, (weapon) =>
      words(' · ', diceOf(items[weapon.id]?.figure), damageCode(weapon.power, weapon)),
    )
    const blades = entriesOf(items, meleeWeapons, (weapon) =>
      words(
        ' · ',
        plural(equipmentDice(play, character, meleeSkillFor(weapon)).value, 'die', 'dice'),
        valueOf(items[weapon.id]?.figure),
      ),
    )
    return [
      { title: 'Weapons', entries: [...guns, ...blades] },
      { title: 'Skills', entries: entriesOf(items, ratedOn(character), ({ value }) => value) },
      { title: 'Spells', entries: entriesOf(items, spells, ({ force }) => String(force)) },
      attributeGroup(items, ATTRIBUTES),
      gearGroup('Gear', [...armour, ...gear, ...foci, ...programs]),
      gearGroup('Has', [...cyberware, ...powers, ...edges]),
    ]
  },
  tests: {
    number: 'target',
    names: (characters) => [
      ...Object.values(LINKS),
      PERCEPTION,
      ...characters.flatMap(ratedOn).map(({ name }) => name),
    ],
    ask(play, form, roller, { name, number: tn }) {
      const attribute = name === PERCEPTION ? 'int' : Object.entries(LINKS).find(([, label]) => label === name)?.[0]
      const rating = ratedOn(roller).find((each) => sameName(each.name, name))?.id ?? attribute
      const lacking = { name, linked: (!rating && linkOf(play, name)) || 'int' }
      return anyTest.steps[0].ask(play, form, { characterId: roller.id, rating: rating ?? 'missing', lacking, tn })
    },
  },
}
