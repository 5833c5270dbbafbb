// Builds the app for this platform into dist. Arguments go to electron-builder, such as `--dir` for no installer.
import { ensureBuilt, ensureInstalled, run } from './setup.mjs'

ensureInstalled()
ensureBuilt()
const hasOwnRuntime = !!process.env.ELECTRON_OVERRIDE_DIST_PATH
if (hasOwnRuntime) console.log('Packaging the Electron in ELECTRON_OVERRIDE_DIST_PATH, as a folder with no installer.')
const args = ['--config', 'electron-builder.config.mjs', ...(hasOwnRuntime ? ['--dir'] : []), ...process.argv.slice(2)]
run('npm', ['exec', '--', 'electron-builder', ...args])
