import { Refusal } from '@shared/model/result'
import { plural } from '@shared/text'
import { fighterOf, seatedFighter } from '../../../campaign/fighters'
import { firstInSight } from '../../../campaign/floor/ground'
import { bodiesIn } from '../../../campaign/targets'
import { explain, term } from '../../../core/explain'
import { named, type Form } from '../../../core/form'
import { askGmModifier, characterState } from '../../../core/procedure'
import { isVehicle } from '../../character/attributes'
import { askCombatPool, combatPoolLeft } from '../../character/pools'
import { askSkill, objectToHardDefault, skillNamed } from '../../character/skills'
import { askSizes, isBehind } from '../../combat/line-of-fire'
import { sceneOf } from '../../combat/scene'
import { askSuccessTest, targetNumber } from '../../dice/success-test'
import { objectIfOutOfReach } from '../../floor/reach'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../../kit'
import { houseFigure } from '../../numbers/figure'
import { GUARD_FIGURES } from '../../numbers/house-rules'
import type { Fighter } from '../../slots'
import { actionHint, askAction, askFreeAction } from '../../turn/actions'
import { BODYGUARD_SKILL, BODYGUARDS, guardsOf, guardState, postOf } from './guards'

function askWard(play: Sr3Play, form: Form, { character, state }: Fighter): Sr3Character {
  const others = bodiesIn(play).filter((each) => each.id !== character.id && !isVehicle(each))
  const friends = others.filter(({ kind }) => kind === character.kind)
  const likely =
    firstInSight(play, character, friends) ?? friends.find((each) => guardsOf(play, each).length > 0) ?? friends[0]
  const initial = guardState.read(state).guard?.wardId ?? likely?.id
  const choices = named(others).map((each) =>
    isBehind(play, character, each.item) ? { ...each, disabled: `${character.name} is behind ${each.label}.` } : each,
  )
  const ward = form.choice('ward', 'Protects (within 1 m)', choices, { initial, none: 'There is nobody to guard.' })
  objectIfOutOfReach(play, character, ward, { ruleId: BODYGUARDS })
  return ward
}

const withPool = step({
  id: 'sr3.guard',
  state: characterState,
  ask(play, form, { characterId }) {
    const fighter = seatedFighter(play, characterId)
    const { character, state } = fighter
    form.heading(`${character.name} guards someone`, 'Guard')
    const ward = askWard(play, form, fighter)
    const { guard } = guardState.read(state)
    const kept = guard?.form === 'pool' && guard.wardId === ward.id ? guard.dice : 0
    const pool = askCombatPool(play, form, character, {
      label: 'Dice withheld',
      initial: Math.ceil(combatPoolLeft(play, character) / 2),
    })
    if (pool.dice + kept === 0) form.reject('pool', 'Guarding takes at least one Combat Pool die.')
    const sizes = askSizes(form, character, ward)
    const keep = form.toggle('keep', 'Keep withholding in later turns', { initial: true })
    const pay = askFreeAction(play, character)
    return () => {
      pay()
      pool.spend()
      guardState.edit(state).guard = {
        wardId: ward.id,
        form: 'pool',
        dice: kept + pool.dice,
        sizes,
        keep,
        lapsed: false,
      }
      play.log(`${plural(kept + pool.dice, 'die', 'dice')} of Combat Pool set aside for reverse dodges.`, BODYGUARDS)
      play.announce(`${character.name} guards ${ward.name}`, [character, ward])
    }
  },
})

const withSkill = step({
  id: 'sr3.guard-skill',
  state: characterState,
  ask(play, form, { characterId }) {
    const fighter = seatedFighter(play, characterId)
    const { character, state } = fighter
    form.heading(`${character.name} uses the Bodyguard skill`, 'Roll')
    const post = postOf(play, fighter)
    const renewed = post?.guard.lapsed ? post : null
    const ward = renewed?.ward ?? askWard(play, form, fighter)
    const sizes = renewed?.guard.sizes ?? askSizes(form, character, ward)
    const skill = askSkill(play, form, character, BODYGUARD_SKILL)
    const pool = askCombatPool(play, form, character, { limit: skill.poolLimit })
    const size = form.more(() =>
      form.number('sizeModifier', 'Size modifier', { min: -9, max: 9, hint: 'The GM’s call' }),
    )
    const tn = targetNumber(
      play,
      character,
      houseFigure(play, character, GUARD_FIGURES.tn, BODYGUARDS, 'Bodyguard'),
      sceneOf(play).badGround && houseFigure(play, character, GUARD_FIGURES.badGround, BODYGUARDS),
      term('Difference in size', size),
      post && houseFigure(play, character, GUARD_FIGURES.guarding, BODYGUARDS, 'This is the guarding itself', -1),
      skill.defaulting,
      askGmModifier(form),
    )
    const dice = explain(skill.dice, term('Combat Pool', pool.dice))
    const roll = askSuccessTest(play, form, character, { label: 'Bodyguard', dice, tn })
    const pay = renewed ? null : askAction(play, character, 'complex')
    objectToHardDefault(play, skill, tn)
    const rival = guardsOf(play, ward).find((each) => each.guard.form === 'skill' && each.character.id !== characterId)
    if (rival)
      play.raiseObjection(
        `${rival.character.name} already uses the skill on ${ward.name}, and only one may.`,
        BODYGUARDS,
      )
    return () => {
      const { successes } = roll()
      pay?.()
      pool.spend()
      guardState.edit(state).guard = {
        wardId: ward.id,
        form: 'skill',
        dice: successes,
        sizes,
        keep: false,
        lapsed: false,
      }
      play.log(
        `+${successes} cover, and ${plural(successes, 'shielding die', 'shielding dice')} against every attack.`,
        BODYGUARDS,
      )
      play.announce(`${character.name} shields ${ward.name}`, [character, ward])
    }
  },
})

const stop = step({
  id: 'sr3.stop-guarding',
  state: characterState,
  ask(play, form, { characterId }) {
    const post = postOf(play, fighterOf(play, characterId))
    if (!post) throw new Refusal('That character is guarding nobody.')
    form.heading(`${post.character.name} stops guarding ${post.ward.name}`, 'Done')
    const pay = askFreeAction(play, post.character)
    return () => {
      pay()
      guardState.reset(post.state)
    }
  },
})

export const guardProcedures: Sr3Procedure[] = [
  {
    steps: [withPool],
    offers: {
      character: (play, each) =>
        play.combatant(each.id) &&
        !isVehicle(each) && { label: 'Guard someone', hint: 'Free Action', group: 'Protection' },
    },
  },
  {
    steps: [withSkill],
    offers: {
      actor: (play, character) => ({
        label: 'Bodyguard',
        hint: actionHint(play, character, 'complex'),
        ...(!skillNamed(character.sheet, BODYGUARD_SKILL.name) && { group: 'More actions' }),
      }),
      row: (play, { id }) => postOf(play, fighterOf(play, id))?.guard.lapsed && { label: 'Renew guard' },
    },
  },
  {
    steps: [stop],
    offers: {
      character: (play, { id }) =>
        postOf(play, fighterOf(play, id)) && { label: 'Stop guarding', instant: true, group: 'Protection' },
    },
  },
]
