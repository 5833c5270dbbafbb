import { z } from 'zod'
import { keyOf } from '@shared/schema'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr4/attributes'
import type { PoolRecipe } from '@shared/systems/sr4/status'
import { plural } from '@shared/text'
import { askTarget } from '../../campaign/targets'
import { explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import { characterState, type Commit } from '../../core/procedure'
import { SKILL_GROUPS } from '../character/skill-list'
import { askTest } from '../dice/ask-test'
import { CRITICAL_SUCCESS, glitchSuffix, netHits, outcomeOf } from '../dice/pool-test'
import { step, type Sr4Character, type Sr4Play } from '../kit'
import { askRecipe, nameOf, partnerNamed, poolOf } from './recipe'
import { shareRoll } from './verdict'

const MET_WITH_WILLPOWER = ['Intimidation', 'Leadership']

/** What the opponent's form starts on: Perception against stealth, and otherwise the same skill. */
function answerTo(
  opponent: Sr4Character,
  { label, attribute }: { label: string; attribute: Attribute },
): Partial<PoolRecipe> {
  if (Object.hasOwn(SKILL_GROUPS.Stealth ?? {}, label)) return { partner: partnerNamed(opponent, 'Perception') }
  return { partner: partnerNamed(opponent, label), attribute: MET_WITH_WILLPOWER.includes(label) ? 'wil' : attribute }
}

export function askOpposedTest(play: Sr4Play, form: Form, roller: Sr4Character, recipe: PoolRecipe): Commit {
  const label = nameOf(roller, recipe)
  const opponent = askTarget(play, form, roller, { key: 'opponent', label: 'Opponent' })
  const roll = askTest(play, form, roller, { label, terms: poolOf(play, roller, recipe), winnable: true })
  return () => {
    const result = roll()
    play.say(`${roller.name}, ${label} against ${opponent.name}: ${outcomeOf(result)}`)
    shareRoll(play, roller, label, result)
    const first = { name: roller.name, label, attribute: recipe.attribute, hits: result.hits, burnt: !!result.burnt }
    play.queue(oppose, { characterId: opponent.id, first })
  }
}

export const oppose = step({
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
    const recipe = askRecipe(form, opponent, answerTo(opponent, first))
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
