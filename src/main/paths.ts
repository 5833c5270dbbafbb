import { homedir } from 'node:os'
import { join, resolve } from 'node:path'

// Every bundle of the main process is built into out/main.
export const APP_DIR = join(__dirname, '../..')
export const RENDERER_DIR = join(APP_DIR, 'out/renderer')
export const PRELOAD_FILE = join(APP_DIR, 'out/preload/index.js')
export const PLAYERS_PRELOAD_FILE = join(APP_DIR, 'out/preload/players.js')
export const WORKER_FILE = join(APP_DIR, 'out/main/worker.js')
// Typst cannot read inside the packaged app's archive, so the resources are unpacked beside it.
export const RESOURCES_DIR = join(APP_DIR.replace(/\.asar$/, '.asar.unpacked'), 'resources')
/** Small, because a window decodes its icon before it opens. */
export const WINDOW_ICON_FILE = join(RESOURCES_DIR, 'window-icon.png')

export function dataDir(): string {
  const { TABLEWRIGHT_DATA_DIR, APPDATA, XDG_DATA_HOME } = process.env
  if (TABLEWRIGHT_DATA_DIR) return resolve(TABLEWRIGHT_DATA_DIR)
  if (process.platform === 'win32') return join(APPDATA || join(homedir(), 'AppData/Roaming'), 'Tablewright')
  if (process.platform === 'darwin') return join(homedir(), 'Library/Application Support/Tablewright')
  return join(XDG_DATA_HOME || join(homedir(), '.local/share'), 'tablewright')
}
