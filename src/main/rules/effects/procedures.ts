// What the GM does with effects by hand: actions, tables, conditions and resources.
import { z } from 'zod'
import { effectText } from '@shared/effects/describe'
import { parseFormula, partsOf } from '@shared/effects/formula'
import { isInMatrix } from '@shared/model/companions'
import { outcomeSchema, type EffectOf } from '@shared/model/effects'
import { valueAt } from '@shared/model/patches'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { sameName } from '@shared/text'
import { DICE_MENU } from '../campaign/dice-tray'
import { step, type CommonProcedure } from '../campaign/kit'
import { likeliestFirst } from '../campaign/targets'
import { named, type Form } from '../core/form'
import type { Commit, OfferSpec, Play } from '../core/game'
import { characterState } from '../core/procedure'
import { termsOf } from '../core/terms'
import { carried, itemValues, type Carried } from './carriers'
import { askOutcome, carryOut, endBorne, giveCondition, waitingOutcome } from './events'
import { needsForm } from './outcome-rolls'
import { poolNamed } from './pools'
import { resourcesOf, setResource } from './resources'
import { runOf, situationOf, subjectOf, type Run } from './run'
import { holds, numberFrom, orProblem, type Situation } from './scope'
import { itemOf } from './simple-outcomes'
import { timeLeft } from './time'

const MOST_LOOSE_ACTIONS = 3

const namedState = characterState.extend({ name: z.string() })

function find<Kind extends 'action' | 'table' | 'condition'>(
  play: Play,
  character: Character | null,
  kind: Kind,
  name: string,
): Carried<Kind> {
  const found = carried(play, character, kind).find(({ effect }) => (effect as { name: string }).name === name)
  if (!found) throw new Refusal(`“${name}” has been deleted or switched off.`)
  return found
}

/** What is spent before anything else is the price, and the GM must overrule to go without. */
function checkPrice(play: Play, run: Run, outcome: Run['outcomes'][number]): void {
  const [subject, situation] = [subjectOf(play, run, outcome), situationOf(play, run)]
  if (!subject || !holds(play, run.carrier, outcome.when, situation)) return
  if (outcome.do === 'use' && itemOf(subject, run)?.quantity === 0)
    play.raiseObjection(`${subject.name} has no ${run.carrier.name} left.`)
  if (outcome.do !== 'spend') return
  const { label, left } = poolNamed(play, subject, outcome.pool)
  const price = Math.floor(numberFrom(play, run.carrier, outcome.amount, situation))
  if (price > left)
    play.raiseObjection(`It costs ${price} ${label}, and ${subject.name} has ${left}.`, run.carrier.ruleId)
}

/** Puts the first roll on this form, if only the price comes before it. */
function askRun(play: Play, form: Form, run: Run): Commit {
  const paidUpTo = run.outcomes.findIndex((each) => !['spend', 'use'].includes(each.do) || needsForm(play, run, each))
  const price = paidUpTo < 0 ? run.outcomes : run.outcomes.slice(0, paidUpTo)
  for (const outcome of price) checkPrice(play, run, outcome)
  const [next, ...outcomes] = run.outcomes.slice(price.length)
  if (!next || !holds(play, run.carrier, next.when, situationOf(play, run)) || !needsForm(play, run, next))
    return () => carryOut(play, run)
  const rest = { ...run, outcomes }
  const first = askOutcome(play, form, rest, next)
  form.submitLabel = 'Roll'
  return () => {
    carryOut(play, { ...run, outcomes: price })
    carryOut(play, rest, first)
  }
}

