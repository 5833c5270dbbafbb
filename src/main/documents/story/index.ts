// Tells a fight by its turning points, and what happened around the fights.
import type { Moment } from '@rules/engine/moments'
import type { PlayerFight } from '@rules/engine/players-view'
import { groupBy } from '@shared/group-by'
import { listOf, plural } from '@shared/text'
import { isDown, isFall } from './conditions'
import { Names } from './names'
import { fellings, inSentences, narrate, type Scene } from './narration'
import { joined, remark, type Block, type Fighter, type StoryLine } from '../printable'
import { markBlows, scenesOf } from './turning-points'

/** A story of up to this many moments is told whole, and a longer one by its turning points. */
const TOLD_WHOLE = { inFight: 8, outside: 30 }
/** A long fight has dozens of glitches and spent points, and would be all of them. */
const MOST_OF_A_KIND = 3
const COMMON = new Set(['Glitch', 'Fumble', 'Critical', 'Edge', 'Karma', 'Points', 'Exit'])
/** With more opponents felled than this, each turn's share one line. */
const MOST_FELLINGS = 8

/** What the players never heard of is always told, since the GM has it nowhere else. */
function worthTelling(scenes: Scene[], whole: number, party: string[] = []): Scene[] {
  const counts = new Map<string, number>()
  const isFresh = ({ isSecret, feats, spends }: Scene, mark: string): boolean => {
    // The opposition's luck does not crowd out the party's.
    const isOurs = [...feats, ...spends.map(({ name }) => `${name},`)].some((each) =>
      party.some((name) => each.startsWith(`${name},`)),
    )
    const kind = `${mark} ${isOurs} ${isSecret}`
    counts.set(kind, (counts.get(kind) ?? 0) + 1)
    return !COMMON.has(mark) || (counts.get(kind) ?? 0) <= MOST_OF_A_KIND
  }
  const worthy = new Set(scenes.filter((scene) => scene.marks.filter((mark) => isFresh(scene, mark)).length > 0))
  let spare = whole - worthy.size
  return scenes.filter((scene) => worthy.has(scene) || scene.isSecret || (scene.text !== '' && spare-- > 0))
}

function lineOf(scene: Scene, names: Names, variety = 0, times = 1): StoryLine {
  const { text, details } = narrate(scene, names, variety)
  const detail = joined(...details, times > 1 && `${times} times in all`)
  return { turn: scene.turn, marks: scene.marks, text, detail, isSecret: scene.isSecret }
}

/** A secret that came to nothing is told once, however often it happened. */
function fightLines(scenes: Scene[], names: Names, party: Set<string>): StoryLine[] {
  const isIdle = (scene: Scene): boolean => scene.isSecret && scene.marks.length + scene.changes.length === 0
  const isFelling = (scene: Scene): boolean =>
    !!scene.blow &&
    scene.changes.length === 1 &&
    !party.has(scene.blow.on) &&
    !scene.isSecret &&
    /^(Down|Killed)$/.test(scene.marks.join())
  const gistOf = ({ text }: Scene): string => text.replace(/: \d+ (hits?|success(es)?)$/, '')
  const repeats = groupBy(scenes.filter(isIdle), gistOf)
  const felled = scenes.filter(isFelling)
  const tolls = groupBy(felled.length > MOST_FELLINGS ? felled : [], ({ turn }) => turn)
  const falls = scenes.filter(({ changes }) => changes.some(isFall))
  return scenes.flatMap((scene) => {
    const alike = (isIdle(scene) && repeats.get(gistOf(scene))) || [scene]
    const toll = (isFelling(scene) && tolls.get(scene.turn)) || [scene]
    if (scene !== alike[0] || scene !== toll.at(-1)) return []
    if (toll.length === 1)
      return lineOf(
        { ...scene, text: alike.length > 1 ? gistOf(scene) : scene.text },
        names,
        Math.max(0, falls.indexOf(scene)),
        alike.length,
      )
    const text = fellings(toll.flatMap(({ blow }) => blow ?? []))
    return { turn: scene.turn, marks: ['Down'], text, detail: '', isSecret: false }
  })
}

const are = (names: string[], state: string): string =>
  names.length > 0 ? `${listOf(names)} ${names.length > 1 ? 'are' : 'is'} ${state}` : ''

function partyToll(party: Fighter[]): string[] {
  const fallen = party.filter((each) => each.isDown)
  const named = (isDead: boolean): string[] =>
    fallen.filter(({ condition }) => (condition === 'Dead') === isDead).map(({ name }) => name)
  if (fallen.length === 0) return party.length > 0 ? ['The party is still standing'] : []
  const isRout = party.length > 1 && fallen.length === party.length
  return [isRout ? 'The whole party is down' : are(named(false), 'down'), are(named(true), 'dead')]
}

function foesToll(foes: Fighter[]): string {
  const fallen = foes.filter((each) => each.isDown).map(({ name }) => name)
  if (fallen.length === 0) return foes.length > 0 ? 'No opponent is down' : ''
  if (fallen.length === foes.length && foes.length > 1) return 'No opponent is left standing'
  return fallen.length > 2 ? `${fallen.length} of the ${foes.length} opponents are down` : are(fallen, 'down')
}

/** `cast` names the party, in a fight whose sides were not noted. */
export function fightStory(
  { name, roundName, rounds, finished, combatants, moments }: PlayerFight,
  cast: string[],
): Block {
  const fighters = combatants.map(({ name, condition, isHidden = false, isParty = cast.includes(name) }): Fighter => ({
    name,
    condition,
    isHidden,
    isParty,
    isDown: isDown(condition),
  }))
  const [ours, foes] = [fighters.filter(({ isParty }) => isParty), fighters.filter(({ isParty }) => !isParty)]
  const party = new Set(ours.map((each) => each.name))
  const names = new Names([...fighters.map((each) => each.name), ...namesChanged(moments)])
  const scenes = scenesOf(moments, names, party)
  markBlows(scenes, party)
  const open = scenes.filter((scene) => scene.text && !scene.isSecret).length
  const told = worthTelling(scenes, open <= TOLD_WHOLE.inFight ? Infinity : TOLD_WHOLE.inFight / 2, [...party])
  const close = finished ? `After ${plural(rounds, roundName)} it is over` : 'The fight goes on'
  const ending: StoryLine = {
    turn: rounds,
    marks: [finished ? 'The end' : 'Unfinished'],
    text: inSentences(close, foesToll(foes), ...partyToll(ours)),
    detail: '',
    isSecret: false,
  }
  return {
    kind: 'fight',
    name,
    byline: plural(rounds, roundName),
    turnName: roundName,
    lines: [...fightLines(told, names, party), ending],
    roster: fighters,
  }
}

function namesChanged(moments: Moment[]): string[] {
  return moments.flatMap(({ changes }) => changes?.map(({ name }) => name) ?? [])
}

/** The events in one more stretch than there are `breaks`, each of which is a count of events. */
export function eventsStory(moments: Moment[], breaks: number[]): Block[][] {
  const names = new Names(namesChanged(moments))
  const stretches = [0, ...breaks].map((from, at) => scenesOf(moments.slice(from, breaks[at]), names))
  const told = new Set(worthTelling(stretches.flat(), TOLD_WHOLE.outside))
  return stretches.map((scenes) => {
    const lines = scenes.filter((scene) => told.has(scene)).map((scene) => lineOf(scene, names))
    const untold = scenes.length - lines.length
    return [
      ...(lines.length > 0 ? [{ kind: 'story' as const, lines }] : []),
      ...(untold > 0 ? [remark(`The full journal has ${plural(untold, 'more event')}.`)] : []),
    ]
  })
}
