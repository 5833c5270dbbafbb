import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import { isPlayerCharacter } from '@shared/model/lookups'
import type { Character, PreRoll } from '@shared/model/records'
import { idSchema } from '@shared/model/schema'
import type { DiceTest } from '../core/dice'
import { named, type Choice, type Form } from '../core/form'
import type { Roll } from '../core/form/rolls'
import type { GameTypes, Play, Procedure } from '../core/game'
import { kitFor } from '../core/kit'
import { askGmModifier } from '../core/procedure'
import { requireParty } from './party'
import { markUsed, queueOf } from './pre-rolls/queue'

export const SECRET_CHECK = 'secret-check'

/** One character's part in a secret check. */
export interface SecretRoll<Result> {
  test: DiceTest<Result>
  /** The skill level or number of dice, for the queue's history. */
  level: number
  /** For a game whose pre-rolls are whole 3d6 totals. Otherwise the test draws single dice from the queue. */
  fromPreRoll?(roll: PreRoll): Result
  /** The result in a few words. It runs in the commit, and may write more to the journal. */
  report(result: Result): string
}

export interface SecretCheck<G extends GameTypes, Result> {
  name: string
  /** Shows the character's numbers. Null for one who cannot make this check. */
  prepare(character: Character<G>, modifier: Term): SecretRoll<Result> | null
}

/** Returns the roll, and the pre-rolls that it will have used once it is made. */
function askRoll<G extends GameTypes, Result>(
  play: Play<G>,
  form: Form,
  character: Character<G>,
  { test, fromPreRoll }: SecretRoll<Result>,
  queue: PreRoll[],
): { roll: Roll<Result>; used: PreRoll[] } {
  const ruleId = play.ruleBehind('preRolls')
  if (queue.length === 0) {
    if (ruleId && character.playerId)
      form.note(`${character.name}’s player has no pre-rolls left, so this is rolled live.`, ruleId)
    return { roll: form.roll(`${character.id}.dice`, character.name, test), used: [] }
  }
  const odds = form.use === 'preview' ? test.odds : null
  const chances = typeof odds === 'function' ? odds().text : odds
  form.note(`${character.name}: ${test.summary}, from the queue.${chances ? ` ${chances}` : ''}`, ruleId)
  if (fromPreRoll) {
    const next = queue.shift() as PreRoll
    return { roll: form.supplied(character.name, test, 'pre-roll', () => fromPreRoll(next)), used: [next] }
  }
  const used: PreRoll[] = []
  const roll = form.supplied(character.name, test, 'pre-roll', () => {
    let live = 0
    const result = test.roll(() => {
      const next = queue.shift()
      if (next) used.push(next)
      else live++
      return next?.total ?? play.d6()
    })
    if (live > 0) play.log(`The queue ran out, so ${live} of ${character.name}’s dice were rolled live.`, ruleId)
    return result
  })
  return { roll, used }
}

/**
 * A check that the GM makes unseen for one character or the whole party, from their players' pre-rolls if there are
 * any. `askCheck` picks the check with `choose`, and may ask for things such as a target number.
 */
export function secretCheck<G extends GameTypes, Result>(
  askCheck: (play: Play<G>, form: Form, choose: <Item>(choices: Choice<Item>[]) => Item) => SecretCheck<G, Result>,
): Procedure<G> {
  const ask = kitFor<G>().step({
    id: SECRET_CHECK,
    state: z.object({ characterId: idSchema.optional() }),
    ask(play, form, { characterId }) {
      form.heading('Secret check', 'Check')
      requireParty(play)
      const check = askCheck(play, form, (choices) => form.choice('check', 'Check', choices))
      const modifier = askGmModifier(form)
      const initial = characterId ? [characterId] : play.attending.map(({ id }) => id)
      const characters = form.many('characters', 'For', named(play.party), { initial, required: true })
      // One list for each player, since a player may have two characters.
      const queues = new Map(
        characters.map(({ playerId }) => [playerId, play.rules.preRolls ? queueOf(play, playerId) : []]),
      )
      const commits = characters.map((character) => {
        const isOut = play.game.isOut(play, character)
        const prepared = isOut ? null : check.prepare(character, modifier)
        if (!prepared) {
          form.note(`${character.name} ${isOut ? 'is down, and ' : ''}cannot make this check.`)
          return () => `${character.name}: no roll`
        }
        const { roll, used } = askRoll(play, form, character, prepared, queues.get(character.playerId) ?? [])
        return () => {
          const result = prepared.report(roll())
          for (const each of used) markUsed(play, each, character, { check: check.name, level: prepared.level, result })
          return `${character.name}: ${result}`
        }
      })
      return () => play.say(`Secret ${check.name} check. ${commits.map((commit) => commit()).join('; ')}`)
    },
  })
  const offer = { label: 'Secret check', key: 'c' }
  return {
    steps: [ask],
    offers: {
      table: () => offer,
      'pre-rolls': () => offer,
      character: (_play, character) => isPlayerCharacter(character) && { label: offer.label },
    },
  }
}
