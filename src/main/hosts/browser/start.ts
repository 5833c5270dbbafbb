import { fork, spawn } from 'node:child_process'
import { parseOrRefuse, wholeNumber } from '@shared/schema'
import { createDispatch } from '../../api'
import { childRunner } from '../../jobs/child-runner'
import { dataDir, RENDERER_DIR, RESOURCES_DIR, WORKER_FILE } from '../../paths'
import { lockDataDir } from '../../storage/lock'
import { serve } from './server'

/** Fixed, because a browser keeps one database for each origin. */
const DEFAULT_PORT = 47613

function openInBrowser(url: string): void {
  const openers: Record<string, string[]> = { darwin: ['open'], win32: ['rundll32', 'url.dll,FileProtocolHandler'] }
  const [command = 'xdg-open', ...options] = openers[process.platform] ?? []
  // With no opener, the address that was printed is enough.
  spawn(command, [...options, url], { stdio: 'ignore', detached: true })
    .on('error', () => {})
    .unref()
}

export async function startBrowserHost({ open }: { open: boolean }): Promise<void> {
  const port = parseOrRefuse(
    wholeNumber(0, 65535),
    Number(process.env.TABLEWRIGHT_PORT || DEFAULT_PORT),
    'TABLEWRIGHT_PORT',
  )
  lockDataDir(dataDir())
  const dispatch = createDispatch({
    dataDir: dataDir(),
    resourcesDir: RESOURCES_DIR,
    runJob: childRunner(() => {
      const child = fork(WORKER_FILE, { serialization: 'advanced' })
      return { process: child, send: (job) => child.send(job) }
    }),
    deliver: async ({ name, bytes }) => ({ download: { name, base64: Buffer.from(bytes).toString('base64') } }),
  })
  const { url } = await serve(port, RENDERER_DIR, dispatch)
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => process.exit(0))
  console.log(`Tablewright is running at ${url} (Ctrl+C stops it)`)
  if (open) openInBrowser(url)
}
