import type { Term } from '@shared/explanation'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr4/attributes'
import { sheetSchema, type Metatype, type Skill } from '@shared/systems/sr4/sheet'
import { sameName } from '@shared/text'
import { balance, post } from '../../campaign/ledger'
import { plus, term } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import { characterState, type Commit } from '../../core/procedure'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'

const USUAL_MAXIMUM = 6
const HIGHEST_RATING = 30

const MAXIMUMS: Record<Metatype, Partial<Record<Attribute, number>>> = {
  human: { edg: 7 },
  ork: { bod: 9, str: 8, cha: 5, log: 5 },
  dwarf: { bod: 7, rea: 5, str: 8, wil: 7 },
  elf: { agi: 7, cha: 8 },
  other: {},
  troll: { bod: 10, agi: 5, str: 10, cha: 4, int: 5, log: 5 },
}

interface Purchase {
  reason: string
  price: Term
  apply: Commit
}

type AskPurchase = (play: Sr4Play, form: Form, buyer: Sr4Character) => Purchase

function raised(name: string, rating: number, karmaPerPoint: number): Omit<Purchase, 'apply'> {
  return {
    reason: `${name} ${rating} → ${rating + 1}`,
    price: term(`New rating ${rating + 1} × ${karmaPerPoint}`, -(rating + 1) * karmaPerPoint),
  }
}

function askKnownSkill(form: Form, skills: Skill[]): Skill {
  return form.choice('skill', 'Skill', named(skills), { none: 'The sheet has no skill that this applies to.' })
}

const raiseAttribute: AskPurchase = (play, form, { sheet }) => {
  const key = form.choice('attribute', 'Attribute', labelled(ATTRIBUTES))
  const rating = sheet.attributes[key]
  const most = MAXIMUMS[sheet.metatype][key] ?? USUAL_MAXIMUM
  if (rating >= HIGHEST_RATING) form.reject('attribute', `A rating stops at ${HIGHEST_RATING}.`)
  if (rating >= most) play.object(`The natural maximum of ${ATTRIBUTES[key]} is ${most} for this metatype.`)
  if (rating === 0 && key !== 'edg') play.object(`${ATTRIBUTES[key]} stays at 0 without the matching quality.`)
  return {
    ...raised(ATTRIBUTES[key], rating, play.rules.edition.attributeKarma),
    apply: () => void sheet.attributes[key]++,
  }
}

const raiseSkill: AskPurchase = (play, form, { sheet }) => {
  const skill = askKnownSkill(
    form,
    sheet.skills.filter(({ rating }) => rating < HIGHEST_RATING),
  )
  if (skill.rating >= USUAL_MAXIMUM) play.object(`A skill’s natural maximum is ${USUAL_MAXIMUM}.`)
  const purchase = raised(skill.name, skill.rating, skill.knowledge ? 1 : 2)
  return {
    ...purchase,
    ...(skill.rating === 0 && { price: newSkillPrice(skill.knowledge) }),
    apply: () => void skill.rating++,
  }
}

function newSkillPrice(knowledge: boolean): Term {
  return knowledge ? term('New knowledge skill', -2) : term('New active skill', -4)
}

const learnSkill: AskPurchase = (play, form, { sheet }) => {
  const name = form.text('name', 'Name', { required: true })
  const attribute = form.choice('attribute', 'Linked to', labelled(ATTRIBUTES), { initial: 'agi' })
  const knowledge = form.toggle('knowledge', 'Knowledge or language')
  if (sheet.skills.some((skill) => sameName(skill.name, name))) form.reject('name', `${name} is already on the sheet.`)
  return {
    reason: `Learnt ${name}`,
    price: newSkillPrice(knowledge),
    apply: () =>
      void sheet.skills.push({
        id: play.newId(),
        name,
        attribute,
        rating: 1,
        specialisation: '',
        knowledge,
        group: '',
        native: false,
      }),
  }
}

const specialise: AskPurchase = (_play, form, { sheet }) => {
  const skill = askKnownSkill(
    form,
    sheet.skills.filter(({ specialisation }) => !specialisation),
  )
  const name = form.text('name', 'Specialisation', { required: true })
  return {
    reason: `${skill.name}: specialised in ${name}`,
    price: term('Specialisation', -2),
    apply: () => void (skill.specialisation = name),
  }
}

const learnSpell: AskPurchase = (play, form, buyer) => {
  const name = form.text('name', 'Name', { required: true, hint: 'Set its kind and drain on the sheet.' })
  if (buyer.sheet.attributes.mag === 0) play.object(`${buyer.name} has no Magic.`)
  return {
    reason: `Learnt ${name}`,
    price: term('Spell', -5),
    apply: () => void buyer.sheet.spells.push(...sheetSchema.shape.spells.parse([{ id: play.newId(), name }])),
  }
}

const PURCHASES = [
  { value: 'attribute', label: 'Raise an attribute', item: raiseAttribute },
  { value: 'skill', label: 'Raise a skill', item: raiseSkill },
  { value: 'new-skill', label: 'Learn a skill', item: learnSkill },
  { value: 'specialisation', label: 'Specialise', item: specialise },
  { value: 'spell', label: 'Learn a spell', item: learnSpell },
]

const improve = step({
  id: 'sr4.improve',
  state: characterState,
  ask(play, form, { characterId }) {
    const buyer = play.character(characterId)
    form.heading(`${buyer.name} spends karma`, 'Spend')
    const { reason, price, apply } = form.choice('purchase', 'Purchase', PURCHASES)(play, form, buyer)
    const left = form.show('Karma left', plus(balance(play, buyer, 'karma'), price))
    if (left < 0) play.object(`${buyer.name} is ${-left} karma short.`)
    return () => {
      apply()
      post(play, buyer, { currency: 'karma', amount: price.amount, kind: 'spend', reason })
      play.say(`${buyer.name} spent ${-price.amount} karma: ${reason}`)
    }
  },
})

export const improvement: Sr4Procedure = {
  steps: [improve],
  offers: { character: (play, { id, kind }) => kind === 'pc' && !play.combatant(id) && { label: 'Spend karma' } },
}
