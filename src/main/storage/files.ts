import { randomUUID } from 'node:crypto'
import {
  closeSync,
  existsSync,
  fsync,
  fsyncSync,
  openSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { rm } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { promisify } from 'node:util'
import { MAX_HISTORY_MEGABYTES } from '@shared/api'
import { messageOf, Refusal } from '@shared/model/result'
import { patiently } from './patience'

/** A large file is flushed as it grows, since one long flush would hold up the log's, and with it the GM's next key. */
export const MOST_UNFLUSHED_BYTES = 4 * 2 ** 20

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file would be larger than this disk allows',
  EIO: 'the disk reported an error',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied, or another program is using it',
  EBUSY: 'another program is using it',
  EROFS: 'the disk is read-only',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a file is where a folder should be',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder',
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code
}

export function diskRefusal(failure: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error
  return new Refusal(`${failure}: ${CAUSES[errorCode(error) ?? ''] ?? messageOf(error)}.`, { code: 'storage' })
}

/** Runs file operations, and turns the system's errors into a sentence that starts with `failure`. */
export function onDisk<T>(failure: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    throw diskRefusal(failure, error)
  }
}

export function move(from: string, to: string): void {
  patiently(() => renameSync(from, to))
}

export function openFile(path: string, flags: string | number): number {
  return patiently(() => openSync(path, flags))
}

export function readWhole(path: string): Buffer {
  return patiently(() => readFileSync(path))
}

function unfinishedNameFor(path: string): string {
  return join(dirname(path), `.${randomUUID()}.tmp`)
}

/** Leaves either the whole new file or what was there before, even through a power cut or a full disk. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  onDisk(`Could not write ${path}`, () => {
    const existing = statSync(path, { throwIfNoEntry: false })
    // A pipe or a device must be written to, not replaced.
    if (existing && !existing.isFile()) return writeFileSync(path, content)
    const target = existing ? realpathSync(path) : path
    const unfinished = unfinishedNameFor(target)
    const descriptor = openSync(unfinished, 'wx', existing?.mode)
    try {
      try {
        // Unlike one `writeSync`, this goes on after a short write, and so meets the error behind it.
        writeFileSync(descriptor, content)
        fsyncSync(descriptor)
      } finally {
        closeSync(descriptor)
      }
      move(unfinished, target)
    } catch (error) {
      patiently(() => rmSync(unfinished, { force: true }))
      throw error
    }
    syncFolder(dirname(target))
  })
}

export async function flush(path: string): Promise<void> {
  const descriptor = openFile(path, 'r+')
  await promisify(fsync)(descriptor).finally(() => closeSync(descriptor))
}

/** As `writeWhole`, for a file that may be too large to hold. Until it is finished, it has a hidden name. */
export async function makeWhole(to: string, write: (path: string) => Promise<unknown>): Promise<void> {
  const unfinished = unfinishedNameFor(to)
  try {
    await write(unfinished)
    await flush(unfinished)
    move(unfinished, to)
    syncFolder(dirname(to))
  } catch (error) {
    await rm(unfinished, { force: true }).catch(() => {})
    throw diskRefusal(`Could not write ${to}`, error)
  }
}

/** The names in a folder, which need not exist. */
export function namesIn(dir: string): string[] {
  return existsSync(dir) ? onDisk(`Could not read ${dir}`, () => readdirSync(dir)) : []
}

/** Makes a new name in the folder durable. Windows and some network drives cannot, and there is nothing more to try. */
export function syncFolder(path: string): void {
  let descriptor
  try {
    descriptor = openSync(path, 'r')
    fsyncSync(descriptor)
  } catch {
    return
  } finally {
    if (descriptor !== undefined) closeSync(descriptor)
  }
}

export function readUserFile(path: string, name = path): Uint8Array {
  return onDisk(`Could not read ${name}`, () => {
    if (statSync(path).size > MAX_HISTORY_MEGABYTES * 2 ** 20)
      throw new Refusal(`${name} is over ${MAX_HISTORY_MEGABYTES} MB.`)
    return readWhole(path)
  })
}

/** For small files that can be done without: one that is missing or damaged reads as null. */
export function readOptionalJson<T>(path: string, schema: { parse(value: unknown): T }): T | null {
  try {
    return schema.parse(JSON.parse(readWhole(path).toString()))
  } catch {
    return null
  }
}

/** A user's text as a file name that every system accepts. */
export function safeFileName(name: string, extension: string): string {
  return `${safeName(name, 'Campaign')}.${extension}`
}

export function safeName(name: string, fallback: string, longest = 60): string {
  const plain = name.replace(/[\p{Cc}\p{Cf}<>:"/\\|?*]/gu, ' ').replace(/\s+/g, ' ')
  const stem = [...plain]
    .slice(0, longest)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  return stem && !/^(con|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i.test(stem) ? stem : fallback
}
