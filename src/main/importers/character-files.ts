import type { Game } from '@rules/core/game'
import { gameOf } from '@rules/games'
import { importedCharacterSchema, isStatBlock, type CharacterFile } from '@shared/api/character-import'
import { COMPANION_KINDS } from '@shared/model/records'
import { messageOf, Refusal } from '@shared/model/result'
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH, parseOrRefuse, type Json } from '@shared/model/schema'
import { listOf } from '@shared/text'
import { aloneInPlay } from './alone-in-play'
import type { CharacterFormat, ReadCompanion, WeighedBlow } from './character-format'
import { chummer } from './chummer'
import { gcs } from './gcs'
import { srGenerator } from './sr-generator'
import { gurpsStatBlock } from './stat-blocks/gurps'
import { sr3StatBlock } from './stat-blocks/sr3'
import { sr4StatBlock } from './stat-blocks/sr4'

const FORMATS = [srGenerator, chummer, gcs, sr3StatBlock, sr4StatBlock, gurpsStatBlock] as unknown as CharacterFormat[]

const CHARACTER_FORMAT_NAMES = listOf(FORMATS.map((format) => format.name))

/** Takes off the code fence or opening comments that a file picks up on its way through a chat or an editor. */
export function unwrapped(text: string): string {
  const inner = text.replace(/^(?:\s*(?:```|\/\/)[^\n]*\n){1,50}/, '').trimEnd()
  return inner.endsWith('```') ? inner.slice(0, -3) : inner
}

export function looksLikeCharacterFile(text: string): boolean {
  const inner = unwrapped(text)
  return FORMATS.some((format) => format.recognises(inner))
}

/** Namesakes are numbered, so that importing again can tell them apart. */
function checkedCompanions(game: Game, companions: ReadCompanion[]): ReadCompanion[] {
  const counts = new Map<string, number>()
  return companions.map(({ name: written, sheet, notes = '', ...rest }) => {
    const stem = written.trim().slice(0, MAX_NAME_LENGTH - 5) || COMPANION_KINDS[rest.kind]
    const count = (counts.get(stem) ?? 0) + 1
    counts.set(stem, count)
    const checked = parseOrRefuse(game.system.shapes.sheet, sheet, `${stem} has a value that a sheet cannot hold`)
    const name = count > 1 ? `${stem} ${count}` : stem
    return { ...rest, name, sheet: checked as object, notes: notes.slice(0, MAX_TEXT_LENGTH) }
  })
}

function read(game: Game, format: CharacterFormat, text: string, fallbackName: string): CharacterFile {
  const { portrait = null, name = '', player = '', notes = '', balances = {}, warnings, ...rest } = format.read(text)
  const sheet = parseOrRefuse(game.system.shapes.sheet, rest.sheet, 'it has a value that a sheet cannot hold')
  const fields = {
    format: format.name,
    name: (name.trim() || fallbackName).slice(0, MAX_NAME_LENGTH),
    player: player.trim().slice(0, MAX_NAME_LENGTH),
    notes: notes.slice(0, MAX_TEXT_LENGTH),
    warnings:
      notes.length > MAX_TEXT_LENGTH
        ? [...warnings, `The end of the notes: ${notes.slice(MAX_TEXT_LENGTH)}`]
        : warnings,
  }
  // The sheet has been checked, and is too large to check again.
  const others = parseOrRefuse(
    importedCharacterSchema,
    {
      ...fields,
      balances,
      sheet: {},
      upkeep: rest.upkeep ?? [],
      monitors: rest.monitors ?? {},
      ...(rest.spent?.[0] && { spent: rest.spent }),
      ...(rest.status && { status: rest.status }),
      companions: checkedCompanions(game, rest.companions ?? []),
    },
    'it has a value that cannot be kept',
  )
  const character = { ...others, sheet: sheet as Json }
  // What a frozen sheet carries is looked through once, and not for every figure.
  const alone = aloneInPlay(game.system.id, { ...character, sheet: Object.freeze({ ...(sheet as object) }) })
  const summary = format.summarise(alone.play, alone.character)
  return { system: game.system.id, character, summary, portrait }
}

/** Reads another program's character file. With `system`, one made for any other game is refused. */
export function readCharacterFile(text: string, fileName: string, system?: string): CharacterFile {
  if (!text.trim()) throw new Refusal(`${fileName} is empty.`)
  const inner = unwrapped(text)
  const format = FORMATS.find((format) => format.recognises(inner))
  if (!format)
    throw new Refusal(`${fileName} is not a character file that Tablewright reads. It reads ${CHARACTER_FORMAT_NAMES}.`)
  const game = gameOf(format.system)
  if (system !== undefined && game.system.id !== system) {
    throw new Refusal(`${fileName} is a ${game.system.name} character, and this campaign plays another game.`)
  }
  try {
    return read(game, format, inner, fileName.replace(/^.*[\\/]|\.[^.]*$/g, '').trim() || 'Unnamed')
  } catch (error) {
    const what = isStatBlock(format.name) ? format.name : `${format.name} file`
    throw new Refusal(`${fileName} could not be read as a ${what}: ${messageOf(error).replace(/\.$/, '')}.`)
  }
}

/** What one blow would do to the character in this file, unhurt. */
export function weighBlowOn(text: string, fileName: string, damage: string, location: string): WeighedBlow {
  const file = readCharacterFile(text, fileName)
  const { play, character } = aloneInPlay(file.system, file.character)
  const weighed = FORMATS.find(({ name }) => name === file.character.format)?.weighBlow?.(
    play,
    character,
    damage,
    location,
  )
  if (!weighed) throw new Refusal(`${fileName} is a ${play.game.system.name} character, and not a GURPS one.`)
  return weighed
}
