import type { Explained } from '@shared/explanation'
import { totalOfDice } from '../../core/dice'
import { explain, plus, term } from '../../core/explain'
import { askGmModifier } from '../../core/procedure'
import { naturalReaction, reaction } from '../character/attributes'
import { injuryModifier } from '../character/wounds'
import type { Fighter, Initiative } from '../combat/slots'
import type { Sr3Play } from '../kit'

const LOST_PER_PASS = 10

function score(play: Sr3Play, { character, state }: Fighter): Explained {
  const passesGone = Math.max(0, (play.encounter?.fight.pass ?? 0) - 1)
  return explain(
    term('Reaction and dice', state.turn.initiative ?? 0),
    term('Injuries', -injuryModifier(character)),
    term('Passes gone', -LOST_PER_PASS * passesGone),
  )
}

export const publishedInitiative: Initiative = {
  id: 'published',
  askRoll(play, form, { character }, key) {
    const modifier = askGmModifier(form, `${key}modifier`)
    const roll = form.roll(`${key}dice`, `${character.name}: initiative`, totalOfDice(character.sheet.initiativeDice))
    return () => {
      const rolled = explain(term('Reaction', reaction(character).value), term('Dice', roll().total), modifier)
      play.show(`${character.name}: score`, plus(rolled, term('Injuries', -injuryModifier(character))))
      return rolled.value
    }
  },
  score: (play, fighter) => ({ label: 'Initiative', explained: score(play, fighter) }),
  orderKeys: (play, fighter) => [
    -score(play, fighter).value,
    -fighter.state.turn.firstScore,
    -reaction(fighter.character).value,
    -naturalReaction(fighter.character).value,
  ],
  // Actions are free, and wounds and passes are read straight into the score.
  price: () => ({}),
  pay() {},
  idle() {},
  wounded() {},
  endPass() {},
  chips: () => [],
}
