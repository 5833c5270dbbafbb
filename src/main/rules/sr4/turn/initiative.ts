import { initiativeProceduresFor } from '../../campaign/turn-procedures'
import { plusAbove } from '../../core/explain'
import { askOwnDice, askTest } from '../dice/ask-test'
import { glitchSuffix, poolTest, type Hits } from '../dice/pool-test'
import type { Sr4, Sr4Play } from '../kit'
import { initiativeAttribute, mustRoll, scoreOf, type Fighter } from './fighters'

function scored(play: Sr4Play, fighter: Fighter, roll: () => Hits): () => string {
  return () => {
    const { character, state } = fighter
    const result = roll()
    state.turn.roll = { initiative: initiativeAttribute(character).value, hits: result.hits, glitch: result.glitch }
    return `${play.show(`${character.name}: score`, scoreOf(fighter))}${glitchSuffix(result)}`
  }
}

export const initiativeProcedures = initiativeProceduresFor<Sr4>('sr4', {
  owes: mustRoll,
  askOne(play, form, fighter) {
    const { character } = fighter
    const roll = askTest(play, form, character, {
      label: 'Initiative',
      kind: 'initiative',
      terms: initiativeAttribute(character).steps,
    })
    return scored(play, fighter, roll)
  },
  askAmongOthers(play, form, fighter, prefix) {
    const { character } = fighter
    const [pool, key] = [initiativeAttribute(character), `${prefix}dice`]
    const own = askOwnDice(play, form, character, { label: 'Initiative', kind: 'initiative', terms: pool.steps }, key)
    const dice = own.length > 0 ? form.show(`${character.name}: dice pool`, plusAbove(0, pool, own)) : pool.value
    return scored(play, fighter, form.roll(key, character.name, poolTest(dice)))
  },
})
