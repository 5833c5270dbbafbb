import { spawn } from 'node:child_process'
import { getPriority } from 'node:os'
import { expect, test } from 'vitest'
import { childRunner } from '@main/jobs/child-runner'

const TELLS_ITS_PRIORITY = `process.on('message', () => process.send({ ok: true, value: require('os').getPriority() }))`

test.skipIf(getPriority() > 0)('a job runs at a lower priority than the app, which keeps its own', async () => {
  const own = getPriority()
  const runJob = childRunner(() => {
    const child = spawn(process.execPath, ['-e', TELLS_ITS_PRIORITY], { stdio: ['ignore', 'ignore', 'ignore', 'ipc'] })
    return { process: child, send: (job) => child.once('spawn', () => child.send(job)) }
  })
  expect(await runJob('ledgerCsv', {})).toBeGreaterThan(own)
  expect(getPriority()).toBe(own)
})
