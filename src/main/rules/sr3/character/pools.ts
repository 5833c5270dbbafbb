import type { Explained } from '@shared/model/explanation'
import { clamp } from '@shared/numbers'
import { POOLS, type Pool } from '@shared/systems/sr3/status'
import { plural } from '@shared/text'
import { controlOf, isInMovingVehicle } from '../../campaign/vehicles/crew'
import { atLeast, becomes, dividedBy, explain, plus, term } from '../../core/explain'
import type { Form } from '../../core/form'
import { asTerm, ruled } from '../../effects/ruled'
import { capCarried } from '../carried-answers'
import { npcPools, usualPoolDice, type PoolUse } from '../house-rules/npc-pools'
import type { Sr3Character, Sr3Play } from '../kit'
import { POOL_NUMBERS } from '../numbers/sheet'
import { armourAboveQuickness } from './armour'
import { attributeTerm, isVehicle, magicTerm, naturalReaction } from './attributes'
import { bonus } from './bonuses'

const ALL_POOLS = Object.keys(POOLS) as Pool[]

const SPENT = {
  combat: 'combatPoolSpent',
  spell: 'spellPoolSpent',
  hacking: 'hackingPoolSpent',
  control: 'controlPoolSpent',
  astral: 'astralPoolSpent',
} as const

export function combatPool(play: Sr3Play, character: Sr3Character): Explained {
  if (isVehicle(character) || character.sheet.ic)
    return { ...explain(term('A machine has none', 0)), name: POOL_NUMBERS.combatPool.name }
  const lost = Math.floor(armourAboveQuickness(play, character) / 2)
  const base = dividedBy(
    explain(...(['qui', 'int', 'wil'] as const).map((key) => attributeTerm(play, character, key))),
    2,
  )
  const whole = atLeast(
    ruled(play, POOL_NUMBERS.combatPool, character, plus(base, term('Armour above Quickness', -lost))),
    0,
  )
  const isPassenger = isInMovingVehicle(play, character) && !character.status.controls
  return isPassenger ? becomes(whole, Math.floor(whole.value / 2), 'Halved for a passenger') : whole
}

export function isMagician({ sheet }: Sr3Character): boolean {
  return sheet.magic > 0 && sheet.talent !== 'adept'
}

/** The pools that this character has at all. */
export function poolsOf(play: Sr3Play, character: Sr3Character): Pool[] {
  const [{ mpcp }, controlRig] = [character.sheet, bonus(play, character, 'controlRig')]
  const magician = isMagician(character)
  const has = {
    combat: true,
    spell: magician,
    hacking: mpcp > 0,
    control: controlRig > 0,
    astral: magician || !!character.sheet.spirit,
  }
  return ALL_POOLS.filter((pool) => has[pool])
}

function publishedPool(play: Sr3Play, character: Sr3Character, pool: Exclude<Pool, 'combat'>): Explained {
  const [int, wil] = [attributeTerm(play, character, 'int'), attributeTerm(play, character, 'wil')]
  if (pool === 'spell') return dividedBy(explain(int, wil, magicTerm(play, character)), 3)
  if (pool === 'hacking') return dividedBy(explain(int, term('MPCP', character.sheet.mpcp)), 3)
  if (pool === 'astral') return dividedBy(explain(int, wil, attributeTerm(play, character, 'cha')), 2)
  const controlRig = bonus(play, character, 'controlRig')
  return explain(
    asTerm('Natural Reaction', naturalReaction(character)),
    term(`Control rig ${controlRig}, twice`, 2 * controlRig),
  )
}

export function poolSize(play: Sr3Play, character: Sr3Character, pool: Pool): Explained {
  if (pool === 'combat') return combatPool(play, character)
  if (!poolsOf(play, character).includes(pool)) return explain(term(`No ${POOLS[pool]}`, 0))
  return ruled(play, POOL_NUMBERS[`${pool}Pool`], character, publishedPool(play, character, pool))
}

export function combatPoolLeft(play: Sr3Play, character: Sr3Character): number {
  return Math.max(0, combatPool(play, character).value - character.status.combatPoolSpent)
}

export function poolLeft(play: Sr3Play, character: Sr3Character, pool: Pool): Explained {
  const left = explain(
    asTerm(POOLS[pool], poolSize(play, character, pool)),
    term('Spent this turn', -character.status[SPENT[pool]]),
    ...play.rules.poolHolds.map((held) => held(character, pool)),
  )
  return atLeast(left, 0)
}

/** Gives dice back, or with a negative number takes them, within the pool's bounds. */
export function changePool(play: Sr3Play, character: Sr3Character, pool: Pool, by: number): void {
  const { status } = character
  status[SPENT[pool]] = clamp(status[SPENT[pool]] - by, 0, poolSize(play, character, pool).value)
}

export function refreshPools({ status }: Sr3Character): void {
  for (const pool of ALL_POOLS) status[SPENT[pool]] = 0
  status.spellDefence.used = 0
}

export interface PoolDice {
  dice: number
  spend(): void
}

export const NO_POOL: PoolDice = { dice: 0, spend() {} }

export interface PoolRequest {
  key?: string
  label?: string
  initial?: number
  /** What the dice are for, where NPCs have a policy for that. */
  use?: PoolUse
  /** The most that this test takes, with the reason. */
  limit?: { dice: number; reason: string }
}

/** Asks how many dice to add from a pool. A vehicle draws on whoever works it, unless they do so by remote control. */
export function askPool(
  play: Sr3Play,
  form: Form,
  character: Sr3Character,
  pool: Pool,
  { key = 'pool', label = POOLS[pool], initial, use, limit }: PoolRequest = {},
): PoolDice {
  if (isVehicle(character)) {
    const { mode, by } = controlOf(play, character)
    return mode === 'jumped' || mode === 'manual'
      ? askPool(play, form, by, pool, { key, label, initial, use, limit })
      : NO_POOL
  }
  const left = poolLeft(play, character, pool).value
  const limited = limit !== undefined && limit.dice < left
  const max = limited ? limit.dice : left
  capCarried(form, key, max)
  const dice = form.number(key, label, {
    initial: initial ?? (use && Math.min(max, usualPoolDice(play, character, use, left))),
    max,
    ruleId: use && character.kind === 'npc' ? npcPools.id : undefined,
    hint: !limited ? `${left} left` : max > 0 ? `${left} left, ${max} at most` : limit.reason,
    tooMany: limited ? limit.reason : `${character.name} has ${plural(left, 'die', 'dice')} of ${POOLS[pool]} left.`,
  })
  return {
    dice,
    spend() {
      // Outside a fight there are no Combat Turns to refresh it, so nothing stays spent.
      if (play.combatant(character.id)) character.status[SPENT[pool]] += dice
    },
  }
}

export function askCombatPool(play: Sr3Play, form: Form, character: Sr3Character, request?: PoolRequest): PoolDice {
  return askPool(play, form, character, 'combat', request)
}
