import { ATTRIBUTE_KEYS, ATTRIBUTES, MAIN_ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { METATYPES, TALENTS, type Sheet } from '@shared/systems/sr4/sheet'
import { formatNumber, listOf, sameName } from '@shared/text'
import { sum } from '../../core/dice'
import { augmented, essenceOf, tidy } from '../character/ratings'
import { groupsOf, membersOf } from '../character/skill-list'
import { costsOf, goodsOf, loneSkills, pointsLeft, qualityTerms } from './costs'
import { naturalRange, skillMaximum, TALENT_RULES } from './limits'

const MOST = { qualities: 35, resources: 50, availability: 12, group: 4, skill: 4, contact: 6 }

type Found = (string | false)[]

function attributeProblems(sheet: Sheet): Found {
  const [spent, half] = [costsOf(sheet).Attributes.value, Math.floor(sheet.build.points / 2)]
  const maxed = MAIN_ATTRIBUTE_KEYS.filter((key) => sheet.attributes[key] >= naturalRange(sheet, key)[1])
  const each = ATTRIBUTE_KEYS.flatMap((key): Found => {
    const [name, rating, [least, most]] = [ATTRIBUTES[key], sheet.attributes[key], naturalRange(sheet, key)]
    const [final, ceiling] = [augmented(sheet, key).value, Math.floor(most * 1.5)]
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

function groupProblems(sheet: Sheet): Found {
  return groupsOf(sheet).flatMap(({ name, skills, rating }): Found => {
    const members = membersOf(name)
    const strays = skills.filter((skill) => members.length > 0 && !members.some((each) => sameName(each, skill.name)))
    return [
      rating > MOST.group && `The ${name} group is at ${rating}, and a group may start at ${MOST.group}.`,
      skills.some((skill) => skill.rating !== rating) && `The skills of the ${name} group must share one rating.`,
      skills.some(({ specialisation }) => specialisation) && `A skill of the ${name} group cannot be specialised.`,
      strays.length > 0 && `The ${name} group does not hold ${listOf(strays.map((skill) => skill.name))}.`,
    ]
  })
}

function skillProblems(sheet: Sheet): Found {
  const high = loneSkills(sheet).filter(({ rating }) => rating > MOST.skill)
  const isAllowed = high.length < 2 || (high.length === 2 && high.every(({ rating }) => rating === MOST.skill + 1))
  const natives = sheet.skills.filter(({ native }) => native).map(({ name }) => name)
  return [
    !isAllowed &&
      `One skill may be at 6, or two at 5, and the rest at 4 or less: ${listOf(high.map(({ name, rating }) => `${name} ${rating}`))}.`,
    natives.length > 1 && `Only one language is native: ${listOf(natives)} are marked.`,
    ...sheet.skills.flatMap(({ name, rating, attribute }): Found => [
      rating > skillMaximum(sheet, name) && `${name} ${rating} is above its maximum of ${skillMaximum(sheet, name)}.`,
      rating > 0 && naturalRange(sheet, attribute)[1] === 0 && `${name} needs ${ATTRIBUTES[attribute]}.`,
    ]),
  ]
}

function qualityProblems(sheet: Sheet): Found {
  const amounts = qualityTerms(sheet).map(({ amount }) => amount)
  const [positive, negative] = [sum(amounts.filter((each) => each > 0)), -sum(amounts.filter((each) => each < 0))]
  return [
    positive > MOST.qualities &&
      `Positive qualities, with the talent, cost ${positive}, and may take ${MOST.qualities}.`,
    negative > MOST.qualities && `Negative qualities give back ${negative}, and may give ${MOST.qualities}.`,
  ]
}

function talentProblems(sheet: Sheet): Found {
  const { spells, powers } = TALENT_RULES[sheet.talent]
  const [points, magic] = [tidy(sum(sheet.powers.map((power) => power.points))), augmented(sheet, 'mag').value]
  return [
    sheet.spells.length > 0 && !spells && 'Only a magician or mystic adept has spells.',
    points > 0 && !powers && 'Only an adept or mystic adept has power points.',
    !!powers && points > magic && `Powers take ${formatNumber(points)} points, and Magic gives ${magic}.`,
    sheet.talent !== 'technomancer' &&
      sheet.programs.some(({ complexForm }) => complexForm) &&
      'Only a technomancer has complex forms.',
    sheet.grade > 0 && 'A grade is bought with karma, after the build.',
  ]
}

function resourceProblems(sheet: Sheet): Found {
  const spent = costsOf(sheet).Resources.value
  return [
    spent > MOST.resources && `Resources cost ${spent} points, and may take ${MOST.resources}.`,
    essenceOf(sheet).value <= 0 && 'Implants must leave some Essence.',
    ...goodsOf(sheet).map(
      ({ name, availability }) =>
        availability > MOST.availability &&
        `${name} has Availability ${availability}, and ${MOST.availability} is the most.`,
    ),
    ...sheet.contacts.map(
      ({ name, connection, loyalty }) =>
        [connection, loyalty].some((rating) => rating < 1 || rating > MOST.contact) &&
        `${name}: Connection and Loyalty run from 1 to ${MOST.contact}.`,
    ),
  ]
}

/** Every reason why the build is illegal. */
export function problemsOf(sheet: Sheet): string[] {
  const left = pointsLeft(sheet).value
  const checks = [attributeProblems, skillProblems, groupProblems, qualityProblems, talentProblems, resourceProblems]
  return [
    left < 0 && `The build is ${-left} over its ${sheet.build.points} points.`,
    ...checks.flatMap((check) => check(sheet)),
  ].filter((problem) => problem !== false)
}
