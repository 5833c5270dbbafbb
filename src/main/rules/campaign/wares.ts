import { isPlayerCharacter } from '@shared/model/lookups'
import { NPC_TEMPLATES, type Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { sameJson } from '@shared/model/same-json'
import { parseOrRefuse, type Json } from '@shared/model/schema'
import type { Ware } from '@shared/model/wares'
import { copyOf } from '../core/copy'
import type { Play } from '../core/game'
import { keepOpponent } from './kept-opponents'
import { settlePool } from './ledger'
import { makeCompanion } from './new-character'

export type Row = { id: string; name: string } & Record<string, Json>

/** One of the sheet's lists, to read or to change. It is empty if the game has no such list. */
export function rowsOf({ sheet }: Pick<Character, 'sheet'>, list: string): Row[] {
  const rows = (sheet as Record<string, unknown>)[list]
  return Array.isArray(rows) ? (rows as Row[]) : []
}

/** An item as a sheet would hold it, with every default filled in. */
export function rowFor(play: Play, list: string, value: Ware['value']): Row {
  const what = `${String(value.name)} has a value that a sheet cannot hold`
  const sheet = parseOrRefuse(play.game.system.shapes.sheet, { [list]: [{ ...value, id: 'new' }] }, what)
  const [row] = rowsOf({ sheet }, list)
  if (!row) throw new Refusal(`A sheet has no place for ${String(value.name)}.`)
  return copyOf(row)
}

/** Follows up a change to a character's lists. */
export function sheetChanged(play: Play, character: Character): void {
  keepOpponent(play, character)
  if (isPlayerCharacter(character)) settlePool(play, character)
  if (play.encounter && play.combatant(character.id)) play.game.turns.settle(play, play.encounter)
}

function isSameStock(a: Row, b: Row): boolean {
  const stock = ({ id: _id, quantity: _quantity, state: _state, active: _active, ...rest }: Row): object => rest
  return sameJson(stock(copyOf(a)), stock(b))
}

/** What is counted joins any stock of the same, and anything else takes a row for each one. */
function addRows(play: Play, character: Character, ware: Ware, count: number | undefined): string[] {
  const rows = rowsOf(character, ware.list)
  const row = rowFor(play, ware.list, { ...ware.value, name: ware.name })
  const isCounted = typeof row.quantity === 'number'
  const stock = isCounted ? rows.find((each) => isSameStock(each, row)) : undefined
  if (isCounted) {
    const quantity = Number(stock?.quantity ?? 0) + (count ?? Number(row.quantity))
    ;(stock ?? row).quantity = rowFor(play, ware.list, { ...row, quantity }).quantity as number
  }
  const added = Array.from({ length: stock ? 0 : isCounted ? 1 : (count ?? 1) }, () => ({ list: ware.list, row }))
  // A second knife needs no second row for each way of using one.
  for (const { list, value } of stock ? [] : (ware.parts ?? [])) added.push({ list, row: rowFor(play, list, value) })
  return added.map(({ list, row }) => {
    const id = play.newId()
    rowsOf(character, list).push({ ...copyOf(row), id })
    return id
  })
}

/** Puts the campaign's own copy on a sheet. A vehicle or the like becomes a companion. */
export function giveWare(play: Play, character: Character, ware: Ware, count?: number): void {
  const { name, companionKind: kind, value, notes, sets = {} } = ware
  if (ware.list === NPC_TEMPLATES) {
    if (!kind) throw new Refusal(`${name} is a template, and goes on no sheet.`)
    for (let made = 0; made < (count ?? 1); made++)
      makeCompanion(play, character, { name, kind, notes, sheet: copyOf(value) })
    return
  }
  const ids = addRows(play, character, ware, count)
  const checked = parseOrRefuse(play.game.system.shapes.sheet, sets, name) as Record<string, Json>
  for (const key of Object.keys(checked))
    if (key in sets) Object.assign(character.sheet as object, { [key]: checked[key] })
  play.game.wareAdded?.(play, character, ware, ids)
  sheetChanged(play, character)
}
