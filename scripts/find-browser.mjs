import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { tryRun } from './setup.mjs'

const NAMES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'microsoft-edge',
  'brave-browser',
]
const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Microsoft Edge.app/Contents/MacOS/Microsoft Edge',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
]

export function onPath(name) {
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((dir) => join(dir, name))
    .find(existsSync)
}

export async function findBrowser() {
  const { chromium } = await import('@playwright/test')
  const candidates = [
    process.env.TABLEWRIGHT_TEST_BROWSER,
    chromium.executablePath(),
    ...NAMES.map(onPath),
    ...USUAL_PLACES,
  ]
  return candidates.find((path) => path && existsSync(path))
}

export async function installBrowser() {
  console.log('No Chromium-family browser was found. Trying Playwright’s download…')
  if (tryRun('npm', ['exec', '--', 'playwright', 'install', '--no-shell', 'chromium'])) return findBrowser()
  if (process.getuid?.() !== 0 || !onPath('apt-get')) return undefined
  console.log('That failed. Installing Debian’s chromium package…')
  tryRun('apt-get', ['update', '-qq'])
  tryRun('apt-get', ['install', '-y', '-qq', 'chromium'], { DEBIAN_FRONTEND: 'noninteractive' })
  return findBrowser()
}
