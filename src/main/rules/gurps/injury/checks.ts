import { z } from 'zod'
import { BASES } from '@shared/systems/gurps/sheet'
import { explain, plus, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { askGmModifier, characterState } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { ruled } from '../../effects/ruled'
import { bonuses, has, painThresholdOf } from '../character/modifiers'
import { scoreTerm } from '../character/scores'
import { reportCheck } from '../checks/attempt'
import { standingTerms } from '../combat/skills'
import { askSuccessRoll } from '../dice/ask-roll'
import type { SuccessRoll } from '../dice/success-roll'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure, type TurnCheck } from '../kit'
import { INJURY } from '../numbers/combat'
import { CHECK } from '../numbers/sheet'
import { collapse, fpLeft, hpLeft, isOut, maxHp } from './health'
import { regainFooting } from './recovery'

const PAIN_MODIFIERS = { normal: 0, high: 3, low: -4 }

/** A roll that the body makes whatever its level, which is why it is asked for as a defence is. */
export function askResistance(
  play: GurpsPlay,
  form: Form,
  character: GurpsCharacter,
  base: 'ht' | 'will',
  ...terms: MaybeTerm[]
): Roll<SuccessRoll> {
  const own = explain(scoreTerm(play, character, base))
  const level = plus(
    base === 'ht' ? ruled(play, CHECK.fitness, character, own) : own,
    ...terms,
    ...standingTerms(play, character, base),
    askGmModifier(form),
  )
  return askSuccessRoll(play, form, character, {
    label: `${BASES[base]} roll`,
    kind: 'resistance',
    level,
    defence: true,
  })
}

export function isAlreadyOut(play: GurpsPlay, { characterId }: { characterId: string }): boolean {
  const character = play.records.characters[characterId]
  return !character || isOut(character)
}

/** Strikes a check off those that the character's turn opened with. */
export function settleDue(play: GurpsPlay, characterId: string, stepId: string): void {
  const turn = play.combatant(characterId)?.state.turn
  if (turn) turn.due = turn.due.filter((id) => id !== stepId)
}

export const knockdown = step({
  id: 'gurps.knockdown',
  state: characterState.extend({ cause: z.string(), penalty: z.int() }),
  skip: (play, state) => isAlreadyOut(play, state),
  ask(play, form, { characterId, cause, penalty }) {
    const victim = play.character(characterId)
    form.heading(`${victim.name}: knockdown`, 'Roll')
    const knockout = constantTerm(play, INJURY.knockout, '', { character: victim }).amount
    form.note(`${cause}. Failure stuns and fells; failure by ${knockout} or more knocks out.`)
    const painThreshold = painThresholdOf(play, victim)
    const pain = term(`${painThreshold === 'high' ? 'High' : 'Low'} Pain Threshold`, PAIN_MODIFIERS[painThreshold])
    const roll = askResistance(play, form, victim, 'ht', term(cause, penalty), pain)
    return () => {
      const { success, critical, margin } = roll()
      // A burst calls for a roll for each major wound, and the first may have felled the victim already.
      const { stunned, posture } = victim.status
      const isDown = posture === 'lying'
      const spared = stunned ? 'knocked out' : isDown ? 'stunned' : 'knocked down'
      // An NPC who stays as they were is no news to the players.
      if (success) return reportCheck(play, victim, `${victim.name} is not ${spared}`)
      const armed = [...victim.sheet.weapons, ...victim.sheet.meleeWeapons].some(({ natural }) => !natural)
      Object.assign(victim.status, { stunned: true, posture: 'lying', disarmed: armed })
      const state = play.combatant(characterId)?.state
      if (state) state.aim = null
      if (critical || margin <= -knockout) collapse(play, victim, 'unconscious')
      const felled = !isDown ? 'is knocked down and stunned' : stunned ? 'stays down' : 'is stunned'
      play.announce(`${victim.name} ${isOut(victim) ? 'is knocked out' : felled}`, [victim])
    }
  },
})

export const deathCheck = step({
  id: 'gurps.death-check',
  state: characterState.extend({ multiple: z.int() }),
  skip: (play, { characterId }) => play.records.characters[characterId]?.status.dead ?? true,
  ask(play, form, { characterId, multiple }) {
    const victim = play.character(characterId)
    form.heading(`${victim.name}: death check`, 'Roll')
    const isBrittle = has(play, victim, 'brittle')
    const risk = isBrittle
      ? 'Any failure shatters a brittle body'
      : 'Failure by 1 or 2 is a mortal wound; any worse is death'
    form.note(`At −${multiple} × HP. ${risk}.`)
    const roll = askResistance(play, form, victim, 'ht', ...bonuses(play, victim, 'survival'))
    return () => {
      const { success, margin } = roll()
      if (success) return play.announce(`${victim.name} ${multiple > 1 ? 'still ' : ''}clings to life`, [victim])
      collapse(play, victim, margin >= -2 && !isBrittle ? 'mortallyWounded' : 'dead')
      play.announce(`${victim.name} ${victim.status.dead ? 'dies' : 'is mortally wounded'}`, [victim])
    }
  },
})

