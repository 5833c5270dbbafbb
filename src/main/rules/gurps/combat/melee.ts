import type { Explained, Term } from '@shared/model/explanation'
import { POSTURES } from '@shared/systems/gurps/combat'
import type { MeleeWeapon } from '@shared/systems/gurps/weapons'
import { explain, plus, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { askGmModifier } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { asTerm, ruled } from '../../effects/ruled'
import { has } from '../character/modifiers'
import { askSuccessRoll } from '../dice/ask-roll'
import { askArc } from '../floor/arcs'
import { askReach, thoseInReach } from '../floor/reach'
import { askAim } from '../injury/diagram'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { ATTACK, ATTACK_MODIFIERS } from '../numbers/combat'
import { attackOdds } from '../odds/attack-odds'
import {
  askCircumstances,
  askDeception,
  askOpponent,
  attackOffers,
  attackParams,
  capOf,
  capped,
  keepAnswers,
  noteAttack,
  startFromLastAnswers,
  weaponChoice,
} from './attack-form'
import { askStyle, DUAL_STYLE, isInOtherHand, type Style } from './attack-style'
import type { DamageDice } from './damage-dice'
import { askEffort } from './extra-effort'
import { attackWith, valuesOf } from './new-attack'
import { askOffHand } from './off-hand'
import { resolveAttack } from './resolve'
import { meleeWeaponsOf, weaponSkill } from './skills'
import { usualMeleeWeapon } from './usual-weapon'

const [FLURRY, MIGHTY] = ['Flurry of Blows', 'Mighty Blow']

const STYLES = {
  attack: { label: 'Attack', maneuver: 'attack' },
  rapid: { label: 'Rapid Strike', maneuver: 'attack', toHit: ATTACK_MODIFIERS.rapid, twice: true },
  flurry: { label: FLURRY, maneuver: 'attack', toHit: ATTACK_MODIFIERS.rapid, twice: true, isHalved: true },
  determined: { label: 'All-Out Attack, determined', maneuver: 'all-out-attack', toHit: ATTACK_MODIFIERS.determined },
  double: { label: 'All-Out Attack, double', maneuver: 'all-out-attack', twice: true },
  strong: { label: 'All-Out Attack, strong', maneuver: 'all-out-attack' },
  moving: { label: 'Move and Attack', maneuver: 'move-and-attack', toHit: ATTACK_MODIFIERS.moving },
  dual: DUAL_STYLE,
} satisfies Record<string, Style>

export function askWeapon(
  play: GurpsPlay,
  form: Form,
  wielder: GurpsCharacter,
  target: GurpsCharacter,
  preset?: string,
): MeleeWeapon {
  const free = meleeWeaponsOf(play, wielder).filter((each) => !isInOtherHand(play, wielder, each))
  const choices = free.map((each) => weaponChoice(play, wielder, each))
  const lastId = wielder.status.meleeSpell?.weapon.id ?? play.combatant(wielder.id)?.state.lastAttack?.weaponId
  const likely = thoseInReach(play, wielder, target, free)
  const usual = likely.find(({ id }) => id === lastId) ?? usualMeleeWeapon(play, wielder, likely)
  return form.choice('weapon', 'Weapon', choices, { initial: preset ?? usual?.id })
}

export function postureTerm(play: GurpsPlay, character: GurpsCharacter): MaybeTerm {
  const { posture } = character.status
  return posture !== 'standing' && constantTerm(play, ATTACK_MODIFIERS[posture], POSTURES[posture], { character })
}

export function inPosture(play: GurpsPlay, wielder: GurpsCharacter, weapon: MeleeWeapon): Explained {
  return plus(weaponSkill(play, wielder, weapon), postureTerm(play, wielder))
}

export function evaluateTerm(play: GurpsPlay, attacker: GurpsCharacter, target: GurpsCharacter): MaybeTerm {
  const evaluate = play.combatant(attacker.id)?.state.evaluate
  if (evaluate?.targetId !== target.id) return null
  const times = evaluate.turns * (has(play, target, 'guardDown') ? 2 : 1)
  return constantTerm(play, ATTACK_MODIFIERS.evaluate, 'Evaluate', { times, character: attacker })
}

function strongTerm(play: GurpsPlay, attacker: GurpsCharacter, { dice }: DamageDice, label: string): Term {
  return asTerm(
    label,
    ruled(play, ATTACK.strong, attacker, explain(term(label, Math.max(2, dice))), { values: { dice } }),
  )
}

export const strike = step({
  id: 'gurps.strike',
  state: attackParams,
  ask(play, form, params) {
    const attacker = play.character(params.characterId)
    const state = play.combatant(attacker.id)?.state
    form.heading(`${attacker.name} attacks`, 'Strike')
    startFromLastAnswers(play, form, params, 'melee')
    const target = askOpponent(play, form, attacker, params)
    const weapon = askWeapon(play, form, attacker, target, params.weaponId)
    const style = askStyle(play, form, { attacker, target, weapon }, STYLES)
    const reach = askReach(play, form, attacker, target, weapon)
    const yards = reach.yards ?? 1
    const arc = askArc(play, form, attacker, target)
    const deceptive = askDeception(play, form, { attacker, target, weapon })
    const modifier = askGmModifier(form)
    const offHand = askOffHand(play, form, attacker, weapon)
    const last = state?.lastAttack?.weaponId === weapon.id ? state.lastAttack.aimedAt : undefined
    const aimedAt = askAim(play, form, attacker, target, weapon.type, last)
    const circumstances = askCircumstances(play, form, { attacker, target, weapon, aimedAt, yards }, params)
    const level = plus(
      inPosture(play, attacker, weapon),
      style.toHit,
      reach.toHit,
      evaluateTerm(play, attacker, target),
      deceptive.toHit,
      offHand,
      ...circumstances.toHit,
      modifier,
    )
    const cap = capOf(play, attacker, style.key === 'moving', reach.isWild)
    const extraDamage = play.rules.meleeDamageQuestions.flatMap((question) => question(play, form, attacker))
    const isMighty = form.more(() => form.toggle('mighty', `${MIGHTY}: more damage, for FP`))
    if (isMighty && style.key === 'strong') play.raiseObjection(`A ${MIGHTY} does not add to a strong All-Out Attack.`)
    const isFlurry = style.key === 'flurry' || state?.turn.followUp?.label === FLURRY
    const efforts = [...(isFlurry ? [FLURRY] : []), ...(isMighty ? [MIGHTY] : [])].map((name) =>
      askEffort(play, attacker, name),
    )
    const plain = attackWith(play, attacker, target, weapon, aimedAt, { form })
    const roll = askSuccessRoll(play, form, attacker, {
      ...{ label: 'Attack', kind: 'melee', level, action: true, other: target, values: valuesOf(plain) },
      limit: capped(cap),
    })
    const attack = {
      ...plain,
      ...arc,
      ...(reach.yards === 0 && { inSameHex: true }),
      headroom: cap ? cap.amount - roll.level : null,
      damageTerms: [
        ...plain.damageTerms,
        ...(style.key === 'strong' ? [strongTerm(play, attacker, plain.damage, STYLES.strong.label)] : []),
        ...(isMighty ? [strongTerm(play, attacker, plain.damage, MIGHTY)] : []),
        ...extraDamage,
      ],
      defenceTerms: [...plain.defenceTerms, ...circumstances.toDefend, ...style.toDefend, deceptive.toDefend],
    }
    form.forecast(() => attackOdds(play, form, attack))

    return () => {
      const result = roll()
      style.take()
      reach.turn?.()
      noteAttack(state, { targetId: target.id, weaponId: weapon.id, aimedAt, yards, shots: 1 })
      keepAnswers(state, form, 'melee', { target: target.id, weapon: weapon.id, offHand: !!offHand })
      resolveAttack(play, attack, result)
      for (const pay of efforts) pay()
    }
  },
})

export const strikeProcedure: GurpsProcedure = {
  steps: [strike],
  offers: attackOffers('melee', () => ({ label: 'Melee', key: 'm' })),
}
