import { ATTRIBUTES } from '@shared/systems/sr4/attributes'
import type { Sheet, Skill } from '@shared/systems/sr4/sheet'
import { listOf } from '@shared/text'
import { labelled, type Form } from '../../core/form'
import { hasSkill, membersOf, newSkill, SKILL_GROUPS, SKILL_LIST } from '../character/skill-list'
import type { Sr4Play } from '../kit'

/** One skill, or a whole group, that the sheet lacks. */
export interface NewSkills {
  name: string
  sort: 'active' | 'group' | 'knowledge'
  add(rating: number): void
}

const UNLISTED = {
  knowledge: 'A knowledge skill',
  language: 'A language',
  other: 'Another active skill',
}

export function askNewSkills(play: Sr4Play, form: Form, sheet: Sheet): NewSkills {
  const lacks = (name: string): boolean => !hasSkill(sheet, name)
  const groups = Object.keys(SKILL_GROUPS).filter((group) => membersOf(group).every(lacks))
  const picked = form.choice('new', 'Skill', [
    ...SKILL_LIST.filter(({ name }) => lacks(name)).map(({ name }) => ({ value: name, label: name, item: name })),
    ...groups.map((item) => ({ value: item, label: `Group: ${item}`, item })),
    ...labelled(UNLISTED),
  ])
  const adding =
    (names: string[], fields?: Partial<Skill>): NewSkills['add'] =>
    (rating) =>
      void sheet.skills.push(...names.map((name) => newSkill(play.newId(), name, rating, fields)))

  if (groups.includes(picked)) {
    form.note(`${listOf(membersOf(picked))}.`)
    return { name: `the ${picked} group`, sort: 'group', add: adding(membersOf(picked), { group: picked }) }
  }
  if (!Object.hasOwn(UNLISTED, picked)) return { name: picked, sort: 'active', add: adding([picked]) }
  const name = form.text('name', 'Name', { required: true })
  if (!lacks(name)) form.reject('name', `${name} is already on the sheet.`)
  const knowledge = picked !== 'other'
  const attribute =
    picked === 'language'
      ? 'int'
      : form.choice('linked', 'Linked to', labelled(ATTRIBUTES), { initial: knowledge ? 'log' : 'agi' })
  return { name, sort: knowledge ? 'knowledge' : 'active', add: adding([name], { attribute, knowledge }) }
}
