import { z } from 'zod'
import { idSchema } from '@shared/model/schema'
import type { Values } from '@shared/model/step-request'
import type { LastAttack } from '@shared/systems/sr3/fight'
import { fightersOf } from '../../campaign/fighters'
import type { Form } from '../../core/form'
import type { OfferSpec } from '../../core/game'
import { characterState } from '../../core/procedure'
import type { Sr3Character, Sr3Play } from '../kit'
import type { Fighter } from '../slots'

/** With `repeat`, an attack's form starts from every answer that the last one had. */
export const attackState = characterState.extend({ repeat: z.boolean().default(false), weaponId: idSchema.optional() })

/** The keys of answers that hold only for one target, only for one weapon or spell, and only for one roll. */
const ABOUT_TARGET = [
  'cover',
  'targetMoving',
  'aim',
  'behind1',
  'behind2',
  'behind3',
  'foeWeapon',
  'reach',
  'position',
  'between',
]
const ABOUT_WEAPON = ['mode', 'shots', 'bursts', 'choke', 'skill', 'reach', 'atOnce', 'force', 'level']
const ASKED_AFRESH = [
  'target',
  'weapon',
  'spell',
  'range',
  'sweep',
  'stop',
  'otherSpells',
  'area',
  'aid',
  'spot',
  'spread',
]

function without(answers: Values, keys: string[]): Values {
  return Object.fromEntries(Object.entries(answers).filter(([key]) => !keys.includes(key)))
}

/** Starts the rest of the form from the last attack's answers, as far as they are about this target and weapon. */
export function carryOn(form: Form, last: LastAttack | null, now: { targetId?: string; weaponId?: string }): void {
  if (!last) return
  const stale = [
    ...(now.targetId === last.targetId ? [] : ABOUT_TARGET),
    ...(now.weaponId === last.weaponId ? [] : ABOUT_WEAPON),
  ]
  form.startFrom(without(last.answers, stale))
}

/** `settled` are answers to keep even where the GM left them as they were offered. */
export function rememberAttack(
  form: Form,
  { state }: Pick<Fighter, 'state'>,
  attack: Omit<LastAttack, 'answers'>,
  settled: Values = {},
): void {
  state.lastAttack = { ...attack, answers: { ...form.answers(ASKED_AFRESH), ...settled } }
}

/** Someone has moved or changed cover, which outdates what the GM said of it in their own attack or in one on them. */
export function forgetAnswers(play: Sr3Play, id: string, stale: { own?: string[]; asTarget: string[] }): void {
  for (const { character, state } of fightersOf(play)) {
    const keys = character.id === id ? stale.own : state.lastAttack?.targetId === id ? stale.asTarget : undefined
    for (const key of keys ?? []) delete state.lastAttack?.answers[key]
  }
}

export function repeatOffer(play: Sr3Play, character: Sr3Character, kind: LastAttack['kind']): OfferSpec[] {
  const repeatable = play.combatant(character.id)?.state.lastAttack?.kind === kind
  return repeatable ? [{ label: 'Repeat attack', key: 'a', params: { repeat: true } }] : []
}
