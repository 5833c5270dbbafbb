import { z } from 'zod'
import { keysOf } from '@shared/systems/gurps/body'
import { POSTURES } from '@shared/systems/gurps/combat'
import { ALL_OUT_DEFENCES, MANEUVERS } from '@shared/systems/gurps/fight'
import { measure } from '../../campaign/floor/measure'
import { askTarget } from '../../campaign/targets'
import { labelled, named } from '../../core/form'
import type { OfferSpec } from '../../core/game'
import { characterState } from '../../core/procedure'
import { currentMove } from '../combat/figures'
import { rangedWeaponsOf, usualRangedWeapon } from '../combat/usual-weapon'
import { face } from '../floor/arcs'
import { drawLine } from '../floor/line-of-fire'
import { canStand, objectIfHandless } from '../injury/limbs'
import { step, type GurpsProcedure } from '../kit'
import { askManeuver, mayManeuver } from './maneuver'

export const MANEUVER_MENU = 'Maneuver'
const MOST_EVALUATION = 3

const plain = step({
  id: 'gurps.maneuver',
  state: characterState.extend({ maneuver: z.enum(['do-nothing', 'move', 'ready', 'concentrate', 'wait']) }),
  ask(play, form, { characterId, maneuver }) {
    const character = play.character(characterId)
    form.heading(`${character.name}: ${MANEUVERS[maneuver]}`, 'Done')
    if (maneuver === 'move') form.show('Move, in yards', currentMove(play, character))
    const take = askManeuver(play, character, maneuver)
    return () => {
      take()
      if (maneuver === 'ready') character.status.disarmed = false
    }
  },
})

const changePosture = step({
  id: 'gurps.change-posture',
  state: characterState.extend({ posture: z.enum(keysOf(POSTURES)) }),
  ask(play, form, { characterId, posture }) {
    const character = play.character(characterId)
    form.heading(`${character.name} is now ${POSTURES[posture].toLowerCase()}`, 'Done')
    if (posture === 'standing' && !canStand(character))
      play.raiseObjection(`${character.name} cannot stand unaided on a crippled leg or foot.`)
    const take = askManeuver(play, character, 'change-posture')
    return () => {
      take()
      character.status.posture = posture
    }
  },
})

const allOutDefence = step({
  id: 'gurps.all-out-defence',
  state: characterState,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name}: All-Out Defence`, 'Defend')
    const option = form.choice('option', 'Until the next turn', labelled(ALL_OUT_DEFENCES))
    const take = askManeuver(play, character, 'all-out-defence', option === 'dodge' ? { pace: 'half' } : {})
    return () => {
      take()
      const turn = play.combatant(characterId)?.state.turn
      if (turn) turn.allOutDefence = option
      play.say(`${form.title} (${ALL_OUT_DEFENCES[option]})`)
    }
  },
})

const aim = step({
  id: 'gurps.aim',
  state: characterState,
  ask(play, form, { characterId }) {
    const [shooter, state] = [play.character(characterId), play.combatant(characterId)?.state]
    form.heading(`${shooter.name} aims`, 'Aim')
    const last = state?.aim ?? state?.lastAttack
    const target = askTarget(play, form, shooter, { lastId: last?.targetId })
    const weapon = form.choice('weapon', 'Weapon', named(rangedWeaponsOf(shooter)), {
      initial: usualRangedWeapon(play, shooter)?.id,
    })
    const continues = state?.aim?.targetId === target.id && state.aim.weaponId === weapon.id
    const seconds = 1 + (continues ? (state.aim?.seconds ?? 0) : 0)
    objectIfHandless(play, shooter, weapon)
    const measured = measure(play, shooter, target)
    if (measured) drawLine(form, measured)
    if (measured?.isBlocked) play.raiseObjection(`A wall is between ${shooter.name} and ${target.name}.`)
    const take = askManeuver(play, shooter, 'aim')
    return () => {
      take()
      if (measured) face(play, shooter, measured.to)
      if (state) state.aim = { targetId: target.id, weaponId: weapon.id, seconds }
      play.say(`${shooter.name} has aimed at ${target.name} for ${seconds} s`)
    }
  },
})

const evaluate = step({
  id: 'gurps.evaluate',
  state: characterState,
  ask(play, form, { characterId }) {
    const [character, state] = [play.character(characterId), play.combatant(characterId)?.state]
    form.heading(`${character.name} evaluates`, 'Evaluate')
    const target = askTarget(play, form, character, { lastId: (state?.evaluate ?? state?.lastAttack)?.targetId })
    const turns = Math.min(MOST_EVALUATION, 1 + (state?.evaluate?.targetId === target.id ? state.evaluate.turns : 0))
    const take = askManeuver(play, character, 'evaluate')
    return () => {
      take()
      if (state) state.evaluate = { targetId: target.id, turns }
      play.say(`${character.name} sizes up ${target.name}: +${turns}`)
    }
  },
})

function instantly(label: string, params: OfferSpec['params']): OfferSpec {
  return { label, params, instant: true, group: MANEUVER_MENU }
}

export const maneuverProcedures: GurpsProcedure[] = [
  {
    steps: [aim],
    offers: {
      actor: (play, actor) =>
        mayManeuver(play, actor) && rangedWeaponsOf(actor).length > 0 && { label: 'Aim', key: 'z' },
    },
  },
  {
    steps: [allOutDefence],
    offers: { actor: (play, actor) => mayManeuver(play, actor) && { label: 'All-Out Defence', key: 'd' } },
  },
  {
    steps: [plain],
    offers: {
      actor: (play, actor) =>
        mayManeuver(play, actor) &&
        (['move', 'ready', 'concentrate', 'wait', 'do-nothing'] as const).map((maneuver) =>
          maneuver === 'ready' && actor.status.disarmed
            ? { label: 'Ready the dropped weapon', params: { maneuver }, instant: true }
            : instantly(MANEUVERS[maneuver], { maneuver }),
        ),
    },
  },
  {
    steps: [changePosture],
    offers: {
      actor: (play, actor) =>
        mayManeuver(play, actor) &&
        keysOf(POSTURES)
          .filter((posture) => posture !== actor.status.posture)
          .map((posture) => instantly(`Change Posture: ${POSTURES[posture].toLowerCase()}`, { posture })),
    },
  },
  {
    steps: [evaluate],
    offers: { actor: (play, actor) => mayManeuver(play, actor) && { label: 'Evaluate', group: MANEUVER_MENU } },
  },
]
