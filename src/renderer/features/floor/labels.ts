// Finds room for words on a plan. All of it is in pixels.
import { pointAt } from '@shared/floor/grid'
import type { Point } from '@shared/model/floor-plans'

const [LETTER, LINE, GAP] = [7.6, 15, 2]
/** Above first, then beside, then the rest. In degrees. */
const WAYS = [0, 90, 270, 180, 45, 315, 135, 225]
const FURTHER = [0, 14, 30, 48]

interface Box {
  at: Point
  half: Point
}

const overlap = (a: Box, b: Box): boolean =>
  Math.abs(a.at[0] - b.at[0]) < a.half[0] + b.half[0] && Math.abs(a.at[1] - b.at[1]) < a.half[1] + b.half[1]

/** The middle of each label: as near to its point as it can be without hiding a token or another label. */
export function placeLabels(labels: { at: Point; text: string }[], tokens: Point[], radius: number): Point[] {
  const taken = tokens.map((at): Box => ({ at, half: [radius, radius] }))
  return labels.map(({ at, text }) => {
    const half: Point = [(text.length * LETTER) / 2, LINE / 2]
    const boxes = FURTHER.flatMap((further) =>
      WAYS.map((way): Box => {
        const [across, down] = pointAt([0, 0], way, 1)
        const along = (share: number, axis: 0 | 1): number =>
          at[axis] + Math.sign(share) * half[axis] + share * (radius + GAP + further)
        return { at: [along(across, 0), along(down, 1)], half }
      }),
    )
    const box = boxes.find((each) => !taken.some((other) => overlap(each, other))) ?? (boxes[0] as Box)
    taken.push(box)
    return box.at
  })
}
