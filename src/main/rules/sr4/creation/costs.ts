import type { Value } from '@shared/effects/formula'
import type { Explained, Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { ATTRIBUTES, MAIN_ATTRIBUTE_KEYS, type Attribute } from '@shared/systems/sr4/attributes'
import { METATYPES, TALENTS, type Sheet, type Skill } from '@shared/systems/sr4/sheet'
import { formatNumber } from '@shared/text'
import { companionsOf } from '../../campaign/companions'
import { atLeast, atMost, explain, term } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import { stepsOf } from '../character/effects'
import { groupsOf } from '../character/skill-list'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { BUILD, COST } from '../numbers/costs'
import { naturalRange, STOCKS, TALENT_RULES } from './limits'

const NUYEN_PER_POINT = 5000

function total(terms: Term[]): Explained {
  const paid = terms.filter(({ amount }) => amount !== 0)
  return explain(...(paid.length > 0 ? paid : [term('Nothing yet', 0)]))
}

/** One thing's price, with a step for each effect that changes it. */
function priced(
  play: Sr4Play,
  character: Sr4Character,
  key: keyof typeof COST,
  usual: Term,
  values: Record<string, Value>,
): Term[] {
  return stepsOf(ruled<Sr4, string>(play, COST[key], character, explain(usual), { values }))
}

function buildNumber(
  play: Sr4Play,
  character: Sr4Character,
  key: keyof typeof BUILD,
  label: string,
  usual: number,
): Explained {
  return ruled(play, BUILD[key], character, explain(term(label, usual)))
}

export function budgetOf(play: Sr4Play, character: Sr4Character): Explained {
  return buildNumber(play, character, 'budget', 'Budget', character.sheet.build.points)
}

export function nuyenPerPoint(play: Sr4Play, character: Sr4Character): number {
  return buildNumber(play, character, 'nuyenPerPoint', 'Usual', NUYEN_PER_POINT).value
}

/** Ten for each point above the minimum, and 25 for the one that reaches the maximum. */
function attributeCost(play: Sr4Play, character: Sr4Character, key: Attribute): Term[] {
  const [minimum, maximum] = naturalRange(play, character, key)
  const [item, rating] = [ATTRIBUTES[key], character.sheet.attributes[key]]
  const atMaximum = rating >= maximum && rating > minimum
  const label = `${item} ${minimum} → ${rating}${atMaximum ? ', the maximum' : ''}`
  const usual = term(label, Math.max(0, rating - minimum) * 10 + (atMaximum ? 15 : 0))
  return priced(play, character, 'attribute', usual, { item, rating, minimum, maximum })
}

export function loneSkills({ skills }: Sheet): Skill[] {
  return skills.filter(({ knowledge, native, group }) => !knowledge && !native && !group.trim())
}

function activeSkillCost(play: Sr4Play, character: Sr4Character): Explained {
  const { sheet } = character
  const specialised = sheet.skills.filter(
    ({ knowledge, native, specialisation }) => specialisation && !knowledge && !native,
  )
  const each = (
    key: keyof typeof COST,
    { name, rating }: { name: string; rating: number },
    label: string,
    points: number,
  ): Term[] => priced(play, character, key, term(`${name}${label}`, points), { item: name, rating })
  return total([
    ...groupsOf(sheet).flatMap((group) => each('group', group, ` group ${group.rating} × 10`, group.rating * 10)),
    ...loneSkills(sheet).flatMap((skill) => each('skill', skill, ` ${skill.rating} × 4`, skill.rating * 4)),
    ...specialised.flatMap((skill) => each('specialisation', skill, `: ${skill.specialisation}`, 2)),
  ])
}

function knowledgeCost(play: Sr4Play, character: Sr4Character): Explained {
  const { skills, attributes } = character.sheet
  const known = skills.filter(({ knowledge, native }) => knowledge || native)
  const ranks = sum(known.filter(({ native }) => !native).map(({ rating }) => rating))
  const free = buildNumber(
    play,
    character,
    'freeKnowledge',
    '(Logic + Intuition) × 3',
    (attributes.log + attributes.int) * 3,
  )
  const why = free.steps.map(({ label }) => label).join(', ')
  return explain(
    term(`${ranks} ranks × 2`, ranks * 2),
    asTerm(`${free.value} are free: ${why}`, atMost(atLeast(free, 0), ranks), -2),
    ...known.map(({ name, specialisation }) => term(`${name}: ${specialisation}`, specialisation ? 1 : 0)),
  )
}

/** One step for each, since each is positive or negative as a whole. */
export function qualityTerms(play: Sr4Play, character: Sr4Character): Term[] {
  const { talent, qualities } = character.sheet
  return [
    asTerm(TALENTS[talent], buildNumber(play, character, 'talent', TALENTS[talent], TALENT_RULES[talent].points)),
    ...qualities.map(({ name, points }) =>
      asTerm(name, ruled(play, COST.quality, character, explain(term(name, points)), { values: { item: name } })),
    ),
  ]
}

export function goodsOf(
  play: Sr4Play,
  { id, sheet }: Sr4Character,
): { name: string; price: number; availability: number; quantity?: number }[] {
  const { weapons, meleeWeapons, armour, implants, gear, programs } = sheet
  const vehicles = companionsOf(play, id).flatMap((each) =>
    each.sheet.vehicle ? [{ ...each.sheet.vehicle, name: each.name }, ...goodsOf(play, each)] : [],
  )
  return [
    ...weapons,
    ...meleeWeapons,
    ...armour,
    ...implants,
    ...gear,
    ...programs.filter(({ complexForm }) => !complexForm),
    ...vehicles,
  ]
}

export function nuyenSpent(play: Sr4Play, character: Sr4Character): Explained {
  const { sheet } = character
  const prices = goodsOf(play, character).map(({ name, price, quantity = 1 }) => term(name, price * quantity))
  return ruled(play, BUILD.nuyen, character, total([...prices, term('Starting cash', sheet.build.cash)]))
}

function resourceCost(play: Sr4Play, character: Sr4Character): Explained {
  const [nuyen, rate] = [nuyenSpent(play, character).value, nuyenPerPoint(play, character)]
  return explain(term(`${formatNumber(nuyen)} nuyen ÷ ${formatNumber(rate)}, rounded up`, Math.ceil(nuyen / rate)))
}

type Heading =
  | 'Metatype'
  | 'Attributes'
  | 'Special'
  | 'Skills'
  | 'Knowledge'
  | 'Qualities'
  | 'Spells, forms'
  | 'Contacts'
  | 'Resources'

/** The build points spent, by what they went on. */
export function costsOf(play: Sr4Play, character: Sr4Character): Record<Heading, Explained> {
  const { metatype, programs, spells, contacts } = character.sheet
  const forms = programs.filter(({ complexForm }) => complexForm)
  const all = (key: keyof typeof BUILD, published: Explained): Explained =>
    ruled(play, BUILD[key], character, published)
  const attributes = (keys: Attribute[]): Explained => total(keys.flatMap((key) => attributeCost(play, character, key)))
  return {
    Metatype: buildNumber(play, character, 'metatype', METATYPES[metatype], STOCKS[metatype].points),
    Attributes: all('attributes', attributes(MAIN_ATTRIBUTE_KEYS)),
    Special: all('special', attributes(['edg', 'mag', 'res'])),
    Skills: all('skills', activeSkillCost(play, character)),
    Knowledge: all('knowledge', knowledgeCost(play, character)),
    Qualities: all('qualities', total(qualityTerms(play, character))),
    'Spells, forms': all(
      'spells',
      total([
        ...spells.flatMap(({ name }) => priced(play, character, 'spell', term(name, 3), { item: name })),
        ...forms.flatMap(({ name, rating }) =>
          priced(play, character, 'form', term(name, rating), { item: name, rating }),
        ),
      ]),
    ),
    Contacts: all(
      'contacts',
      total(
        contacts.flatMap(({ name, connection, loyalty }) =>
          priced(play, character, 'contact', term(name, connection + loyalty), { item: name, connection, loyalty }),
        ),
      ),
    ),
    Resources: all('resources', resourceCost(play, character)),
  }
}

export function pointsLeft(play: Sr4Play, character: Sr4Character): Explained {
  const spent = Object.entries(costsOf(play, character)).map(([label, cost]) => asTerm(label, cost, -1))
  return ruled(play, BUILD.left, character, explain(...stepsOf(budgetOf(play, character)), ...spent))
}
