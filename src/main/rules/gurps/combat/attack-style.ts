import type { Term } from '@shared/model/explanation'
import type { FighterState, Maneuver } from '@shared/systems/gurps/fight'
import type { Weapon } from '@shared/systems/gurps/weapons'
import { term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { constantTerm, type Constant } from '../../effects/constants'
import { granted } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import { freeArms } from '../close/holds'
import { hasRun } from '../floor/pace'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { ATTACK, DEFENCE_MODIFIERS } from '../numbers/combat'
import { askManeuver, whyUnable } from '../turn/maneuver'
import { DUAL_WEAPON_ATTACK, dualWeaponTerm } from './attack-techniques'
import { isSameWeapon, isUnarmed } from './skills'

/** One way of making an attack. */
export interface Style {
  label: string
  maneuver: Maneuver
  toHit?: Constant
  /** A weapon's Bulk, which counts instead if it is worse. */
  bulk?: number
  /** Allows a second attack, at the same `toHit`. */
  twice?: boolean
  /** Extra effort halves `toHit`. */
  isHalved?: boolean
}

export const DUAL_STYLE: Style = { label: DUAL_WEAPON_ATTACK, maneuver: 'attack', twice: true }

interface Armed {
  attacker: GurpsCharacter
  target: GurpsCharacter
  weapon: Weapon
}

/** `key` is null for the second attack of two. `take` spends the maneuver. */
interface ChosenStyle<Key> {
  key: Key | null
  toHit: Term
  toDefend: Term[]
  take: Commit
}

/** Whether this weapon would be the second of a Dual-Weapon Attack, where it has just made the first. */
export function isInOtherHand(play: GurpsPlay, { id, sheet }: GurpsCharacter, weapon: Weapon): boolean {
  const state = play.combatant(id)?.state
  if (!state?.turn.followUp?.dual || isUnarmed(weapon)) return false
  const first = [...sheet.weapons, ...sheet.meleeWeapons].find((each) => each.id === state.lastAttack?.weaponId)
  return !!first && isSameWeapon(first, weapon)
}

function dualTerms(
  play: GurpsPlay,
  { attacker, target, weapon }: Armed,
  facesBoth: boolean,
): { toHit: Term; toDefend: Term[] } {
  if (freeArms(play, attacker) < 2) play.raiseObjection(`A ${DUAL_WEAPON_ATTACK} takes two sound arms.`)
  if ('longArm' in weapon && weapon.longArm) play.raiseObjection(`${weapon.name} takes both hands.`)
  if (isInOtherHand(play, attacker, weapon))
    play.raiseObjection(`${weapon.name} made the first attack. Use the other hand’s weapon.`)
  return {
    toHit: dualWeaponTerm(play, attacker, weapon),
    toDefend: facesBoth ? [constantTerm(play, DEFENCE_MODIFIERS.dual, undefined, { character: target })] : [],
  }
}

function offerExtraAttack(turn: FighterState['turn']): void {
  const { left, modifier } = turn.extraAttacks
  turn.followUp = left > 0 ? { label: 'Extra Attack', penalty: modifier, dual: null } : null
  if (left > 0) turn.extraAttacks.left--
}

/** Asks how the attack is made, unless it is the second of two. */
export function askStyle<Key extends string>(
  play: GurpsPlay,
  form: Form,
  armed: Armed,
  styles: Partial<Record<Key, Style>>,
): ChosenStyle<Key> {
  const { attacker, target } = armed
  const turn = play.combatant(attacker.id)?.state.turn
  if (turn?.followUp) {
    const { label, penalty, dual } = turn.followUp
    const unable = whyUnable(play, attacker)
    if (unable) play.raiseObjection(unable)
    form.note(`${label}: this turn’s further attack.`)
    const terms = dual
      ? dualTerms(play, armed, dual.bothAt === target.id)
      : { toHit: term(label, penalty), toDefend: [] }
    return { key: null, ...terms, take: () => offerExtraAttack(turn) }
  }
  const choices = (Object.entries(styles) as [Key, Style][]).map(([key, style]) => ({
    value: key,
    label: style.label,
    item: { key, style },
  }))
  if ('moving' in styles && hasRun(play, attacker)) form.measured('style', 'moving')
  const { key, style } = form.choice('style', 'Maneuver', choices)
  const { label, maneuver, twice, bulk } = style
  const values = { uses: usesAnyOf([armed.weapon.skill, armed.weapon.name]) }
  const full = style.toHit ? constantTerm(play, style.toHit, label, { character: attacker, values }) : term(label, 0)
  const listed = style.isHalved ? { ...full, amount: Math.ceil(full.amount / 2) || 0 } : full
  const toHit = bulk !== undefined && bulk < listed.amount ? term(label, bulk) : listed
  const dual =
    style === DUAL_STYLE
      ? { bothAt: form.toggle('both', 'Both at this target', { initial: true }) ? target.id : null }
      : null
  const takeManeuver = askManeuver(play, attacker, maneuver)
  const take = (): void => {
    takeManeuver()
    if (!turn) return
    const left = maneuver === 'move-and-attack' ? 0 : granted(play, ATTACK.extra, attacker).value
    turn.extraAttacks = { left, modifier: twice ? 0 : toHit.amount }
    if (twice) turn.followUp = { label, penalty: toHit.amount, dual }
    else offerExtraAttack(turn)
  }
  return { key, take, ...(dual ? dualTerms(play, armed, !!dual.bothAt) : { toHit, toDefend: [] }) }
}
