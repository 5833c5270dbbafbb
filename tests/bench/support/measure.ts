/** The value that this share of the samples does not pass. */
export function percentile(samples, share) {
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(samples.length * share) - 1)]
}

/** The milliseconds that each of `runs` calls takes. */
export async function timings(runs, work) {
  const samples = []
  for (let run = 0; run < runs; run++) {
    const start = performance.now()
    await work(run)
    samples.push(performance.now() - start)
  }
  return samples
}

export async function medianMs(runs, work) {
  return percentile(await timings(runs, work), 0.5)
}

/** Prints one figure, and whether it meets its target: `{ atMost }` or `{ atLeast }`. A miss fails nothing. */
export function report(label, value, unit, { atMost, atLeast } = {}) {
  const figure = Number(value.toPrecision(3)).toLocaleString('en-GB', { maximumFractionDigits: 5 })
  const target = atMost !== undefined ? `at most ${atMost}` : atLeast !== undefined ? `at least ${atLeast}` : ''
  const verdict = target && (value > atMost || value < atLeast ? 'MISSED' : 'met')
  console.log(
    `  ${label.padEnd(64)} ${`${figure} ${unit}`.padStart(14)}  ${target && `${verdict} (${target})`}`.trimEnd(),
  )
}
