import type { Explained } from '@shared/model/explanation'
import type { Power } from '@shared/systems/sr3/magic'
import type { Sheet, Skill } from '@shared/systems/sr3/sheet'
import { formatNumber, plural, sameName } from '@shared/text'
import { becomes, explain, term } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import { essenceLeft } from '../character/attributes'
import { specialisationsOf } from '../character/skills'
import type { Sr3Play } from '../kit'
import { COSTS } from '../numbers/downtime'

const OUTSIDE_WAY = 1.25

export function powerCost(play: Sr3Play, { name, cost, outsideWay }: Power): Explained {
  const listed = explain(term('Listed cost', cost))
  const published = outsideWay ? becomes(listed, cost * OUTSIDE_WAY, `Outside the Way: × ${OUTSIDE_WAY}`) : listed
  return ruled(play, COSTS['power.cost'], null, published, { values: { listed: cost, outsideWay, power: name } })
}

export function powerPointsUsed(play: Sr3Play, { powers }: Sheet): Explained {
  const costs = powers.map((each) => asTerm(each.name, powerCost(play, each)))
  return { ...(costs.length > 0 ? explain(...costs) : explain(term('No powers', 0))), name: COSTS['power.cost'].name }
}

/** The highest that a specialisation of this skill may be. `liftedBy` names a rule that removes the cap. */
export function specialisationCap(play: Sr3Play, skill: Skill): { cap: Explained; liftedBy?: string } {
  const twice = explain(
    term(`Twice ${skill.name}`, 2 * skill.rating),
    skill.rating === 1 && term('A skill of 1 allows 3', 1),
  )
  const cap = ruled(play, COSTS['skill.cap'], null, twice, {
    values: { rating: skill.rating, uses: usesAnyOf([skill.name]) },
  })
  return { cap, liftedBy: play.rules.uncappedSkills.find(({ name }) => sameName(name, skill.name))?.ruleId }
}

/** Essence rounded down, and a point for each grade of initiation. */
export function mostMagic(sheet: Sheet): number {
  return Math.max(0, Math.floor(essenceLeft(sheet).value)) + sheet.initiateGrade
}

function essenceProblems(sheet: Sheet): string[] {
  const { value, steps } = essenceLeft(sheet)
  if (value <= 0) return [`Implants leave ${formatNumber(value)} Essence, and nobody lives at 0.`]
  // A spirit or critter without implants has whatever Magic the GM gives it.
  const checked = sheet.build.open || steps.length > 1
  if (!checked || sheet.magic <= mostMagic(sheet)) return []
  return [`Magic is ${sheet.magic}, and Essence ${formatNumber(value)} allows ${mostMagic(sheet)}.`]
}

/** What is wrong with a character's specialisations, Essence and powers, at creation or after. */
export function limitsBroken(play: Sr3Play, sheet: Sheet): string[] {
  const overCap = sheet.skills.flatMap((skill) => {
    const { cap, liftedBy } = specialisationCap(play, skill)
    return specialisationsOf(sheet, skill)
      .filter(({ rating }) => !liftedBy && rating > cap.value)
      .map(({ name, rating }) => `${skill.name} (${name}) is ${rating}, above its cap of ${cap.value}.`)
  })
  const used = sheet.magic > 0 && sheet.talent === 'adept' ? powerPointsUsed(play, sheet).value : 0
  // Fractions of a point add up inexactly.
  const overspent = used > sheet.magic + 1e-9
  return [
    ...overCap,
    ...essenceProblems(sheet),
    ...(overspent ? [`Powers cost ${plural(used, 'point')}, and Magic gives ${sheet.magic}.`] : []),
  ]
}
