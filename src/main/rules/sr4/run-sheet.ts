import { ATTRIBUTE_KEYS, ATTRIBUTES, type Attribute } from '@shared/systems/sr4/attributes'
import { HARM } from '@shared/systems/sr4/sheet'
import type { GameRunSheet } from '../core/game'
import { valueOf, words } from '../core/paper-parts'
import { attributeGroup, diceOf, entriesOf, gearGroup } from '../core/profile'
import { SKILL_LIST } from './character/skill-list'
import { openTest } from './checks/open-test'
import { partnerNamed } from './checks/recipe'
import type { Sr4 } from './kit'

const attributeNamed = (name?: string): Attribute | undefined => ATTRIBUTE_KEYS.find((key) => ATTRIBUTES[key] === name)

export const runSheet: GameRunSheet<Sr4> = {
  profile(_play, { sheet }, items) {
    const { weapons, meleeWeapons, skills, spells, armour, gear, programs, implants, powers, qualities } = sheet
    const attack = ({ id }: { id: string }): string =>
      words(' · ', diceOf(items[id]?.figure), valueOf(items[HARM + id]?.figure))
    return [
      { title: 'Weapons', entries: entriesOf(items, [...weapons, ...meleeWeapons], attack) },
      { title: 'Skill pools', entries: entriesOf(items, skills) },
      { title: 'Spells', entries: entriesOf(items, spells) },
      attributeGroup(items, ATTRIBUTES),
      gearGroup('Gear', [...armour, ...gear, ...programs]),
      gearGroup('Has', [...implants, ...powers, ...qualities]),
    ]
  },
  tests: {
    number: 'target',
    names: (characters) => [
      ...Object.values(ATTRIBUTES),
      ...[...SKILL_LIST, ...characters.flatMap(({ sheet }) => sheet.skills)].map(({ name }) => name),
    ],
    ask(play, form, roller, { name, second, number }) {
      const [attribute, other] = [name, second].flatMap((each) => attributeNamed(each) ?? [])
      const skill = [name, second].find((each) => each && !attributeNamed(each))
      const partner = skill ? partnerNamed(roller, skill) : other
      if (skill && !partner && SKILL_LIST.some((each) => each.name === skill))
        play.raiseObjection(`${roller.name} lacks ${skill}, which allows no defaulting.`)
      if (number) form.startFrom({ threshold: number })
      const skillId = partner ?? (skill && 'untrained')
      return openTest.steps[0].ask(play, form, { characterId: roller.id, skillId, attribute })
    },
  },
}
