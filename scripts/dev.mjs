import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { join } from 'node:path'
import { ensureBuilt, ensureInstalled, findElectron, root, run } from './setup.mjs'

/** Without Electron: Vite serves the page with hot reload, and passes its requests on to the browser host. */
async function developInBrowser() {
  ensureBuilt()
  const host = spawn(process.execPath, ['bin/tablewright.js', '--browser', '--no-open'], {
    cwd: root,
    stdio: ['ignore', 'pipe', 'inherit'],
  })
  host.on('exit', (status) => process.exit(status ?? 1))
  process.on('exit', () => host.kill())
  const { origin, hash } = new URL(/http\S+/.exec(String(await once(host.stdout, 'data')))[0])
  const { createServer } = await import('vite')
  const { default: vue } = await import('@vitejs/plugin-vue')
  const { alias } = await import('../aliases.mjs')
  const vite = await createServer({
    configFile: false,
    root: join(root, 'src/renderer'),
    plugins: [vue()],
    resolve: { alias },
    server: { host: '127.0.0.1', proxy: { '^/api/': { target: origin, changeOrigin: true, headers: { origin } } } },
  })
  await vite.listen()
  console.log(`Electron could not be had. The page reloads as you edit at ${vite.resolvedUrls.local[0]}${hash}`)
}

ensureInstalled()
const electron = findElectron()
if (electron) {
  const flags = process.getuid?.() === 0 ? ['--noSandbox'] : []
  run('npm', ['exec', '--', 'electron-vite', 'dev', '--watch', ...flags], { ELECTRON_EXEC_PATH: electron })
} else await developInBrowser()
