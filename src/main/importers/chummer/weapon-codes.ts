import { clamp } from '@shared/numbers'
import { MODE_SETS, type DamageType, type Weapon } from '@shared/systems/sr4/weapons'
import { evaluate } from './formula'

export interface DamageCode {
  dv: number
  addsStrength: boolean
  damage: DamageType
  /** What follows the letter, such as `(e)` or `(f) (-1/m)`. */
  rest: string
}

/** Reads `5P`, `(STR/2+1)P`, `(STR/2)+1P`, `(min(STR,8)+2)P` or `12P(f) (-1/m)`. Any other attribute counts at its rating in `attributes`. */
export function readDamage(code: string, attributes: Record<string, number>): DamageCode | null {
  const halfStrength = /STR\s*[/÷]\s*2/i
  const plain = code
    .replace(halfStrength, '0')
    .replace(
      /(BOD|AGI|REA|STR|CHA|INT|LOG|WIL|MAG)( Min)?/gi,
      (_whole, key: string) => `${attributes[key.toLowerCase()]}`,
    )
    .replace(/min\((\d+),\s*(\d+)\)/gi, (_whole, a: string, b: string) => `${Math.min(Number(a), Number(b))}`)
  const [, formula = '', letter = '', rest = ''] = /^([^a-z]+)([PS])(?![a-z])(.*)$/i.exec(plain) ?? []
  const dv = evaluate(formula)
  if (dv === null || dv < -9 || dv > 90) return null
  const damage = letter.toUpperCase() === 'S' ? 'stun' : 'physical'
  return { dv: Math.ceil(dv), addsStrength: halfStrength.test(code), damage, rest: rest.trim() }
}

/** Reads `-2/m` or `10m Radius` among other words. */
export function readBlast(code: string): Pick<Weapon, 'fallOff' | 'radius'> {
  const [fallOff, radius] = [/\b(\d{1,2}) ?\/ ?m\b/i, /\b(\d{1,3}) ?m\.? radius/i].map((each) => each.exec(code)?.[1])
  return { fallOff: Number(fallOff ?? 0), radius: Number(radius ?? 0) }
}

/** How much further `-2/-6` goes against a vehicle, for which its second figure is. */
export function readVehiclePenetration(code: string): number {
  const [usual, further] = code.split('/').map(readPenetration)
  return typeof usual === 'number' && typeof further === 'number' ? clamp(further - usual, -30, 30) : 0
}

/** Reads `-`, `-1`, `+5`, `-half`, or the first figure of `-2/-6`. */
export function readPenetration(figures: string): number | 'half' | null {
  const code = /half/i.test(figures) ? figures : figures.replace(/\/.*/, '').trim()
  if (/half/i.test(code)) return 'half'
  const ap = /^[-−–—]?$/.test(code) ? 0 : evaluate(code)
  return ap !== null && Number.isInteger(ap) && Math.abs(ap) <= 20 ? ap : null
}

/** The nearest set of modes, or null if the code names none. */
export function readModes(code: string): Weapon['modes'] | null {
  const named = ['SA', 'BF', 'FA'].filter((mode) => code.toUpperCase().includes(mode)).join('/')
  return MODE_SETS.find((each) => each === named) ?? (/^(SS.*|0|-|)$/i.test(code) ? 'SS' : null)
}

/** Reads `2`, `(1)` or `2(3)`, taking the figure in brackets: with the stock unfolded. */
export function readCompensation(code: string): number | null {
  return /^[-−–—]?$/.test(code) ? 0 : evaluate(/\((.*)\)/.exec(code)?.[1] ?? code)
}

/** Reads `15(c)`, `10(ml)x4`, `2x20(c)` or `40(c) or belt`, taking the first way of loading it. */
export function readMagazine(code: string): number | null {
  if (/^[-−–—]?$/.test(code)) return 0
  const [, before = '1', rounds, after = '1'] =
    /^(?:(\d+)\s*x\s*)?(\d+)\s*(?:\([^)]*\))?(?:\s*x\s*(\d+))?/i.exec(code) ?? []
  const total = Number(before) * Number(rounds) * Number(after)
  return total <= 1000 ? total : null
}
