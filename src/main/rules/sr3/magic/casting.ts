import type { Term } from '@shared/explanation'
import { idSchema } from '@shared/schema'
import type { Spell } from '@shared/systems/sr3/magic'
import { ATTRIBUTES } from '@shared/systems/sr3/sheet'
import { sum } from '../../core/dice'
import { term, type MaybeTerm } from '../../core/explain'
import { labelled, named, type Choice, type Form } from '../../core/form'
import { characterState, type Commit, type OfferSpec } from '../../core/procedure'
import { chancesOf } from '../../core/rehearse'
import { augmented, isVehicle } from '../character/attributes'
import { askPool, isMagician } from '../character/pools'
import { askSkill } from '../character/skills'
import { isOut, LEVEL_NAMES } from '../character/wounds'
import { askSkillTest, resultText, TN_FIELD } from '../checks/outcomes'
import { queueDefence } from '../combat/defence'
import { askCover, visibilityTerm } from '../combat/scene'
import type { Successes } from '../dice/success-test'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { spellOdds } from '../lab/spell-odds'
import { actionHint, askAction } from '../turn/actions'
import { drain, drainForecast, drainLevelOf, followsCastLevel } from './drain'
import { askSigns, notice } from './noticing'
import {
  elementalHit,
  feltBy,
  isDamaging,
  queueAftermath,
  resistedWith,
  resistSpell,
  takeEffect,
  tell,
  type Casting,
} from './spell-effect'
import { dropSpell } from './sustaining'

export const CAST = 'sr3.cast'
const ELEMENTAL_TN = 4
const OBJECTS: Choice<Term>[] = Object.entries({
  Natural: 3,
  'Low-tech': 5,
  'High-tech': 8,
  'Highly processed': 10,
}).map(([name, tn]) => ({ value: String(tn), label: `${name} (${tn})`, item: term('Object resistance', tn) }))

/** Whom or what the spell is aimed at, and what that makes of the target number. */
interface Aim {
  target: Sr3Character | null
  resists: boolean
  terms: MaybeTerm[]
}

function askAim(play: Sr3Play, form: Form, caster: Sr3Character, spell: Spell): Aim {
  const hostile = isDamaging(spell)
  const people = play.present.filter(({ id }) => id !== caster.id)
  const foe = people.find((each) => each.kind !== caster.kind && !isOut(each))
  const aimedAt = form.choice<Sr3Character | 'object' | 'area'>(
    'target',
    'Target',
    [
      ...named(hostile ? people : [caster, ...people]),
      ...(spell.kind === 'mana' ? [] : [{ value: 'object', label: 'An object', item: 'object' as const }]),
      { value: 'area', label: 'Anything else', item: 'area' },
    ],
    { initial: hostile ? foe?.id : caster.id },
  )
  const target = typeof aimedAt === 'string' ? null : aimedAt
  const isSelf = target?.id === caster.id
  const sight = isSelf ? [] : [visibilityTerm(play, caster), target && form.more(() => askCover(play, form, target))]
  const aim = (base: Term, resists = false): Aim => ({ target, resists, terms: [base, ...sight] })

  if (spell.kind === 'elemental') return aim(term('Elemental spell', ELEMENTAL_TN))
  const vehicle = target && isVehicle(target)
  if (vehicle && (spell.kind === 'mana' || spell.effect === 'stun')) {
    play.object(`${target.name} is a vehicle, which mana spells and Stun do not touch.`)
  }
  if (aimedAt === 'object' || vehicle)
    return aim(form.choice('object', 'Object', OBJECTS, { initial: vehicle ? '8' : null }))
  if (target && !isSelf && (hostile || form.toggle('resists', 'Unwilling', { initial: target.kind !== caster.kind }))) {
    const attribute = resistedWith(spell)
    return aim(term(`${target.name}’s ${ATTRIBUTES[attribute]}`, augmented(target.sheet, attribute).value), true)
  }
  return aim(term('Set by the GM', form.number('tn', 'Target number', TN_FIELD)))
}

/** Spells cast at once share one Complex Action, which the first of them pays for. */
function askTiming(play: Sr3Play, form: Form, caster: Sr3Character): { otherSpells: number; payAction: Commit } {
  const otherSpells = form.number('otherSpells', 'Other spells cast at once', { max: 9 })
  const shared = otherSpells > 0 && play.combatant(caster.id)?.state.phase.complexAction
  return { otherSpells, payAction: shared ? () => {} : askAction(play, caster, 'complex') }
}

