import type { Explained, Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { ATTRIBUTES, type Attribute, type Sheet, type Skill, type SkillKind } from '@shared/systems/sr3/sheet'
import { formatNumber } from '@shared/text'
import { explain, term } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import { naturalLink } from '../character/attributes'
import { specialisationsOf } from '../character/skills'
import type { Sr3Play } from '../kit'
import { BUILD, COSTS } from '../numbers/downtime'
import type { CostedTrait } from '../slots'
import { granted, MAGIC, RACES, racialModifier, RESOURCES } from './tables'

const BUILD_POINTS = 120
const NUYEN_PER_SPELL_POINT = 25_000

export function total(terms: Term[]): number {
  return sum(terms.map(({ amount }) => amount))
}

function less(budget: Term, costs: Term[]): Explained {
  return {
    ...explain(budget, ...costs.map((cost) => ({ ...cost, amount: 0 - cost.amount }))),
    ...(budget.name && { name: budget.name }),
  }
}

/** A budget or a price, as the table's rules have it. */
function built(play: Sr3Play, sheet: Sheet, key: keyof typeof BUILD, label: string, published: number): Term {
  const values = {
    metatype: sheet.metatype,
    naturalInt: sheet.attributes.int,
    talent: sheet.magic > 0 ? sheet.talent : 'mundane',
  }
  return asTerm(label, ruled(play, BUILD[key], null, explain(term(label, published)), { values }))
}

export function attributeCosts({ attributes, metatype }: Sheet): Term[] {
  const keys = Object.keys(ATTRIBUTES) as Attribute[]
  return keys.map((key) => term(ATTRIBUTES[key], attributes[key] - racialModifier(metatype, key)))
}

/** A specialisation taken at creation lowered its skill by one. */
export function boughtRating(sheet: Sheet, skill: Skill): number {
  return skill.rating + Math.min(1, specialisationsOf(sheet, skill).length)
}

export function skillCosts(play: Sr3Play, sheet: Sheet, kind: SkillKind): Term[] {
  return sheet.skills
    .filter((skill) => skill.kind === kind)
    .map((skill) => {
      const rating = boughtRating(sheet, skill)
      const linked = naturalLink(sheet, skill.attribute)
      const above = Math.max(0, rating - linked)
      const label = `${skill.name} ${rating}${above ? `, ${above} above its attribute` : ''}`
      const values = { rating, linked, skillKind: kind, uses: usesAnyOf([skill.name]) }
      return asTerm(
        label,
        ruled(play, COSTS['build.skillCost'], null, explain(term(label, rating + above)), { values }),
      )
    })
}

export function magicOf(sheet: Sheet): (typeof MAGIC)[keyof typeof MAGIC] {
  return MAGIC[sheet.magic > 0 ? sheet.talent : 'mundane']
}

export function traitsOf(play: Sr3Play, sheet: Sheet): CostedTrait[] {
  return [
    ...sheet.edges.map(({ name, points }) => ({ cost: term(name, points) })),
    ...play.rules.costedTraits.flatMap((costed) => costed(sheet)),
  ]
}

export function traitBalance(play: Sr3Play, sheet: Sheet): Explained {
  return less(
    term('Edges and flaws cancel out', 0),
    traitsOf(play, sheet).map(({ cost }) => cost),
  )
}

export function buildPointsLeft(play: Sr3Play, sheet: Sheet): Explained {
  const attributes = total(attributeCosts(sheet))
  const resources = RESOURCES.find(({ nuyen }) => nuyen >= sheet.build.nuyen) ?? RESOURCES.at(-1)
  const each = built(play, sheet, 'attributeCost', '', 2)
  return less(built(play, sheet, 'points', 'Build points', BUILD_POINTS), [
    built(play, sheet, 'metatypeCost', 'Metatype', RACES[sheet.metatype].points),
    built(play, sheet, 'magicCost', 'Magic', magicOf(sheet).points),
    { ...each, label: `${attributes} attribute points, ${each.amount} each`, amount: each.amount * attributes },
    ...skillCosts(play, sheet, 'active'),
    term('Resources', resources?.points ?? 0),
    ...traitsOf(play, sheet).map(({ cost }) => cost),
  ])
}

function grant(play: Sr3Play, sheet: Sheet, column: Parameters<typeof granted>[0]): Term {
  const letter = sheet.build.priorities[column]
  const key = ({ attributes: 'attributePoints', skills: 'skillPoints', nuyen: 'nuyen' } as const)[column]
  return built(play, sheet, key, `Priority ${letter}`, granted(column, letter))
}

function languagePoints(play: Sr3Play, sheet: Sheet): Term {
  return built(play, sheet, 'languagePoints', 'Intelligence × 1.5', Math.floor(sheet.attributes.int * 1.5))
}

function spellPoints(play: Sr3Play, sheet: Sheet): Term {
  return built(play, sheet, 'spellPoints', 'Spell points', magicOf(sheet).spellPoints)
}

export function attributePointsLeft(play: Sr3Play, sheet: Sheet): Explained {
  return less(grant(play, sheet, 'attributes'), attributeCosts(sheet))
}

export function skillPointsLeft(play: Sr3Play, sheet: Sheet): Explained {
  return less(grant(play, sheet, 'skills'), skillCosts(play, sheet, 'active'))
}

/** What languages cost beyond their own points comes out of the knowledge points. */
function extraLanguages(play: Sr3Play, sheet: Sheet): number {
  return Math.max(0, total(skillCosts(play, sheet, 'language')) - languagePoints(play, sheet).amount)
}

export function languagePointsLeft(play: Sr3Play, sheet: Sheet): Explained {
  return less(languagePoints(play, sheet), [
    ...skillCosts(play, sheet, 'language'),
    term('From knowledge points', -extraLanguages(play, sheet)),
  ])
}

export function knowledgePointsLeft(play: Sr3Play, sheet: Sheet): Explained {
  return less(built(play, sheet, 'knowledgePoints', 'Intelligence × 5', sheet.attributes.int * 5), [
    ...skillCosts(play, sheet, 'knowledge'),
    term('Languages', extraLanguages(play, sheet)),
  ])
}

export function spellCosts(sheet: Sheet): Term[] {
  return magicOf(sheet).spellPoints > 0 ? sheet.spells.map(({ name, force }) => term(name, force)) : []
}

function extraSpellPoints(play: Sr3Play, sheet: Sheet): number {
  return Math.max(0, total(spellCosts(sheet)) - spellPoints(play, sheet).amount)
}

export function spellPointsLeft(play: Sr3Play, sheet: Sheet): Explained {
  return less(spellPoints(play, sheet), [
    ...spellCosts(sheet),
    term('Bought with nuyen', -extraSpellPoints(play, sheet)),
  ])
}

export function nuyenLeft(play: Sr3Play, sheet: Sheet, vehicles: Term[]): Explained {
  const { build, weapons, meleeWeapons, armour, cyberware, foci, programs, contacts, gear } = sheet
  const goods = [...weapons, ...meleeWeapons, ...armour, ...cyberware, ...foci, ...programs, ...contacts]
  return less(
    build.method === 'points' ? built(play, sheet, 'nuyen', 'Resources', build.nuyen) : grant(play, sheet, 'nuyen'),
    [
      ...goods.map(({ name, price }) => term(name, price)),
      ...vehicles,
      ...gear.map(({ name, price, quantity }) => term(name, price * quantity)),
      term(
        `Extra spell points, ${formatNumber(NUYEN_PER_SPELL_POINT)}¥ each`,
        extraSpellPoints(play, sheet) * NUYEN_PER_SPELL_POINT,
      ),
    ],
  )
}
