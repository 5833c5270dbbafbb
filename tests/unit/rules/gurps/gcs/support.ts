import { readCharacterFile } from '@rules/engine/character-files'
import { TestTable } from '../../../support/table'

/** Reads a file, imports it as a player character, and gives its sheet as the screen would show it. */
export function imported(file, table = new TestTable('gurps')) {
  const text =
    typeof file === 'string' ? file : JSON.stringify({ version: 5, total_points: 0, profile: { name: 'Ada' }, ...file })
  const { character, summary, portrait } = readCharacterFile(text, 'sheet.gcs', 'gurps')
  table.command('character.import', { imports: [{ character, kind: 'pc', replaceId: null, portrait: null }] })
  const id = table.idOf(character.name)
  const view = table.query('sheet', { id })
  const figures = [...view.figures, ...Object.values(view.items).flatMap(({ figure }) => figure ?? [])]
  return {
    ...character,
    table,
    id,
    view,
    summary,
    portrait,
    said: character.warnings.join('\n'),
    figure: (label) => figures.find((each) => each.label === label)?.explained.value,
  }
}