function resolve(play: Sr3Play, casting: Casting, { target, resists }: Aim, rolled: string): void {
  const { casterId, spell, successes } = casting
  const attempt = `${play.character(casterId).name} casts ${spell.name}${target && resists ? ` at ${target.name}` : ''}`
  if (successes === 0) {
    tell(play, casting, `${attempt}: ${rolled}`, resists ? feltBy(casting, target) : undefined)
    return queueAftermath(play, casting, resists ? target : null)
  }
  if (target && resists) {
    play.say(`${attempt}: ${rolled}`)
    return play.queue(resistSpell, { ...casting, targetId: target.id })
  }
  if (target && spell.kind === 'elemental' && isDamaging(spell)) {
    play.say(`${attempt} at ${target.name}: ${rolled}`)
    queueDefence(play, elementalHit(casting, target.id))
  } else takeEffect(play, casting, successes)
  queueAftermath(play, casting, null)
}

const cast = step({
  id: CAST,
  state: characterState.extend({ spellId: idSchema.optional() }),
  ask(play, form, { characterId, spellId }) {
    const caster = play.character(characterId)
    form.heading(`${caster.name} casts`, 'Cast')
    const none = `${caster.name} has no spell on the sheet.`
    const known = form.choice('spell', 'Spell', named(caster.sheet.spells), { initial: spellId, none })
    const tooMany = `${caster.name} knows ${known.name} at Force ${known.force}.`
    const force = form.number('force', 'Force', { initial: known.force, min: 1, max: known.force, tooMany })
    const spell = { ...known, force }
    const hasLevel = isDamaging(spell) || followsCastLevel(spell)
    const level = hasLevel ? form.choice('level', 'Level', labelled(LEVEL_NAMES), { initial: 'M' }) : 'M'
    const aim = askAim(play, form, caster, spell)

    const skill = askSkill(play, form, caster, { name: 'Sorcery', linked: 'wil', subject: 'Spellcasting' })
    const concealments = play.rules.concealments.flatMap((ask) => ask(play, form, caster, skill.dice.amount) ?? [])
    const used = skill.dice.amount - sum(concealments.map(({ withheld }) => withheld))
    const reason = `Spell Pool dice cannot outnumber the Sorcery dice rolled: ${used}.`
    const pool = askPool(play, form, caster, 'spell', {
      limit: used < skill.poolLimit.dice ? { dice: used, reason } : skill.poolLimit,
    })
    const { otherSpells, payAction } = form.more(() => askTiming(play, form, caster))
    const bonusDice = form.more(() => form.number('bonus', 'Totem and focus dice', { min: -9, max: 99 }))
    const signs = askSigns(form, caster, spell, concealments)
    const watched = form.toggle('watched', 'Roll for who notices', { initial: concealments.length > 0 })
    const extraDice = [
      ...concealments.map(({ withheld, bonus }) => term('Withheld', -withheld, bonus.ruleId)),
      term('Spell Pool', pool.dice),
      term('Totem and focus dice', Math.max(bonusDice, 1 - used - pool.dice)),
    ]
    const { roll } = askSkillTest(play, form, caster, { skill, terms: aim.terms, extraDice })
    const castingWith = ({ successes, allOnes }: Pick<Successes, 'successes' | 'allOnes'>): Casting => {
      const casterId = caster.id
      const cost = { casterId, force, modifier: spell.drainModifier, otherSpells, allOnes, poolUsed: pool.dice }
      const casting = { casterId, targetId: aim.target?.id ?? null, spell, level, successes, signs, watched }
      return { ...casting, drain: { ...cost, ...drainLevelOf(spell, level) } }
    }
    const planned = castingWith({ successes: 1, allOnes: false })
    form.note(drainForecast(play, planned.drain))
    form.forecast(() => spellOdds(play, form, planned, aim.resists, chancesOf(form.tests[0])))
    if (!isMagician(caster)) play.object(`${caster.name} is not a magician.`)
    if (skill.defaulting) play.object(`${caster.name} has no Sorcery skill, and nobody may default to cast.`)

    return () => {
      const result = roll()
      payAction()
      pool.spend()
      resolve(play, castingWith(result), aim, resultText(result))
    }
  },
})

function castOffer(play: Sr3Play, caster: Sr3Character, key?: string): OfferSpec | false {
  const casts = isMagician(caster) && caster.sheet.spells.length > 0
  return casts && { label: 'Cast', hint: actionHint(play, caster, 'complex'), ...(key && { key }) }
}

export const castingProcedures: Sr3Procedure[] = [
  {
    steps: [cast, resistSpell, drain, notice],
    offers: {
      actor: (play, caster) => castOffer(play, caster, 'l'),
      character(play, caster) {
        const actorId = play.encounter?.activeId
        return caster.id !== actorId && castOffer(play, caster, actorId ? undefined : 'l')
      },
    },
  },
  { steps: [dropSpell], offers: {} },
]
