import { sum } from '@shared/numbers'
import { ATTRIBUTE_KEYS, ATTRIBUTES, MAIN_ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { METATYPES, TALENTS } from '@shared/systems/sr4/sheet'
import { listOf, plural, sameName } from '@shared/text'
import { augmented, augmentedMaximum, essenceOf, powerPoints, tidy } from '../character/ratings'
import { groupsOf, membersOf } from '../character/skill-list'
import type { Sr4Character, Sr4Play } from '../kit'
import { BUILD_LIMITS } from '../numbers/costs'
import { figureTerm } from '../numbers/figures'
import { budgetOf, costsOf, goodsOf, loneSkills, pointsLeft, qualityTerms } from './costs'
import { maximumOf, naturalRange, TALENT_RULES } from './limits'

const HIGH_SKILL = 4

function limitsOf(play: Sr4Play, character: Sr4Character): Record<keyof typeof BUILD_LIMITS, number> {
  const limits = Object.entries(BUILD_LIMITS).map(([key, limit]) => [key, figureTerm(play, character, limit).amount])
  return Object.fromEntries(limits)
}

type Found = (string | false)[]

function attributeProblems(play: Sr4Play, character: Sr4Character): Found {
  const { sheet } = character
  const [spent, half] = [costsOf(play, character).Attributes.value, Math.floor(budgetOf(play, character).value / 2)]
  const maxed = MAIN_ATTRIBUTE_KEYS.filter((key) => sheet.attributes[key] >= naturalRange(play, character, key)[1])
  const each = ATTRIBUTE_KEYS.flatMap((key): Found => {
    const [name, rating, [least, most]] = [ATTRIBUTES[key], sheet.attributes[key], naturalRange(play, character, key)]
    const [final, ceiling] = [augmented(play, character, key).value, augmentedMaximum(play, character, key)]
    const isSpecial = key === 'mag' || key === 'res'
    const whose = (isSpecial ? TALENTS[sheet.talent] : METATYPES[sheet.metatype]).toLowerCase()
    if (most === 0)
      return [rating > 0 && `${name} needs a talent for it, and this character’s is “${TALENTS[sheet.talent]}”.`]
    return [
      rating < least && `${name} ${rating} is below the ${whose} minimum of ${least}.`,
      rating > most && `${name} ${rating} is above the ${whose} maximum of ${most}.`,
      rating <= most && final > ceiling && `Augmented ${name} ${final} is above its maximum of ${ceiling}.`,
      isSpecial && rating > 0 && final === 0 && `Implants have taken all ${name}.`,
    ]
  })
  return [
    spent > half && `The eight main attributes cost ${spent}, and may take ${half}: half the budget.`,
    maxed.length > 1 && `Only one attribute may be at its maximum: ${listOf(maxed.map((key) => ATTRIBUTES[key]))} are.`,
    ...each,
  ]
}

function groupProblems(play: Sr4Play, character: Sr4Character): Found {
  const most = limitsOf(play, character)
  const { sheet } = character
  return groupsOf(sheet).flatMap(({ name, skills, rating }): Found => {
    const members = membersOf(name)
    const strays = skills.filter((skill) => members.length > 0 && !members.some((each) => sameName(each, skill.name)))
    return [
      rating > most.group && `The ${name} group is at ${rating}, and a group may start at ${most.group}.`,
      skills.some((skill) => skill.rating !== rating) && `The skills of the ${name} group must share one rating.`,
      skills.some(({ specialisation }) => specialisation) && `A skill of the ${name} group cannot be specialised.`,
      strays.length > 0 && `The ${name} group does not hold ${listOf(strays.map((skill) => skill.name))}.`,
    ]
  })
}

function skillProblems(play: Sr4Play, character: Sr4Character): Found {
  const { sheet } = character
  const high = loneSkills(sheet).filter(({ rating }) => rating > HIGH_SKILL)
  const isAllowed = high.length < 2 || (high.length === 2 && high.every(({ rating }) => rating === HIGH_SKILL + 1))
  const natives = sheet.skills.filter(({ native }) => native).map(({ name }) => name)
  return [
    !isAllowed &&
      `One skill may be at 6, or two at 5, and the rest at 4 or less: ${listOf(high.map(({ name, rating }) => `${name} ${rating}`))}.`,
    natives.length > 1 && `Only one language is native: ${listOf(natives)} are marked.`,
    ...sheet.skills.flatMap(({ name, rating, attribute }): Found => [
      rating > maximumOf(play, character, name) &&
        `${name} ${rating} is above its maximum of ${maximumOf(play, character, name)}.`,
      rating > 0 && naturalRange(play, character, attribute)[1] === 0 && `${name} needs ${ATTRIBUTES[attribute]}.`,
    ]),
  ]
}

function qualityProblems(play: Sr4Play, character: Sr4Character): Found {
  const most = limitsOf(play, character)
  const amounts = qualityTerms(play, character).map(({ amount }) => amount)
  const [positive, negative] = [sum(amounts.filter((each) => each > 0)), -sum(amounts.filter((each) => each < 0))]
  return [
    positive > most.qualities &&
      `Positive qualities, with the talent, cost ${positive}, and may take ${most.qualities}.`,
    negative > most.qualities && `Negative qualities give back ${negative}, and may give ${most.qualities}.`,
  ]
}

function talentProblems(play: Sr4Play, character: Sr4Character): Found {
  const { sheet } = character
  const { spells, powers } = TALENT_RULES[sheet.talent]
  const [points, magic] = [tidy(powerPoints(play, character).value), augmented(play, character, 'mag').value]
  return [
    sheet.spells.length > 0 && !spells && 'Only a magician or mystic adept has spells.',
    points > 0 && !powers && 'Only an adept or mystic adept has power points.',
    !!powers && points > magic && `Powers take ${plural(points, 'point')}, and Magic gives ${magic}.`,
    sheet.talent !== 'technomancer' &&
      sheet.programs.some(({ complexForm }) => complexForm) &&
      'Only a technomancer has complex forms.',
    sheet.grade > 0 && 'A grade is bought with karma, after the build.',
  ]
}

function resourceProblems(play: Sr4Play, character: Sr4Character): Found {
  const most = limitsOf(play, character)
  const { sheet } = character
  const spent = costsOf(play, character).Resources.value
  return [
    spent > most.resources && `Resources cost ${spent} points, and may take ${most.resources}.`,
    essenceOf(play, character).value <= 0 && 'Implants must leave some Essence.',
    ...goodsOf(play, character).map(
      ({ name, availability }) =>
        availability > most.availability &&
        `${name} has Availability ${availability}, and ${most.availability} is the most.`,
    ),
    ...sheet.contacts.map(
      ({ name, connection, loyalty }) =>
        [connection, loyalty].some((rating) => rating < 1 || rating > most.contact) &&
        `${name}: Connection and Loyalty run from 1 to ${most.contact}.`,
    ),
  ]
}

/** Every reason why the build is illegal. */
export function problemsOf(play: Sr4Play, character: Sr4Character): string[] {
  const left = pointsLeft(play, character).value
  const checks = [attributeProblems, skillProblems, groupProblems, qualityProblems, talentProblems, resourceProblems]
  return [
    left < 0 && `The build is ${-left} over its ${budgetOf(play, character).value} points.`,
    ...checks.flatMap((check) => check(play, character)),
  ].filter((problem) => problem !== false)
}
