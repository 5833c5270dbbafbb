import { ATTRIBUTES, type Skill } from '@shared/systems/sr3/sheet'
import { sameName } from '@shared/text'
import type { Offer, SheetView } from '@shared/views'
import { ANY_TEST } from '../checks/any-test'
import { powerCost, specialisationCap } from '../creation/advancement'
import type { Sr3Character, Sr3Play } from '../kit'
import { CAST } from '../magic/casting'
import { specialisationsOf } from './skills'

type Item = [id: string, SheetView['items'][string]]

/** What each line of the sheet rolls, and the number that follows from it. */
export function sheetItems(play: Sr3Play, { id: characterId, sheet }: Sr3Character): SheetView['items'] {
  const roll = (rating: string, name: string, skill?: Skill): Offer => {
    const route = skill && play.rules.skillRoutes.find((each) => sameName(each.skill, skill.name))
    return {
      procedure: route?.procedure ?? ANY_TEST,
      params: { ...route?.params, characterId, rating },
      label: `Roll ${name}`,
    }
  }
  const skills = sheet.skills.filter(({ rating }) => rating > 0)
  const items: Item[] = [
    ...Object.entries(ATTRIBUTES).map(([key, name]): Item => [key, { offer: roll(key, name) }]),
    ...skills.flatMap((skill): Item[] => {
      const { cap, lifted } = specialisationCap(play, skill)
      const figure = { label: 'Cap', explained: cap, ...(lifted && { text: 'None' }) }
      return [
        [skill.id, { offer: roll(skill.id, skill.name, skill) }],
        ...specialisationsOf(sheet, skill).map(({ id, name }): Item => [id, { figure, offer: roll(id, name, skill) }]),
      ]
    }),
    ...sheet.spells.map(({ id, name }): Item => {
      return [id, { offer: { procedure: CAST, params: { characterId, spellId: id }, label: `Cast ${name}` } }]
    }),
    ...sheet.powers.map((power): Item => [power.id, { figure: { label: 'Cost', explained: powerCost(play, power) } }]),
  ]
  return Object.fromEntries(items)
}
