import type { Command } from '@shared/api/commands'
import type { FightEnding, Trial, Winner } from '@shared/api/comparison'
import { isInMatrix } from '@shared/model/companions'
import type { EntryBody } from '@shared/model/journal'
import { campaignOf, currentFlowOf, inOrder } from '@shared/model/lookups'
import { emptyRecords, type Character, type Records } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import type { StepTarget, Values } from '@shared/model/step-request'
import { waitingCompanions } from '../campaign/companions'
import { firstInSight } from '../campaign/floor/ground'
import { copyOf } from '../core/copy'
import { seededD6, type D6 } from '../core/dice'
import { freezeObjects } from '../core/freeze'
import type { Play, Surroundings } from '../core/game'
import { executeInPlace } from '../engine/execute'
import { readOnlyPlay } from '../engine/query'
import { closingFor, distanceOnPlan, type Closing } from './closing'
import type { GameLab, Move } from './game-lab'
import { labOf } from './labs'

const MOST_ACTIONS_A_GO = 12
const MOST_COMMANDS = 20_000
/** Past any real entry's number, so that new ids clash with none. */
const FIRST_SEQ = 9_000_000

export type Told = Pick<EntryBody, 'summary' | 'lines'>

/** The records that a fight is played on, and how a command reaches them. */
export interface Bench {
  readonly records: Records
  run(command: Command, surroundings: Surroundings): Told
}

/** The part of a campaign that one fight can touch. The tactic spends no points and draws no pre-rolls. */
export function recordsOfFight(
  { campaign, players, characters, sessions, encounters, floorPlans }: Records,
  encounterId: string,
): Records {
  const encounter = encounters[encounterId]
  if (!encounter || encounter.state === 'ended') throw new Refusal('That fight is over, or no longer in the campaign.')
  const needed = new Set(encounter.combatants.flatMap(({ id }) => [id, characters[id]?.companion?.ownerId]))
  const fighters = inOrder(
    characters,
    ({ id, kind, companion }) =>
      kind === 'pc' || needed.has(id) || (!!companion?.ownerId && needed.has(companion.ownerId)),
  )
  const plan = floorPlans[encounter.floor?.planId ?? '']
  return {
    ...emptyRecords(),
    floorPlans: plan ? { [plan.id]: plan } : {},
    campaign,
    players,
    characters: Object.fromEntries(fighters.map((each) => [each.id, each])),
    sessions: Object.fromEntries(inOrder(sessions, ({ state }) => state === 'open').map((each) => [each.id, each])),
    encounters: { [encounterId]: encounter.state === 'running' ? { ...encounter, state: 'paused' } : encounter },
  }
}

/** The records from which each of a trial's fights starts. A running fight is paused, to be resumed under `rules`. */
export function startingRecords(
  records: Records,
  { encounterId, rules }: Pick<Trial, 'encounterId' | 'rules'>,
): Records {
  const start = copyOf(recordsOfFight(records, encounterId))
  campaignOf(start).rules = copyOf(rules)
  return freezeObjects(start)
}

/** A spirit's services and spare rounds are counted on the sheet. */
function spendsFromSheet({ companion, sheet }: Character): boolean {
  const { gear = [] } = sheet as { gear?: { rounds?: string }[] }
  return companion?.kind === 'spirit' || gear.some(({ rounds = 'none' }) => rounds !== 'none')
}

/** Plays on a copy of what a fight can change. All fights share the frozen sheets that none spends from. */
export function scratchBench(start: Records): Bench {
  const { rules, ownRules, ...rest } = campaignOf(start)
  const characters = Object.fromEntries(
    Object.values(start.characters).map((each) => [
      each.id,
      spendsFromSheet(each) ? copyOf(each) : { ...each, status: copyOf(each.status), borne: copyOf(each.borne) },
    ]),
  )
  const campaign = { [rest.id]: { ...copyOf(rest), rules, ownRules } }
  const records = { ...start, campaign, characters, encounters: copyOf(start.encounters), flows: {}, ledger: {} }
  return { records, run: (command, surroundings) => executeInPlace(command, records, surroundings) }
}

