import { POSTURES } from '@shared/systems/gurps/combat'
import type { FighterState } from '@shared/systems/gurps/fight'
import { plus, skipped, type MaybeTerm } from '../../core/explain'
import { constantTerm } from '../../effects/constants'
import { asTerm, granted } from '../../effects/ruled'
import { has, shieldBonus } from '../character/modifiers'
import { hasHandsFull, heldTerm, isArmFree, isPinned } from '../close/holds'
import { isUnseen } from '../floor/arcs'
import { isOut } from '../injury/health'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { DEFENCE_MODIFIERS } from '../numbers/combat'
import { DEFENCES } from '../numbers/sheet'
import type { Attack } from './attack'
import { block, currentDodge } from './figures'
import { parriesAgainst } from './parries'
import type { Defence } from './slots'

/** A shield covers the front and its own side. */
function isPastShield({ arc }: Attack): boolean {
  return arc === 'right' || arc === 'rear'
}

export function publishedDefences(play: GurpsPlay, defender: GurpsCharacter, attack: Attack): Defence[] {
  const { kind } = attack
  const defences: Defence[] = [
    {
      id: 'dodge',
      label: 'Dodge',
      kind: 'dodge',
      level: currentDodge(play, defender),
      retreat: 'nimbleRetreat',
      stopsAll: attack.dodgedWhole,
    },
    ...parriesAgainst(play, defender, attack),
  ]
  const hasShieldArm = isArmFree(play, defender, 'left') && !hasHandsFull(play, defender)
  const mayBlock = kind !== 'firearm' && !attack.inSameHex && !isPastShield(attack)
  if (mayBlock && hasShieldArm && shieldBonus(play, defender) > 0)
    defences.push({ id: 'block', label: 'Block', kind: 'block', level: block(play, defender), retreat: 'retreat' })
  return defences
}

/** Why the defender has no active defence, if they have none. */
export function whyDefenceless(play: GurpsPlay, defender: GurpsCharacter, attack: Attack): string | null {
  const turn = play.combatant(defender.id)?.state.turn
  if (isOut(defender) || has(play, defender, 'helpless')) return `${defender.name} is helpless.`
  if (isPinned(play, defender)) return `${defender.name} is pinned, and helpless.`
  if (isUnseen(play, defender, attack)) return `${defender.name} is attacked from behind, and has no active defence.`
  if (turn?.inert) return `${defender.name} is keeping still, and does not defend.`
  return turn?.maneuver === 'all-out-attack'
    ? `${defender.name} made an All-Out Attack, and has no active defence.`
    : null
}

function isSpent({ kind }: Defence, turn: FighterState['turn'] | undefined): boolean {
  return (kind === 'parry' && turn?.maneuver === 'move-and-attack') || (kind === 'block' && !!turn?.blocked)
}

function circumstances(
  play: GurpsPlay,
  { kind, parry }: Defence,
  defender: GurpsCharacter,
  attack: Attack,
  turn?: FighterState['turn'],
): MaybeTerm[] {
  const { status } = defender
  const shield = shieldBonus(play, defender)
  const own = { character: defender }
  return [
    shield > 0 &&
      (attack.kind === 'firearm'
        ? skipped('Shield: no help against a firearm', shield)
        : isPastShield(attack)
          ? skipped('Shield: on the other side', shield)
          : asTerm('Shield', granted(play, DEFENCES.shield, defender))),
    status.posture !== 'standing' &&
      constantTerm(play, DEFENCE_MODIFIERS[status.posture], POSTURES[status.posture], own),
    status.stunned && constantTerm(play, DEFENCE_MODIFIERS.stunned, 'Stunned', own),
    turn?.allOutDefence === kind && constantTerm(play, DEFENCE_MODIFIERS.allOut, undefined, own),
    parry?.earlier,
    heldTerm(play, defender, kind === 'dodge' ? 'dodge' : 'parry'),
    ...play.rules.defenceTerms.map((termFor) => termFor(play, defender)),
  ]
}

/** What the target may still try against this attack, with everything that needs no question counted in. */
export function defencesAgainst(play: GurpsPlay, attack: Attack): Defence[] {
  const defender = play.character(attack.targetId)
  const turn = play.combatant(defender.id)?.state.turn
  if (isOut(defender)) return []
  return play.rules.defences
    .flatMap((source) => source(play, defender, attack))
    .flatMap((defence) => {
      if (defence.kind === 'passive') return defence
      if (whyDefenceless(play, defender, attack) || isSpent(defence, turn)) return []
      const level = plus(defence.level, ...circumstances(play, defence, defender, attack, turn), ...attack.defenceTerms)
      return { ...defence, level }
    })
    .sort((a, b) => b.level.value - a.level.value)
}
