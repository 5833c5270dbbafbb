import type { Term } from '@shared/explanation'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr3/sheet'
import { sameName } from '@shared/text'
import { term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Sr3Character, Sr3Play } from '../kit'

const ATTRIBUTE_DEFAULT_PENALTY = 4

/** What a character rolls for a skill, having it or not. */
export interface SkillUse {
  dice: Term
  defaulting: Term | null
  poolLimit: { dice: number; reason: string }
}

export interface SkillRequest {
  name: string
  linked: Attribute
  /** What it is being used on, such as a weapon's name, in case a specialisation covers that. */
  subject?: string
  key?: string
}

export function askSkill(
  _play: Sr3Play,
  _form: Form,
  { sheet }: Sr3Character,
  { name, linked }: SkillRequest,
): SkillUse {
  const skill = sheet.skills.find((each) => sameName(each.name, name) && each.rating > 0)
  if (skill) {
    const reason = `Pool dice cannot outnumber the skill: ${skill.name} is ${skill.rating}.`
    return { dice: term(skill.name, skill.rating), defaulting: null, poolLimit: { dice: skill.rating, reason } }
  }
  return {
    dice: term(ATTRIBUTES[linked], sheet.attributes[linked]),
    defaulting: term(`No ${name} skill: defaulting to ${ATTRIBUTES[linked]}`, ATTRIBUTE_DEFAULT_PENALTY),
    poolLimit: { dice: 0, reason: 'No pool dice when defaulting to an attribute.' },
  }
}
