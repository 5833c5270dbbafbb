import type { Values } from '@shared/model/step-request'
import type { FighterState } from '@shared/systems/sr4/fight'
import { SPOT } from '../../campaign/floor/areas'
import { tokenOf } from '../../campaign/floor/measure'
import { askTarget } from '../../campaign/targets'
import type { Form } from '../../core/form'
import type { OfferSpec } from '../../core/game'
import { isOut } from '../character/wounds'
import type { Sr4Character, Sr4Play } from '../kit'
import { UNARMED } from './melee-weapons'

type Kind = keyof FighterState['answers']

/** Edge and a called shot are paid for one roll at a time, and the rest belong to the target or to the whole fight. */
const NOT_KEPT = ['edge', 'called', 'method', 'visibility', 'area', 'patient', 'beyond', 'aid']
/** On a floor plan these overrule its measures, and so hold against one target only. */
const MEASURES = [
  'range',
  'cover',
  'between',
  'fromCover',
  'barrier',
  'blind',
  'beside',
  'allies',
  'charging',
  'unseen',
]

interface Picks {
  target?: string
  weapon?: string
  mode?: string
  spell?: string
}

/** What the character's last form of this kind picked from lists that may since have changed, and its other answers. */
export function lastAnswers(play: Sr4Play, { id }: Sr4Character, kind: Kind): Picks & { others: Values } {
  const { target, weapon, mode, spell, ...others } = play.combatant(id)?.state.answers[kind] ?? {}
  return { ...({ target, weapon, mode, spell } as Picks), others }
}

export function keepAnswers(play: Sr4Play, form: Form, { id }: Sr4Character, kind: Kind, picks: Picks): void {
  const state = play.combatant(id)?.state
  if (!state) return
  const answers = form.answers(NOT_KEPT)
  // A place on the plan is picked for one attack.
  if (typeof answers[SPOT] === 'string') delete answers[SPOT]
  if (!('cover.measured' in answers)) delete answers.cover
  state.answers[kind] = { ...answers, ...picks }
}

/** The last answers that still bear on an attack at this target. */
export function answersFor(play: Sr4Play, attacker: Sr4Character, kind: Kind, target?: Sr4Character): Values {
  const { others, target: lastId } = lastAnswers(play, attacker, kind)
  if (target && target.id === lastId && tokenOf(play, attacker) && tokenOf(play, target)) return others
  const stale = MEASURES.flatMap((key) => (`${key}.measured` in others ? [key, `${key}.measured`] : []))
  return stale.length === 0
    ? others
    : Object.fromEntries(Object.entries(others).filter(([key]) => !stale.includes(key)))
}

/** Starts on the last target. If they have fallen or left, nobody is chosen in their place. */
export function askSameTarget(play: Sr4Play, form: Form, attacker: Sr4Character): Sr4Character {
  const lastId = play.combatant(attacker.id)?.state.lastAttack?.targetId
  return askTarget(play, form, attacker, { lastId, keepsLast: true })
}

/** It goes at once only if the target stands and the weapon is still there. Otherwise it opens the form. */
export function repeatOffer(play: Sr4Play, { id, sheet }: Sr4Character, kind: 'shot' | 'melee'): OfferSpec[] {
  const last = play.combatant(id)?.state.lastAttack
  if (last?.kind !== kind) return []
  const stands = !!play.combatant(last.targetId) && !isOut(play, play.character(last.targetId))
  const isArmed = [...sheet.weapons, ...sheet.meleeWeapons, UNARMED].some((each) => each.id === last.weaponId)
  return [{ label: 'Repeat attack', key: 'a', instant: stands && isArmed }]
}
