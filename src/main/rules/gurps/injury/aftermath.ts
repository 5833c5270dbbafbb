import { explain, term } from '../../core/explain'
import type { Hook } from '../../core/game'
import { ruled } from '../../effects/ruled'
import { encumbrance } from '../character/load'
import { score } from '../character/scores'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { AFTERMATH } from '../numbers/fighting'
import { isOut } from './health'
import { loseFatigue } from './injure'
import { regainFooting } from './recovery'

/** A fight that is paused or still running keeps its fighters as they are. */
function isMidFight(play: GurpsPlay, { id }: GurpsCharacter): boolean {
  const isOn = (state: string): boolean => state === 'running' || state === 'paused'
  return play
    .all('encounters', ({ state }) => isOn(state))
    .some(({ combatants }) => combatants.some((each) => each.id === id))
}

/** For a stun that no fight's end will clear: one taken outside a fight, or carried out of it. */
export const shakeOffStuns: Hook<Gurps> = (play) => () => {
  for (const character of play.all('characters', ({ status }) => status.stunned || status.disarmed)) {
    if (isMidFight(play, character)) continue
    if (character.status.stunned && !isOut(character)) play.log(`${character.name} is no longer stunned.`)
    regainFooting(character)
  }
}

const TIRING_SECONDS = 10

/** What has no FP, such as a machine, does not tire. */
export function tireAfterFight(play: GurpsPlay, character: GurpsCharacter, seconds: number): void {
  if (isOut(character) || character.extraIn || score(play, character, 'fp').value <= 0) return
  const { level, label } = encumbrance(play, character)
  const usual =
    seconds > TIRING_SECONDS ? explain(term(`Over ${TIRING_SECONDS} seconds`, 1), term(label, level)) : explain()
  const cost = ruled(play, AFTERMATH.fatigue, character, usual, { values: { seconds } })
  if (cost.value > 0) loseFatigue(play, character, play.show(`${character.name}: FP for the fight`, cost))
}
