import { closeSync, fstatSync, fsyncSync, ftruncateSync, openSync, readSync, writeFileSync } from 'node:fs'

const NEWLINE = 0x0a
const CHUNK_BYTES = 64 * 1024

function withFile<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = openSync(path, flags)
  try {
    return work(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/** Returns only once the line is on the disk. If it fails, the file is left as it was. */
export function appendLine(path: string, line: string): void {
  let sizeBefore: number | undefined
  try {
    withFile(path, 'a', (descriptor) => {
      sizeBefore = fstatSync(descriptor).size
      writeFileSync(descriptor, `${line}\n`)
      fsyncSync(descriptor)
    })
  } catch (error) {
    if (sizeBefore !== undefined) truncate(path, sizeBefore)
    throw error
  }
}

export function truncate(path: string, size: number): void {
  withFile(path, 'r+', (descriptor) => {
    ftruncateSync(descriptor, size)
    fsyncSync(descriptor)
  })
}

/**
 * The pieces between newlines, from the end of the file, reading no more than is asked for. The first is whatever
 * follows the last newline: empty, unless a write was cut short.
 */
export function* piecesBackwards(path: string): Generator<Buffer> {
  const descriptor = openSync(path, 'r')
  try {
    let unread = fstatSync(descriptor).size
    let buffer = Buffer.alloc(0)
    while (unread > 0) {
      const chunk = Buffer.alloc(Math.min(unread, Math.max(CHUNK_BYTES, buffer.length)))
      unread -= chunk.length
      readSync(descriptor, chunk, 0, chunk.length, unread)
      buffer = Buffer.concat([chunk, buffer])
      for (let end = buffer.lastIndexOf(NEWLINE); end >= 0; end = buffer.lastIndexOf(NEWLINE)) {
        yield buffer.subarray(end + 1)
        buffer = buffer.subarray(0, end)
      }
    }
    yield buffer
  } finally {
    closeSync(descriptor)
  }
}