/** One of two streams of dice that belong to this seed and fight alone. */
function streamOf(seed: number, fight: number, stream: number): D6 {
  const mixed = (word: number): number => {
    const once = Math.imul(word ^ (word >>> 16), 0x85ebca6b)
    const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35)
    return twice ^ (twice >>> 16)
  }
  const [a, b] = [mixed(seed + 1), mixed(fight * 2 + stream)]
  return seededD6([a, b, mixed(a + b), mixed(a ^ ~b)])
}

function pick<T>(items: T[], d6: D6): T | undefined {
  let [number, range] = [0, 1]
  // Far more numbers than items, so that the remainder favours none to speak of.
  for (; range < items.length * 1000; range *= 6) number = number * 6 + d6() - 1
  return items[number % items.length]
}

/** One fight, played by the game's tactic. */
export class Fight {
  private readonly d6: D6
  /** Picks targets. It is apart from the fight's dice, which the engine alone draws on. */
  private readonly whim: D6
  private readonly targets = new Map<string, string>()
  private readonly actions = new Map<string, number>()
  private readonly rounds = new Map<string, number>()
  private commands = 0
  private refusal = ''
  private readonly lab: GameLab
  private view: Play

  constructor(
    private readonly bench: Bench,
    private readonly trial: Omit<Trial, 'rules'>,
    number: number,
    private readonly hear: (told: Told) => void,
  ) {
    this.d6 = streamOf(trial.seed, number, 0)
    this.whim = streamOf(trial.seed, number, 1)
    this.view = readOnlyPlay(bench.records)
    this.lab = labOf(this.view.game.system.id)
  }

  play(): FightEnding {
    const { encounterId } = this.trial
    const { lab } = this
    const { name, state, round } = this.bench.records.encounters[encounterId] ?? {}
    this.insist({ procedure: state === 'prepared' ? 'encounter.start' : 'encounter.resume', params: { encounterId } })
    const companions = waitingCompanions(this.view).filter((each) => each.kind === 'pc' && this.fights(each))
    if (state === 'prepared' && companions.length > 0)
      this.insist({ procedure: 'companion.join', values: { companions: companions.map(({ id }) => id) } })
    if (this.standing('pc').length === 0) throw new Refusal(`No player character is fit to fight in ${name}.`)
    if (this.standing('npc').length === 0) throw new Refusal(`${name} has no opponent who is fit to fight.`)
    const starters = this.view.present
    const woundsBefore = starters.map((each) => lab.wounds(this.view, each))

    const firstRound = Math.max(1, round ?? 1)
    let [turns, inARow] = [1, 0]
    while (!this.winner() && this.commands < MOST_COMMANDS) {
      const turn = (this.view.encounter?.round ?? 1) - firstRound + 1
      if (turn > lab.tactic.mostTurns) break
      turns = turn
      const upkeep = lab.tactic.upkeep(this.view)
      if (upkeep) this.insist(upkeep)
      else if (inARow < MOST_ACTIONS_A_GO && this.act()) inARow++
      else {
        inARow = 0
        this.insist(lab.tactic.pass)
      }
    }
    const fighters = starters.map((starter, index) => {
      // A companion that is destroyed may be gone altogether.
      const each = this.view.records.characters[starter.id] ?? starter
      return {
        name: each.name,
        kind: each.kind,
        isCompanion: !!each.companion,
        down: Number(!this.view.combatant(each.id) || this.view.game.isOut(this.view, each)),
        actions: this.actions.get(each.id) ?? 0,
        wounds: lab.wounds(this.view, each) - (woundsBefore[index] ?? 0),
        rounds: this.rounds.get(each.id) ?? 0,
      }
    })
    return { winner: this.winner() ?? 'nobody', turns, fighters }
  }

  /** Whether they are able to carry on the fight, and are worth attacking. */
  private fights(each: Character): boolean {
    const { view, lab } = this
    return !view.game.isOut(view, each) && !isInMatrix(each) && !lab.tactic.isBystander?.(view, each)
  }

  private standing(kind: Character['kind']): Character[] {
    return this.view.present.filter((each) => each.kind === kind && this.fights(each))
  }

  private winner(): Winner | null {
    const { present } = this.view
    const stands = (kind: Character['kind']): boolean => present.some((each) => each.kind === kind && this.fights(each))
    const [party, foes] = [stands('pc'), stands('npc')]
    if (party && foes) return null
    return party ? 'party' : foes ? 'foes' : 'nobody'
  }

