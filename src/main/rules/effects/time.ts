// What the passing of turns, minutes, days and sessions does to effects.
import { z } from 'zod'
import { COMMON_EVENTS } from '@shared/effects/vocabulary'
import { effectsOfKind, type Borne } from '@shared/model/effects'
import { isPlayerCharacter } from '@shared/model/lookups'
import type { Character } from '@shared/model/records'
import { plural } from '@shared/text'
import { step, type CommonProcedure } from '../campaign/kit'
import { undrafted } from '../core/copy'
import type { Play } from '../core/game'
import { noState } from '../core/procedure'
import { carrierOf, triggersOf } from './carriers'
import { endBorne, raise } from './events'
import { refill } from './resources'
import { holds, orProblem } from './scope'

const MINUTE = 60
export const DAY = 86_400
/** Minutes that are played one by one for a trigger, in one go. */
const MOST_MINUTES = 240

function elapse(play: Play, characters: Character[], seconds: number): void {
  for (const character of characters) {
    const renewing = new Set<string>()
    for (const borne of character.borne) {
      if (borne.secondsLeft === null) continue
      const over = seconds - borne.secondsLeft
      borne.secondsLeft = Math.max(0, -over)
      if (over >= 0 && play.game.vocabulary.renews?.(play, character, borne, over)) renewing.add(borne.id)
    }
    endBorne(play, character, ({ id, secondsLeft }) => secondsLeft === 0 && !renewing.has(id))
  }
}

function countsMinutes(play: Play, character: Character): boolean {
  const triggers = triggersOf(play, character, COMMON_EVENTS.minutePasses.name)
  return triggers.some(({ carrier, effect }) =>
    orProblem(
      () => holds(play, carrier, effect.when, { character }),
      () => false,
    ),
  )
}

/** Seconds until the first thing ends whose end sets something off. */
function untilNextEnd(play: Play, characters: Character[]): number {
  const setsOff = (borne: Borne): boolean =>
    effectsOfKind(carrierOf(play, borne).effects, 'trigger').some(({ event }) => event === COMMON_EVENTS.ends.name)
  const all = characters.flatMap(({ borne }) => borne.filter(setsOff))
  return Math.min(...all.map(({ secondsLeft }) => secondsLeft || Infinity))
}

/** Goes from one thing that happens to the next, each minute or as something ends, and waits whenever that needs dice. */
function passTime(play: Play, seconds: number): void {
  const { present } = play
  for (const follow of play.rules.asTimePasses) follow(play, present)
  let left = seconds
  for (let stops = 0; ; stops++) {
    const byMinute = left >= MINUTE && present.some((each) => countsMinutes(play, each))
    const stretch = byMinute ? MINUTE : untilNextEnd(play, present)
    if (!byMinute && stretch >= left) return elapse(play, present, left)
    if (stops === MOST_MINUTES) return play.queue(goOn, { seconds: left })
    const waiting = play.queued.length
    if (byMinute) for (const character of present) raise(play, COMMON_EVENTS.minutePasses, character)
    elapse(play, present, stretch)
    left -= stretch
    if (play.queued.length > waiting) return left > 0 ? play.queue(goOn, { seconds: left }) : undefined
  }
}

function durationText(seconds: number): string {
  const [size, unit] = (
    [
      [DAY, 'day'],
      [3600, 'hour'],
    ] as const
  ).find(([size]) => seconds >= 2 * size || seconds === size) ?? [MINUTE, 'minute']
  return plural(Math.ceil(seconds / size), unit)
}

export function timeLeft(play: Play, { secondsLeft, endsWithFight }: Borne): string {
  if (secondsLeft === null) return endsWithFight && play.encounter ? 'this fight' : ''
  const { secondsPerTurn, units } = play.game.vocabulary
  return endsWithFight || secondsLeft < MINUTE
    ? plural(Math.ceil(secondsLeft / secondsPerTurn), units.turn)
    : durationText(secondsLeft)
}

const goOn = step({
  id: 'time.go-on',
  state: z.object({ seconds: z.number().min(0) }),
  ask(play, form, { seconds }) {
    form.heading(`Time goes on, with ${durationText(seconds)} to go`, 'Go on')
    const skips = form.toggle('skip', 'Nothing more happens minute by minute')
    return () => (skips ? elapse(play, play.present, seconds) : passTime(play, seconds))
  },
})

