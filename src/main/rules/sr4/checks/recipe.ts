import type { Term } from '@shared/explanation'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr4/attributes'
import type { PoolRecipe } from '@shared/systems/sr4/status'
import { labelled, type Form } from '../../core/form'
import { attributeTerms, hindrances, skillTerms } from '../character/pools'
import type { Sr4Character, Sr4Play } from '../kit'

const ALONE = 'alone'
const UNTRAINED = 'untrained'

function isAttribute(key: string): key is Attribute {
  return Object.hasOwn(ATTRIBUTES, key)
}

/** Asks what a pool is made of: an attribute with a skill, with a second attribute, or with nothing. */
export function askRecipe(
  form: Form,
  { sheet }: Sr4Character,
  start: { skillId?: string; attribute?: Attribute },
): PoolRecipe {
  const partners: [string, string][] = [
    ...sheet.skills.map(({ id, name, rating }): [string, string] => [id, `${name} ${rating}`]),
    [UNTRAINED, 'A skill they lack'],
    [ALONE, 'Attribute alone'],
    ...Object.entries(ATTRIBUTES).map(([key, name]): [string, string] => [key, `With ${name}`]),
  ]
  const partner = form.choice(
    'skill',
    'Skill',
    partners.map(([value, label]) => ({ value, label, item: value })),
    { initial: start.skillId ?? (start.attribute && ALONE) },
  )
  const skill = sheet.skills.find(({ id }) => id === partner)
  const attribute = form.choice('attribute', 'Attribute', labelled(ATTRIBUTES), {
    initial: skill?.attribute ?? start.attribute,
  })
  const specialised = !!skill?.specialisation && form.toggle('specialised', skill.specialisation)
  return { attribute, partner, specialised }
}

export function nameOf({ sheet }: Sr4Character, { attribute, partner }: PoolRecipe): string {
  if (isAttribute(partner)) return `${ATTRIBUTES[attribute]} + ${ATTRIBUTES[partner]}`
  return sheet.skills.find(({ id }) => id === partner)?.name ?? ATTRIBUTES[attribute]
}

function partnerTerms(character: Sr4Character, { partner, specialised }: PoolRecipe): Term[] {
  if (partner === ALONE) return []
  if (isAttribute(partner)) return attributeTerms(character, partner)
  const skill = character.sheet.skills.find(({ id }) => id === partner)
  return skillTerms(character, skill, skill?.name ?? '', specialised)
}

export function poolOf(play: Sr4Play, character: Sr4Character, recipe: PoolRecipe): Term[] {
  return [
    ...attributeTerms(character, recipe.attribute),
    ...partnerTerms(character, recipe),
    ...hindrances(play, character),
  ]
}

export function describeThresholds([easy, average, hard, extreme]: readonly number[]): string {
  return `Thresholds: easy ${easy}, average ${average}, hard ${hard}, extreme ${extreme}.`
}
