import type { Comparison, FighterTally, FightEnding, Trial, TrialResult, Winner } from '@shared/api/comparison'
import type { Line } from '@shared/model/explanation'
import type { Records } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { isOn, whyInactive, settingValues } from '../core/house-rule'
import { readOnlyPlay } from '../engine/query'
import { meanOf, shareOf } from './estimates'
import { Fight, scratchBench, startingRecords } from './fight'

/** How many fights are played again without a rule, to see whether it acts without being named. */
const FIGHTS_WITHOUT = 5
const REPORTS = 100

function noteRules(named: Set<string>, lines: Line[]): void {
  for (const line of lines) {
    if (line.kind === 'text' && line.ruleId) named.add(line.ruleId)
    if (line.kind === 'value') for (const { ruleId } of line.explained.steps) if (ruleId) named.add(ruleId)
  }
}

/** The rules in force that no explanation named, and without which the first fights go just the same. */
function unexercised(records: Records, trial: Trial, named: Set<string>, endings: FightEnding[]): string[] {
  const { houseRules } = readOnlyPlay(startingRecords(records, trial))
  const changeNothing = (ids: string[]): boolean => {
    const off = Object.fromEntries(ids.map((id) => [id, { on: false, settings: {} }]))
    const start = startingRecords(records, { ...trial, rules: { ...trial.rules, ...off } })
    return endings.slice(0, FIGHTS_WITHOUT).every((ending, index) => {
      try {
        return (
          JSON.stringify(new Fight(scratchBench(start), trial, index + 1, () => {}).play()) === JSON.stringify(ending)
        )
      } catch (error) {
        if (error instanceof Refusal) return false
        throw error
      }
    })
  }
  // Most turn out to be idle, so they are taken away together, and by halves if that makes a difference.
  const actingAmong = (ids: string[]): string[] => {
    if (ids.length === 0 || changeNothing(ids)) return []
    const half = ids.length >> 1
    return half === 0 ? ids : [...actingAmong(ids.slice(0, half)), ...actingAmong(ids.slice(half))]
  }
  const unnamed = houseRules
    .filter((rule) => isOn(rule, trial.rules) && !whyInactive(rule, houseRules, trial.rules))
    .filter((rule) => !named.has(rule.id))
  // A rule that only adds steps names itself when it acts. One that replaces a slot, or changes a number that is never shown, may not.
  const doubtful = unnamed.filter(
    (rule) =>
      rule.start !== 'always' && (rule.effects || rule.overlay?.(settingValues(rule, trial.rules) as never).overrides),
  )
  const acting = actingAmong(doubtful.map(({ id }) => id))
  return unnamed.filter(({ id }) => !acting.includes(id)).map(({ name }) => name)
}

function examplesOf(endings: FightEnding[]): TrialResult['examples'] {
  const cost = ({ fighters }: FightEnding): number =>
    sum(
      fighters
        .filter(({ kind }) => kind === 'pc')
        .map(({ isCompanion, down, wounds }) => down * (isCompanion ? 100 : 1000) + wounds),
    )
  const ranked = endings
    .map((ending, index) => ({ fight: index + 1, ending, cost: cost(ending) }))
    .sort((a, b) => a.cost - b.cost)
  const places = { 'Best for the party': 0, Middling: ranked.length >> 1, 'Worst for the party': ranked.length - 1 }
  return Object.entries(places).flatMap(([label, place]) => {
    const found = ranked[place]
    return found ? { label, fight: found.fight, ending: found.ending } : []
  })
}

function runTrial(records: Records, trial: Trial, fights: number, onFight: () => void): TrialResult {
  const start = startingRecords(records, trial)
  const named = new Set<string>()
  const endings = Array.from({ length: fights }, (_, index) => {
    const ending = new Fight(scratchBench(start), trial, index + 1, ({ lines }) => noteRules(named, lines)).play()
    onFight()
    return ending
  })
  const share = (holds: (ending: FightEnding) => unknown): TrialResult['casualty'] =>
    shareOf(endings.filter(holds).length, fights)
  const won = (side: Winner): TrialResult['casualty'] => share(({ winner }) => winner === side)
  return {
    wins: { party: won('party'), foes: won('foes'), nobody: won('nobody') },
    casualty: share(({ fighters }) =>
      fighters.some(({ kind, isCompanion, down }) => kind === 'pc' && !isCompanion && down),
    ),
    turns: meanOf(endings.map(({ turns }) => turns)),
    fighters: (endings[0]?.fighters ?? []).map(({ name, kind }, seat) => {
      const mean = (key: keyof FighterTally): TrialResult['turns'] =>
        meanOf(endings.map(({ fighters }) => fighters[seat]?.[key] ?? 0))
      const down = share(({ fighters }) => fighters[seat]?.down)
      return { name, kind, down, actions: mean('actions'), wounds: mean('wounds'), rounds: mean('rounds') }
    }),
    unexercised: unexercised(records, trial, named, endings),
    examples: examplesOf(endings),
  }
}

/** Plays the fight many times under each rule set, from the same seeds. `records` are left as they are. */
export function compareRules(
  records: Records,
  { ruleSets, fights, ...shared }: Comparison,
  report: (done: number) => void = () => {},
): TrialResult[] {
  const trials = ruleSets.map((rules) => ({ ...shared, rules }))
  // A conflict in the second set is refused before the first is played.
  for (const trial of trials) readOnlyPlay(startingRecords(records, trial))
  const total = fights * trials.length
  let played = 0
  const onFight = (): void => {
    if (++played % Math.ceil(total / REPORTS) === 0) report(played / total)
  }
  return trials.map((trial) => runTrial(records, trial, fights, onFight))
}
