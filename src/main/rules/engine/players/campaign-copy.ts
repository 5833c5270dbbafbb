import type { CampaignData } from '@shared/api'
import { heldHandouts, projectHandout } from '@shared/api/player-handouts'
import { partySideOf } from '@shared/model/companions'
import type { Handout } from '@shared/model/handouts'
import { barrier, type EntryBody } from '@shared/model/journal'
import { campaignOf, inOrder } from '@shared/model/lookups'
import { OWN_BOOK } from '@shared/model/own-rules'
import { patched, type Patch } from '@shared/model/patches'
import {
  emptyRecords,
  type Campaign,
  type Character,
  type Encounter,
  type Records,
  type Session,
} from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from '@shared/model/schema'
import { restedStatus } from '@shared/systems/system'
import { mapStrings } from '@shared/text/map-strings'
import { imagesIn } from '@shared/text/markdown-nodes'
import { openName, openText, withOpenText } from '@shared/text/open-text'
import { writeMarkdown } from '@shared/text/write-markdown'
import { playedSessions } from '../../campaign/periods'
import type { Play } from '../../core/game'
import { foundingEntry } from '../new-campaign'
import { readOnlyPlay } from '../query'
import { toldIn, type Told } from './events'
import { renumbered } from './renumber'
import { fightOf, openEntries, openRecord } from './sessions'

/** When the copy's entries are dated if no session dates them. Real times would show when secret ones were made. */
const NO_DATE = '2000-01-01'
const LONGEST_READER = 40

function byId<T extends { id: string }>(records: T[]): Record<string, T> {
  return Object.fromEntries(records.map((record) => [record.id, record]))
}

/** A status may hold the numbers of a host or a foe, so the copy starts from a blank one. */
function characterCopy(play: Play, character: Character): Character {
  const { id, name, playerId, portrait, upkeep, notes, sheet, companion } = character
  const blanks = {
    ...(companion && { companion: { kind: companion.kind, ownerId: companion.ownerId } }),
    extraIn: null,
    keptFromImport: [],
    borne: [],
    spent: [],
    gmNotes: '',
    status: restedStatus(play.game.system, character.status),
  }
  return { id, name, kind: 'pc', met: true, playerId, portrait, upkeep, notes: openText(notes), sheet, ...blanks }
}

function sessionCopy({
  id,
  number,
  title,
  date,
  gameDate,
  state,
  openedAs,
  attendance,
  record,
  notes,
}: Session): Session {
  return {
    id,
    number,
    title,
    date,
    gameDate,
    state,
    openedAs,
    attendance,
    record: openRecord(record),
    notes: openText(notes),
    plan: '',
    gmNotes: '',
  }
}

function fightCopy(play: Play, fight: Encounter): Encounter {
  const { name, rounds, combatants } = fightOf(play, fight)
  const outcome = combatants.map((each) => ({ ...each, hidden: false }))
  const blanks = { activeId: null, combatants: [], fight: play.game.system.shapes.fight.parse({}) }
  return {
    id: fight.id,
    name,
    state: 'ended',
    sessionId: fight.sessionId,
    startedAs: fight.startedAs ?? fight.id,
    round: rounds,
    outcome,
    ...blanks,
  }
}

/** Who else got it is not this reader's to know. */
function handoutCopy(handout: Handout, playerId: string | null): Handout {
  const { id, given } = handout
  const { title, look, source, body } = projectHandout(handout)
  const own = given.filter(({ player }) => player === null || player.id === playerId)
  const meantFor = playerId !== null && own.every(({ player }) => player) ? [playerId] : null
  return {
    id,
    title,
    look,
    source,
    body: writeMarkdown(body).slice(0, MAX_TEXT_LENGTH),
    meantFor,
    given: own,
    shown: false,
  }
}

function entryOf({ sessionId, encounterId, event: { summary, rolls } }: Told): EntryBody {
  const lines = rolls.map((roll) => ({ kind: 'roll' as const, ...roll }))
  return { ...barrier('players.event', summary), kind: 'action', sharedSummary: summary, lines, sessionId, encounterId }
}

