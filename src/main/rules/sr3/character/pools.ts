import type { Explained } from '@shared/explanation'
import { plural } from '@shared/text'
import { atLeast, dividedBy, explain, plus, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Sr3Character, Sr3Play } from '../kit'
import { armourRating } from './armour'
import { reaction } from './attributes'

export const POOLS = {
  combat: 'Combat Pool',
  spell: 'Spell Pool',
  hacking: 'Hacking Pool',
  control: 'Control Pool',
  astral: 'Astral Pool',
} as const
export type Pool = keyof typeof POOLS
const ALL_POOLS = Object.keys(POOLS) as Pool[]

export function combatPool(character: Sr3Character): Explained {
  const { qui, int, wil } = character.sheet.attributes
  const heaviest = Math.max(armourRating(character, 'ballistic').value, armourRating(character, 'impact').value)
  const encumbrance = Math.floor(Math.max(0, heaviest - qui) / 2)
  const base = dividedBy(explain(term('Quickness', qui), term('Intelligence', int), term('Willpower', wil)), 2)
  return atLeast(plus(base, term('Armour above Quickness', -encumbrance)), 0)
}

export function isMagician({ sheet }: Sr3Character): boolean {
  return sheet.magic > 0 && sheet.talent !== 'adept'
}

/** The pools that this character has at all. */
export function poolsOf(character: Sr3Character): Pool[] {
  const { mpcp, controlRig } = character.sheet
  const magician = isMagician(character)
  const has = { combat: true, spell: magician, hacking: mpcp > 0, control: controlRig > 0, astral: magician }
  return ALL_POOLS.filter((pool) => has[pool])
}

export function poolSize(character: Sr3Character, pool: Pool): Explained {
  if (pool === 'combat') return combatPool(character)
  if (!poolsOf(character).includes(pool)) return explain(term(`No ${POOLS[pool]}`, 0))
  const { attributes, magic, mpcp, controlRig } = character.sheet
  const [int, wil] = [term('Intelligence', attributes.int), term('Willpower', attributes.wil)]
  if (pool === 'spell') return dividedBy(explain(int, wil, term('Magic', magic)), 3)
  if (pool === 'hacking') return dividedBy(explain(int, term('MPCP', mpcp)), 3)
  if (pool === 'astral') return dividedBy(explain(int, wil, term('Charisma', attributes.cha)), 2)
  return explain(term('Reaction', reaction(character).value), term(`Control rig ${controlRig}, twice`, 2 * controlRig))
}

export function combatPoolLeft(character: Sr3Character): number {
  return Math.max(0, combatPool(character).value - character.status.combatPoolSpent)
}

export function poolLeft(play: Sr3Play, character: Sr3Character, pool: Pool): Explained {
  const left = explain(
    term(POOLS[pool], poolSize(character, pool).value),
    term('Spent this turn', -character.status[`${pool}PoolSpent`]),
    ...play.rules.poolHolds.map((held) => held(character, pool)),
  )
  return atLeast(left, 0)
}

export function refreshPools({ status }: Sr3Character): void {
  for (const pool of ALL_POOLS) status[`${pool}PoolSpent`] = 0
}

export interface PoolDice {
  dice: number
  spend(): void
}

export interface PoolRequest {
  key?: string
  label?: string
  initial?: number
  /** The most that this test takes, with the reason. */
  limit?: { dice: number; reason: string }
}

/** Asks how many dice to add from a pool. */
export function askPool(
  play: Sr3Play,
  form: Form,
  character: Sr3Character,
  pool: Pool,
  { key = 'pool', label = POOLS[pool], initial, limit }: PoolRequest = {},
): PoolDice {
  const left = poolLeft(play, character, pool).value
  const limited = limit !== undefined && limit.dice < left
  const dice = form.number(key, label, {
    initial,
    max: limited ? limit.dice : left,
    hint: limited ? `${left} left, ${limit.dice} at most` : `${left} left`,
    tooMany: limited ? limit.reason : `${character.name} has ${plural(left, 'die', 'dice')} of ${POOLS[pool]} left.`,
  })
  return {
    dice,
    spend() {
      // Outside a fight there are no Combat Turns to refresh it, so nothing stays spent.
      if (play.combatant(character.id)) character.status[`${pool}PoolSpent`] += dice
    },
  }
}

export function askCombatPool(play: Sr3Play, form: Form, character: Sr3Character, request?: PoolRequest): PoolDice {
  return askPool(play, form, character, 'combat', request)
}
