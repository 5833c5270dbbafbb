import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import { keyOf } from '@shared/model/schema'
import { clamp, sum } from '@shared/numbers'
import { FIRE_MODES, isFirearm, type Weapon } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { askRounds, roundsLeft } from '../../campaign/ammunition'
import { explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import { asTerm, ruled } from '../../effects/ruled'
import type { Sr3Play } from '../kit'
import { SHOOTING } from '../numbers/combat'
import type { Fighter } from '../slots'
import { gunValues, modesOf } from './weapons'

export const PUBLISHED_AUTOFIRE = 10

const BURST = 3
const USUAL_AUTOFIRE = 6
const SIMPLE_ACTIONS = 2
const MOST_BURSTS = 50

/** A string of shots or bursts from one weapon. */
export const volleySchema = z.object({
  mode: keyOf(FIRE_MODES),
  /** The rounds in each shot or burst. */
  rounds: z.array(z.int().min(1)).min(1),
  /** One Complex Action pays for all of it. Otherwise each shot is a Simple Action. */
  complex: z.boolean(),
})
export type Volley = z.infer<typeof volleySchema>

export function roundsThisPhase({ state }: Fighter, weapon: Weapon): number {
  return sum(state.phase.attacks.filter(({ weaponId }) => weaponId === weapon.id).map(({ rounds }) => rounds))
}

export function autofireRate(play: Sr3Play, weapon: Weapon): Term {
  const published = explain(term('Rounds', PUBLISHED_AUTOFIRE))
  return asTerm('Rounds a phase', ruled(play, SHOOTING.autofire, null, published, { values: gunValues(weapon) }))
}

/** The most rounds that the weapon fires in one phase. Full auto settles it, since a semi-auto string may have no limit. */
export function rateOfFire(play: Sr3Play, weapon: Weapon): number {
  const modes = modesOf(weapon)
  if (modes.includes('FA')) return autofireRate(play, weapon).amount
  const semiAuto = play.rules.semiAutoLimit(weapon) ?? SIMPLE_ACTIONS
  return Math.max(1, modes.includes('SA') ? semiAuto : 0, modes.includes('BF') ? BURST * SIMPLE_ACTIONS : 0)
}

function askBursts(play: Sr3Play, form: Form, { character }: Fighter, weapon: Weapon): number[] {
  const { smallestBurst } = play.rules.fullAuto
  const [left, rate] = [roundsLeft(character, weapon), autofireRate(play, weapon).amount]
  const usual = [clamp(USUAL_AUTOFIRE, 1, left)]
  const typed = form.text('bursts', 'Rounds in each burst', {
    initial: usual.join(' '),
    hint: `“${smallestBurst} ${smallestBurst + 1}” is two bursts. At most ${rate} a phase`,
    ruleId: play.ruleBehind('fullAuto'),
  })
  const words = typed.split(/[\s,+]+/).filter(Boolean)
  if (words.length === 0 || words.length > MOST_BURSTS || !words.every((word) => /^[1-9]\d{0,3}$/.test(word))) {
    form.reject('bursts', `Type the rounds in each burst as whole numbers, like ${smallestBurst} ${smallestBurst + 1}.`)
    return usual
  }
  const bursts = words.map(Number)
  askRounds(form, 'bursts', character, weapon, sum(bursts))
  const full = sum(bursts) === left ? bursts.slice(0, -1) : bursts
  if (full.some((rounds) => rounds < smallestBurst))
    play.raiseObjection(
      `A burst takes ${smallestBurst} rounds or more, unless it empties the gun.`,
      play.ruleBehind('fullAuto'),
    )
  if (sum(bursts) > rate)
    play.raiseObjection(`${weapon.name} fires ${rate} rounds a phase at most.`, autofireRate(play, weapon).ruleId)
  return bursts
}

function askShots(play: Sr3Play, form: Form, shooter: Fighter, weapon: Weapon): number {
  const limit = play.rules.semiAutoLimit(weapon)
  if (limit === null) return 1
  const ruleId = play.ruleBehind('semiAutoLimit')
  const shots = form.number('shots', 'Shots', { min: 1, max: 1000, ruleId })
  askRounds(form, 'shots', shooter.character, weapon, shots)
  if (roundsThisPhase(shooter, weapon) + shots > limit)
    play.raiseObjection(
      `At Power ${weapon.power}, ${weapon.name} fires ${plural(limit, 'shot')} a phase at most.`,
      ruleId,
    )
  return shots
}

/** How the weapon was last set, which a fresh attack starts from too. */
export function lastSetting({ state }: Fighter, weapon: Weapon, key: 'mode' | 'choke'): string | undefined {
  return state.lastAttack?.weaponId === weapon.id ? state.lastAttack.answers[key]?.toString() : undefined
}

/** Asks how the weapon is fired. One of two guns takes a single shot or burst. */
export function askVolley(
  play: Sr3Play,
  form: Form,
  shooter: Fighter,
  weapon: Weapon,
  { paired = false } = {},
): Volley {
  const modes = modesOf(weapon).filter((mode) => !paired || mode !== 'FA')
  const choices = modes.map((item) => ({ value: item, label: FIRE_MODES[item], item }))
  const initial = lastSetting(shooter, weapon, 'mode')
  const mode = modes.length > 1 ? form.choice('mode', 'Fire mode', choices, { initial }) : (modes[0] ?? 'SA')
  if (mode === 'FA') return { mode, rounds: askBursts(play, form, shooter, weapon), complex: true }
  if (mode === 'BF')
    return { mode, rounds: [Math.min(BURST, roundsLeft(shooter.character, weapon) || BURST)], complex: false }
  if (mode === 'SS' && roundsThisPhase(shooter, weapon) > 0) play.raiseObjection(`${weapon.name} fires once a phase.`)
  const shots = mode === 'SA' && !paired && isFirearm(weapon) ? askShots(play, form, shooter, weapon) : 1
  return { mode, rounds: new Array<number>(shots).fill(1), complex: shots > SIMPLE_ACTIONS }
}
