import type { Monitor } from '@shared/api/views'
import { clamp } from '@shared/numbers'
import type { GameTypes, Play } from '../core/game'

export const TRACKS = { physical: 'Physical', stun: 'Stun' } as const
export type Track = keyof typeof TRACKS

/** A Physical and a Stun track, as both Shadowrun games keep them. */
export interface Tracks {
  name: string
  /** The character's status. Physical boxes past the track are overflow. */
  filled: Record<Track, number>
  size: Record<Track, number>
  /** The most overflow that can be survived. */
  overflow: number
  /** A vehicle has no Stun track and no overflow. */
  isMachine?: boolean
  /** Both kinds of damage fill one track, as a grunt's do. */
  isSingle?: boolean
  /** A machine that crashes, and is not wrecked. */
  isProgram?: boolean
}

/** The boxes that count toward filling this track. */
export function filledOn({ filled, isSingle }: Pick<Tracks, 'filled' | 'isSingle'>, track: Track): number {
  return isSingle ? filled.physical + filled.stun : filled[track]
}

function isDown(tracks: Tracks): boolean {
  return filledOn(tracks, 'physical') >= tracks.size.physical || tracks.filled.stun >= tracks.size.stun
}

export function isKilled({ filled, size, overflow }: Tracks): boolean {
  return filled.physical > size.physical + overflow
}

function machineCondition(share: number): string {
  if (share >= 1) return 'Wrecked'
  if (share >= 0.6) return 'Badly damaged'
  if (share >= 0.3) return 'Damaged'
  return share > 0 ? 'Lightly damaged' : 'Undamaged'
}

/** In words that the players may hear. */
export function roughCondition(tracks: Tracks): string {
  const { filled, size } = tracks
  if (tracks.isProgram && isDown(tracks)) return 'Crashed'
  if (tracks.isMachine) return machineCondition(filled.physical / size.physical)
  if (isKilled(tracks)) return 'Dead'
  if (filled.physical >= size.physical) return 'Dying'
  if (isDown(tracks)) return 'Unconscious'
  const worst = Math.max(filledOn(tracks, 'physical') / size.physical, filled.stun / size.stun)
  if (worst >= 0.6) return 'Badly hurt'
  if (worst >= 0.3) return 'Hurt'
  return worst > 0 ? 'Lightly hurt' : 'Unhurt'
}

/** Fills boxes and journals it. Stun that does not fit becomes Physical, box for box. */
export function fillBoxes<G extends GameTypes>(play: Play<G>, tracks: Tracks, track: Track, boxes: number): void {
  const { name, filled, size, isMachine } = tracks
  if (isMachine && track === 'stun') return play.log(`${name} takes no Stun damage.`)
  const stun = track === 'stun' ? Math.min(boxes, Math.max(0, size.stun - filledOn(tracks, 'stun'))) : 0
  const physical = isMachine ? clamp(boxes, 0, size.physical - filled.physical) : boxes - stun
  if (track === 'stun')
    play.log(`${name}: Stun ${filled.stun} → ${filled.stun + stun}${physical ? `, and ${physical} spills over` : ''}`)
  if (physical) play.log(`${name}: Physical ${filled.physical} → ${filled.physical + physical}`)
  filled.stun += stun
  filled.physical += physical
  if (isDown(tracks)) play.log(`${name} is ${roughCondition(tracks).toLowerCase()}.`)
}

export function trackMonitors(tracks: Tracks, marks?: Monitor['marks']): Monitor[] {
  const { filled, size, isMachine, isSingle } = tracks
  const shown = clamp(filledOn(tracks, 'physical'), filled.physical, size.physical)
  if (isMachine || isSingle) return [{ key: 'physical', label: 'Damage', boxes: size.physical, filled: shown, marks }]
  return (Object.keys(TRACKS) as Track[]).map((key) => ({
    key,
    label: TRACKS[key],
    boxes: size[key],
    filled: filled[key],
    marks,
  }))
}

export function setTrack({ filled, size, isMachine, isSingle }: Tracks, key: string, boxes: number): void {
  if (key === 'stun') filled.stun = Math.min(boxes, size.stun)
  else if (isSingle)
    Object.assign(filled, { stun: Math.min(filled.stun, boxes), physical: Math.max(0, boxes - filled.stun) })
  else filled.physical = isMachine ? Math.min(boxes, size.physical) : boxes
}
