// Who holds whom, and what that does to them.
import type { Chip } from '@shared/api/views'
import { sum } from '@shared/numbers'
import type { Hold } from '@shared/systems/gurps/fight'
import type { MaybeTerm } from '../../core/explain'
import { constantTerm } from '../../effects/constants'
import { has } from '../character/modifiers'
import type { Attack } from '../combat/attack'
import { canUseArm, nameOf, partOf } from '../injury/body'
import { isOut } from '../injury/health'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { HOLD } from '../numbers/fighting'

export interface Grip {
  holder: GurpsCharacter
  victim: GurpsCharacter
  hold: Hold
}

/** A hold lapses when its holder goes down or leaves the fight. */
export function gripsOn(play: GurpsPlay, victim: GurpsCharacter): Grip[] {
  return (play.combatant(victim.id)?.state.heldBy ?? []).flatMap((hold) => {
    const holder = play.combatant(hold.holderId) && play.character(hold.holderId)
    return holder && !isOut(holder) ? { holder, victim, hold } : []
  })
}

export function gripsBy(play: GurpsPlay, { id }: GurpsCharacter): Grip[] {
  return (play.encounter?.combatants ?? [])
    .filter(({ state }) => state.heldBy.length > 0)
    .flatMap((each) => gripsOn(play, play.character(each.id)))
    .filter(({ holder }) => holder.id === id)
}

export function release(play: GurpsPlay, { holder, victim }: Omit<Grip, 'hold'>): void {
  const state = play.combatant(victim.id)?.state
  if (state) state.heldBy = state.heldBy.filter(({ holderId }) => holderId !== holder.id)
}

export function takeHold(play: GurpsPlay, { attackerId, targetId, hits, close }: Attack): void {
  const [holder, victim, location] = [play.character(attackerId), play.character(targetId), hits[0] ?? 'torso']
  if (has(play, victim, 'diffuse'))
    return play.announce(`${victim.name} slips through ${holder.name}’s grip`, [holder, victim])
  const isLock = close?.move === 'lock'
  release(play, { holder, victim })
  play.combatant(targetId)?.state.heldBy.push({
    ...{ holderId: attackerId, location, hands: close?.hands ?? 2 },
    ...{ locked: isLock, pinned: false, choking: false, nextTry: 0 },
  })
  play.announce(`${holder.name} ${isLock ? 'locks' : 'grapples'} ${victim.name}’s ${nameOf(victim, location)}`, [
    holder,
    victim,
  ])
}

export function isPinned(play: GurpsPlay, character: GurpsCharacter): boolean {
  return gripsOn(play, character).some(({ hold }) => hold.pinned)
}

export function heldTerm(play: GurpsPlay, character: GurpsCharacter, what: 'dx' | 'dodge' | 'parry'): MaybeTerm {
  return gripsOn(play, character).length > 0 && constantTerm(play, HOLD[what], 'Grappled', { character })
}

/** Sound, and neither numbed, held nor handcuffed. */
export function isArmFree(play: GurpsPlay, character: GurpsCharacter, side: 'right' | 'left'): boolean {
  const isHeld = ({ hold }: Grip): boolean => {
    const part = partOf(character, hold.location)
    return part.region === 'arm' && part.side === side
  }
  return (
    canUseArm(character, side) &&
    !character.status.handcuffed &&
    !has(play, character, side === 'right' ? 'noWeaponArm' : 'noOffArm') &&
    !gripsOn(play, character).some(isHeld)
  )
}

export function freeArms(play: GurpsPlay, character: GurpsCharacter): number {
  return (['right', 'left'] as const).filter((side) => isArmFree(play, character, side)).length
}

/** A pin leaves the holder a hand. */
export function hasHandsFull(play: GurpsPlay, character: GurpsCharacter): boolean {
  return sum(gripsBy(play, character).map(({ hold }) => (hold.pinned ? 1 : hold.hands))) >= 2
}

export function hasFreeHand(play: GurpsPlay, character: GurpsCharacter): boolean {
  return freeArms(play, character) > 0 && !hasHandsFull(play, character)
}

/** The players may read these, so they name nobody. */
export function holdChips(play: GurpsPlay, character: GurpsCharacter): Chip[] {
  const held = gripsOn(play, character).map(({ hold: { pinned, choking, locked, location } }): Chip => {
    const how = locked ? 'Locked' : choking ? 'Choked' : 'Grappled'
    return {
      label: pinned ? 'Pinned' : `${how}: ${nameOf(character, location)}`,
      tone: pinned || choking ? 'bad' : 'warn',
    }
  })
  return character.status.handcuffed ? [...held, { label: 'Handcuffed', tone: 'bad' }] : held
}
