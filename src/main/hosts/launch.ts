import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join, resolve } from 'node:path'
import { attempt } from '@shared/model/result'
import { APP_DIR, dataDir } from '../paths'
import { setSecondFolder } from '../storage/backups/second-folder'
import { startBrowserHost } from './browser/start'
import { findElectron } from './find-electron'
import { displayFlags } from './wayland'

/** Returns why Electron could not be used, or null once it has run and closed. */
async function runElectron(files: string[]): Promise<string | null> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display for a window'
  const found = await attempt(() => findElectron(APP_DIR))
  if (!found.ok) return found.error.message
  const electron = found.value
  // Chromium will not start as root with its sandbox on.
  const flags = [...(process.getuid?.() === 0 ? ['--no-sandbox'] : []), ...displayFlags()]
  const { ELECTRON_RUN_AS_NODE, ...env } = process.env
  const child = spawn(electron, [...flags, APP_DIR, ...files], { env, stdio: ['inherit', 'inherit', 'pipe'] })
  let errors = ''
  child.stderr.on('data', (chunk: Buffer) => (errors = (errors + chunk.toString()).slice(-8000)))
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.once(signal, () => child.kill(signal))
  const [status] = (await once(child, 'close')) as [number | null]
  if (status === 0 || child.killed) return null
  if (/SUID sandbox|No usable sandbox/.test(errors)) {
    const helper = join(dirname(electron), 'chrome-sandbox')
    return `This system blocks Electron’s sandbox (to fix that: sudo chown root "${helper}" && sudo chmod 4755 "${helper}")`
  }
  const library = /error while loading shared libraries: ([^:]+)/.exec(errors)?.[1]
  if (library) return `Electron needs ${library}, which is not installed`
  process.stderr.write(errors)
  process.exitCode = status ?? 1
  return null
}

export interface LaunchOptions {
  browser?: boolean
  open: boolean
  backupFolder?: string
}

/** Opens the app in Electron where that can be had, and otherwise in the browser. It imports any campaign files named. */
export async function launch({ browser = false, open, backupFolder }: LaunchOptions, names: string[]): Promise<void> {
  const files = names.map((name) => resolve(name))
  if (backupFolder !== undefined) setSecondFolder(dataDir(), resolve(backupFolder))
  if (!browser) {
    const obstacle = await runElectron(files)
    if (obstacle === null) return
    console.log(`${obstacle}, so Tablewright opens in your browser instead.`)
  }
  await startBrowserHost({ open, files })
}
