import type { GameTypes, Play } from '@rules/core/game'
import type { CharacterSummary, ImportedCharacter } from '@shared/api/character-import'
import type { Explained } from '@shared/model/explanation'
import type { Character, CompanionSheet } from '@shared/model/records'
import { messageOf, Refusal } from '@shared/model/result'
import type { GameId } from '@shared/systems/catalogue'

export type ReadCompanion = Pick<CompanionSheet, 'name' | 'kind'> &
  Partial<Pick<CompanionSheet, 'notes' | 'monitors'>> & { sheet: object }

/** What a format's reader gives. The sheet may leave out whatever has a default. */
export type ReadSheet = Partial<
  Pick<ImportedCharacter, 'name' | 'player' | 'notes' | 'balances' | 'upkeep' | 'monitors' | 'spent' | 'status'>
> & {
  sheet: object
  companions?: ReadCompanion[]
  /** Whatever was not understood. It is kept on the character as text, so say what it was. */
  warnings: string[]
  /** An image, in base64. */
  portrait?: string
}

export interface WeighedBlow {
  title: string
  injury: Explained
}

/** Another program's character files. */
export interface CharacterFormat<G extends GameTypes = GameTypes> {
  name: string
  system: GameId
  /** A quick look at the text, which should also know a file of this format that is cut short. */
  recognises(text: string): boolean
  /** Throws a `Refusal` with the cause. The caller adds the file's name. */
  read(text: string): ReadSheet
  /** The character in brief, for the preview and `inspect`. */
  summarise(play: Play<G>, character: Character<G>): CharacterSummary
  /** For the `hit` command: what a blow would cost, with its damage and location as they were typed. */
  weighBlow?(play: Play<G>, target: Character<G>, damage: string, location: string): WeighedBlow
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch (error) {
    throw new Refusal(`it is damaged or cut short (${messageOf(error).replace(/\s+/g, ' ')})`)
  }
}

/** Makes item ids from names. They come out the same on a re-import, so that rounds fired stay with their weapon. */
export function idMaker(): (name: string) => string {
  const counts = new Map<string, number>()
  return (name) => {
    const stem =
      name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(0, 50) || 'item'
    counts.set(stem, (counts.get(stem) ?? 0) + 1)
    return `${stem}.${counts.get(stem)}`
  }
}
