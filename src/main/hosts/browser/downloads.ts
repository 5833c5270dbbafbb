import { randomUUID } from 'node:crypto'
import { open, type FileHandle } from 'node:fs/promises'
import type { ServerResponse } from 'node:http'
import { pipeline } from 'node:stream/promises'
import type { SaveOutcome } from '@shared/api'
import type { StoredFile } from '../../jobs/job'

const WAIT_MS = 10 * 60_000

/** Files too large to pass through the page. A download cannot carry the token, so each has a secret address, used once. */
export class Downloads {
  private readonly waiting = new Map<string, FileHandle>()

  /** The file is held open, so it may be removed at once. */
  async offer({ name, path }: StoredFile): Promise<SaveOutcome> {
    const url = `/download/${randomUUID()}`
    this.waiting.set(url, await open(path))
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
