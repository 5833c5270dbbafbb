// npm runs this on `npm install`, on `npm pack`, and on installing from a git URL, which may leave the build tools out.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { ensureBuilt, install, root } from './setup.mjs'

if (!existsSync(join(root, 'node_modules/electron-vite'))) install()
ensureBuilt()
