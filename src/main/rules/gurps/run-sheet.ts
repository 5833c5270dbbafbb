import { BASES, SENSES } from '@shared/systems/gurps/sheet'
import type { GameRunSheet } from '../core/game'
import { valueOf, words } from '../core/paper-parts'
import { attributeGroup, entriesOf, gearGroup } from '../core/profile'
import { familyOf, knownSkill } from './character/abilities'
import { COMMON_SKILLS } from './character/common-skills'
import { checkProcedure } from './checks/check'
import type { Gurps } from './kit'
import { byName, damage, traitName } from './paper/entries'

const ROLLED = { ...BASES, ...SENSES, fright: 'Fright Check' }
const KEYS = new Map([...Object.entries(ROLLED), ['per', 'Per'] as const].map(([key, name]) => [name as string, key]))

export const runSheet: GameRunSheet<Gurps> = {
  profile(play, character, items) {
    const { weapons, meleeWeapons, skills, techniques, spells, armour, gear, traits } = character.sheet
    const attacks = entriesOf(items, [...weapons, ...meleeWeapons], (weapon) =>
      words(' · ', valueOf(items[weapon.id]?.figure), damage(play, character, weapon)),
    )
    // One garment may be an item of gear and several rows of armour.
    const worn = new Map(armour.map((row) => [row.name, row]))
    for (const { name } of gear) worn.delete(name)
    return [
      { title: 'Weapons', entries: attacks },
      { title: 'Skills', entries: entriesOf(items, [...byName(skills), ...byName(techniques)]) },
      { title: 'Spells', entries: entriesOf(items, byName(spells)) },
      attributeGroup(items, ROLLED),
      gearGroup('Gear', [...worn.values(), ...gear]),
      gearGroup(
        'Traits',
        traits.map((trait) => ({ ...trait, name: traitName(trait) })),
      ),
    ]
  },
  tests: {
    number: 'modifier',
    names: (characters) => [
      ...[...COMMON_SKILLS, ...characters.flatMap(({ sheet }) => sheet.skills)].flatMap(({ name }) => [
        name,
        familyOf(name) || name,
      ]),
      ...KEYS.keys(),
    ],
    ask(play, form, roller, { name, number = 0 }) {
      const ability = KEYS.get(name) ?? knownSkill(play, roller, name)?.key ?? 'unlisted'
      form.startFrom({ modifier: number, 'ability.name': name })
      return checkProcedure.steps[0].ask(play, form, { characterId: roller.id, ability })
    },
  },
}
