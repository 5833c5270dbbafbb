/** Round whole numbers for a chart's axis, about `steps` apart from end to end, that enclose the values. */
export function ticksOver(values: number[], steps: number): number[] {
  const low = values.reduce((a, b) => Math.min(a, b))
  const high = values.reduce((a, b) => Math.max(a, b), low + 1)
  const rough = Math.max(1, (high - low) / steps)
  const power = 10 ** Math.floor(Math.log10(rough))
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10)
  const first = Math.floor(low / step)
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step)
}
