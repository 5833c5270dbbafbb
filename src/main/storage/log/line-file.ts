import { closeSync, constants, fstatSync, fsyncSync, ftruncateSync, readSync, writeFileSync } from 'node:fs'
import { MOST_UNFLUSHED_BYTES, openFile } from '../files'

const NEWLINE = 0x0a
const CHUNK_BYTES = 64 * 1024
/** Enough for an undo, which mostly wants the last line or two. */
const FIRST_CHUNK_BYTES = 4 * 1024

function withFile<T>(path: string, flags: string | number, work: (descriptor: number) => T): T {
  const descriptor = openFile(path, flags)
  try {
    return work(descriptor)
  } finally {
    closeSync(descriptor)
  }
}

/**
 * Adds lines to a file that is `size` bytes long, and returns its new size once they are on the disk. If it fails, the
 * file is left as it was.
 */
export function appendLines(path: string, size: number, lines: string): number {
  const bytes = Buffer.from(`${lines}\n`)
  return withFile(path, constants.O_WRONLY | constants.O_APPEND, (descriptor) => {
    if (fstatSync(descriptor).size !== size)
      throw new Error('something else has changed the campaign’s log. Start Tablewright again')
    try {
      writeFileSync(descriptor, bytes)
      fsyncSync(descriptor)
    } catch (error) {
      truncate(path, size)
      throw error
    }
    return size + bytes.length
  })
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
  const descriptor = openFile(path, 'r')
  try {
    let unread = fstatSync(descriptor).size
    let buffer = Buffer.alloc(0)
    for (let wanted = FIRST_CHUNK_BYTES; unread > 0; wanted = Math.max(CHUNK_BYTES, buffer.length)) {
      const chunk = Buffer.alloc(Math.min(unread, wanted))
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

/** The lines that end in a newline, from the start of the file. */
export function* linesForwards(path: string): Generator<string> {
  const descriptor = openFile(path, 'r')
  try {
    for (let rest = Buffer.alloc(0); ;) {
      const chunk = Buffer.allocUnsafe(Math.max(CHUNK_BYTES * 16, rest.length))
      const length = readSync(descriptor, chunk)
      if (length === 0) return
      const buffer = Buffer.concat([rest, chunk.subarray(0, length)])
      let start = 0
      for (let end = buffer.indexOf(NEWLINE); end >= 0; end = buffer.indexOf(NEWLINE, start)) {
        yield buffer.toString('utf8', start, end)
        start = end + 1
      }
      rest = buffer.subarray(start)
    }
  } finally {
    closeSync(descriptor)
  }
}

/** Writes a new file from many small pieces, a few megabytes at a time, each passed through `pack`. */
export function writePieces(
  path: string,
  pieces: Iterable<string>,
  pack = (text: string): Buffer => Buffer.from(text),
): void {
  withFile(path, 'w', (descriptor) => {
    let pending = ''
    let unflushed = 0
    for (const piece of pieces) {
      pending += piece
      if (pending.length < CHUNK_BYTES * 32) continue
      const bytes = pack(pending)
      writeFileSync(descriptor, bytes)
      pending = ''
      unflushed += bytes.length
      if (unflushed < MOST_UNFLUSHED_BYTES) continue
      fsyncSync(descriptor)
      unflushed = 0
    }
    writeFileSync(descriptor, pack(pending))
    fsyncSync(descriptor)
  })
}
