import { readFileSync } from 'node:fs'

/** A lossless WebP of one pixel. */
export const WEBP = 'UklGRhoAAABXRUJQVlA4TA0AAAAvAAAAEAcQERGIiP4HAA=='
export const PNG = readFileSync('resources/icon.png').toString('base64')

export const points = (...pairs) => pairs.map(([x, y]) => ({ x, y }))

/** A Universal VTT file: a crop of 6 by 4 squares, whose corner is at 10, 20. */
export function mapFile(parts = {}) {
  return JSON.stringify({
    format: 0.3,
    resolution: { map_origin: { x: 10, y: 20 }, map_size: { x: 6, y: 4 }, pixels_per_grid: 64 },
    line_of_sight: [
      points([11, 21], [14, 21], [14, 30]),
      points([0, 0], [5, 0]),
      points([8, 20], [12, 24]),
      points([10, 20], [16, 20]),
      points([9, 21], [11, 19]),
    ],
    objects_line_of_sight: [points([12, 22], [13, 22])],
    portals: [
      { bounds: points([11, 21], [11, 22]), closed: true },
      { bounds: points([15, 23], [16, 23]), closed: false },
      { bounds: points([40, 40], [41, 40]), closed: true },
    ],
    lights: [],
    image: WEBP,
    ...parts,
  })
}