const consciousness = step({
  id: 'gurps.consciousness',
  state: characterState,
  skip: isAlreadyOut,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name}: stay conscious`, 'Roll')
    const multiples = Math.max(0, Math.floor(-hpLeft(play, character).value / maxHp(play, character)))
    const turn = play.combatant(characterId)?.state.turn
    const inert = !!turn && form.toggle('inert', 'Does nothing and does not defend, so needs no roll')
    const terms = [term(`At −${multiples} × HP`, -multiples), ...bonuses(play, character, 'consciousness')]
    const roll = inert ? null : askResistance(play, form, character, 'ht', ...terms)
    if (inert) form.submitLabel = 'Keep still'
    return () => {
      settleDue(play, characterId, 'gurps.consciousness')
      if (turn && inert) Object.assign(turn, { inert, maneuver: 'do-nothing' })
      if (roll && !roll().success) collapse(play, character, 'unconscious')
      if (isOut(character)) play.announce(`${character.name} passes out`, [character])
      else play.say(`${character.name} ${inert ? 'keeps still' : 'stays conscious'}`)
    }
  },
})

const exhaustion = step({
  id: 'gurps.exhaustion',
  state: characterState,
  skip: isAlreadyOut,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name}: act while exhausted`, 'Roll')
    const turn = play.combatant(characterId)?.state.turn
    const rests = !!turn && form.toggle('rests', 'Does nothing, so needs no roll')
    const roll = rests ? null : askResistance(play, form, character, 'will')
    if (rests) form.submitLabel = 'Rest'
    return () => {
      settleDue(play, characterId, 'gurps.exhaustion')
      if (turn && rests) turn.maneuver = 'do-nothing'
      if (roll && !roll().success) collapse(play, character, 'unconscious')
      if (isOut(character)) play.announce(`${character.name} collapses from exhaustion`, [character])
      else play.say(`${character.name} ${rests ? 'rests' : 'keeps going'}`)
    }
  },
})

export const stunRecovery = step({
  id: 'gurps.stun-recovery',
  state: characterState,
  skip: isAlreadyOut,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name}: recover from stun`, 'Roll')
    const roll = askResistance(play, form, character, 'ht')
    return () => {
      character.status.stunned = !roll().success
      if (!character.status.stunned && !play.combatant(characterId)) regainFooting(character)
      play.say(`${character.name} ${character.status.stunned ? 'is still stunned' : 'shakes off the stun'}`)
    }
  },
})

export const keepFocus = step({
  id: 'gurps.keep-focus',
  state: characterState,
  skip: (play, state) => isAlreadyOut(play, state) || !play.combatant(state.characterId)?.state.turn.concentrating,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name}: keep concentrating`, 'Roll')
    const roll = askResistance(play, form, character, 'will', term('Disturbed', -3))
    return () => {
      const { success } = roll()
      const turn = play.combatant(characterId)?.state.turn
      if (turn) turn.concentrating = success
      play.say(`${character.name} ${success ? 'keeps' : 'loses'} concentration`)
    }
  },
})

export const keepAim = step({
  id: 'gurps.keep-aim',
  state: characterState,
  skip: (play, state) => isAlreadyOut(play, state) || !play.combatant(state.characterId)?.state.aim,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name}: keep aiming through the wound`, 'Roll')
    const roll = askResistance(play, form, character, 'will')
    return () => {
      const [{ success }, state] = [roll(), play.combatant(characterId)?.state]
      if (state && !success) state.aim = null
      play.say(`${character.name} ${success ? 'keeps' : 'loses'} the aim`)
    }
  },
})

export const publishedTurnChecks: TurnCheck[] = [
  {
    label: 'Stay conscious',
    step: consciousness,
    isDue: (play, character) => hpLeft(play, character).value <= 0 && !has(play, character, 'unstoppable'),
  },
  { label: 'Will to act', step: exhaustion, isDue: (play, character) => fpLeft(play, character) <= 0 },
]

/** A check that is still due stays on the fighter's row. */
export function dueOffers({ label, step }: TurnCheck): GurpsProcedure['offers'] {
  return {
    row: (play, character) =>
      !isOut(character) && play.combatant(character.id)?.state.turn.due.includes(step.id) && { label, primary: true },
  }
}

export const checkProcedures: GurpsProcedure[] = [
  ...publishedTurnChecks.map((check): GurpsProcedure => ({ steps: [check.step], offers: dueOffers(check) })),
  { steps: [knockdown, deathCheck, keepFocus, keepAim], offers: {} },
  {
    steps: [stunRecovery],
    // In a fight the roll comes with the end of each turn.
    offers: {
      character: (play, { id, status }) => status.stunned && !play.combatant(id) && { label: 'Recover from stun' },
    },
  },
]
