import type { TableReply, TableRequest } from '@shared/api'
import type { Query } from '@shared/queries'
import type { SentRecords } from '@shared/sent-records'
import type { TableRow, TableScreenView } from '@shared/views'

export type TableQuery = Query<'tableScreen'>

interface TableExchange {
  name: string
  request(sent: SentRecords): TableRequest
  viewOf(reply: TableReply): TableScreenView
}

let lastRows: { name: string; byId: Map<string, TableRow> } | undefined

/** One question about the Table. The rows that the page already has come back as ids. */
export function tableExchange({ input }: TableQuery): TableExchange {
  const [known, name] = [lastRows, crypto.randomUUID()]
  return {
    name,
    request: (sent) => ({ input, have: known?.name ?? null, as: name, ...sent }),
    viewOf(reply) {
      const rows = reply.rows.map((row) => (typeof row === 'string' ? (known?.byId.get(row) as TableRow) : row))
      lastRows = { name, byId: new Map(rows.map((row) => [row.id, row])) }
      return { ...reply, rows }
    },
  }
}
