import type { TableRow, TableView } from '@shared/views'
import type { Standing } from '../core/game'
import type { Play } from '../core/play'
import { conditionChips } from '../lab/conditions'
import { offersAt } from './offers'

export function tableView(play: Play): TableView {
  const { encounter, game } = play
  const standings = encounter
    ? game.turns.standings(play, encounter)
    : play.party.map(({ id }) => ({ id, score: null, done: false, chips: [] }))
  return {
    fight: encounter && { name: encounter.name, heading: game.turns.heading(play, encounter) },
    rows: standings.map((standing) => rowOf(play, standing)),
    turn: encounter ? offersAt(play, 'turn', null) : [],
    actor: encounter?.activeId ? offersAt(play, 'actor', play.character(encounter.activeId)) : [],
    prepared: play
      .all('encounters')
      .filter(({ state }) => state === 'prepared' || state === 'paused')
      .map((each) => ({
        id: each.id,
        name: each.name,
        paused: each.state === 'paused',
        combatants: each.combatants.map(({ id }) => play.character(id).name),
        offers: offersAt(play, 'encounter', each).sort((a, b) => Number(!!b.primary) - Number(!!a.primary)),
      })),
  }
}

function rowOf(play: Play, standing: Standing): TableRow {
  const character = play.character(standing.id)
  const vitals = play.game.vitals(play, character)
  return {
    id: standing.id,
    score: standing.score,
    done: standing.done,
    monitors: vitals.monitors,
    condition: vitals.condition,
    out: vitals.out,
    name: character.name,
    kind: character.kind,
    chips: [...standing.chips, ...vitals.chips, ...conditionChips(play, character)],
    hidden: play.combatant(character.id)?.hidden ?? false,
    active: play.encounter?.activeId === character.id,
    offers: offersAt(play, 'row', character),
  }
}
