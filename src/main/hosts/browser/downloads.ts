import { randomUUID } from 'node:crypto'
import { mkdtempSync } from 'node:fs'
import { open, type FileHandle } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pipeline } from 'node:stream/promises'
import type { SaveOutcome } from '@shared/api'
import type { LargeFile } from '../../jobs/job'
import { onDisk } from '../../storage/files'
import { discard } from '../../storage/scratch'

const WAIT_MS = 10 * 60_000

/** Files too large to pass through the page. A download cannot carry the token, so each has a secret address, used once. */
export class Downloads {
  private readonly waiting = new Map<string, FileHandle>()

  /** The file is held open and removed at once, so that a crash leaves nothing behind. */
  async offer({ name, write }: LargeFile): Promise<SaveOutcome> {
    const url = `/download/${randomUUID()}`
    const folder = onDisk('Could not make a temporary folder', () => mkdtempSync(join(tmpdir(), 'tablewright-')))
    try {
      await write(join(folder, 'file'))
      this.waiting.set(url, await open(join(folder, 'file')))
    } finally {
      discard(folder)
    }
    setTimeout(() => this.take(url)?.close(), WAIT_MS).unref()
    return { link: { name, url } }
  }

  /** Returns false if there is nothing at that address. */
  async send(url: string, response: ServerResponse): Promise<boolean> {
    const file = this.take(url)
    if (!file) return false
    const { size } = await file.stat()
    response.writeHead(200, {
      'content-type': 'application/octet-stream',
      'content-length': size,
      'cache-control': 'no-store',
    })
    // The browser reports a download that breaks off.
    await pipeline(file.createReadStream(), response).catch(() => {})
    return true
  }

  private take(url: string): FileHandle | undefined {
    const file = this.waiting.get(url)
    this.waiting.delete(url)
    return file
  }
}
