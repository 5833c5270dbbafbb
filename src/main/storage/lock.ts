import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import { uptime } from 'node:os'
import { join } from 'node:path'
import { z } from 'zod'
import { Refusal } from '@shared/result'
import { errorCode, onDisk, readOptionalJson } from './files'

const holderSchema = z.object({ pid: z.int().min(1), uptime: z.number() })

function isAlive(holder: z.infer<typeof holderSchema>): boolean {
  // A lower uptime than the lock's means that the machine has restarted, and the pid now belongs to someone else.
  if (holder.pid === process.pid || uptime() < holder.uptime) return false
  try {
    return process.kill(holder.pid, 0)
  } catch {
    return false
  }
}

/**
 * Makes this process the one writer of a data folder until it exits. The lock names a process and has no timeout,
 * so the app reopens straight after a crash.
 */
export function lockDataDir(dir: string): void {
  const path = join(dir, 'writer.lock')
  const take = (): void => writeFileSync(path, JSON.stringify({ pid: process.pid, uptime: uptime() }), { flag: 'wx' })
  onDisk(`Could not use the data folder ${dir}`, () => {
    mkdirSync(dir, { recursive: true })
    try {
      take()
    } catch (error) {
      if (errorCode(error) !== 'EEXIST') throw error
      const holder = readOptionalJson(path, holderSchema)
      if (holder && isAlive(holder)) {
        throw new Refusal(
          `Tablewright is already running on ${dir} (process ${holder.pid}). Close it, or delete ${path} if it is not.`,
        )
      }
      rmSync(path, { force: true })
      take()
    }
  })
  process.once('exit', () => rmSync(path, { force: true }))
}
