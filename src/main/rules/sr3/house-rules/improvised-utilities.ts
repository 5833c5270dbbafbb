import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import { idSchema, keyOf, nameSchema } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import { ATTACK_USES, PROGRAM_USES, type ProgramUse } from '@shared/systems/sr3/matrix'
import { runOf } from '../../campaign/matrix/icons'
import { explain, plus, term } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import { characterState } from '../../core/procedure'
import { ruleState } from '../../core/rule-state'
import { asTerm, ruled } from '../../effects/ruled'
import { askPool, poolLeft } from '../character/pools'
import { objectIfDown } from '../character/wounds'
import { houseRule, step, type Sr3Character, type Sr3Play } from '../kit'
import { activePrograms, loadedPrograms } from '../matrix/deck'
import { CRAFT } from '../numbers/house-rules'
import type { RunProgram } from '../slots'
import { askFreeAction } from '../turn/actions'

const ID = 'layflat.improvised-utilities'
const DICE_LABEL = 'Improvised'

/** Dice put in under a program's id raise that program. Any other id is a new utility. */
const runState = ruleState(
  ID,
  z.object({
    improvised: z
      .array(z.object({ id: idSchema, name: nameSchema, use: keyOf(PROGRAM_USES), dice: z.int().min(1) }))
      .default([]),
  }),
)

function improvisedBy({ status }: Sr3Character): ReturnType<typeof runState.read>['improvised'] {
  return status.run ? runState.read(status.run).improvised : []
}

function gainFrom(play: Sr3Play, decker: Sr3Character, poolDice: number): Term {
  const usual = term(DICE_LABEL, poolDice, ID)
  if (poolDice === 0) return usual
  return asTerm(DICE_LABEL, ruled(play, CRAFT.improvised, decker, explain(usual), { values: { poolDice } }))
}

function programsInRun(play: Sr3Play, decker: Sr3Character): RunProgram[] {
  const improvised = improvisedBy(decker)
  const loaded = loadedPrograms(decker)
  const raised = loaded.map((program) => {
    const dice = improvised.find(({ id }) => id === program.id)?.dice ?? 0
    return { ...program, rating: plus(program.rating, gainFrom(play, decker, dice)) }
  })
  const written = improvised
    .filter((each) => !loaded.some(({ id }) => id === each.id))
    .map(({ id, name, use, dice }) => ({
      id,
      name,
      use,
      level: 'M' as const,
      rating: explain(gainFrom(play, decker, dice)),
    }))
  return [...raised, ...written]
}

function askNewUtility(form: Form): { name: string; use: ProgramUse } {
  const disabled = 'An attack program cannot be written from scratch.'
  const uses = labelled(PROGRAM_USES).map((each) => (each.item in ATTACK_USES ? { ...each, disabled } : each))
  const use = form.choice('use', 'For', uses)
  return { use, name: form.text('name', 'Name', { required: true, initial: `Improvised ${PROGRAM_USES[use]}` }) }
}

const improvise = step({
  id: 'sr3.improvise',
  state: characterState,
  ask(play, form, { characterId }) {
    const decker = play.character(characterId)
    form.heading(`${decker.name} improvises`, 'Improvise')
    objectIfDown(play, decker)
    const run = runOf(decker)
    const known = activePrograms(play, decker).map((item) => ({
      value: item.id,
      label: `${item.name} ${item.rating.value}`,
      item,
    }))
    const program = form.choice<RunProgram | null>('program', 'Program', [
      ...known,
      { value: 'new', label: 'A new utility', item: null },
    ])
    const { name, use } = program ?? askNewUtility(form)
    const initial = Math.min(1, poolLeft(play, decker, 'hacking').value)
    const { dice } = askPool(play, form, decker, 'hacking', { initial })
    if (dice === 0) form.reject('pool', 'Improvising takes at least one die of Hacking Pool.')
    const putIn = improvisedBy(decker).find(({ id }) => id === program?.id)?.dice ?? 0
    const gain = gainFrom(play, decker, putIn + dice)
    const added = { ...gain, amount: gain.amount - gainFrom(play, decker, putIn).amount }
    const before = program && term('So far', program.rating.value)
    const rating = form.show('Rating for this run', explain(before, added))
    const payAction = play.combatant(decker.id) && askFreeAction(play, decker)
    return () => {
      payAction?.()
      const { improvised } = runState.edit(run)
      const earlier = improvised.find(({ id }) => id === program?.id)
      if (earlier) earlier.dice += dice
      else improvised.push({ id: program?.id ?? play.newId(), name, use, dice })
      play.say(`${decker.name} improvises: ${name} is at ${rating} until the run ends`)
    }
  },
})

export const improvisedUtilities = houseRule({
  id: ID,
  name: 'Improvised utilities',
  description:
    'As a Free Action during a Matrix run, a decker may put Hacking Pool dice into a program, one rating each, or into a new utility. Those dice stay out of the pool until the run ends, when every program reverts.',
  rulings: [
    'The first die makes a new utility at rating 1, and each further die adds 1.',
    'An attack program can be raised, but not written from scratch.',
  ],
  overlay: () => ({
    overrides: { programsInRun },
    adds: {
      procedures: [{ steps: [improvise], offers: {} }],
      runActions: [{ procedure: improvise.id, label: 'Improvise' }],
      poolHolds: [
        (decker, pool) =>
          pool === 'hacking' && term('Put into programs', -sum(improvisedBy(decker).map(({ dice }) => dice)), ID),
      ],
    },
  }),
})
