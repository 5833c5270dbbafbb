import MiniSearch from 'minisearch'

export interface Findable {
  id: string
  name: string
  /** What it is, in a word or two. */
  kind: string
  /** Further words that find it, though less readily than its name. */
  text: string
}

const MOST_RESULTS = 30

function withoutAccents(word: string): string {
  return word.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase()
}

/** Kept between searches, so that only what has changed is indexed again. */
export class SearchIndex<T extends Findable> {
  private readonly index = new MiniSearch<T>({ fields: ['name', 'text'], processTerm: withoutAccents })
  private items = new Map<string, T>()

  update(items: T[]): void {
    const next = new Map(items.map((item) => [item.id, item]))
    const differs = (a: T, b: T | undefined): boolean => a.name !== b?.name || a.text !== b.text
    for (const item of this.items.values()) if (differs(item, next.get(item.id))) this.index.remove(item)
    for (const item of next.values()) if (differs(item, this.items.get(item.id))) this.index.add(item)
    this.items = next
  }

  /** Every word must match, as the start of a word or with a slip. Names come first, and an exact one before all. */
  search(words: string): T[] {
    const wanted = withoutAccents(words.trim())
    const options = { prefix: true, fuzzy: (term: string) => term.length > 4 && 0.2, combineWith: 'AND' as const }
    const found = [...this.index.search(words, { ...options, fields: ['name'] }), ...this.index.search(words, options)]
    const items = [...new Set(found.map(({ id }) => id as string))].flatMap((id) => this.items.get(id) ?? [])
    const exact = items.filter(({ name }) => withoutAccents(name) === wanted)
    return [...new Set([...exact, ...items])].slice(0, MOST_RESULTS)
  }
}
