// How tokens are drawn, for the GM and the players alike.
import { pointAt, straightLength } from '@shared/floor/grid'
import type { Point } from '@shared/model/floor-plans'

/** Of a token's size, for those who share a spot. */
const HUDDLED = { size: 0.7, apart: 0.42 }

/** Each grows towards `most` only until it would hide a neighbour. Those who share a spot stand in a ring about it. */
export function spreadOut<T extends { at: Point }>(tokens: T[], most: number): (T & { size: number })[] {
  return tokens.map((token) => {
    const gaps = tokens.map(({ at }) => straightLength(at, token.at))
    const size = Math.max(1, Math.min(most, ...gaps.filter((gap) => gap > 0)))
    const huddle = tokens.filter((_, index) => gaps[index] === 0)
    if (huddle.length === 1) return { ...token, size }
    const way = 270 + (360 * huddle.indexOf(token)) / huddle.length
    return { ...token, at: pointAt(token.at, way, HUDDLED.apart * size), size: HUDDLED.size * size }
  })
}

/** How full the fullest monitor is, from 0 to 1. */
export function woundsOn(monitors: { filled: number; boxes: number }[]): number {
  return Math.max(0, ...monitors.map(({ filled, boxes }) => filled / (boxes || 1)))
}
