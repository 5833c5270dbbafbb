import type { FileParts } from '.'
import type { ImageStore } from '../images'

type History = Pick<FileParts, 'lines' | 'images' | 'imagesBeside'>

/**
 * A log's lines as the parts of a campaign file, read as they are written. The images that they name go in the file,
 * or for a backup stay `beside` it. One that is missing or damaged is listed as beside it either way.
 */
export function historyParts(log: Iterable<string>, store: ImageStore, place: 'inside' | 'beside'): History {
  const known = [...store.hashes(), ...store.awaited()].sort()
  const named = new Set<string>()
  const imagesBeside: string[] = []

  function* lines(): Generator<string> {
    for (const line of log) {
      if (known.length > 0) for (const [hash] of line.matchAll(/\b[0-9a-f]{64}\b/g)) named.add(hash)
      yield line
    }
  }

  function* images(): Generator<[string, string]> {
    for (const hash of known.filter((each) => named.has(each))) {
      const base64 = place === 'inside' && store.base64(hash)
      if (base64) yield [hash, base64]
      else imagesBeside.push(hash)
    }
  }

  return { lines: lines(), images: images(), imagesBeside }
}
