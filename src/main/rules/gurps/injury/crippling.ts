import { Refusal } from '@shared/model/result'
import { locationSchema } from '@shared/systems/gurps/body'
import { CRIPPLINGS } from '@shared/systems/gurps/combat'
import { plural } from '@shared/text'
import { totalOfDice } from '../../core/dice'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { characterState } from '../../core/procedure'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { nameOf } from './body'
import { askResistance } from './checks'
import { crippledParts, liftCrippling, regainFooting, settleRecovery } from './recovery'

export const HEALTH_MENU = 'Recover'

const DAYS_A_MONTH = 30

const partState = characterState.extend({ location: locationSchema })

const cripplingLength = step({
  id: 'gurps.crippling',
  state: partState,
  ask(play, form, { characterId, location }) {
    const character = play.character(characterId)
    const part = `${character.name}’s ${nameOf(character, location)}`
    form.heading(`How long ${part} stays crippled`, 'Roll')
    if (character.status.crippled[location] !== 'fresh') throw new Refusal('That is already settled.')
    const roll = askResistance(play, form, character, 'ht')
    const months = form.more(() => form.roll('months', 'Months, after a failure', totalOfDice(1)))
    return () => {
      const { success, critical } = roll()
      const length = success ? 'temporary' : critical ? 'permanent' : 'lasting'
      character.status.crippled[location] = length
      const wait = length === 'lasting' ? months().total : 0
      if (wait > 0) character.status.daysToMend[location] = wait * DAYS_A_MONTH
      play.say(`${part} is ${wait > 0 ? `crippled for ${plural(wait, 'month')}` : CRIPPLINGS[length]}`)
      settleRecovery(play, character)
    }
  },
})

/** Counts days off the parts that are crippled for months. */
export function askMending(play: GurpsPlay, form: Form, patient: GurpsCharacter, days: number): Commit[] {
  const { name, status } = patient
  const mending = Object.entries(status.daysToMend).filter(([location]) => status.crippled[location] === 'lasting')
  return mending.map(([location, wait]) => {
    const left = wait - days
    form.note(`${name}’s ${nameOf(patient, location)} ${left > 0 ? `will need ${plural(left, 'more day')}` : 'mends'}.`)
    return () => {
      if (left > 0) return void (status.daysToMend[location] = left)
      liftCrippling(play, patient, location)
      regainFooting(patient)
    }
  })
}

const mend = step({
  id: 'gurps.mend',
  state: partState,
  ask(play, form, { characterId, location }) {
    const character = play.character(characterId)
    form.heading(`${character.name}’s ${nameOf(character, location)} is no longer crippled`, 'Done')
    return () => liftCrippling(play, character, location)
  },
})

export const cripplingProcedures: GurpsProcedure[] = [
  {
    steps: [cripplingLength],
    offers: {
      character: (play, character) =>
        crippledParts(character)
          .filter(({ location }) => character.status.crippled[location] === 'fresh' && !character.status.dead)
          .map(({ location }) => ({
            label: `Roll for the crippled ${nameOf(character, location)}`,
            params: { location },
            ...(play.encounter && { group: HEALTH_MENU }),
          })),
    },
  },
  {
    steps: [mend],
    offers: {
      character: (_play, character) =>
        crippledParts(character).map(({ location }) => ({
          label: `The ${nameOf(character, location)} works again`,
          params: { location },
          instant: true,
          group: HEALTH_MENU,
        })),
    },
  },
]
