import { Refusal } from '@shared/result'
import { characterState, noState } from '../../core/procedure'
import { askTest } from '../dice/ask-test'
import { glitchSuffix, poolTest, type Hits } from '../dice/pool-test'
import { step, type Sr4Play, type Sr4Procedure } from '../kit'
import {
  allFighters,
  findFighter,
  initiativeAttribute,
  mustRoll,
  requireFighter,
  scoreOf,
  type Fighter,
} from './fighters'
import { advance } from './order'

function enterRolls(play: Sr4Play, rolls: { fighter: Fighter; roll(): Hits }[]): void {
  const scores = rolls.map(({ fighter, roll }) => {
    const { character, state } = fighter
    const result = roll()
    state.turn.roll = { initiative: initiativeAttribute(character).value, hits: result.hits, glitch: result.glitch }
    return `${character.name} (${play.show(`${character.name}: score`, scoreOf(fighter))}${glitchSuffix(result)})`
  })
  play.say(`Initiative: ${scores.join(', ')}`)
  if (play.encounter) advance(play, play.encounter)
}

function yetToRoll(play: Sr4Play, kind: 'pc' | 'npc'): Fighter[] {
  return allFighters(play).filter((fighter) => fighter.character.kind === kind && mustRoll(fighter))
}

const rollOne = step({
  id: 'sr4.initiative',
  state: characterState,
  ask(play, form, { characterId }) {
    const fighter = requireFighter(play, characterId)
    const { character } = fighter
    form.heading(`${character.name}: initiative`, 'Roll')
    if (!mustRoll(fighter)) throw new Refusal(`${character.name} does not roll initiative again this turn.`)
    const roll = askTest(play, form, character, { label: 'Initiative', terms: initiativeAttribute(character).steps })
    return () => enterRolls(play, [{ fighter, roll }])
  },
})

const rollNpcs = step({
  id: 'sr4.npc-initiative',
  state: noState,
  ask(play, form) {
    form.heading('NPC initiative', 'Roll')
    const rolls = yetToRoll(play, 'npc').map((fighter) => {
      const { id, name } = fighter.character
      return { fighter, roll: form.roll(`${id}.dice`, name, poolTest(initiativeAttribute(fighter.character).value)) }
    })
    if (rolls.length === 0) throw new Refusal('No NPC has initiative left to roll.')
    return () => enterRolls(play, rolls)
  },
})

export const initiativeProcedures: Sr4Procedure[] = [
  {
    steps: [rollNpcs],
    offers: {
      turn: (play) =>
        yetToRoll(play, 'npc')[0] && { label: 'Roll NPC initiative', key: 'i', instant: true, primary: true },
    },
  },
  {
    steps: [rollOne],
    offers: {
      turn: (play) =>
        yetToRoll(play, 'pc')
          .slice(0, 1)
          .map(({ character }) => ({ label: 'Player’s initiative', key: 'p', params: { characterId: character.id } })),
      row: (play, { id }) => [findFighter(play, id) ?? []].flat().some(mustRoll) && { label: 'Initiative' },
    },
  },
]
