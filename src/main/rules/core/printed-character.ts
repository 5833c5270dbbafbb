import type { Character } from '@shared/records'
import type { Monitor } from '@shared/views'
import type { GamePaper, PaperPart, SheetLayout, StatBlock } from './paper'
import type { GameTypes } from './game'
import type { Play } from './play'

/** A character ready to print. It has no ids and none of the GM's notes, so a player character's may go to players. */
export interface PrintedCharacter extends Pick<Character, 'name' | 'portrait' | 'notes'> {
  player: string | null
  monitors: Monitor[]
  conditions: string[]
  sheet: SheetLayout
  statBlock: StatBlock
}

function paperOf(play: Play): GamePaper<GameTypes> | undefined {
  return (play.game as { paper?: GamePaper<GameTypes> }).paper
}

export function printedCharacter(play: Play, character: Character): PrintedCharacter {
  const { monitors, chips } = play.game.vitals(play, character)
  const paper = paperOf(play)
  return {
    name: character.name,
    portrait: character.portrait,
    notes: character.notes,
    player: play.records.players[character.playerId ?? '']?.name ?? null,
    monitors,
    conditions: chips.map(({ label }) => label),
    sheet: paper?.sheet(play, character) ?? { byline: '', top: [], left: [], right: [], rest: [] },
    statBlock: paper?.statBlock(play, character) ?? { figures: [], facts: [] },
  }
}

export function combatGuide(play: Play): PaperPart[][] {
  return paperOf(play)?.guide(play) ?? []
}
