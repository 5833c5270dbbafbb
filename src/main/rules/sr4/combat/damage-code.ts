import type { DamageType } from '@shared/systems/sr4/weapons'
import { signed } from '@shared/text'

/** As in “5P”, or with an AP “5P, AP −1”. */
export function damageCode(dv: number, damage: DamageType, ap = 0): string {
  return `${dv}${damage === 'stun' ? 'S' : 'P'}${ap === 0 ? '' : `, AP ${signed(ap)}`}`
}
