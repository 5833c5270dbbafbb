// Finds the tests and dice in the GM's prose, such as “Perception (4)”, “Will roll at -2” and “2d6+3”.
import { literalPattern } from '.'
import type { MarkdownNode } from './markdown-nodes'

/** How a game's tests are written. */
export interface TestWords {
  /** The attributes and skills. */
  names: string[]
  /** What a number after a name is: a target number or threshold, or a modifier. */
  number: 'target' | 'modifier'
}

export type WrittenTest = { name: string; second?: string; number?: number }

/** `notation` is for the dice tray. */
export type WrittenRoll = { notation: string } | { test: WrittenTest }

/** A short name, such as Will or Con, is also an ordinary word. */
const LONGEST_COMMON_WORD = 4
/** “Stealth-12” gives a level, where “Stealth-2” gives a penalty. */
const LEAST_LEVEL = 9

const NUMBERS = {
  target: String.raw` ?\((?:TN ?|threshold )?\d\d?\)|,? (?:at |vs\.? )?(?:TN|threshold) ?\d\d?`,
  modifier: String.raw` ?\([+−–-]\d\d?\)|(?: at | ?)[+−–-]\d\d?`,
}
const ADDS = String.raw`(?:[+−–-]\d{1,3})?(?:[x×][1-9]\d?)?`

export class RollFinder {
  private readonly pattern: RegExp
  private readonly names: Map<string, string>

  constructor({ names, number }: TestWords) {
    this.names = new Map(names.map((name) => [name.toLowerCase(), name]))
    const known = [...this.names.keys()]
      .sort((a, b) => b.length - a.length)
      .map(literalPattern)
      .join('|')
    const dice =
      number === 'target'
        ? String.raw`(?<sum>[1-9]\d?d6${ADDS})|(?<pool>[1-9]\d?) dice(?<against>${NUMBERS.target})?`
        : String.raw`(?<sum>[1-9]\d?d6?${ADDS})`
    const test = String.raw`(?<name>${known}|\p{L}+)(?: ?\+ ?(?<second>${known}))?(?<verb> (?:test|check|roll))?(?<tail>${NUMBERS[number]})?`
    this.pattern = new RegExp(String.raw`(?<![\p{L}\p{N}])(?:${dice}|${test})(?![\p{L}\p{N}%])`, 'giu')
  }

  private rollOf(groups: Record<string, string | undefined>): WrittenRoll | null {
    const { sum, pool, against, name: typed = '', second, verb, tail = '' } = groups
    if (sum) return /D(?!6)/.test(sum) ? null : { notation: sum }
    if (pool) return { notation: against ? `${pool} (${against.replace(/\D/g, '')})` : pool }
    const known = this.names.get(typed.toLowerCase())
    const isMeant = known
      ? (typed.length > LONGEST_COMMON_WORD || /^\p{Lu}/u.test(typed)) &&
        !!(verb || tail || second || / check$/i.test(typed))
      : typed.length > LONGEST_COMMON_WORD && /^\p{Lu}/u.test(typed) && !!tail && (!!verb || /TN/.test(tail))
    if (!isMeant) return null
    const size = Number(tail.replace(/\D/g, ''))
    if (!verb && /^[–-]/.test(tail) && size >= LEAST_LEVEL) return { notation: `vs ${size}` }
    const number = /[−–-]/.test(tail) ? -size : size
    const partner = second && this.names.get(second.toLowerCase())
    return { test: { name: known ?? typed, ...(partner && { second: partner }), ...(tail && { number }) } }
  }

  /** Makes each a node `roll`, whose value is its `WrittenRoll` as JSON. Links and code stay as they are. */
  marked(nodes: MarkdownNode[]): MarkdownNode[] {
    return nodes.flatMap((node) => {
      if (typeof node === 'string') return this.split(node)
      const isFixed = ['wiki-link', 'embed', 'img', 'code', 'pre', 'tag'].includes(node.tag)
      return isFixed ? node : { ...node, children: this.marked(node.children) }
    })
  }

  private split(text: string): MarkdownNode[] {
    const nodes: MarkdownNode[] = []
    let from = 0
    for (const { 0: whole, groups = {}, index } of text.matchAll(this.pattern)) {
      const roll = this.rollOf(groups)
      if (!roll) continue
      nodes.push(text.slice(from, index), { tag: 'roll', value: JSON.stringify(roll), children: [whole] })
      from = index + whole.length
    }
    return [...nodes, text.slice(from)].filter(Boolean)
  }
}
