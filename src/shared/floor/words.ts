import { GRID_UNITS, type FloorPlan, type Grid } from '../model/floor-plans'
import { formatNumber } from '../text'

export const UNIT_NAMES: Record<Grid, string> = { square: 'metres', hex: 'yards' }

/** Such as “15 by 18.5 m”. */
export function sizeInWords({ width, height, grid }: Pick<FloorPlan, 'width' | 'height' | 'grid'>): string {
  const [across, down] = [width, height].map((side) => formatNumber(Math.round(side * 10) / 10))
  return `${across} by ${down} ${GRID_UNITS[grid]}`
}
