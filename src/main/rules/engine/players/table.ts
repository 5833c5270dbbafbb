import { heldHandouts, projectHandout } from '@shared/api/player-handouts'
import type { PlayerRow, PlayerTable } from '@shared/api/player-views'
import { partySideOf } from '@shared/model/companions'
import type { Entry } from '@shared/model/journal'
import { sessionLabel } from '@shared/model/lookups'
import type { Character, Encounter, Records } from '@shared/model/records'
import { withOpenText } from '@shared/text/open-text'
import type { Play } from '../../core/game'
import { readOnlyPlay } from '../query'
import { toldIn } from './events'
import { projectFloor, type Cutting } from './floor'

const LATEST_EVENTS = 30

interface Seen {
  character: Character
  active: boolean
}

function rowOf(play: Play, { character, active }: Seen): PlayerRow {
  const { condition, out, monitors } = play.game.vitals(play, character)
  const isParty = character.kind === 'pc'
  return { name: character.name, isParty, condition, out, active, monitors: isParty ? monitors : [] }
}

/** A turn that seemed to be nobody's would betray a hidden actor, so it is shown as the next one's, or the last one's. */
function turnOrder(play: Play, encounter: Encounter): Seen[] {
  const standings = play.game.turns.standings(play, encounter)
  const seen = standings.filter(({ id }) => !play.combatant(id)?.hidden)
  const able = seen.filter(({ id }) => !play.game.vitals(play, play.character(id)).out)
  const actor = standings.find(({ id }) => id === encounter.activeId)
  const shown = actor && !seen.includes(actor) ? (able.find(({ done }) => !done) ?? able.at(-1)) : actor
  return seen.map((standing) => ({ character: play.character(standing.id), active: standing === shown }))
}

/** Between fights, a garage of whole drones would crowd out the party, so a companion shows only while it is hurt. */
function atTheTable(play: Play): Character[] {
  const here = new Set(play.attending.map(({ id }) => id))
  return partySideOf(play.records).filter((each) => {
    const { id, companion } = each
    if (!companion) return here.has(id)
    const isHurt = play.game.vitals(play, each).monitors.some(({ filled }) => filled > 0)
    return isHurt && (!companion.ownerId || here.has(companion.ownerId))
  })
}

/** `journal` need hold only the latest entries. */
export function projectTable(records: Records, journal: readonly Entry[], cutting: Cutting | null = null): PlayerTable {
  const play = readOnlyPlay(records)
  const { encounter, session } = play
  const handout = heldHandouts(records, null).find(({ shown }) => shown)
  const seen = encounter
    ? turnOrder(play, encounter)
    : atTheTable(play).map((character) => ({ character, active: false }))
  const words = withOpenText({
    campaign: play.campaign.name,
    session: session && sessionLabel(session),
    // The round alone: there may be a pass in which only the hidden act.
    fight: encounter && { name: encounter.name, round: play.game.turns.heading(play, encounter).split(' · ')[0] ?? '' },
    rows: seen.map((each) => rowOf(play, each)),
    events: toldIn(records, journal)
      .filter(({ sessionId }) => sessionId === (session?.id ?? null))
      .slice(-LATEST_EVENTS)
      .map(({ event }) => event)
      .reverse(),
    handout: handout ? projectHandout(handout) : null,
  })
  const characters = seen.map(({ character }) => character)
  return { ...words, floor: projectFloor(play, characters, cutting) }
}