const minutesPass = step({
  id: 'time.pass',
  state: noState,
  ask(play, form) {
    form.heading('Minutes pass', 'Apply')
    const minutes = form.number('minutes', 'Minutes', { min: 1, max: DAY / MINUTE })
    if (play.encounter) play.raiseObjection(`${play.encounter.name} is still running.`)
    return () => {
      play.say(`${plural(minutes, 'minute')} later`)
      passTime(play, minutes * MINUTE)
    }
  },
})

const feelsTime = (play: Play, character: Character): boolean =>
  character.borne.some(({ secondsLeft }) => secondsLeft !== null) || countsMinutes(play, character)

export const timeProcedure: CommonProcedure = {
  steps: [minutesPass, goOn],
  offers: {
    table: (play) => !play.encounter && play.present.some((each) => feelsTime(play, each)) && { label: 'Minutes pass' },
    calendar: () => ({ label: 'Minutes pass' }),
  },
}

/** For the calendar. */
export function passDays(play: Play, days: number): void {
  for (const character of play.present) {
    refill(play, character, 'day')
    raise(play, COMMON_EVENTS.daysPass, character, { values: { days } })
  }
  passTime(play, days * DAY)
}

/** Where play stands, to be compared with where a step leaves it. */
interface Moment {
  sessionId: string | undefined
  /** The same fighter may go again in the next `pass`. */
  fight: { id: string; round: number; pass: string | undefined; go: string; fighterIds: string[] } | null
}

function momentOf(play: Play): Moment {
  const running = play.encounter && undrafted(play.encounter)
  return {
    sessionId: play.session?.id,
    fight: running
      ? {
          id: running.id,
          round: running.round,
          pass: play.game.turns.heading(play, running).split(' · ')[1],
          go: running.activeId ?? '',
          fighterIds: running.combatants.map(({ id }) => id),
        }
      : null,
  }
}

/** `pausedIds` are the fights that were waiting to be resumed, and so do not start again. */
function followFight(play: Play, before: Moment, now: Moment, pausedIds: string[]): void {
  const charactersOf = (ids: string[]): Character[] => ids.flatMap((id) => play.records.characters[id] ?? [])
  const isSame = before.fight?.id === now.fight?.id
  if (before.fight && !isSame && play.records.encounters[before.fight.id]?.state !== 'paused') {
    for (const character of charactersOf(before.fight.fighterIds)) {
      endBorne(play, character, ({ endsWithFight }) => endsWithFight)
      for (const moment of ['turn', 'fight'] as const) refill(play, character, moment)
      raise(play, COMMON_EVENTS.fightEnds, character)
    }
    for (const follow of play.rules.afterFight) follow(play, charactersOf(before.fight.fighterIds))
  }
  if (!now.fight || pausedIds.includes(now.fight.id)) return
  const { round, pass, go, fighterIds } = now.fight
  const earlier = isSame ? before.fight : null
  const joined = fighterIds.filter((id) => !earlier?.fighterIds.includes(id))
  for (const character of charactersOf(joined)) raise(play, COMMON_EVENTS.fightStarts, character)
  if (round !== earlier?.round) {
    const { secondsPerTurn } = play.game.vocabulary
    const fighters = charactersOf(fighterIds)
    if (earlier) elapse(play, fighters, secondsPerTurn)
    for (const character of fighters) {
      if (earlier && ((round - 1) * secondsPerTurn) % MINUTE === 0) raise(play, COMMON_EVENTS.minutePasses, character)
      refill(play, character, 'turn')
      raise(play, COMMON_EVENTS.turnStarts, character)
    }
  }
  if (go !== earlier?.go || round !== earlier.round || pass !== earlier.pass)
    for (const actor of charactersOf([go])) raise(play, COMMON_EVENTS.goStarts, actor)
}

/** Wraps every step's commit, since any of them may move a fight or a session on. */
export function followingTime(play: Play, commit: () => void): void {
  const before = momentOf(play)
  const pausedIds = play.all('encounters', ({ state }) => state === 'paused').map(({ id }) => id)
  commit()
  const now = momentOf(play)
  followFight(play, before, now, pausedIds)
  if (before.sessionId === now.sessionId) return
  for (const character of play.present) {
    if (now.sessionId) refill(play, character, 'session')
    if (isPlayerCharacter(character))
      raise(play, now.sessionId ? COMMON_EVENTS.sessionOpens : COMMON_EVENTS.sessionCloses, character)
  }
}