function askAbout(play: Play, form: Form, character: Character, { about, outcomes }: EffectOf<'action'>): Situation {
  if (!about) return { character }
  if (about === 'character') {
    // What must be resisted, or hurts, starts on a foe.
    const isHostile = outcomes.some((each) => each.who === 'other' && ['roll', 'damage'].includes(each.do))
    const others = play.present.filter(({ id }) => id !== character.id)
    const stands = (each: Character): boolean => !play.game.isOut(play, each) && !isInMatrix(each)
    const choices = [...(isHostile ? likeliestFirst(others, character, stands) : named(others)), ...named([character])]
    return { character, other: form.choice('target', 'Target', choices) }
  }
  const label = play.game.vocabulary.lists[about]?.label ?? about
  const items = (valueAt(character.sheet, [about]) ?? []) as { id: string; name: string }[]
  const item = form.choice('picked', label, named(items), { none: `${character.name} has no ${label.toLowerCase()}.` })
  form.title += `, ${item.name}`
  const fields = Object.entries({ name: item.name, ...itemValues(play, about, item) })
  return { character, values: Object.fromEntries(fields.map(([field, value]) => [`picked.${field}`, value])) }
}

const action = step({
  id: 'effect.action',
  state: namedState,
  ask(play, form, { characterId, name }) {
    const character = play.character(characterId)
    const { carrier, effect } = find(play, character, 'action', name)
    form.heading(`${character.name}: ${name}`, 'Do it')
    if (play.game.isOut(play, character)) play.raiseObjection(`${character.name} is in no state to act.`)
    const situation = askAbout(play, form, character, effect)
    const { actionCosts } = play.game.vocabulary
    const pay =
      play.combatant(characterId) && Object.hasOwn(actionCosts, effect.cost)
        ? actionCosts[effect.cost]?.ask(play, form, character)
        : undefined
    const commit = orProblem(
      () => {
        if (!holds(play, carrier, effect.when, { character }))
          play.raiseObjection(`${name} needs ${effect.when}.`, carrier.ruleId)
        return askRun(play, form, runOf(carrier, effect.outcomes, situation, { title: name, isAsked: true }))
      },
      (problem): Commit => {
        throw new Refusal(`“${carrier.name}” cannot be worked out. ${problem}`)
      },
    )
    return () => {
      pay?.()
      commit()
    }
  },
})

function actionOffers(play: Play, character: Character): OfferSpec[] {
  const open = carried(play, character, 'action').filter(({ carrier, effect }) =>
    // One that fails is offered, so that its form can say why.
    orProblem(
      () => holds(play, carrier, effect.when, { character }),
      () => true,
    ),
  )
  const names = [...new Set(open.map(({ effect }) => effect.name))]
  return names.map((name) => ({
    label: name,
    params: { name },
    ...(names.length > MOST_LOOSE_ACTIONS && { group: 'Own actions' }),
  }))
}

const table = step({
  id: 'own.table',
  state: z.object({ name: z.string(), characterId: idSchema.optional() }),
  ask(play, form, { name, characterId }) {
    const character = characterId ? play.character(characterId) : null
    const { carrier } = find(play, character, 'table', name)
    form.heading(character ? `${character.name}: ${name}` : name, 'Roll')
    const run = runOf(
      carrier,
      [outcomeSchema.parse({ do: 'table', table: name })],
      { character },
      { title: name, isAsked: true },
    )
    return orProblem(
      () => askRun(play, form, run),
      (problem): Commit => {
        throw new Refusal(`“${carrier.name}” cannot be worked out. ${problem}`)
      },
    )
  },
})

const namesAnything = (text: string): boolean =>
  orProblem(
    () => partsOf(parseFormula(text)).some(({ kind }) => kind === 'name'),
    () => true,
  )

/** A table that does something to a character, or reads their sheet, is rolled from that character. */
function tableOffers(play: Play, character: Character | null, group: string): OfferSpec[] {
  return carried(play, character, 'table')
    .filter(({ carrier, effect }) => {
      const isPersonal =
        !carrier.ruleId || namesAnything(effect.plus) || effect.rows.some(({ outcomes }) => outcomes.length > 0)
      return effect.dice !== 'none' && isPersonal === !!character
    })
    .map(({ effect: { name, dice } }) => ({ label: name, hint: dice, params: { name }, group }))
}

