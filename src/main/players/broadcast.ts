import { imagesOn, type PlayersMessage, type PlayerTable } from '@shared/api/player-views'

type Listener = (message: PlayersMessage) => void

/** The one-way line to the players' windows. A window that joins late is sent what it missed. */
export class Broadcast {
  private readonly listeners = new Set<Listener>()
  private table: PlayerTable | null = null
  private images: Record<string, string> = {}
  private hashes = ''

  /** Returns the function that stops listening. */
  listen(listener: Listener): () => void {
    this.listeners.add(listener)
    listener({ images: this.images })
    listener({ table: this.table })
    return () => this.listeners.delete(listener)
  }

  /** A secret action changes nothing, and sends nothing. `imageOf` gives a data URL, or null for a lost image. */
  show(table: PlayerTable | null, imageOf: (hash: string) => string | null = () => null): void {
    if (JSON.stringify(table) === JSON.stringify(this.table)) return
    const hashes = table ? imagesOn(table) : []
    if (hashes.join() !== this.hashes) {
      this.hashes = hashes.join()
      this.images = Object.fromEntries(hashes.map((hash) => [hash, this.images[hash] || (imageOf(hash) ?? '')]))
      this.send({ images: this.images })
    }
    this.table = table
    this.send({ table })
  }

  private send(message: PlayersMessage): void {
    for (const listener of this.listeners) listener(message)
  }
}
