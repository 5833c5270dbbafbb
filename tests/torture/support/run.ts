import { HOST_NAMES } from './rig'

/** Runs a trial on each host that there is, and prints its figures. A trial that fails throws, which fails the run. */
export async function onEachHost(trial, optionsByHost) {
  if (HOST_NAMES.length === 0) throw new Error('This needs Electron or a browser. `npm test` finds or installs one.')
  for (const name of HOST_NAMES) {
    const figures = await trial(name, optionsByHost[name])
    const words = Object.entries(figures ?? {}).map(([key, value]) => `${key} ${Math.round(value)}`)
    console.log(`  ${name.padEnd(9)}${figures ? `passed: ${words.join(', ')}` : 'skipped: it cannot be set up here'}`)
  }
}
