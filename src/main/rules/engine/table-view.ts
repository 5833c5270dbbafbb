import type { TableRow, TableView } from '@shared/api/views'
import { companionLabel, partySideOf } from '@shared/model/companions'
import type { Character, Encounter } from '@shared/model/records'
import { floorView } from '../campaign/floor/move'
import { namesInFight } from '../campaign/roster'
import type { Play, Standing } from '../core/game'
import { effectChips } from '../effects/chips'
import { offersAt, placeView } from './offers'
import { profileOf } from './run-sheet-view'

export function tableView(play: Play, { pickedId }: { pickedId?: string }): TableView {
  const { encounter, game } = play
  const standings = encounter
    ? game.turns.standings(play, encounter)
    : [...play.party, ...partySideOf(play.records).filter(({ companion }) => companion)].map(({ id }) => ({
        id,
        score: null,
        done: false,
        chips: [],
      }))
  const shown = standings.find(({ id }) => id === pickedId)?.id ?? encounter?.activeId ?? standings[0]?.id
  const names = namesInFight(play)
  return {
    around: placeView(play, 'table', null),
    card: shown ? cardOf(play, play.character(shown)) : null,
    fight: encounter && { name: encounter.name, heading: game.turns.heading(play, encounter) },
    floor: floorView(play),
    rows: standings.map((standing) => rowOf(play, standing, names.get(standing.id))),
    turn: encounter ? offersAt(play, 'turn', null) : [],
    actor: encounter?.activeId ? offersAt(play, 'actor', play.character(encounter.activeId)) : [],
    hosts: play.rules.hosts(play).map(({ id, name, kind, lines, offers }) => ({ id, name, kind, lines, offers })),
    prepared: play
      .all('encounters', ({ state }) => state === 'prepared' || state === 'paused')
      .map((each) => ({
        id: each.id,
        name: each.name,
        paused: each.state === 'paused',
        combatants: namesOfCombatants(play, each),
        offers: offersAt(play, 'encounter', each).sort((a, b) => Number(!!b.primary) - Number(!!a.primary)),
      })),
  }
}

function cardOf(play: Play, character: Character): TableView['card'] {
  const { figures, items } = play.game.sheet(play, character)
  return {
    id: character.id,
    figures,
    profile: profileOf(play, character, items),
    ...placeView(play, 'character', character),
  }
}

function namesOfCombatants(play: Play, encounter: Encounter): string[] {
  const names = namesInFight(play, encounter)
  return encounter.combatants.flatMap(({ id }) => names.get(id) ?? [])
}

function rowOf(play: Play, standing: Standing, name?: string): TableRow {
  const character = play.character(standing.id)
  const vitals = play.game.vitals(play, character)
  return {
    id: standing.id,
    score: standing.score,
    done: standing.done,
    monitors: vitals.monitors,
    condition: vitals.condition,
    out: vitals.out,
    name: name ?? character.name,
    kind: character.kind,
    companion: companionLabel(play.records, character),
    chips: [...standing.chips, ...vitals.chips, ...effectChips(play, character)],
    hidden: play.combatant(character.id)?.hidden ?? false,
    active: play.encounter?.activeId === character.id,
    offers: offersAt(play, 'row', character),
  }
}
