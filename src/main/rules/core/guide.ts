import { openName, openText } from '@shared/text/open-text'
import { guideFigures } from '../effects/guide-figures'
import type { Play } from './game'
import { isOn } from './house-rule'
import type { Fact, GuideLine, GuideStep, PaperPart } from './paper'

/** What a column holds in small type that is still easy to read, and the most letters kept of an own rule. */
const ROOM = { lines: 50, lettersInLine: 55, name: 60, description: 400 }

function withLine(steps: GuideStep[], { label, value, replaces = label, after }: GuideLine): GuideStep[] {
  const line = { label, value, house: true }
  const replaced = steps.findIndex((step) => step.label === replaces)
  if (replaced >= 0) return steps.map((step, index) => (index === replaced ? line : step))
  const place = steps.findIndex((step) => step.label === after) + 1 || steps.length
  return [...steps.slice(0, place), line, ...steps.slice(place)]
}

function clipped(text: string, most: number): string {
  const letters = [...text.replace(/\s+/g, ' ').trim()]
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join('')
        .trimEnd()}…`
    : letters.join('')
}

/** The GM's own rules in force that players may read. */
function ownRuleFacts({ campaign, houseRules }: Play): Fact[] {
  const open = new Set(campaign.ownRules.filter((rule) => !rule.secret).map(({ id }) => id))
  return houseRules
    .filter((rule) => open.has(rule.id) && isOn(rule, campaign.rules))
    .map(({ name, description }) => ({
      label: clipped(openName(name), ROOM.name),
      value: clipped(openText(description), ROOM.description),
    }))
}

/** About how many lines high these parts are set, with their titles and the space between their items. */
function heightOf(parts: PaperPart[]): number {
  const ofFact = ({ label, value }: Fact): number => Math.ceil((label.length + value.length) / ROOM.lettersInLine) + 0.3
  const heights = parts.flatMap((part) => {
    if (part.kind === 'table') return 1.4 * (part.rows.length + 1)
    return part.kind === 'steps' ? part.steps.map(ofFact) : part.kind === 'facts' ? part.facts.map(ofFact) : 3
  })
  return heights.reduce((sum, height) => sum + height, 2 * parts.length)
}

/** Fills the shortest column, then the next. What does not fit on the page is counted. */
function addOwnRules(columns: PaperPart[][], facts: Fact[]): void {
  const waiting = [...facts]
  let last: Fact[] | undefined
  for (const column of columns.toSorted((a, b) => heightOf(a) - heightOf(b))) {
    const part = {
      kind: 'facts' as const,
      title: last ? 'More of our own rules' : 'Our own rules',
      facts: [] as Fact[],
    }
    const fits = (fact: Fact): boolean => heightOf([...column, { ...part, facts: [...part.facts, fact] }]) <= ROOM.lines
    while (waiting[0] && fits(waiting[0])) part.facts.push(...waiting.splice(0, 1))
    if (part.facts.length === 0) continue
    column.push(part)
    last = part.facts
  }
  if (waiting.length > 0) last?.push({ label: `And ${waiting.length} more`, value: 'See the house rules.' })
}

/** The game's published guide, with the lines of the house rules in force laid over it, and then the GM's own. */
export function combatGuide(play: Play): PaperPart[][] {
  const lines = play.rules.guideLines.flatMap((linesOf) => linesOf(play, guideFigures(play)))
  const withLines = (part: PaperPart): PaperPart =>
    part.kind === 'steps'
      ? { ...part, steps: lines.filter(({ title }) => title === part.title).reduce(withLine, part.steps) }
      : part
  const columns = play.game.paper.guide(play).map((column) => column.map(withLines))
  addOwnRules(columns, ownRuleFacts(play))
  return columns
}
