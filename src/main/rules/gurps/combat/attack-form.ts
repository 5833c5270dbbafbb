import { z } from 'zod'
import type { Explained, Term } from '@shared/model/explanation'
import { idSchema, labelSchema, wholeNumber } from '@shared/model/schema'
import type { Values } from '@shared/model/step-request'
import type { FighterState } from '@shared/systems/gurps/fight'
import type { RangedWeapon, Weapon } from '@shared/systems/gurps/weapons'
import { COMBATANT_MENU } from '../../campaign/fighters'
import { SPOT } from '../../campaign/floor/areas'
import { askTarget } from '../../campaign/targets'
import { atMost, explain, term, type MaybeTerm } from '../../core/explain'
import type { Choice, Form } from '../../core/form'
import type { AtPlaces, OfferSpec } from '../../core/game'
import { characterState } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { asTerm, ruled } from '../../effects/ruled'
import { has } from '../character/modifiers'
import { hasFreeHand } from '../close/holds'
import { locationTerm } from '../injury/body'
import { hasWorkingHand, objectIfHandless } from '../injury/limbs'
import type { AttackInHand, Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { ATTACK, ATTACK_MODIFIERS } from '../numbers/combat'
import { mayManeuver, whyUnable } from '../turn/maneuver'
import { askTechnique, hitLocationTerm } from './attack-techniques'
import { describeDamage } from './damage-dice'
import { damageOf } from './muscle'
import { attackValues } from './new-attack'
import { standingTerms } from './skills'
import { whyStillLoading } from './usual-weapon'

/** What opens an attack's form. Everything but the attacker is optional. */
export const attackParams = characterState.extend({
  targetId: idSchema.optional(),
  weaponId: idSchema.optional(),
  modifier: wholeNumber(-999, 999).optional(),
  modifierLabel: labelSchema.optional(),
  /** The modifier already stands for range, speed and size. */
  positioned: z.boolean().optional(),
  repeat: z.boolean().optional(),
})
export type AttackParams = z.infer<typeof attackParams>

type AttackKind = 'ranged' | 'melee'

/** Starts a further attack or a repeat from the answers to the one before. */
export function startFromLastAnswers(play: GurpsPlay, form: Form, params: AttackParams, kind: AttackKind): void {
  const state = play.combatant(params.characterId)?.state
  if (!state?.lastAnswers || !(params.repeat || state.turn.followUp)) return
  const answers = { ...state.lastAnswers.answers }
  const isDual = !!state.turn.followUp?.dual
  const isSameKind = (state.lastAnswers.kind === 'ranged') === (kind === 'ranged')
  if (isDual || !isSameKind || params.weaponId) for (const key of ['weapon', 'technique', 'shots']) delete answers[key]
  if (isDual) answers.offHand = !answers.offHand
  if (params.targetId) delete answers.target
  form.startFrom(answers)
}

export function askOpponent(
  play: GurpsPlay,
  form: Form,
  attacker: GurpsCharacter,
  { targetId }: AttackParams,
): GurpsCharacter {
  const state = play.combatant(attacker.id)?.state
  const lastId = targetId ?? (state?.aim ?? state?.feint ?? state?.evaluate ?? state?.lastAttack)?.targetId
  return askTarget(play, form, attacker, { lastId })
}

export function weaponChoice<Item extends Weapon>(play: GurpsPlay, wielder: GurpsCharacter, item: Item): Choice<Item> {
  return { value: item.id, label: `${item.name} · ${describeDamage(damageOf(play, wielder, item), item)}`, item }
}

/** With a step for whatever sees through it. */
function askDarkness(play: GurpsPlay, form: Form, { attacker, target }: AttackInHand): Term[] {
  const amount = -Math.abs(form.number('darkness', 'Darkness', { min: -10, max: 10 }))
  const dark = explain({ ...term('Darkness', amount), name: ATTACK.darkness.name })
  return amount < 0 ? ruled(play, ATTACK.darkness, attacker, dark, { other: target }).steps : []
}

/** The highest level that a Move and Attack in melee, or a Wild Swing, leaves. */
export function capOf(
  play: GurpsPlay,
  character: GurpsCharacter,
  isMoving: boolean,
  isWild: boolean,
): Term | undefined {
  const caps = [
    ...(isMoving ? [constantTerm(play, ATTACK_MODIFIERS.movingCap, 'Move and Attack', { character })] : []),
    ...(isWild ? [constantTerm(play, ATTACK_MODIFIERS.wildCap, 'Wild Swing', { character })] : []),
  ]
  return caps.sort((a, b) => a.amount - b.amount)[0]
}

export function capped(cap: Term | undefined): (full: Explained) => Explained {
  return (full) => (cap ? atMost(full, cap.amount, `${cap.label}: ${cap.amount} at most`, cap.ruleId) : full)
}

export function feintTerms(play: GurpsPlay, attacker: GurpsCharacter, target: GurpsCharacter): Term[] {
  const feint = play.combatant(attacker.id)?.state.feint
  if (feint?.targetId !== target.id) return []
  return [{ ...feint.term, amount: feint.term.amount * (has(play, target, 'guardDown') ? 2 : 1) }]
}

export function objectIfUnready(play: GurpsPlay, shooter: GurpsCharacter, weapon: RangedWeapon): void {
  const loading = whyStillLoading(play, shooter, weapon)
  if (loading) play.raiseObjection(loading)
  if (shooter.status.disarmed && !weapon.natural)
    play.raiseObjection(`${shooter.name} has dropped the weapon, and must Ready it.`)
}

/** The modifiers that melee and ranged attacks share, to the attack and to the defence against it. */
export function askCircumstances(
  play: GurpsPlay,
  form: Form,
  attack: AttackInHand,
  { modifier = 0, modifierLabel = 'Situation' }: AttackParams,
): { toHit: MaybeTerm[]; toDefend: Term[] } {
  const { attacker, target, weapon, aimedAt } = attack
  objectIfHandless(play, attacker, weapon)
  if (!weapon.natural && hasWorkingHand(attacker) && !hasFreeHand(play, attacker))
    play.raiseObjection(`${attacker.name} has no free hand for ${weapon.name}.`)
  const location = locationTerm(play, attacker, target, aimedAt)
  const variants = play.rules.attackVariants.flatMap((variant) => variant(play, form, attack) ?? [])

  return {
    toHit: [
      location,
      hitLocationTerm(play, attacker, weapon, location),
      term(modifierLabel, modifier),
      ...standingTerms(play, attacker, 'dx'),
      ...variants.map(({ toHit }) => toHit),
      ...play.rules.attackQuestions.map((question) => question(play, form, attacker, target)),
      ...form.more(() => [...askDarkness(play, form, attack), askTechnique(play, form, attacker, weapon)]),
    ],
    toDefend: [...feintTerms(play, attacker, target), ...variants.map(({ toDefend }) => toDefend)],
  }
}

/** Keeps the attack for the next one, and uses up a feint. */
export function noteAttack(state: FighterState | undefined, attack: NonNullable<FighterState['lastAttack']>): void {
  if (!state) return
  state.lastAttack = attack
  state.turn.targetId = attack.targetId
  state.turn.attackedWith.push(attack.weaponId)
  if (state.reloading?.weaponId === attack.weaponId) state.reloading = null
  if (state.feint?.targetId === attack.targetId && !state.turn.followUp) state.feint = null
}

/** `settled` holds the answers that stand even if the GM left them as they were offered. An aim does not last. */
export function keepAnswers(
  state: FighterState | undefined,
  form: Form,
  kind: AttackKind | 'feint',
  settled: Values,
): void {
  if (state) state.lastAnswers = { kind, answers: { ...form.answers(['aimed', 'wild', SPOT]), ...settled } }
}

/** An attack is offered to the actor, on the row of anyone who waits, and in a menu to everyone else. */
export function attackOffers(
  kind: AttackKind,
  offerFor: (character: GurpsCharacter) => OfferSpec | false,
): AtPlaces<Gurps, OfferSpec> {
  const keyless = (character: GurpsCharacter, extra: Partial<OfferSpec>): OfferSpec | false => {
    const offer = offerFor(character)
    return offer && { label: offer.label, ...extra }
  }
  return {
    actor(play, actor) {
      const [state, offer] = [play.combatant(actor.id)?.state, offerFor(actor)]
      if (!offer || whyUnable(play, actor)) return null
      if (!mayManeuver(play, actor)) return !!state?.turn.followUp && offer
      return state?.lastAnswers?.kind === kind
        ? [offer, { label: 'Repeat attack', key: 'a', params: { repeat: true } }]
        : offer
    },
    row: (play, character) =>
      play.encounter?.activeId !== character.id &&
      play.combatant(character.id)?.state.turn.maneuver === 'wait' &&
      !whyUnable(play, character) &&
      keyless(character, { group: 'Act' }),
    character: (play, character) =>
      !character.status.dead &&
      (play.encounter?.activeId !== character.id || !mayManeuver(play, character)) &&
      keyless(character, { group: COMBATANT_MENU }),
  }
}

/** A Deceptive Attack is for melee, unless an effect allows it at range. */
export function askDeception(
  play: GurpsPlay,
  form: Form,
  { attacker, target, weapon }: Pick<AttackInHand, 'attacker' | 'target' | 'weapon'>,
): { toHit: Term; toDefend: Term } {
  const published = explain(term('As published', 'recoil' in weapon ? 0 : ATTACK.mostDeceptive.max))
  const values = attackValues(weapon, { aimedAt: 'random', yards: null, shots: 1 })
  const { amount: max, ruleId } = asTerm(
    '',
    ruled(play, ATTACK.mostDeceptive, attacker, published, { other: target, values }),
  )
  const times = max > 0 ? form.number('deceptive', 'Deceptive levels', { max, ruleId }) : 0
  return {
    toHit: constantTerm(play, ATTACK_MODIFIERS.deceptive, 'Deceptive Attack', { times, ruleId, character: attacker }),
    toDefend: term('Deceptive Attack', -times, ruleId),
  }
}
