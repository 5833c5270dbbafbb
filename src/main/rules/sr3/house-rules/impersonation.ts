import { idSchema } from '@shared/schema'
import { plural, sameName } from '@shared/text'
import { explain, term } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import { characterState } from '../../core/procedure'
import { attribute } from '../character/attributes'
import { askSkill } from '../character/skills'
import { kitRating, type KitForSale } from '../checks/kits'
import { askOtherParty, askTheirAttribute } from '../checks/other-party'
import { aboveThreshold, askSkillTest, inSkillsMenu, report } from '../checks/outcomes'
import { attributeUse } from '../checks/ratings'
import { successesText } from '../dice/success-test'
import { houseRule, step, type Sr3Character, type Sr3Play } from '../kit'

const ID = 'heavy-fire.impersonation'
const SKILL = 'Impersonation'
const MEANS = { disguise: 'Disguise', mannerisms: 'Mannerisms', voice: 'Ventriloquism' }
const AUDIENCES = { stranger: 'A stranger', familiar: 'Knows them', intimate: 'Knows them closely' }
const KIT = { nuyen: 50, kilograms: 3 }

type Study = Sr3Character['status']['studies'][number]

/** The part and its target number, which start as those last studied. */
function askPart(form: Form, { status }: Sr3Character): Study {
  const role = form.text('role', 'Passing as', { required: true, initial: status.studies.at(-1)?.role })
  const studied = status.studies.find((each) => sameName(each.role, role))
  return {
    role,
    mental: form.number('mental', 'TN for manner', { initial: studied?.mental ?? 4, max: 99, ruleId: ID }),
    physical: form.number('physical', 'TN for looks', { initial: studied?.physical, max: 99, ruleId: ID }),
    successes: studied?.successes ?? 0,
  }
}

const study = step({
  id: 'sr3.study-part',
  state: characterState,
  ask(play, form, { characterId }) {
    const student = play.character(characterId)
    form.heading(`${student.name} studies a part`, 'Roll')
    const part = askPart(form, student)
    if (part.mental === 0) form.reject('mental', 'Study lowers only the target number for manner, and that is 0.')
    const terms = [term('Manner', part.mental, ID), term('Build and looks', part.physical, ID)]
    const days = form.show('Days of study', explain(...terms))
    const skill = attributeUse('Intelligence', attribute(student.sheet, 'int'))
    const { roll } = askSkillTest(play, form, student, { skill, terms })
    return () => {
      const { successes } = roll()
      if (part.successes > successes) play.log(`The earlier study stands, with ${successesText(part.successes)}.`, ID)
      const others = student.status.studies.filter(({ role }) => !sameName(role, part.role))
      student.status.studies = [...others, { ...part, successes: Math.max(successes, part.successes) }]
      report(
        play,
        student,
        `${student.name} studies ${part.role} for ${plural(days, 'day')}: ${successesText(successes)}`,
      )
    }
  },
})

function askThreshold(play: Sr3Play, form: Form, actor: Sr3Character): number {
  const audience = form.choice('audience', 'Audience', labelled(AUDIENCES))
  if (audience === 'stranger') return 0
  const { amount, label } = askTheirAttribute(form, askOtherParty(play, form, actor, 'Who'), 'int')
  const tooMany = `The threshold is no higher than ${label.replace('Their', 'their')}: ${amount}.`
  const initial = audience === 'intimate' ? amount : 1
  return form.number('threshold', 'Threshold', { initial, max: amount, tooMany, ruleId: ID })
}

const impersonate = step({
  id: 'sr3.impersonate',
  state: characterState.extend({ rating: idSchema.optional() }),
  ask(play, form, { characterId, rating: initial }) {
    const actor = play.character(characterId)
    form.heading(`${actor.name} impersonates someone`, 'Roll')
    const { role, mental, physical, successes } = askPart(form, actor)
    const kit = kitRating(actor, 'disguise')
    const means = form.choice('means', 'By', labelled(MEANS), { initial: kit === null ? 'mannerisms' : 'disguise' })
    const threshold = askThreshold(play, form, actor)
    const skill = askSkill(play, form, actor, { name: SKILL, linked: 'cha', subject: MEANS[means], initial })
    const part = explain(
      term('Manner', mental, ID),
      term('Study', -Math.min(successes, mental), ID),
      term('Build and looks', physical, ID),
    )
    const { roll } = askSkillTest(play, form, actor, { skill, terms: part.steps })
    if (means === 'disguise' && kit === null) play.object(`${actor.name} has no disguise kit.`, ID)
    else if (means === 'disguise' && part.value > (kit ?? 0)) {
      play.object(`A rating ${kit} disguise kit cannot manage TN ${part.value}.`, ID)
    }
    return () => {
      const passes = aboveThreshold(play, roll().successes, threshold, ID) > 0
      play.say(`${actor.name} ${passes ? 'passes' : 'fails to pass'} as ${role}`)
    }
  },
})

const disguiseKit: KitForSale = {
  kind: 'disguise',
  ruleId: ID,
  ask(form) {
    const rating = form.number('rating', 'Rating', {
      initial: 4,
      min: 1,
      max: 30,
      hint: 'The highest TN it can manage',
    })
    const kilograms = form.show(
      'Kilograms',
      explain(term(`Rating ${rating} × ${KIT.kilograms}`, rating * KIT.kilograms, ID)),
    )
    return { rating, kilograms, price: explain(term(`Rating ${rating} × ${KIT.nuyen}`, rating * KIT.nuyen, ID)) }
  },
}

export const impersonation = houseRule({
  id: ID,
  name: 'Impersonation',
  description:
    'A skill for passing as someone else, against a target number that the GM splits into manner and looks. Those who know the person set a threshold. Study lowers the part for manner, and a disguise needs a kit rated at the target number.',
  rulings: [
    'It is linked to Charisma. A threshold takes one success more than itself.',
    'Study is an Intelligence test against the whole target number, and takes that many days. Studying again keeps the better result.',
    'A kit costs 50¥ and weighs 3 kg per rating. It is compared with the target number after study, before injuries and other modifiers.',
  ],
  overlay: () => ({
    adds: {
      procedures: [
        { steps: [impersonate], offers: inSkillsMenu('Impersonate') },
        { steps: [study], offers: inSkillsMenu('Study a part') },
      ],
      kits: [disguiseKit],
      skillRoutes: [{ skill: SKILL, procedure: impersonate.id }],
    },
  }),
})
