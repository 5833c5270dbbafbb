// What Obsidian adds to Markdown, found in the source so that it can be rewritten in place. Code is passed over.
import { tagsIn, WIKI_LINK } from './wiki-links'

const FENCED = String.raw`^[ \t>]*(?<fence>\x60{3,}(?![^\n]*\x60)|~{3,})[^]*?(?:\n[ \t>]*\k<fence>[\x60~]*[ \t]*$|(?![^]))`
const SPAN = String.raw`(?<!\x60)(?<ticks>\x60{1,9})(?!\x60)[^\n]{1,2000}?(?<!\x60)\k<ticks>(?!\x60)`
const CODE = `${FENCED}|${SPAN}`
/** One that is never closed runs to the end. */
export const COMMENT = String.raw`%%(?<comment>[^]*?)(?:%%|(?![^]))`
const TASK = String.raw`\[(?<=^[ \t>]{0,99}(?:[-*+]|#{1,6}(?=[ \t]+\[[ xX])|\d{1,9}[.)])[ \t]{1,4}\[)(?<task>[^\]\n])\](?=[ \t]|$)`
const LINK = `(?<link>!?${WIKI_LINK.source})`
const ADDRESS = String.raw`<[^<>\n]{1,999}>|(?:[^()\n]|\([^()\n]{0,99}\)){1,999}`
const MARKDOWN_LINK = String.raw`(?<bang>!?)\[(?<words>[^[\]\n]{0,999})\]\((?<address>${ADDRESS})\)`
const TAG = String.raw`(?<!\S)#(?<tag>[\p{L}\p{N}_/-]*[\p{L}_][\p{L}\p{M}\p{N}_/-]*)`

export const TAG_OR_ANCHOR = new RegExp(String.raw`${TAG}|(?<!\S)\^(?<anchor>[A-Za-z\d-]+)$`, 'gu')

const outsideCode = (...patterns: string[]): RegExp => new RegExp([CODE, ...patterns].join('|'), 'gm')
/** A %% within it opens nothing. */
const HTML_COMMENT = String.raw`<!--[^]*?(?:-->|(?![^]))`
const [LINKS, COMMENTS] = [outsideCode(LINK), outsideCode(`(?<html>${HTML_COMMENT})`, COMMENT)]
const PIECES = outsideCode(COMMENT, LINK, TASK)
const MARKDOWN_LINKS = outsideCode(LINK, MARKDOWN_LINK)
const ONE_LINK = new RegExp(WIKI_LINK.source)

const LONGEST_ROW = 2000

type Groups = Record<string, string | undefined>

function replaced(
  text: string,
  pattern: RegExp,
  change: (groups: Groups, at: number, whole: string) => string | undefined,
): string {
  return text.replace(pattern, (whole, ...rest) => change(rest.at(-1) as Groups, rest.at(-3) as number, whole) ?? whole)
}

export interface Link {
  /** A title, an alias or a path, and after any # a heading or a ^block. */
  target: string
  words?: string
  isEmbed: boolean
}

function linkOf(source: string): Link {
  const [, target = '', words] = ONE_LINK.exec(source) ?? []
  return { target: target.replace(/\\$/, '').trim(), words, isEmbed: source.startsWith('!') }
}

/** In a table, other programs would take a plain bar for the end of the cell. */
function barAt(text: string, at: number): string {
  const before = text.slice(Math.max(0, at - LONGEST_ROW), at)
  return /^[ \t>]*\|/.test(before.slice(before.lastIndexOf('\n') + 1)) ? '\\|' : '|'
}

export function linkText({ target, words, isEmbed }: Link, bar = '|'): string {
  return `${isEmbed ? '!' : ''}[[${target}${words === undefined ? '' : bar + words}]]`
}

/** `change` gives a link's new text, or nothing to leave it. Those in comments count. */
export function withLinks(text: string, change: (link: Link, bar: string) => string | undefined): string {
  if (!text.includes('[[')) return text
  return replaced(text, LINKS, ({ link }, at) => link && change(linkOf(link), barAt(text, at)))
}

export function linksIn(text: string): Link[] {
  const links: Link[] = []
  withLinks(text, (link) => void links.push(link))
  return links
}

/** As `withLinks`, for `[words](address)`, whose target is the address. */
export function withMarkdownLinks(text: string, change: (link: Link, bar: string) => string | undefined): string {
  return replaced(text, MARKDOWN_LINKS, ({ bang, words, address }, at) => {
    const target = address
      ?.trim()
      .replace(/\s"[^"]*"$/, '')
      .replace(/^<|>$/g, '')
    return target && change({ target, words, isEmbed: bang === '!' }, barAt(text, at))
  })
}

export function withoutComments(text: string): string {
  return replaced(text, COMMENTS, ({ comment, html }) => ((comment ?? html) === undefined ? undefined : ''))
}

export type Piece = { source: string; at: number } & ({ comment: string } | { link: Link } | { isDone: boolean })

/** Replaces each comment, link and task box. */
export function withPieces(text: string, change: (piece: Piece) => string): string {
  return replaced(text, PIECES, ({ comment, link, task }, at, source) => {
    if (comment !== undefined) return change({ source, at, comment })
    if (link) return change({ source, at, link: linkOf(link) })
    return task && change({ source, at, isDone: task !== ' ' })
  })
}

/** Ticks or clears the task box that begins at `at`. */
export function withTaskToggled(text: string, at: number): string {
  return `${text.slice(0, at + 1)}${text[at + 1] === ' ' ? 'x' : ' '}${text.slice(at + 2)}`
}

/** Those in its field, and each #tag in its text. */
export function tagsOf({ tags, body }: { tags: string; body: string }): string[] {
  const plain = body.includes('#') ? body.replace(LINKS, '.') : ''
  return tagsIn([tags, ...[...plain.matchAll(TAG_OR_ANCHOR)].map(({ groups }) => groups?.tag ?? '')].join())
}

/** Headings are matched by their words alone. */
export function anchorKey(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}^]+/gu, '')
}

/** The section under a heading, or the paragraph or item that ends in a ^block. Empty if there is none. */
export function partOf(text: string, anchor: string): string {
  if (!anchor) return text
  const lines = text.split('\n')
  if (anchor.startsWith('^')) {
    const last = lines.findIndex((line) => line.trimEnd().split(/\s/).at(-1) === anchor)
    if (/^\s*([-*+]|\d+\.)\s/.test(lines[last] ?? '')) return lines[last]?.trim() ?? ''
    const isAlone = lines[last]?.trim() === anchor
    const first = lines.findLastIndex((line, at) => at < last - (isAlone ? 1 : 0) && /^(\s*$|#+ )/.test(line)) + 1
    return lines.slice(first, last + 1).join('\n')
  }
  const levelOf = (line = ''): number => /^(#{1,6})\s/.exec(line)?.[1]?.length ?? Infinity
  const first = lines.findIndex((line) => levelOf(line) <= 6 && anchorKey(line) === anchorKey(anchor))
  const end = lines.findIndex((line, at) => at > first && levelOf(line) <= levelOf(lines[first]))
  return first < 0 ? '' : lines.slice(first, end < 0 ? undefined : end).join('\n')
}
