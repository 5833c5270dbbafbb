import type { z } from 'zod'
import type { CommandInput } from '@shared/api/commands'
import { ownerOf } from '@shared/model/companions'
import { contactKey, contactsOf, type Contact } from '@shared/model/contacts'
import { isPlayerCharacter } from '@shared/model/lookups'
import { pathByIndexes, valueAt, type Path } from '@shared/model/patches'
import { characterSchema, type Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { sameJson } from '@shared/model/same-json'
import { nameSchema, parseOrRefuse } from '@shared/model/schema'
import type { Ware } from '@shared/model/wares'
import { listOf, sameName } from '@shared/text'
import { readAmount } from '../core/amounts'
import { copyOf } from '../core/copy'
import type { Play } from '../core/game'
import { editField } from './edits'
import { keepOpponent } from './kept-opponents'
import { settlePool } from './ledger'
import { libraryView } from './library-entries'
import { addCharacter, alignCompanions } from './new-character'
import { followRenamed } from './notes'
import { Periods } from './periods'
import { withdraw } from './retirement'
import { noteRecord } from './session-record'
import { giveWare, rowFor, rowsOf } from './wares'

const EDITABLE = ['name', 'kind', 'notes', 'gmNotes', 'portrait', 'upkeep', 'sheet']

function schemaOf(play: Play): z.ZodType {
  const { sheet, status } = play.game.system.shapes
  return characterSchema.extend({ sheet, status })
}

function edit(
  play: Play,
  id: string,
  path: Path,
  value: unknown,
  label: string,
  options?: Record<string, string>,
): string {
  if (!EDITABLE.includes(String(path[0]))) throw new Refusal(`${label} cannot be edited directly.`)
  const character = play.character(id)
  // Money is read as it is in forms, so “5.000” is five thousand.
  const isAmount = path[0] === 'upkeep' && path[2] === 'amount' && typeof value === 'string'
  const owner = ownerOf(play.records, character)
  if (path[0] === 'kind' && owner)
    throw new Refusal(`${character.name} is on ${owner.name}’s side. Change its owner instead.`)
  if (path[0] === 'kind') noteRecord(play)
  const description = editField(character, schemaOf(play), path, isAmount ? readAmount(value) : value, label, options)
  keepOpponent(play, character)
  if (path[0] === 'kind') alignCompanions(play, character)
  if (path[0] === 'sheet' && isPlayerCharacter(character)) settlePool(play, character)
  if (play.encounter && play.combatant(id)) play.game.turns.settle(play, play.encounter)
  return description
}

function itemsAt(character: Character, path: Path, label: string): { id: string; name?: string }[] {
  const items = valueAt(character, path)
  if (!Array.isArray(items)) throw new Refusal(`The sheet has no list for ${label}.`)
  return JSON.parse(JSON.stringify(items)) as { id: string }[]
}

/** A row is added as “New skill” or the like. */
function isUnnamed(name: unknown): boolean {
  return typeof name === 'string' && /^New [a-z -]+$/.test(name)
}

/** An item that is still blank, and is given the name of one in the library, becomes that one. */
function wareNamed(play: Play, id: string, path: Path, typed: unknown): Ware | undefined {
  const [root, list, index, field] = path
  if (root !== 'sheet' || typeof list !== 'string' || field !== 'name' || typeof typed !== 'string') return
  const item = rowsOf(play.character(id), list)[Number(index)]
  if (!item || !isUnnamed(item.name)) return
  if (!sameJson({ ...copyOf(item), id: 'new' }, rowFor(play, list, { name: item.name }))) return
  const entry = libraryView(play).find((each) => each.list === list && sameName(each.name, typed))
  const kept = entry && { list, name: entry.name, value: entry.value as Ware['value'] }
  return entry?.own ? kept : (play.surroundings.lookUp?.(list, typed) ?? kept)
}

/** The new row takes the blank one's place and id, since the cursor is in it. */
function fillFromLibrary(play: Play, character: Character, [, list, index]: Path, ware: Ware): void {
  const rows = rowsOf(character, String(list))
  const count = rows.length
  giveWare(play, character, ware)
  const [filled] = rows.splice(count, 1)
  rows.splice(Number(index), 1, ...(filled ? [{ ...filled, id: rows[Number(index)]?.id ?? filled.id }] : []))
}

/** Links stay with anyone else of the former name. */
function followContact(play: Play, ownerId: string, former: Contact, name: string): void {
  const isNamesake = (each: { name: string }): boolean => sameName(each.name, former.name)
  if (play.all('characters', (each) => isNamesake(each) || contactsOf(each).some(isNamesake)).length === 0)
    followRenamed(play, { id: contactKey(ownerId, former.id), name }, former.name)
}

function remove(play: Play, id: string): void {
  withdraw(play, id)
  // What a session's report prints stays in the ledger.
  const periods = new Periods(play.readOnly('sessions'))
  const lastSeen = periods.sessions.findLastIndex(({ record }) => record.cast.some((each) => each.id === id))
  for (const entry of play.all('ledger', ({ characterId }) => characterId === id))
    if (periods.ofEntry(entry) > lastSeen) delete play.records.ledger[entry.id]
  delete play.records.characters[id]
}

export const characterCommands = {
  'character.create'(play: Play, { name, kind }: CommandInput<'character.create'>): void {
    const character = addCharacter(play, { name: parseOrRefuse(nameSchema, name, 'The name'), kind })
    play.say(`Added ${character.name}`)
  },

  'character.edit'(play: Play, { id, value, label, options, ...input }: CommandInput<'character.edit'>): void {
    const path = pathByIndexes(play.character(id), input.path)
    const { name } = play.character(id)
    const known = wareNamed(play, id, path, value)
    if (known) {
      fillFromLibrary(play, play.character(id), path, known)
      return play.say(`${name}: added ${known.name} from the library`)
    }
    const isNaming = path.length > 1 && path.at(-1) === 'name' && isUnnamed(valueAt(play.character(id), path))
    const contact = path[1] === 'contacts' && path[3] === 'name' && contactsOf(play.character(id))[Number(path[2])]
    const former = contact && { ...contact }
    const description = edit(play, id, path, value, label, options)
    if (former && !isNaming) followContact(play, id, former, String(valueAt(play.character(id), path)))
    if (path[0] === 'sheet' && (path.length === 2 || ['spirit', 'weapons', 'gear'].includes(String(path[1]))))
      play.game.sheetEdited?.(play, play.character(id), path.slice(1).join('.'))
    if (isNaming) return play.say(`${name}: added ${String(valueAt(play.character(id), path))}`)
    if (path[0] !== 'name') return play.say(`${name}: ${description}`)
    followRenamed(play, play.character(id), name)
    play.say(`${name} is now ${play.character(id).name}`)
  },

  'character.add-item'(play: Play, { id, path, value, label }: CommandInput<'character.add-item'>): void {
    const character = play.character(id)
    edit(play, id, path, [...itemsAt(character, path, label), { ...value, id: play.newId() }], `The ${label}`)
    play.say(
      `${character.name}: ${value.name === undefined || value.name === `New ${label}` ? `new ${label}` : `added ${String(value.name)}`}`,
    )
  },

  'character.remove-item'(play: Play, { id, path, itemId, label }: CommandInput<'character.remove-item'>): void {
    const character = play.character(id)
    const items = itemsAt(character, path, label)
    const item = items.find((each) => each.id === itemId)
    if (!item) throw new Refusal(`That ${label} is already gone.`)
    edit(
      play,
      id,
      path,
      items.filter((each) => each !== item),
      label,
    )
    play.say(`${character.name}: removed ${label} ${item.name ?? ''}`.trim())
  },

  'character.set-monitor'(play: Play, { id, key, filled }: CommandInput<'character.set-monitor'>): void {
    const character = play.character(id)
    const monitor = play.game.vitals(play, character).monitors.find((each) => each.key === key)
    if (!monitor) throw new Refusal(`${character.name} has no monitor called “${key}”.`)
    play.game.setMonitor(play, character, key, filled)
    parseOrRefuse(play.game.system.shapes.status, character.status, monitor.label)
    play.say(`${character.name}: ${monitor.label} ${monitor.filled} → ${filled}`)
  },

  'character.delete'(play: Play, { id }: CommandInput<'character.delete'>): void {
    const going = [play.character(id), ...play.all('characters', ({ companion }) => companion?.ownerId === id)]
    play.say(`Deleted ${listOf(going.map(({ name }) => name))}`)
    for (const each of going.reverse()) remove(play, each.id)
  },
}
