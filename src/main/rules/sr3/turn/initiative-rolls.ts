import { Refusal } from '@shared/result'
import type { Form } from '../../core/form'
import { characterState, noState, type Commit } from '../../core/procedure'
import type { Fighter } from '../combat/slots'
import { step, type Sr3Play, type Sr3Procedure } from '../kit'
import { advance, fighterOf, fightersOf, owesInitiative, runningFight, seatedFighter } from './order'

function unrolled(play: Sr3Play, kind: 'pc' | 'npc'): Fighter[] {
  return fightersOf(play).filter((fighter) => owesInitiative(fighter) && fighter.character.kind === kind)
}

function askInitiative(play: Sr3Play, form: Form, fighters: Fighter[]): Commit {
  const encounter = runningFight(play)
  const { initiative } = play.rules
  const rolls = fighters.map((fighter) => {
    const key = fighters.length > 1 ? `${fighter.character.id}.` : ''
    return { fighter, roll: initiative.askRoll(play, form, fighter, key) }
  })
  return () => {
    const results = rolls.map(({ fighter, roll }) => {
      fighter.state.turn.initiative = roll()
      const { explained, text } = initiative.score(play, fighter)
      fighter.state.turn.firstScore = explained.value
      return `${fighter.character.name} (${text ?? explained.value})`
    })
    play.say(`Initiative: ${results.join(', ')}`)
    advance(play, encounter)
  }
}

const rollOne = step({
  id: 'sr3.initiative',
  state: characterState,
  ask(play, form, { characterId }) {
    const fighter = seatedFighter(play, characterId)
    form.heading(`${fighter.character.name}: initiative`, 'Roll')
    if (fighter.character.kind === 'pc') form.startAt = 'dice'
    if (!owesInitiative(fighter)) throw new Refusal(`${fighter.character.name} has no initiative to roll this turn.`)
    return askInitiative(play, form, [fighter])
  },
})

const rollNpcs = step({
  id: 'sr3.npc-initiative',
  state: noState,
  ask(play, form) {
    form.heading('NPC initiative', 'Roll')
    const fighters = unrolled(play, 'npc')
    if (fighters.length === 0) throw new Refusal('Every NPC has rolled initiative.')
    return askInitiative(play, form, fighters)
  },
})

export const initiativeProcedures: Sr3Procedure[] = [
  {
    steps: [rollNpcs],
    offers: {
      turn: (play) =>
        unrolled(play, 'npc').length > 0 && { label: 'Roll NPC initiative', key: 'i', instant: true, primary: true },
    },
  },
  {
    steps: [rollOne],
    offers: {
      turn(play) {
        const next = unrolled(play, 'pc')[0]?.character
        return next && { label: 'Player’s initiative', key: 'p', params: { characterId: next.id } }
      },
      row(play, { id }) {
        const fighter = fighterOf(play, id)
        return fighter && owesInitiative(fighter) && { label: 'Initiative' }
      },
    },
  },
]