function nameOfCopy(play: Play, playerId: string | null): string {
  const player = playerId === null ? null : play.records.players[playerId]
  if (player === undefined) throw new Refusal('That player is no longer in the campaign.')
  const whose = player ? ` (${openName(player.name).slice(0, LONGEST_READER)}’s copy)` : ' (players’ copy)'
  return openName(play.campaign.name).slice(0, MAX_NAME_LENGTH - whose.length) + whose
}

/** A journal must lead to its records, so the last entry adds them all. */
function closingEntry(records: Records, original: string): EntryBody {
  const patches = Object.entries(records).flatMap(([collection, table]) =>
    Object.entries<unknown>(table).map(([id, value]): Patch => ({ op: 'add', path: [collection, id], value })),
  )
  return { ...barrier('players.export', `A players’ copy of ${original}. Undo stops here.`), patches }
}

/** The switches, and the own rules that the booklet prints, numbered afresh. */
function rulesCopy({ game, campaign }: Play): Pick<Campaign, 'rules' | 'ownRules'> {
  const builtIn = Object.entries(campaign.rules).filter(([id]) =>
    game.houseRules.some((rule) => rule.id === id && !rule.isSecret),
  )
  const ownRules = campaign.ownRules
    .filter(({ id, secret }) => !secret && campaign.rules[id]?.on)
    .map((rule, index) => ({ ...rule, id: `${OWN_BOOK}.${index + 1}` }))
  const own = ownRules.map(({ id }) => [id, { on: true, settings: {} }])
  return { rules: Object.fromEntries([...builtIn, ...own]), ownRules }
}

function recordsCopy(play: Play, playerId: string | null): Records {
  const { system, date } = play.campaign
  const name = nameOfCopy(play, playerId)
  const copy = patched(emptyRecords(), foundingEntry({ name, system, books: [] }).patches)
  const fought = play.all('encounters').filter(({ state }) => state !== 'prepared')
  return {
    ...copy,
    campaign: byId([{ ...campaignOf(copy), date, ...rulesCopy(play) }]),
    players: byId(inOrder(play.records.players).map(({ id, name }) => ({ id, name }))),
    characters: byId(partySideOf(play.records).map((each) => characterCopy(play, each))),
    sessions: byId(playedSessions(play.records.sessions).map(sessionCopy)),
    ledger: byId(openEntries(play)),
    encounters: byId(fought.map((each) => fightCopy(play, each))),
    handouts: byId(heldHandouts(play.records, playerId).map((each) => handoutCopy(each, playerId))),
  }
}

function copyWounds(from: Play, records: Records): void {
  const to = readOnlyPlay(records)
  const originals = partySideOf(from.records)
  partySideOf(records).forEach((character, index) => {
    for (const { key, filled } of from.game.vitals(from, originals[index] as Character).monitors)
      if (filled > 0) to.game.setMonitor(to, character, key, filled)
  })
}

/** A campaign of its own that holds only what one player, or for null any, may see, and the hashes of its images. */
export function projectCampaignCopy(data: CampaignData, playerId: string | null): CampaignData & { images: string[] } {
  const play = readOnlyPlay(data.records)
  const open = withOpenText({ records: recordsCopy(play, playerId), told: toldIn(data.records, data.journal) })
  // A session's own id would tell when it was planned, as by carrying scenes over.
  const openings = new Map(playedSessions(play.records.sessions).map(({ id, openedAs }) => [id, openedAs]))
  const { records, told } = renumbered(mapStrings(open, (text) => openings.get(text) ?? text) as typeof open)
  copyWounds(play, records)
  const bodies = [...told.map(entryOf), closingEntry(records, openName(play.campaign.name))]
  let day = inOrder(records.sessions)[0]?.date ?? NO_DATE
  const journal = bodies.map((body, index) => {
    day = records.sessions[body.sessionId ?? '']?.date ?? day
    return { seq: index + 1, at: `${day}T12:00:00.000Z`, ...body }
  })
  const images = [
    ...Object.values(records.characters).flatMap(({ portrait }) => portrait ?? []),
    ...Object.values(records.sessions).flatMap(({ record }) => record.cast.flatMap(({ portrait }) => portrait ?? [])),
    ...Object.values(records.handouts).flatMap((each) => imagesIn(projectHandout(each).body)),
  ]
  return { records, journal, images: [...new Set(images)].sort() }
}
