import { sameJson } from '@shared/same-json'
import type { TableRow } from '@shared/views'

/** The turn order as it was last sent. A key changes one or two of its rows, and there may be fifty. */
export class SentRows {
  private name: string | null = null
  private rows = new Map<string, TableRow>()

  /** Puts its id in the place of each row that is as it was in the reply named `have`, and names this reply `as`. */
  shorten(rows: TableRow[], have: string | null, as: string): (TableRow | string)[] {
    const known = have === this.name ? this.rows : null
    this.name = as
    this.rows = new Map(rows.map((row) => [row.id, row]))
    return rows.map((row) => (sameJson(known?.get(row.id), row) ? row.id : row))
  }
}
