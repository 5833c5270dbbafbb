import { clamp, sum } from '@shared/numbers'

/** In yards a second, each second. */
export const FALLING_ACCELERATION = 10

export interface Flight {
  /** Yards to cover, along the ground. */
  distance: number
  startSpeed: number
  acceleration: number
  topSpeed: number
}

/** The speed in each second: rising to the middle of the swing and falling alike, over the fewest seconds that will do. */
export function speedsOf({ distance, startSpeed, acceleration, topSpeed }: Flight): number[] {
  for (let seconds = 1; ; seconds++) {
    const speeds = Array.from({ length: seconds }, (_, second) =>
      clamp(startSpeed + acceleration * Math.min(second, seconds - 1 - second), 1, topSpeed),
    )
    if (sum(speeds) >= distance) return speeds
  }
}

/** How far the swinger has come at the end of each second. */
export function progressOf(speeds: number[], distance: number): number[] {
  return speeds.map((_, second) => Math.min(distance, sum(speeds.slice(0, second + 1))))
}

/** How far the swinger sinks between taking off, `reach` short of the anchor, and passing beneath it. */
export function dropOf(rope: number, reach: number): number {
  return rope - Math.sqrt(rope ** 2 - reach ** 2)
}

/** The speed of someone who starts at `runUp` and falls freely through `drop`. */
export function freeFallSpeed(runUp: number, drop: number): number {
  return Math.floor(Math.sqrt(runUp ** 2 + 2 * FALLING_ACCELERATION * drop))
}
