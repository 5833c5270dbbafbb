import { z } from 'zod'
import { isOut } from '../../injury/health'
import type { Runner } from './schema'
import { plural } from '@shared/text'
import { closeRanks, describeLead, frontToBack, MAX_LEAD } from '../../../campaign/chase/track'
import type { Seated } from '../../../campaign/scenes'
import { plus } from '../../../core/explain'
import { labelled, type Form } from '../../../core/form'
import type { Commit } from '../../../core/game'
import { askGmModifier, characterState } from '../../../core/procedure'
import { levelNow } from '../../character/abilities'
import { askSuccessRoll } from '../../dice/ask-roll'
import { wound } from '../../injury/direct'
import { step, type Gurps, type GurpsPlay } from '../../kit'
import { askChaseSkills } from './skills'
import { chaseOf, chaseState } from './state'

function runnerOf(play: GurpsPlay, id: string): Seated<Runner, Gurps> | undefined {
  const chase = chaseState.current(play)
  return chase ? frontToBack(play, chase).find(({ seat }) => seat.id === id) : undefined
}

function askNothing(form: Form): Commit {
  form.heading('That runner has left the chase', 'Carry on')
  return () => undefined
}

export const controlRoll = step({
  id: 'gurps.chase.control',
  state: characterState.extend({ cause: z.string() }),
  skip: (play, { characterId }) => !runnerOf(play, characterId) || isOut(play.character(characterId)),
  ask(play, form, { characterId, cause }) {
    const runner = runnerOf(play, characterId)
    if (!runner) return askNothing(form)
    const { seat, character } = runner
    form.heading(`${character.name} is losing control`, 'Roll')
    form.note(`${cause} calls for a Control Roll.`)
    const { control } = form.more(() => askChaseSkills(play, form, character, seat))
    const level = plus(levelNow(play, character, control), askGmModifier(form))
    const roll = askSuccessRoll(play, form, character, {
      label: `Control Roll: ${control.name}`,
      level,
      action: true,
      defence: true,
    })
    return () => {
      const result = roll()
      const seen = `${character.name} ${result.success ? 'keeps' : 'loses'} control`
      play.say(`${seen}: ${result.verdict}`)
      play.share(seen, [character])
      if (!result.success) play.queue(mishap, { characterId, critical: result.critical })
    }
  },
})

export const mishap = step({
  id: 'gurps.chase.mishap',
  state: characterState.extend({ critical: z.boolean() }),
  ask(play, form, { characterId, critical }) {
    const runner = runnerOf(play, characterId)
    if (!runner) return askNothing(form)
    const { seat, character } = runner
    const chase = chaseOf(play)
    form.heading(`${character.name}’s mishap`, 'Record')
    const speed = chase.speed ? `, at ${plural(chase.speed, 'yard')} a second` : ''
    form.note(`How bad it is rests with you${speed}.`)
    const what = form.text('what', 'What happens')
    const costs = labelled({ ground: 'Loses ground', out: 'Out of it', none: 'Only a scare' })
    const cost = form.choice('cost', 'The cost', costs, { initial: critical ? 'out' : 'ground' })
    const lost = cost === 'ground' ? form.number('lead', 'Lead lost', { min: 1, max: MAX_LEAD }) : 0
    const isHurt = form.toggle('hurt', `${character.name} is hurt`)
    return () => {
      if (isHurt) play.queue(wound, { characterId })
      const [front, next] = frontToBack(play, chase)
      // Outside a race, the pursuers catch up with whoever is in front and go no further.
      const furthest = chase.kind !== 'race' && front?.seat.id === seat.id && next ? next.seat.behind : Infinity
      seat.behind = Math.min(furthest, seat.behind + lost)
      if (cost === 'out') chase.runners = chase.runners.filter(({ id }) => id !== seat.id)
      closeRanks(play, chase)
      const told = { ground: 'loses ground', out: `is out of ${chase.name}`, none: 'has a scare' }[cost]
      play.announce(`${character.name} ${told}${what && ` (${what})`}. ${describeLead(play, chase)}`, chase.runners)
    }
  },
})
