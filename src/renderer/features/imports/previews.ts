import type { Component } from 'vue'
import type { ImportKindName } from '@shared/api/imports'
import CataloguesPreview from './CataloguesPreview.vue'
import CharactersPreview from './CharactersPreview.vue'
import LedgerPreview from './LedgerPreview.vue'
import MapPreview from './MapPreview.vue'
import NotesPreview from './NotesPreview.vue'
import PreRollsPreview from './PreRollsPreview.vue'

interface KindOnScreen {
  title: string
  /** What to bring, for a GM who has brought nothing yet. */
  takes: string
  /** Takes `preview` and `paths`, and draws itself in an `ImportStep`. */
  component: Component
}

export const PREVIEWS: Record<ImportKindName, KindOnScreen> = {
  characters: {
    title: 'Characters',
    takes: 'Files from GCS, Chummer 4 or the SR3 generator, or a stat block from an adventure',
    component: CharactersPreview,
  },
  catalogues: {
    title: 'Catalogues',
    takes: 'Those tools’ lists of gear, skills and spells, or a spreadsheet of your own',
    component: CataloguesPreview,
  },
  ledger: {
    title: 'Ledger',
    takes: 'CSV, .xlsx or cells, with a row for each entry or a column for each character',
    component: LedgerPreview,
  },
  map: {
    title: 'Map',
    takes: 'A Universal VTT file with its walls and doors: .dd2vtt, .df2vtt or .uvtt',
    component: MapPreview,
  },
  notes: {
    title: 'Notes',
    takes: 'A folder of Markdown and its pictures, as Obsidian keeps it',
    component: NotesPreview,
  },
  'pre-rolls': { title: 'Pre-rolls', takes: 'A player’s list, as a message or cells', component: PreRollsPreview },
}