const hasStrength = (condition: EffectOf<'condition'>): boolean =>
  /\bstrength\b/.test(JSON.stringify([condition.count, condition.effects]))

const give = step({
  id: 'own.condition',
  state: namedState,
  ask(play, form, { characterId, name }) {
    const character = play.character(characterId)
    const condition = find(play, character, 'condition', name)
    form.heading(`${character.name}: ${name}`, 'Give')
    const strength = hasStrength(condition.effect)
      ? form.number('strength', 'Strength', { initial: 1, min: -999, max: 999 })
      : 1
    return () => {
      play.log(`${effectText(termsOf(play.game), condition.effect)}.`, condition.carrier.ruleId)
      giveCondition(play, character, condition, { strength })
    }
  },
})

const end = step({
  id: 'effect.end',
  state: characterState.extend({ borneId: idSchema }),
  ask(play, form, { characterId, borneId }) {
    const character = play.character(characterId)
    const borne = character.borne.find(({ id }) => id === borneId)
    if (!borne) throw new Refusal('That has already ended.')
    form.heading(`${character.name}: ${borne.name} ends`, 'End')
    return () => endBorne(play, character, ({ id }) => id === borneId)
  },
})

const CONDITIONS_MENU = 'Effects'

function conditionOffers(play: Play, character: Character): OfferSpec[] {
  return carried(play, character, 'condition')
    .filter(({ carrier, effect }) => carrier.ruleId && !character.borne.some(({ name }) => sameName(name, effect.name)))
    .map(({ effect }) => ({
      label: effect.name,
      params: { name: effect.name },
      instant: !hasStrength(effect),
      group: CONDITIONS_MENU,
    }))
}

/** What has a source, such as a sustained spell, ends when that is dropped or dispelled. */
function endOffers(play: Play, character: Character): OfferSpec[] {
  return character.borne
    .filter(({ sourceId, giverId }) => sourceId === null || !play.records.characters[giverId ?? ''])
    .map((borne) => ({
      label: `End: ${borne.name}`,
      hint: timeLeft(play, borne),
      params: { borneId: borne.id },
      instant: true,
      group: CONDITIONS_MENU,
    }))
}

const adjust = step({
  id: 'effect.resource',
  state: namedState,
  ask(play, form, { characterId, name }) {
    const character = play.character(characterId)
    const resource = resourcesOf(play, character).find(({ effect }) => effect.name === name)
    if (!resource || resource.problem)
      throw new Refusal(`${character.name} has no ${name}. ${resource?.problem ?? ''}`.trim())
    const { left, size } = resource
    form.heading(`${character.name}: ${name}`, 'Apply')
    const spent = form.number('spent', 'Spend', {
      initial: Math.min(1, left),
      min: left - size,
      max: left,
      hint: `${left} of ${size} left. Less than 0 gives some back.`,
    })
    return () => {
      setResource(play, character, resource, left - spent)
      play.say(`${character.name} ${spent < 0 ? 'regains' : 'spends'} ${Math.abs(spent)} ${name}`)
    }
  },
})

export const effectProcedures: CommonProcedure[] = [
  { steps: [action, waitingOutcome as never], offers: { character: actionOffers } },
  {
    steps: [table],
    offers: {
      table: (play) => tableOffers(play, null, DICE_MENU),
      tools: (play) => tableOffers(play, null, 'Random tables'),
      character: (play, character) => tableOffers(play, character, 'Tables'),
    },
  },
  { steps: [end], offers: { character: endOffers } },
  { steps: [give], offers: { character: conditionOffers } },
  {
    steps: [adjust],
    offers: {
      character: (play, character) =>
        resourcesOf(play, character).map(({ effect: { name }, left, size }) => ({
          label: name,
          hint: `${left} of ${size}`,
          params: { name },
          group: CONDITIONS_MENU,
        })),
    },
  },
]
