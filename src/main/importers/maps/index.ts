import { gameOf } from '@rules/games'
import { MAP_NAME } from '@shared/api/map-import'
import { Refusal } from '@shared/model/result'
import { formatNumber, plural } from '@shared/text'
import { unwrapped } from '../character-files'
import type { ImportKind } from '../import-kind'
import { readUniversalVtt } from './universal-vtt'

function looksLikeMap(text: string): boolean {
  return /"(pixels_per_grid|line_of_sight)"\s*:/.test(text) && unwrapped(text).trimStart().startsWith('{')
}

export const maps: ImportKind<'map'> = {
  kind: 'map',
  noun: 'a Universal VTT map',
  isOnePerFile: true,

  recognises: (file) => MAP_NAME.test(file.path) || looksLikeMap(file.text),

  read([{ path, name, text }], { system }) {
    if (!text.trim()) throw new Refusal(`${name} is empty.`)
    const grid = system ? gameOf(system).floor.grid : 'square'
    try {
      return { fileName: path.replace(/^.*\//, ''), grid, ...readUniversalVtt(unwrapped(text)) }
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${name} could not be read as a map: ${error.message}.`) : error
    }
  },

  inspect({ width, height, walls, inFile, isOverfurnished }) {
    const kept = (wanted: string): number => walls.filter(({ kind }) => kind === wanted).length
    const line = (count: number, kind: string, one: string, many?: string): string =>
      `  ${plural(count, one, many)}${kept(kind) < count ? `, ${formatNumber(kept(kind))} of them on the picture` : ''}`
    const furniture = isOverfurnished
      ? `  ${plural(inFile.furniture, 'line')} of furniture, too many for a floor plan`
      : line(inFile.furniture, 'partial', 'line of furniture', 'lines of furniture')
    return {
      json: { kind: 'map', width, height, walls: inFile.walls, doors: inFile.doors },
      lines: [
        `A Universal VTT map of ${formatNumber(width)} by ${formatNumber(height)} squares`,
        line(inFile.walls, 'wall', 'wall segment'),
        line(inFile.doors, 'door', 'door'),
        ...(inFile.furniture > 0 ? [furniture] : []),
      ],
    }
  },
}
