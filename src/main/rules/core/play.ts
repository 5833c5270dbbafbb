import type { Explained, Line } from '@shared/explanation'
import { campaignOf, inOrder, openSessionOf, partyOf, runningEncounterOf } from '@shared/lookups'
import type { Scope } from '@shared/needs'
import type { Campaign, Character, Collection, Combatant, Encounter, PendingStep } from '@shared/records'
import type { Records, RecordTypes, Session } from '@shared/records'
import { Refusal, type Failure } from '@shared/result'
import type { Json } from '@shared/schema'
import { copyOf, undrafted } from './copy'
import type { D6 } from './dice'
import type { Game, GameTypes, SlotsOf } from './game'
import { resolveRules, type HouseRule, type ResolvedRules } from './house-rule'
import { withOwnRules } from './own-overlays'
import type { Step } from './procedure'

/** Everything that the engine takes from the outside world. */
export interface Surroundings {
  d6: D6
  /** The number that the entry will get; new ids are made from it. */
  seq: number
  /** The local date, as YYYY-MM-DD. */
  today: string
}

/** Where each combatant was last found, to be tried first: a fight of fifty asks thousands of times for one key. */
const lastSeats = new Map<string, number>()

/** The table as one command or query sees it. In a command the records are drafts: assign to them to change them. */
export class Play<G extends GameTypes = GameTypes> {
  /** For dice with no field of their own, such as a roll-off. Prefer `form.roll`, which also takes real dice. */
  d6: D6
  readonly lines: Line[] = []
  readonly objections: Failure[] = []
  readonly queued: PendingStep[] = []
  summary = ''
  sharedSummary: string | null = null
  private resolved: InForce<G>
  private idsMade = 0
  private runningId = ''

  constructor(
    readonly game: Game<G>,
    readonly records: Records<G>,
    private readonly scopes: ReadonlySet<Scope>,
    readonly surroundings: Surroundings,
  ) {
    this.d6 = surroundings.d6
    this.resolved = rulesInForce(game, this.campaign)
  }

  get rules(): SlotsOf<G> {
    return this.resolved.slots
  }

  /** The game's house rules and the GM's own, whether on or off. */
  get houseRules(): HouseRule<SlotsOf<G>>[] {
    return this.resolved.houseRules
  }

  /** The house rule that overrode a slot, to name in an explanation. */
  ruleBehind(slot: keyof SlotsOf<G>): string | undefined {
    return this.resolved.sources[slot]
  }

  rulesChanged(): void {
    this.resolved = rulesInForce(this.game, this.campaign)
  }

  get campaign(): Campaign<G> {
    return campaignOf(this.records)
  }

  get session(): Session | null {
    return openSessionOf(this.records)
  }

  /** The running encounter. */
  get encounter(): Encounter<G> | null {
    const known = this.records.encounters[this.runningId]
    if (known?.state === 'running') return known
    const running = runningEncounterOf(this.records)
    this.runningId = running?.id ?? ''
    return running
  }

  get party(): Character<G>[] {
    return partyOf(this.records)
  }

  /** The party, less those whose players are missing from the open session. */
  get attending(): Character<G>[] {
    const attendance = this.session?.attendance
    return this.party.filter(({ playerId }) => !playerId || !attendance || attendance.includes(playerId))
  }

  /** Everyone in the fight, or with no fight the party, and the rest of the cast if that scope was declared. */
  get present(): Character<G>[] {
    const fighting = this.encounter?.combatants.map(({ id }) => this.character(id))
    if (fighting) return fighting
    return this.scopes.has('cast') ? inOrder(this.records.characters).filter((each) => !each.extraIn) : this.party
  }

  character(id: string): Character<G> {
    const character = this.records.characters[id]
    if (!character) throw new Refusal('That character is no longer in the campaign or the fight.')
    return character
  }

  /** A character's seat in the running encounter, if they have one. */
  combatant(id: string): Combatant<G> | undefined {
    const combatants = this.encounter?.combatants ?? []
    const last = lastSeats.get(id) ?? 0
    if (combatants[last]?.id === id) return combatants[last]
    const seat = combatants.findIndex((each) => each.id === id)
    if (seat < 0) return undefined
    lastSeats.set(id, seat)
    return combatants[seat]
  }

