// Who goes before whom.
import type { Explained } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { rollDice } from '../../core/dice'
import { plus } from '../../core/explain'
import { ranked, settleTies, type Contender } from '../../core/turn-order'
import { asTerm, granted, ruled } from '../../effects/ruled'
import { basicSpeed, score } from '../character/scores'
import type { GurpsCharacter, GurpsEncounter, GurpsPlay } from '../kit'
import { ORDER } from '../numbers/combat'

export function orderScore(play: GurpsPlay, character: GurpsCharacter): Explained {
  const rolled = play.combatant(character.id)?.state.orderRoll ?? null
  const speed = basicSpeed(play, character)
  const dice = rolled !== null && granted(play, ORDER.dice, character)
  const published = dice ? plus(speed, { ...asTerm(`Rolled on ${dice.value}d`, dice), amount: rolled }) : speed
  return ruled(play, ORDER.score, character, published, { values: { rolled: rolled ?? 0 } })
}

function placeOf(play: GurpsPlay, character: GurpsCharacter): [number, number] {
  return [orderScore(play, character).value, score(play, character, 'dx').value]
}

function contenders(play: GurpsPlay, encounter: GurpsEncounter): (Contender & { id: string })[] {
  return encounter.combatants.map(({ id, state }) => {
    const character = play.character(id)
    const keys = (state.place ?? placeOf(play, character)).map((key) => -key)
    return { id, name: character.name, keys, rollOff: state.rollOff }
  })
}

export function turnOrder(play: GurpsPlay, encounter: GurpsEncounter): string[] {
  return ranked(contenders(play, encounter)).map(({ id }) => id)
}

/** Rolls for whoever a rule says must, and fixes everyone's place until the next second. */
export function takePlaces(play: GurpsPlay, encounter: GurpsEncounter): void {
  for (const { id, state } of encounter.combatants) {
    const character = play.character(id)
    const dice = granted(play, ORDER.dice, character).value
    if (dice === 0) state.orderRoll = null
    else if (state.orderRoll === null) {
      state.orderRoll = sum(rollDice(play.d6, dice))
      play.show(`${character.name}: turn order`, orderScore(play, character))
    }
    const place = placeOf(play, character)
    if (place.join() !== state.place?.join()) state.place = place
  }
  settleTies(play, contenders(play, encounter))
}
