import type { Fact, PaperPart, StatBlock } from '@rules/core/paper'
import type { PlayerHandout } from '@shared/api/player-views'
import type { Monitor } from '@shared/api/views'
import type { MarkdownNode } from '@shared/text/markdown-nodes'
import type { PlanPage } from './plan-page'

/** What resources/templates/blocks.typ sets, one after another. */
export type Block =
  | PaperPart
  | PlanPage
  /** Starts a chapter on a new page. */
  | { kind: 'title'; kicker: string; text: string; byline: string; portrait?: string | null }
  /** A short chapter, which follows on the same page if it fits there whole. */
  | { kind: 'annex'; text: string; byline: string; portrait?: string | null; content: Block[] }
  /** With the contents. */
  | { kind: 'cover'; kicker: string; text: string; byline: string }
  | { kind: 'heading'; level: 2 | 3; text: string; aside?: string }
  | { kind: 'text'; lines: string[] }
  | { kind: 'markdown'; nodes: MarkdownNode[] }
  | { kind: 'remark'; text: string }
  | { kind: 'party'; members: { name: string; player: string | null; portrait: string | null }[] }
  | { kind: 'story'; lines: StoryLine[] }
  | { kind: 'fight'; name: string; byline: string; turnName: string; lines: StoryLine[]; roster: Fighter[] }
  | { kind: 'accounts'; currencies: string[]; accounts: Account[] }
  | { kind: 'columns'; widths: number[]; columns: Block[][] }
  /** One stat block, and the monitors of everyone who shares it. */
  | { kind: 'profile'; name: string; byline: string; statBlock: StatBlock; bodies: Body[]; asksInitiative: boolean }
  | { kind: 'rule'; name: string; description: string; settings: Fact[]; rulings: string[] }
  | { kind: 'journal'; entries: JournalLine[] }
  | { kind: 'ticks'; across: number; items: Fact[] }

export interface StoryLine {
  turn: number | null
  /** What makes it a turning point, such as “First blood”. */
  marks: string[]
  text: string
  detail: string
  isSecret: boolean
}

export interface Fighter {
  name: string
  condition: string
  isDown: boolean
  isHidden: boolean
  isParty: boolean
}

/** Every row has a cell for each currency, and a line has its reason before them. */
export interface Account {
  name: string
  opening: string[]
  lines: string[][]
  closing: string[]
  note: string
}

export interface Body {
  name: string
  monitors: Monitor[]
}

export interface JournalLine {
  text: string
  details: string[]
}

export interface Card extends Body {
  byline: string
  portrait: string | null
  statBlock: StatBlock
}

export interface Slips {
  instruction: string
  /** The heading of the column that is filled in. */
  asked: string
  colours: boolean
  slips: { name: string; owes: string; count: number }[]
}

/** A document as plain data, for the file in resources/templates that `template` names. `look` is its game's id. */
export type Printable = { title: string; fileName: string; campaign: string; gmOnly: boolean; look?: string } & (
  | { template: 'report' | 'sheets'; content: Block[] }
  | { template: 'cards'; content: Card[] }
  | { template: 'slips'; content: Slips }
  | { template: 'guide'; content: PaperPart[][] }
  | { template: 'handouts'; content: PlayerHandout[] }
)

export const remark = (text: string): Block => ({ kind: 'remark', text })

export function joined(...parts: (string | null | undefined | false)[]): string {
  return parts.filter(Boolean).join(' · ')
}

export function table(layout: string, header: string[], rows: string[][], title = ''): Block[] {
  return rows.length > 0 ? [{ kind: 'table', title, layout, header, rows }] : []
}

/** A heading over `blocks`. With none, it says `ifEmpty`, or without that is left out. */
export function section(text: string, blocks: Block[], ifEmpty?: string): Block[] {
  const body = blocks.length === 0 && ifEmpty ? [remark(ifEmpty)] : blocks
  return body.length > 0 ? [{ kind: 'heading', level: 2, text }, ...body] : []
}

/** Text that is not Markdown, with a paragraph for each line. */
export function asTyped(text: string): Block[] {
  const lines = text.split(/\r\n?|\n/).filter((line) => line.trim())
  return lines.length > 0 ? [{ kind: 'text', lines }] : []
}

const MAX_NESTING = 12

function wordsIn(node: MarkdownNode): string {
  return typeof node === 'string' ? node : node.children.map(wordsIn).join(' ')
}

/** Lists and quotations nested deeper than a page is wide become plain words. */
export function shallow(nodes: MarkdownNode[], depth = 0): MarkdownNode[] {
  return nodes.map((node) => {
    if (typeof node === 'string') return node
    const isTooDeep = depth >= MAX_NESTING && ['ul', 'ol', 'blockquote', 'em', 'strong', 's', 'mark'].includes(node.tag)
    return isTooDeep ? ` ${wordsIn(node)}` : { ...node, children: shallow(node.children, depth + 1) }
  })
}
