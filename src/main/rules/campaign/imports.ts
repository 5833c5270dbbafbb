import type { ImportedCharacter } from '@shared/api/character-import'
import type { CommandInput } from '@shared/api/commands'
import { reimport } from '@shared/merge/reimport'
import { NPC_TEMPLATES, type Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { MAX_TEXT_LENGTH, parseOrRefuse, wholeNumber, type Json } from '@shared/model/schema'
import { listOf, plural, sameName } from '@shared/text'
import { copyOf } from '../core/copy'
import type { Play } from '../core/game'
import { keepOpponent } from './kept-opponents'
import { OPENING_BALANCE, post, settlePool } from './ledger'
import { keepInLibrary } from './library'
import { addCharacter, unpackCompanion } from './new-character'
import { followRenamed } from './notes'
import { playerNamed } from './players'
import { encounterOf, MAX_EXTRAS_AT_ONCE, seatExtras } from './roster'

type Import = CommandInput<'character.import'>['imports'][number]

const MOST_NAMED = 6

function addFrom(play: Play, file: ImportedCharacter, kind: Character['kind']): Character {
  const character = addCharacter(play, { name: file.name, kind, notes: file.notes, sheet: copyOf(file.sheet) })
  if (kind === 'pc' && file.player) character.playerId = playerNamed(play, file.player).id
  character.upkeep = file.upkeep.map((cost) => ({ ...cost, id: play.newId() }))
  character.spent = copyOf(file.spent ?? [])
  if (file.status) character.status = parseOrRefuse(play.game.system.shapes.status, file.status, `${file.name}’s state`)
  for (const [key, filled] of Object.entries(file.monitors)) play.game.setMonitor(play, character, key, filled)
  for (const { id: currency } of play.game.currencies) {
    const amount = file.balances[currency] ?? 0
    post(play, character, { currency, amount, kind: 'adjustment', reason: OPENING_BALANCE })
  }
  return character
}

/** Wounds, the ledger and the GM's own notes are no part of it. */
function mergeInto(play: Play, character: Character, file: ImportedCharacter, fromFile: string[] = []): Character {
  const { system } = play.game
  const { name: former } = character
  const { merged, taken, conflicts } = reimport(system, copyOf(character), file, fromFile)
  character.sheet = parseOrRefuse(system.shapes.sheet, merged.sheet, `${former}’s merged sheet`)
  character.upkeep = merged.upkeep.map((cost) => ({ id: play.newId(), ...cost }))
  character.notes = merged.notes
  character.name = merged.name
  if (merged.name !== former) followRenamed(play, character, former)
  for (const change of taken) play.log(`${former}: ${change}`)
  for (const { key, what, here, file: there } of conflicts)
    if (!fromFile.includes(key)) play.log(`${former}: ${what} stays as it was here (${here}; in the file: ${there})`)
  keepOpponent(play, character)
  if (!character.companion) settlePool(play, character)
  return character
}

/** A template has no list of what was not understood, so that goes in the GM's notes. */
function fileAsTemplate(play: Play, { name, sheet, notes, warnings, companions }: ImportedCharacter): string {
  const gmNotes = warnings.join('\n').slice(0, MAX_TEXT_LENGTH)
  keepInLibrary(play, {
    list: NPC_TEMPLATES,
    name,
    value: sheet,
    texts: { notes, gmNotes },
    ...(companions[0] && { companions }),
  })
  return `${name} (as a template)`
}

/** Each merges like its owner. One that was deleted here stays deleted, and one that the file has lost stays. */
function importCompanions(play: Play, owner: Character, file: ImportedCharacter, fileName: string): void {
  const known = owner.lastImport?.companions ?? []
  const here = play.all('characters', ({ companion }) => companion?.ownerId === owner.id)
  for (const packed of file.companions) {
    const { name, notes, sheet } = packed
    const own =
      here.find(({ lastImport }) => lastImport?.name === name) ??
      here.find((each) => !each.lastImport && each.companion?.kind === packed.kind && sameName(each.name, name))
    if (!own && known.includes(name)) continue
    const companion = own
      ? mergeInto(play, own, { ...file, name, notes, sheet, upkeep: [] })
      : unpackCompanion(play, owner, packed)
    companion.lastImport = copyOf({ fileName, name, notes, upkeep: [], sheet })
    if (!own) play.log(`${owner.name} has ${name}.`)
  }
  for (const { name, lastImport: last } of here)
    if (last && known.includes(last.name) && !file.companions.some((each) => each.name === last.name))
      play.log(`${name} is no longer in the file, and stays with ${owner.name}.`)
}

function addToFight(
  play: Play,
  file: ImportedCharacter,
  fight: NonNullable<Import['fight']>,
  portrait: string | null,
): string {
  const { name, sheet, notes, warnings, companions } = file
  const count = parseOrRefuse(wholeNumber(1, MAX_EXTRAS_AT_ONCE), fight.count, `How many of ${name}`)
  const encounter = encounterOf(play, fight.encounterId)
  const extras = seatExtras(
    play,
    encounter,
    { ...fight, name, count },
    { sheet, texts: { notes, gmNotes: '' }, companions },
  )
  for (const extra of extras) Object.assign(extra, { portrait, keptFromImport: [...warnings] })
  return `${name}${count > 1 ? ` × ${count}` : ''} (in ${encounter.name})`
}

function importOne(
  play: Play,
  { character: read, kind, replaceId, portrait, fileName = '', fromFile, fight }: Import,
): string {
  const sheet = parseOrRefuse(play.game.system.shapes.sheet, read.sheet, `${read.name}’s sheet`) as Json
  const file = { ...read, sheet }
  if (fight) return addToFight(play, file, fight, portrait)
  if (kind === 'template') return fileAsTemplate(play, file)
  const character =
    replaceId === null ? addFrom(play, file, kind) : mergeInto(play, play.character(replaceId), file, fromFile)
  importCompanions(play, character, file, fileName)
  const companions = file.companions.map(({ name }) => name)
  character.lastImport = copyOf({
    fileName,
    name: file.name,
    notes: file.notes,
    upkeep: file.upkeep,
    sheet,
    companions,
  })
  character.portrait ??= portrait
  const unread = character.notes.includes(file.notes) ? [] : [`The notes in the file: ${file.notes}`]
  const kept = [...file.warnings, ...unread]
  character.keptFromImport = kept
  if (kept.length > 0) play.log(`${character.name}: ${plural(kept.length, 'thing')} from ${file.format} kept as text.`)
  return replaceId === null ? character.name : `${character.name} (again)`
}

export const importCommands = {
  'character.import'(play: Play, { imports }: CommandInput<'character.import'>): void {
    const updated = imports.flatMap(({ replaceId }) => replaceId ?? [])
    const twice = updated.find((id, index) => updated.indexOf(id) < index)
    if (twice) throw new Refusal(`Two files would update ${play.character(twice).name}. Leave one of them out.`)
    const templates = imports.flatMap(({ kind, character }) => (kind === 'template' ? character.name : []))
    const shared = templates.find((name, index) => templates.findIndex((other) => sameName(other, name)) < index)
    if (shared) throw new Refusal(`Two templates would be called ${shared}. Leave one of them out.`)
    const names = imports.map((each) => importOne(play, each))
    if (names.length > MOST_NAMED) play.log(listOf(names))
    play.say(`Imported ${names.length > MOST_NAMED ? plural(names.length, 'character') : listOf(names)}`)
    if (play.encounter) play.game.turns.settle(play, play.encounter)
  },
}
