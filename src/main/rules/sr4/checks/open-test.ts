import { z } from 'zod'
import { idSchema, keyOf } from '@shared/schema'
import { ATTRIBUTES } from '@shared/systems/sr4/attributes'
import type { PoolRecipe } from '@shared/systems/sr4/status'
import { plural } from '@shared/text'
import { askTarget } from '../../campaign/targets'
import { explain, term } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import { characterState, type Commit } from '../../core/procedure'
import { skillNamed } from '../character/pools'
import { askTest } from '../dice/ask-test'
import { CRITICAL_SUCCESS, glitchSuffix, netHits, outcomeOf } from '../dice/pool-test'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { askExtendedTest } from './extended-test'
import { askRecipe, describeThresholds, nameOf, poolOf } from './recipe'
import { judge } from './verdict'

function askSuccessTest(play: Sr4Play, form: Form, roller: Sr4Character, recipe: PoolRecipe): Commit {
  const label = nameOf(roller, recipe)
  const needed = form.number('threshold', 'Threshold', { min: 1, max: 99 })
  const roll = askTest(play, form, roller, { label, terms: poolOf(play, roller, recipe), needed, winnable: true })
  form.note(describeThresholds(play.rules.edition.thresholds))
  return () => {
    const result = roll()
    play.say(`${roller.name}, ${label}: ${judge(play, result, needed)}`)
    // The threshold is the GM's to tell.
    if (roller.kind === 'pc') play.share(`${roller.name}, ${label}: ${outcomeOf(result)}`, [roller])
  }
}

function askOpposedTest(play: Sr4Play, form: Form, roller: Sr4Character, recipe: PoolRecipe): Commit {
  const label = nameOf(roller, recipe)
  const opponent = askTarget(play, form, roller, { key: 'opponent', label: 'Opponent' })
  const roll = askTest(play, form, roller, { label, terms: poolOf(play, roller, recipe), winnable: true })
  return () => {
    const result = roll()
    play.say(`${roller.name}, ${label} against ${opponent.name}: ${outcomeOf(result)}`)
    const first = { name: roller.name, label, attribute: recipe.attribute, hits: result.hits, burnt: !!result.burnt }
    play.queue(oppose, { characterId: opponent.id, first })
  }
}

const oppose = step({
  id: 'sr4.oppose',
  state: characterState.extend({
    first: z.object({
      name: z.string(),
      label: z.string(),
      attribute: keyOf(ATTRIBUTES),
      hits: z.int(),
      burnt: z.boolean(),
    }),
  }),
  ask(play, form, { characterId, first }) {
    const opponent = play.character(characterId)
    form.heading(`${opponent.name} opposes ${first.name}`, 'Roll')
    form.startAt = 'skill'
    form.note(`${first.name} has ${outcomeOf({ ...first, faces: [], glitch: false })} on ${first.label}.`)
    const recipe = askRecipe(form, opponent, {
      skillId: skillNamed(opponent, first.label)?.id,
      attribute: first.attribute,
    })
    const roll = askTest(play, form, opponent, {
      label: nameOf(opponent, recipe),
      terms: poolOf(play, opponent, recipe),
      needed: Math.max(1, first.hits),
      winnable: true,
    })
    return () => {
      const result = roll()
      const net = netHits(first, result)
      if (!first.burnt && !result.burnt)
        play.show('Net hits', explain(term(first.name, first.hits), term(opponent.name, -result.hits)))
      const [winner, loser] = net > 0 ? [first, opponent] : [opponent, first]
      const margin = `${plural(Math.abs(net), 'net hit')}${Math.abs(net) >= CRITICAL_SUCCESS ? ', a critical success' : ''}`
      const verdict =
        net === 0 ? `${first.name} and ${opponent.name} tie` : `${winner.name} beats ${loser.name} by ${margin}`
      play.say(`${first.label}: ${verdict}${result.glitch ? `${glitchSuffix(result)} for ${opponent.name}` : ''}`)
    }
  },
})

const KINDS = { success: askSuccessTest, opposed: askOpposedTest, extended: askExtendedTest }

const test = step({
  id: 'sr4.test',
  state: characterState.extend({ skillId: idSchema.optional(), attribute: keyOf(ATTRIBUTES).optional() }),
  ask(play, form, { characterId, ...start }) {
    const roller = play.character(characterId)
    form.heading(`${roller.name} makes a test`, 'Roll')
    if (!start.skillId) form.startAt = 'skill'
    const recipe = askRecipe(form, roller, start)
    const kind = form.choice('kind', 'Kind', labelled({ success: 'Success', opposed: 'Opposed', extended: 'Extended' }))
    return KINDS[kind](play, form, roller, recipe)
  },
})

export const openTest: Sr4Procedure = {
  steps: [test, oppose],
  offers: { character: () => ({ label: 'Test', key: 't' }) },
}
