// Runs Vitest, then Playwright on every host that can be had. TABLEWRIGHT_TEST_HOSTS=electron,browser insists on hosts.
import { spawnSync } from 'node:child_process'
import { findBrowser, installBrowser, onPath } from './find-browser.mjs'
import { ensureBuilt, ensureInstalled, findElectron, run } from './setup.mjs'

function fail(message) {
  console.error(message)
  process.exit(1)
}

const needsDisplay = process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY

function usableElectron() {
  const electron = needsDisplay && !onPath('xvfb-run') ? null : findElectron()
  // Fails where a system library is missing.
  return electron && spawnSync(electron, ['-v'], { env: { ELECTRON_RUN_AS_NODE: '1' } }).status === 0 ? electron : null
}

ensureInstalled()
ensureBuilt()
const playwrightArgs = process.argv.slice(2)
if (playwrightArgs.length === 0) run('npm', ['exec', '--', 'vitest', 'run'])

const wanted = process.env.TABLEWRIGHT_TEST_HOSTS?.split(',')
const electron = (wanted?.includes('electron') ?? true) ? usableElectron() : null
let browser = (wanted?.includes('browser') ?? true) ? await findBrowser() : null
if (wanted?.includes('electron') && !electron)
  fail('Electron is required here, and could not be run. On Linux it needs a display or xvfb-run.')
if (!browser && (wanted ? wanted.includes('browser') : !electron)) {
  browser = await installBrowser()
  if (!browser) {
    fail(
      'The end-to-end tests need Electron or a browser. Install Chrome, Edge or Chromium, or set TABLEWRIGHT_TEST_BROWSER to one.',
    )
  }
}
console.log(`End-to-end tests: Electron ${electron ? 'yes' : 'no'}, browser host ${browser ? 'yes' : 'no'}.`)

const env = { TABLEWRIGHT_TEST_ELECTRON: electron ?? '', TABLEWRIGHT_TEST_BROWSER: browser ?? '' }
const playwright = ['exec', '--', 'playwright', 'test', ...playwrightArgs]
if (electron && needsDisplay) run('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', 'npm', ...playwright], env)
else run('npm', playwright, env)
