import { closeSync, fsyncSync, openSync, readFileSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type { z } from 'zod'
import { MAX_FILE_MEGABYTES } from '@shared/api'
import { messageOf, Refusal } from '@shared/result'

const CAUSES: Record<string, string> = {
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EACCES: 'permission was denied',
  EPERM: 'permission was denied',
  EROFS: 'the disk is read-only',
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such file or folder',
  EISDIR: 'it is a folder',
}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code
}

/** Runs file operations, and turns the system's errors into a sentence that starts with `failure`. */
export function onDisk<T>(failure: string, work: () => T): T {
  try {
    return work()
  } catch (error) {
    if (error instanceof Refusal) throw error
    throw new Refusal(`${failure}: ${CAUSES[errorCode(error) ?? ''] ?? messageOf(error)}.`, { code: 'storage' })
  }
}

/** Leaves either the whole new file or what was there before, even through a power cut. */
export function writeWhole(path: string, content: string | Uint8Array): void {
  onDisk(`Could not write ${path}`, () => {
    writeFileAtomic.sync(path, typeof content === 'string' ? content : Buffer.from(content))
    syncFolder(dirname(path))
  })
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

export function readUserFile(path: string): Uint8Array {
  return onDisk(`Could not read ${path}`, () => {
    if (statSync(path).size > MAX_FILE_MEGABYTES * 2 ** 20)
      throw new Refusal(`${path} is over ${MAX_FILE_MEGABYTES} MB.`)
    return readFileSync(path)
  })
}

/** For small files that can be done without: one that is missing or damaged reads as null. */
export function readOptionalJson<T>(path: string, schema: z.ZodType<T>): T | null {
  try {
    return schema.parse(JSON.parse(readFileSync(path, 'utf8')))
  } catch {
    return null
  }
}

/** A user's text as a file name that every system accepts. */
export function safeFileName(name: string, extension: string): string {
  const plain = name.replace(/[\p{Cc}\p{Cf}<>:"/\\|?*]/gu, ' ').replace(/\s+/g, ' ')
  const stem = [...plain]
    .slice(0, 60)
    .join('')
    .replace(/^[. ]+|[. ]+$/g, '')
  return `${stem && !/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem) ? stem : 'Campaign'}.${extension}`
}