  /** A scoped collection, oldest first. Reading one that was not declared would silently see nothing, so it throws. */
  all<Name extends Scope & Collection>(name: Name): RecordTypes<G>[Name][] {
    return inOrder(this.declared(name))
  }

  /** A scoped collection as it stands, only to be read. It is frozen, and the same object, for as long as it is unchanged. */
  readOnly<Name extends Scope & Collection>(name: Name): Readonly<Record<string, RecordTypes<G>[Name]>> {
    return undrafted(this.declared(name))
  }

  private declared<Name extends Scope & Collection>(name: Name): Record<string, RecordTypes<G>[Name]> {
    if (!this.scopes.has(name)) throw new Error(`This reads “${name}” without declaring that it needs it.`)
    return this.records[name] as Record<string, RecordTypes<G>[Name]>
  }

  newId(): string {
    return `${String(this.surroundings.seq).padStart(7, '0')}-${String(this.idsMade++).padStart(4, '0')}`
  }

  add<Name extends Collection>(name: Name, fields: Omit<RecordTypes<G>[Name], 'id'>): RecordTypes<G>[Name] {
    const record = { id: this.newId(), ...fields } as RecordTypes<G>[Name]
    ;(this.records[name] as Record<string, RecordTypes<G>[Name]>)[record.id] = record
    return record
  }

  /** The journal entry's headline, for the GM alone. */
  say(summary: string): void {
    this.summary = summary
  }

  /** What the players learn of this entry. They learn nothing if anyone it is `about` is hidden. No NPC numbers here. */
  share(text: string, about: readonly { id: string }[]): void {
    this.sharedSummary = about.some(({ id }) => this.combatant(id)?.hidden) ? null : text
  }

  /** A headline that the players may read too. */
  announce(summary: string, about: readonly { id: string }[]): void {
    this.say(summary)
    this.share(summary, about)
  }

  /** Makes a roll that the roller can see. A player character's dice are then shown with what the players are told. */
  openly<Result>(roller: Character<G> | null, roll: () => Result): Result {
    const first = this.lines.length
    const result = roll()
    if (roller?.kind === 'pc' && !this.combatant(roller.id)?.hidden)
      for (const line of this.lines.slice(first)) if (line.kind === 'roll') line.by = roller.name
    return result
  }

  log(text: string, ruleId?: string): void {
    this.lines.push({ kind: 'text', text, ...(ruleId && { ruleId }) })
  }

  /** Writes a number and its arithmetic to the journal, and returns its value. */
  show(label: string, explained: Explained): number {
    this.lines.push({ kind: 'value', label, explained })
    return explained.value
  }

  /** The rules forbid this. Carry on as if they did not: the command is refused unless the GM overrules. */
  object(message: string, ruleId?: string): void {
    this.objections.push({ code: 'objection', message, ...(ruleId && { ruleId }) })
  }

  /** Puts a step next in the flow, ahead of any that were waiting before this command. */
  queue<State>(step: Step<G, State>, state: NoInfer<State>): void {
    this.queued.push({ step: step.id, state: copyOf(state) as Json })
  }
}

interface InForce<G extends GameTypes> extends ResolvedRules<SlotsOf<G>> {
  houseRules: HouseRule<SlotsOf<G>>[]
}

const lastResolved = new WeakMap<
  object,
  { key: string; source: Pick<Campaign, 'rules' | 'ownRules'> | null; inForce: unknown }
>()

function rulesInForce<G extends GameTypes>(game: Game<G>, campaign: Campaign<G>): InForce<G> {
  const { rules, ownRules } = undrafted(campaign)
  const last = lastResolved.get(game)
  if (last?.source?.rules === rules && last.source.ownRules === ownRules) return last.inForce as InForce<G>
  const key = JSON.stringify([rules, ownRules])
  let inForce = last?.key === key ? (last.inForce as InForce<G>) : null
  if (!inForce) {
    const houseRules = withOwnRules(game, copyOf(ownRules))
    inForce = { houseRules, ...resolveRules(game.published, houseRules, rules) }
  }
  // Only what is frozen can be known again by its identity.
  const source = Object.isFrozen(rules) && ownRules.every(Object.isFrozen) ? { rules, ownRules } : null
  lastResolved.set(game, { key, source, inForce })
  return inForce
}
