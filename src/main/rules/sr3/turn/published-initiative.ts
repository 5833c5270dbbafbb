import type { Explained } from '@shared/model/explanation'
import { plural } from '@shared/text'
import { fightersOf } from '../../campaign/fighters'
import { metresGone } from '../../campaign/spirits/planes'
import { totalOfDice } from '../../core/dice'
import { becomes, explain, plus, term } from '../../core/explain'
import { askGmModifier } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { asTerm, ruled } from '../../effects/ruled'
import { initiativeDice, initiativeReaction, naturalReaction } from '../character/attributes'
import { injuryTerm } from '../character/wounds'
import type { Sr3Play } from '../kit'
import { INITIATIVE, PASSES } from '../numbers/combat'
import { figure } from '../numbers/figure'
import type { Fighter, Initiative } from '../slots'
import { planeOf } from '../spirits/force'
import { queueSurpriseTest } from './surprise'

export const PLANE_BONUS = { physical: 0, manifest: 10, astral: 20 }

function score(play: Sr3Play, { character, state }: Fighter): Explained {
  const passesGone = Math.max(0, (play.encounter?.fight.pass ?? 0) - 1)
  const now = explain(
    term('Reaction and dice', state.turn.initiative ?? 0),
    injuryTerm(play, character, -1),
    figure(play, character, PASSES.cost, 'Passes gone', -passesGone),
  )
  return { ...now, name: INITIATIVE.initiative.name }
}

export const publishedInitiative: Initiative = {
  id: 'published',
  unit: 'Initiative',
  askRoll(play, form, { character }, key) {
    const plane = planeOf(character)
    const modifier = askGmModifier(form, `${key}modifier`)
    const roll = form.roll(`${key}dice`, `${character.name}: initiative`, totalOfDice(initiativeDice(play, character)))
    const scoreWith = (rolled: number): Explained => {
      const published = explain(
        asTerm('Reaction', initiativeReaction(play, character)),
        term(plane === 'astral' ? 'Astral' : 'Manifest', PLANE_BONUS[plane]),
        term('Dice', rolled),
        modifier,
      )
      return ruled(play, INITIATIVE.initiative, character, published, { form, key: `${key}dice`, values: { rolled } })
    }
    // Puts any box or resource on the form, ahead of the dice.
    scoreWith(0)
    return () => {
      const rolled = scoreWith(roll().total)
      play.show(`${character.name}: score`, plus(rolled, injuryTerm(play, character, -1)))
      return rolled.value
    }
  },
  ambush: (play, ambushers, victims) => queueSurpriseTest(play, ambushers, victims),
  score: (play, fighter) => ({ label: 'Initiative', explained: score(play, fighter) }),
  orderKeys: (play, fighter) => [
    -score(play, fighter).value,
    -fighter.state.turn.firstScore,
    -initiativeReaction(play, fighter.character).value,
    -naturalReaction(fighter.character).value,
  ],
  movement(play, { character, state }, perTurn) {
    const perPass = constantTerm(play, PASSES.cost).amount
    const passes = Math.max(1, ...fightersOf(play).map((each) => Math.ceil(each.state.turn.firstScore / perPass)))
    const allowed = becomes(
      perTurn,
      Math.ceil(perTurn.value / passes),
      `÷ ${plural(passes, 'pass', 'passes')}, rounded up`,
    )
    return { allowed, used: metresGone(character, state.pass) }
  },
  // Actions are free, and wounds and passes are read straight into the score.
  price: () => ({}),
  pay() {},
  idle() {},
  wounded() {},
  endPass() {},
  chips: () => [],
}
