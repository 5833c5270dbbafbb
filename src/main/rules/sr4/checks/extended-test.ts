import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import type { ExtendedTest, PoolRecipe } from '@shared/systems/sr4/status'
import { plural } from '@shared/text'
import { totalOfDice } from '../../core/dice'
import { atLeast, explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit, PanelSource } from '../../core/game'
import { characterState } from '../../core/procedure'
import { ruled } from '../../effects/ruled'
import { askTest } from '../dice/ask-test'
import { isCriticalGlitch, outcomeOf } from '../dice/pool-test'
import { step, type Sr4, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { RESULTS } from '../numbers/tests'
import { objectIfDown } from '../turn/actions'
import { describeThresholds, nameOf, poolOf } from './recipe'
import { shareRoll } from './verdict'

const taskState = characterState.extend({ taskId: idSchema })

function taskOf({ status }: Sr4Character, id: string): ExtendedTest {
  const task = status.extendedTests.find((each) => each.id === id)
  if (!task) throw new Refusal('That extended test is over.')
  return task
}

function forget({ status }: Sr4Character, id: string): void {
  status.extendedTests = status.extendedTests.filter((each) => each.id !== id)
}

function progressOf({ hits, threshold, rolls, rushed }: Omit<ExtendedTest, 'id'>): string {
  return `${hits} of ${plural(threshold, 'hit')} after ${plural(rolls, rushed ? 'half interval' : 'interval')}`
}

/** One interval's roll. A task is stored only while there is more to roll. */
function askInterval(
  play: Sr4Play,
  form: Form,
  roller: Sr4Character,
  task: Omit<ExtendedTest, 'id'> & { id?: string },
): Commit {
  if (task.id) objectIfDown(play, roller)
  const pool = poolOf(play, roller, task.recipe)
  const dice = explain(...pool).value
  const dwindles = task.limited && play.rules.edition.extendedLimit === 'dice'
  const roll = askTest(play, form, roller, {
    label: task.name,
    terms: [...pool, dwindles && term('Earlier rolls', -task.rolls)],
    rushed: task.rushed,
    needed: Math.max(1, task.threshold - task.hits),
  })
  return () => {
    const result = roll()
    const total = explain(term('So far', task.hits), term('This roll', result.hits))
    const values = { hits: result.hits, gathered: task.hits }
    const hits = play.show('Hits gathered', ruled(play, RESULTS.gathered, roller, total, { values }))
    const after = { ...task, id: task.id ?? play.newId(), recipe: { ...task.recipe }, hits, rolls: task.rolls + 1 }
    forget(roller, after.id)
    // The task's name may be the GM's own.
    shareRoll(play, roller, nameOf(roller, task.recipe), result)
    const tell = (verdict: string): void => play.say(`${roller.name}, ${task.name}: ${outcomeOf(result)}. ${verdict}`)
    if (isCriticalGlitch(result)) return tell('The work is ruined')
    if (hits >= task.threshold) return tell(`Done, with ${progressOf(after)}`)
    // Under either limit, a pool of n dice gets n rolls.
    if (task.limited && after.rolls >= dice) return tell(`No rolls are left, with ${progressOf(after)}`)
    roller.status.extendedTests.push(after)
    tell(`Now ${progressOf(after)}`)
    if (result.glitch) play.queue(setback, { characterId: roller.id, taskId: after.id })
  }
}

export function askExtendedTest(play: Sr4Play, form: Form, roller: Sr4Character, recipe: PoolRecipe): Commit {
  const { extendedThresholds, extendedLimit } = play.rules.edition
  const name = form.text('task', 'Task', { initial: nameOf(roller, recipe), required: true })
  const threshold = form.number('target', 'Threshold', { initial: extendedThresholds[1], min: 1, max: 200 })
  const limit = extendedLimit === 'dice' ? 'One die fewer on each further roll' : 'No more rolls than dice'
  const [rushed, limited] = form.more(() => [form.toggle('rushed', 'Rushed'), form.toggle('limited', limit)] as const)
  const commit = askInterval(play, form, roller, { name, recipe, threshold, rushed, limited, hits: 0, rolls: 0 })
  form.note(describeThresholds(extendedThresholds))
  return commit
}

const rollOn = step({
  id: 'sr4.extended-roll',
  state: taskState,
  ask(play, form, { characterId, taskId }) {
    const roller = play.character(characterId)
    const task = taskOf(roller, taskId)
    form.heading(`${roller.name} works on: ${task.name}`, 'Roll')
    form.note(`So far ${progressOf(task)}.`)
    return askInterval(play, form, roller, task)
  },
})

const setback = step({
  id: 'sr4.extended-setback',
  state: taskState,
  ask(play, form, { characterId, taskId }) {
    const roller = play.character(characterId)
    const task = taskOf(roller, taskId)
    form.heading(`${roller.name} glitches on ${task.name}`, 'Done')
    if (!form.toggle('costs', 'The glitch costs 1d6 gathered hits', { initial: true }))
      return () => play.say(`The GM lets ${roller.name} keep the hits on ${task.name}`)
    const roll = form.roll('dice', 'Hits lost', totalOfDice(1))
    return () => {
      const values = { lost: roll().total, gathered: task.hits }
      const kept = atLeast(explain(term('So far', task.hits), term('Glitch', -values.lost)), 0)
      task.hits = play.show('Hits gathered', ruled(play, RESULTS.setback, roller, kept, { values }))
      play.say(`${roller.name}, ${task.name}: set back to ${progressOf(task)}`)
    }
  },
})

const abandon = step({
  id: 'sr4.extended-abandon',
  state: taskState,
  ask(play, form, { characterId, taskId }) {
    const roller = play.character(characterId)
    form.heading(`${roller.name} gives up on ${taskOf(roller, taskId).name}`, 'Give up')
    return () => forget(roller, taskId)
  },
})

/** The panel offers these. */
export const extendedTestProcedures: Sr4Procedure[] = [
  { steps: [rollOn, setback], offers: {} },
  { steps: [abandon], offers: {} },
]

export const extendedTestPanels: PanelSource<Sr4> = {
  character: (_play, { id, status }) =>
    status.extendedTests.map((task) => {
      const params = { characterId: id, taskId: task.id }
      return {
        title: `Extended test: ${task.name}`,
        lines: [{ kind: 'text', text: `So far ${progressOf(task)}.` }],
        offers: [
          { procedure: rollOn.id, params, label: 'Roll the next interval' },
          { procedure: abandon.id, params, label: 'Give up', instant: true },
        ],
      }
    }),
}
