// Picks what is worth telling from a fight or an evening. It knows only the moments that it is handed.
import type { Change, Moment } from '@rules/engine/moments'
import type { PlayerFight } from '@rules/engine/players-view'
import { listOf, plural } from '@shared/text'
import { changesIn, gradeOf, isDown, saysSo } from './conditions'
import { joined, remark, type Block, type StoryLine } from './printable'

/** A story of up to this many moments is told whole, and a longer one by its turning points. */
const TOLD_WHOLE = { inFight: 8, outside: 30 }
/** A long fight has dozens of glitches and spent points, and would be all of them. */
const MOST_OF_A_KIND = 4

const RESCUE = /clings to life|comes round|stabilis(es|ed)|\bshields\b|re-attached$|breaks free/
const SUMMONING = /\b(summons|conjures|compiles|binds|banishes|decompiles)\b|turns on its summoner/
const MAIMING = /\bis (crippled|severed)\b/
const POINTS = /\bspends \d+ (\w+ )?points?\. |points? spent for /
const EXIT = /\b(leaves the fight|surrenders?|flees?)\b/

const worsening = ({ was, now }: Change): number => gradeOf(now) - gradeOf(was)
const isFall = (change: Change): boolean => isDown(change.now) && worsening(change) > 0
const isRescue = (change: Change): boolean => worsening(change) < 0 && gradeOf(change.was) >= gradeOf('Badly hurt')

function marksOf({ text, feats, spends }: Moment, changes: Change[]): string[] {
  const falls = changes.filter(isFall)
  const luck = [...feats, ...(text.match(/with a (critical )?glitch/) ?? [])].join()
  const marks = [
    falls.length > 0 && (falls.some(({ now }) => now === 'Dead') ? 'Killed' : 'Down'),
    falls.length === 0 && (changes.some(isRescue) || RESCUE.test(text)) && 'Rescue',
    MAIMING.test(text) && 'Maimed',
    SUMMONING.test(text) && 'Summoning',
    luck && (/glitch/i.test(luck) ? 'Glitch' : /critical fail/i.test(luck) ? 'Fumble' : 'Critical'),
    ...new Set(spends.map(({ pool }) => pool)),
    POINTS.test(text) && 'Points',
    EXIT.test(text) && 'Exit',
  ]
  return marks.flatMap((mark) => mark || [])
}

const COMMON = new Set(['Glitch', 'Fumble', 'Critical', 'Edge', 'Karma', 'Points', 'Exit'])

function lineOf(moment: Moment, changes: Change[], marks: string[]): StoryLine {
  const { turn, text, feats, spends, behindScreen } = moment
  const isNews = (change: Change): boolean => (isFall(change) || isRescue(change)) && !saysSo(text, change)
  const news = text ? (moment.changes?.filter(isNews) ?? []) : changes
  const sentences = [text, ...news.map(({ name, now }) => `${name} is ${now.toLowerCase()}`)]
  const spent = new Set(spends.map(({ name, pool }) => `${name} spends ${pool}`))
  return {
    turn,
    marks,
    text: sentences.filter(Boolean).join('. '),
    detail: joined(...feats, ...spent, ...(behindScreen?.wounds ?? [])),
    isSecret: behindScreen?.told === null,
  }
}

/** What the players never heard of is always told, since the GM has it nowhere else. */
function told(moments: Moment[], changes: Change[][], marks: string[][], whole: number): StoryLine[] {
  const counts = new Map<string, number>()
  const isFresh = (mark: string): boolean => {
    counts.set(mark, (counts.get(mark) ?? 0) + 1)
    return !COMMON.has(mark) || (counts.get(mark) ?? 0) <= MOST_OF_A_KIND
  }
  const worthy = marks.map((own) => own.filter(isFresh).length > 0)
  let spare = whole - worthy.filter(Boolean).length
  return moments.flatMap((moment, at) => {
    const isKept = worthy[at] || moment.behindScreen?.told === null || (moment.text !== '' && spare-- > 0)
    return isKept ? lineOf(moment, changes[at] ?? [], marks[at] ?? []) : []
  })
}

function endingOf({ finished, rounds, roundName, combatants }: PlayerFight): StoryLine {
  const fallen = combatants.filter(({ condition }) => isDown(condition)).map(({ name }) => name)
  const toll = `${fallen.length > 4 ? `${fallen.length} of ${combatants.length}` : listOf(fallen) || 'nobody'} down`
  return {
    turn: rounds,
    marks: [finished ? 'The end' : 'Unfinished'],
    text: finished ? `It is over after ${plural(rounds, roundName)}, with ${toll}` : `The fight goes on, with ${toll}`,
    detail: '',
    isSecret: false,
  }
}

/** First blood, the hardest blow that someone stood up to, and the blow behind each fall that came only later. */
function markBlows(moments: Moment[], changes: Change[][], marks: string[][]): void {
  const lastWounds = new Map<string, number>()
  let hardest = { at: -1, by: 0 }
  for (const [at, own] of changes.entries())
    for (const change of own.filter((each) => worsening(each) > 0)) {
      const { name, was, now } = change
      const text = moments[at]?.text ?? ''
      if (lastWounds.size === 0 && text) marks[at]?.unshift('First blood')
      if (text && !isDown(now) && gradeOf(now) >= gradeOf('Badly hurt') && worsening(change) > hardest.by)
        hardest = { at, by: worsening(change) }
      const cause = lastWounds.get(name) ?? -1
      if (isDown(now) && !isDown(was) && text.startsWith(name) && moments[cause]?.text && marks[cause]?.length === 0)
        marks[cause].push('Wounded')
      lastWounds.set(name, at)
    }
  const others = marks[hardest.at]?.filter((mark) => mark !== 'Wounded')
  if (others) marks[hardest.at] = [...others, 'Big hit']
}

export function fightStory(fight: PlayerFight): Block {
  const { name, roundName, rounds, combatants, moments } = fight
  const names = combatants.map((each) => each.name)
  const changes = changesIn(moments, names)
  const marks = moments.map((moment, at) => marksOf(moment, changes[at] ?? []))
  markBlows(moments, changes, marks)
  const open = moments.filter(({ text, behindScreen }) => text && behindScreen?.told !== null).length
  if (marks[0]?.length === 0 && moments[0]?.text) marks[0].push('Opening')
  const lines = told(moments, changes, marks, open <= TOLD_WHOLE.inFight ? Infinity : TOLD_WHOLE.inFight / 2)
  return {
    kind: 'fight',
    name,
    byline: plural(rounds, roundName),
    turnName: roundName,
    lines: [...lines, endingOf(fight)],
    roster: combatants.map(({ name, condition, isHidden = false }) => ({
      name,
      condition,
      isHidden,
      isDown: isDown(condition),
    })),
  }
}

export function eventsStory(moments: Moment[]): Block[] {
  const changes = moments.map((moment) => moment.changes ?? [])
  const marks = moments.map((moment, at) => marksOf(moment, changes[at] ?? []))
  const lines = told(moments, changes, marks, TOLD_WHOLE.outside)
  const untold = moments.length - lines.length
  if (lines.length === 0) return []
  return [{ kind: 'story', lines }, ...(untold > 0 ? [remark(`And ${untold} more, in the full journal.`)] : [])]
}