  /** Keeps to one foe until they drop, then picks another at random. On a floor plan, sight and nearness decide. */
  private targetOf(actor: Character, body: Character): Character | undefined {
    const known = this.view.records.characters[this.targets.get(actor.id) ?? '']
    const last = known && this.fights(known) ? known : undefined
    if (last && !this.view.encounter?.floor) return last
    const foes = this.standing(actor.kind === 'pc' ? 'npc' : 'pc')
    const target =
      firstInSight(this.view, body, foes, last?.id) ?? last ?? this.nearest(body, foes) ?? pick(foes, this.whim)
    if (target) this.targets.set(actor.id, target.id)
    return target
  }

  private nearest(body: Character, foes: Character[]): Character | undefined {
    const placed = foes.flatMap((foe) => {
      const away = distanceOnPlan(this.view, body, foe)
      return away === null ? [] : { foe, away }
    })
    return placed.sort((a, b) => a.away - b.away)[0]?.foe
  }

  private close({ doorId, moves }: Closing): boolean {
    if (!doorId) return moves.some((move) => this.attempt(move))
    return this.run({
      name: 'floor.door',
      input: { encounterId: this.trial.encounterId, wallId: doorId, isOpen: true },
    })
  }

  private act(): boolean {
    const { lab } = this
    const id = this.view.encounter?.activeId
    const actor = id && this.view.character(id)
    if (!actor) return false
    const body = lab.tactic.proxyOf?.(this.view, actor) ?? actor
    const target = this.targetOf(actor, body)
    if (!target || isInMatrix(actor)) return false
    const measured = distanceOnPlan(this.view, body, target)
    const canClose = measured !== null
    const moves = lab.tactic.actions(this.view, { actor, target, distance: measured ?? this.trial.distance, canClose })
    // They may act through someone else, such as a drone.
    const shooterId = String(moves[0]?.params?.characterId ?? id)
    const before = lab.roundsFired(this.view.character(shooterId))
    for (const move of moves) {
      const maker = this.view.character(String(move.params?.characterId ?? id))
      const closing = move.reach === undefined ? null : closingFor(this.view, maker, target, move.reach)
      if (closing && this.close(closing)) {
        // Whoever has had to move looks afresh for the nearest foe in sight.
        const seen = firstInSight(this.view, body, this.standing(target.kind))
        if (seen) this.targets.set(id, seen.id)
        return true
      }
      if (closing || !this.attempt(move)) continue
      this.actions.set(id, (this.actions.get(id) ?? 0) + 1)
      const fired = Math.max(0, lab.roundsFired(this.view.records.characters[shooterId] ?? actor) - before)
      this.rounds.set(shooterId, (this.rounds.get(shooterId) ?? 0) + fired)
      return true
    }
    return false
  }

  private insist(move: Move): void {
    if (!this.attempt(move)) throw new Refusal(`The simulation cannot go on. ${this.refusal}`)
  }

  /** Takes the move and every step that follows from it, unless the rules refuse it. */
  private attempt({ procedure, params = {}, values = {} }: Move): boolean {
    if (!this.submit({ procedure, params }, values)) return false
    for (let flow; (flow = currentFlowOf(this.bench.records)) && this.commands < MOST_COMMANDS;) {
      const [target, [pending]] = [{ flowId: flow.id }, flow.pending]
      const answers = pending ? this.lab.tactic.answer(this.view, pending) : {}
      // What has begun must end, even where the rules would have the GM choose otherwise.
      if (!this.submit(target, answers) && !this.submit(target, {}, true))
        throw new Refusal(`The simulation cannot finish “${flow.title}”. ${this.refusal}`)
    }
    return true
  }

  private submit(target: StepTarget, values: Values, overrule = false): boolean {
    return this.run({ name: 'step.submit', input: { target, values }, overrule })
  }

  private run(command: Command): boolean {
    const surroundings = { d6: this.d6, seq: FIRST_SEQ + this.commands++, today: '' }
    try {
      this.hear(this.bench.run(command, surroundings))
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
      this.refusal = error.message
      return false
    }
    if (this.view.records !== this.bench.records) this.view = readOnlyPlay(this.bench.records)
    return true
  }
}
