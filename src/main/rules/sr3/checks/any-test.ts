import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import { idSchema, keyOf, nameSchema } from '@shared/model/schema'
import { LINKS } from '@shared/systems/sr3/sheet'
import { POOLS } from '@shared/systems/sr3/status'
import { explain, term, type MaybeTerm } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { askGmModifier, characterState } from '../../core/procedure'
import { askPool, poolsOf } from '../character/pools'
import { askSkill, type SkillUse } from '../character/skills'
import { objectIfDown } from '../character/wounds'
import { askOpenTest } from '../dice/open-test'
import { askSuccessTest, targetNumber } from '../dice/success-test'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { askPartyOrContact, stranger } from './other-party'
import { askSkillTest, opposedOutcome, report, resultText, TN_FIELD } from './outcomes'
import { ratingsOf } from './ratings'

export const ANY_TEST = 'sr3.test'

const testState = characterState.extend({
  rating: idSchema.default('int'),
  /** For the rating `missing`: the skill to default from. */
  lacking: z.object({ name: nameSchema, linked: keyOf(LINKS) }).optional(),
  tn: z.int().optional(),
})
type TestState = z.infer<typeof testState>

interface Attempt {
  tn?: number
  roller: Sr3Character
  skill: SkillUse
  extraDice: MaybeTerm[]
}

function askRating(play: Sr3Play, form: Form, roller: Sr3Character, { rating: initial, lacking }: TestState): SkillUse {
  // In brackets, so that typing A in the list finds Athletics.
  const missing = { value: 'missing', label: '(A skill that is not on the sheet)', item: null }
  const known = form.choice<SkillUse | null>('rating', 'Roll', [...ratingsOf(play, roller), missing], { initial })
  if (known) return known
  const name = form.text('name', 'Skill', { required: true, initial: lacking?.name }) || 'such'
  const linked = form.choice('linked', 'Linked to', labelled(LINKS), { initial: lacking?.linked ?? 'qui' })
  return askSkill(play, form, roller, { name, linked })
}

function askExtraDice(play: Sr3Play, form: Form, roller: Sr3Character, skill: SkillUse): [MaybeTerm[], Commit] {
  const choices = poolsOf(play, roller).map((item) => ({ value: item, label: POOLS[item], item }))
  const pool = choices.length > 1 ? form.choice('from', 'Pool', choices) : 'combat'
  const { dice, spend } = askPool(play, form, roller, pool, { limit: skill.poolLimit })
  const other = form.number('bonus', 'Other dice', { max: 99 })
  return [[term(POOLS[pool], dice), term('Other dice', other)], spend]
}

function askSuccess(play: Sr3Play, form: Form, { roller, skill, extraDice, tn = TN_FIELD.initial }: Attempt): Commit {
  const terms = [term('Set by the GM', form.number('tn', 'Target number', { ...TN_FIELD, initial: tn }))]
  const { roll } = askSkillTest(play, form, roller, { skill, terms, extraDice })
  return () => report(play, roller, `${roller.name} rolls ${skill.dice.label}: ${resultText(roll())}`)
}

function askOpen(play: Sr3Play, form: Form, { roller, skill, extraDice }: Attempt): Commit {
  const { label } = skill.dice
  const penalties = [skill.defaulting, askGmModifier(form, 'modifier', 'GM penalty')]
  const roll = askOpenTest(play, form, roller, { label, dice: explain(skill.dice, ...extraDice), penalties })
  return () => report(play, roller, `${roller.name} rolls ${label}, open: ${roll()}`)
}

/** What the other side rolls: from their sheet, or else from the GM. */
function askTheirRating(play: Sr3Play, form: Form, other: Sr3Character | null, against: string): Term {
  if (!other) return term('Rating', form.number('theirRating', 'Their rating', { initial: 3, min: 1, max: 30 }))
  const ratings = ratingsOf(play, other)
  const initial = ratings.find(({ item }) => item.dice.label === against)?.value ?? 'wil'
  return form.choice('against', 'Who rolls', ratings, { initial }).dice
}

function askOpposed(play: Sr3Play, form: Form, { roller, skill, extraDice }: Attempt): Commit {
  const { other, contact } = askPartyOrContact(play, form, roller, 'Against', 'opponent')
  const opponent = other ?? stranger(contact?.name ?? 'The other side')
  const theirs = askTheirRating(play, form, other, skill.dice.label)
  const terms = [term(`${opponent.name}’s ${theirs.label}`, theirs.amount)]
  const { roll } = askSkillTest(play, form, roller, { skill, terms, extraDice })
  form.section(opponent.name)
  if (other) objectIfDown(play, other)
  const base = term(`${roller.name}’s ${skill.dice.label}`, skill.dice.amount)
  const tn = targetNumber(play, opponent, base, askGmModifier(form, 'theirModifier'))
  const label = `${opponent.name}: ${theirs.label}`
  const theirRoll = askSuccessTest(play, form, opponent, { label, dice: explain(theirs), tn, key: 'theirDice' })
  return () => {
    const { outcome } = opposedOutcome(play, [roller, opponent], [roll().successes, theirRoll().successes])
    play.say(`${roller.name}’s ${skill.dice.label} against ${opponent.name}’s ${theirs.label}: ${outcome}`)
  }
}

const KINDS = { success: askSuccess, open: askOpen, opposed: askOpposed }

const test = step({
  id: ANY_TEST,
  state: testState,
  ask(play, form, state) {
    const roller = play.character(state.characterId)
    form.heading(`${roller.name}: test`, 'Roll')
    const skill = askRating(play, form, roller, state)
    const kind = form.choice('kind', 'Test', labelled({ success: 'Success', open: 'Open', opposed: 'Opposed' }))
    form.startAt = 'rating'
    const [extraDice, spend] = form.more(() => askExtraDice(play, form, roller, skill))
    const resolve = KINDS[kind](play, form, { roller, skill, extraDice, tn: state.tn })
    return () => {
      resolve()
      spend()
    }
  },
})

export const anyTest: Sr3Procedure = { steps: [test], offers: { character: () => ({ label: 'Test', key: 't' }) } }
