import type { Explained } from '@shared/model/explanation'
import { plus, term } from '../../core/explain'
import { askGmModifier, characterState } from '../../core/procedure'
import { askSuccessRoll } from '../dice/ask-roll'
import type { SuccessRoll } from '../dice/success-roll'
import { askReach } from '../floor/reach'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { contestOdds } from '../odds/contest-odds'
import { askManeuver, mayManeuver } from '../turn/maneuver'
import { MANEUVER_MENU } from '../turn/maneuvers'
import { askOpponent, keepAnswers } from './attack-form'
import { askWeapon, inPosture } from './melee'
import { meleeWeaponsOf, standingTerms, weaponSkill } from './skills'

/** The penalty to defend, in twos. */
const WIDEST_OPENING = '−5 or worse'
const OPENINGS = ['No opening', '−1 or −2', '−3 or −4', WIDEST_OPENING]

/** A feint is resisted with the best of DX and every melee skill. */
function resistance(play: GurpsPlay, foe: GurpsCharacter): Explained {
  return meleeWeaponsOf(play, foe)
    .map((weapon) => weaponSkill(play, foe, weapon))
    .reduce((best, each) => (each.value > best.value ? each : best))
}

function feintPenalty(attempt: SuccessRoll, answer: SuccessRoll): number {
  return attempt.success ? Math.max(0, attempt.margin - (answer.success ? answer.margin : 0)) : 0
}

const feint = step({
  id: 'gurps.feint',
  state: characterState,
  ask(play, form, params) {
    const feinter = play.character(params.characterId)
    form.heading(`${feinter.name} feints`, 'Roll')
    const foe = askOpponent(play, form, feinter, params)
    const weapon = askWeapon(play, form, feinter, foe)
    const reach = askReach(play, form, feinter, foe, weapon)
    const allOut = form.toggle('allOut', 'All-Out Attack: feint, then attack at once')
    const level = plus(
      inPosture(play, feinter, weapon),
      reach.toHit,
      ...standingTerms(play, feinter, 'dx'),
      askGmModifier(form),
    )
    const own = askSuccessRoll(play, form, feinter, { label: 'Feint', kind: 'melee', level, action: true, other: foe })
    const against = plus(resistance(play, foe), askGmModifier(form, 'foeModifier', 'Foe’s modifier'))
    const resisted = askSuccessRoll(play, form, foe, {
      label: `${foe.name} resists`,
      level: against,
      key: 'foeDice',
      other: feinter,
      defence: true,
    })
    const take = askManeuver(play, feinter, allOut ? 'all-out-attack' : 'feint')
    form.forecast(() =>
      contestOdds(
        form,
        'This feint',
        OPENINGS,
        (attempt, answer) => OPENINGS[Math.ceil(feintPenalty(attempt, answer) / 2)] ?? WIDEST_OPENING,
      ),
    )

    return () => {
      const penalty = feintPenalty(own(), resisted())
      take()
      reach.turn?.()
      const state = play.combatant(feinter.id)?.state
      const until = (state?.lastRound ?? 0) + (allOut ? 0 : 1)
      if (state) state.feint = penalty > 0 ? { targetId: foe.id, term: term('Feint', -penalty), until } : null
      if (state && allOut) state.turn.followUp = { label: 'All-Out Attack, feint', penalty: 0, dual: null }
      if (allOut) keepAnswers(state, form, 'feint', { target: foe.id, weapon: weapon.id })
      play.say(`${feinter.name} feints at ${foe.name}: ${penalty > 0 ? `−${penalty} to defend` : 'no opening'}`)
    }
  },
})

export const feintProcedure: GurpsProcedure = {
  steps: [feint],
  offers: { actor: (play, actor) => mayManeuver(play, actor) && { label: 'Feint', group: MANEUVER_MENU } },
}
