import type { PaperPart } from '@rules/core/paper'
import type { PlayerCampaign, PlayerSheet } from '@rules/engine/players-view'
import { Refusal } from '@shared/model/result'
import { formatNumber } from '@shared/text'
import { asTyped, joined, section, table, type Block, type Printable } from './printable'
import { amountCells } from './report-ledger'
import { inColumns } from './sheet-columns'

/** Only the GM's edition has `gmNotes`. */
export type Sheet = PlayerSheet & { gmNotes?: string }

function sheetBlocks({ game, currencies }: PlayerCampaign, character: Sheet, followsAnother: boolean): Block[] {
  const { name, player, portrait, sheet, monitors, conditions, balances, ledger, notes, gmNotes = '' } = character
  const condition: PaperPart[] = [
    { kind: 'boxes', title: 'Condition', tracks: monitors },
    { kind: 'facts', title: '', facts: conditions.length > 0 ? [{ label: 'Now', value: conditions.join(', ') }] : [] },
  ]
  const figures = balances.map(({ label, value }) => ({ label, value: formatNumber(value) }))
  const history = ledger.map(({ session, reason, amounts }) => [
    String(session ?? '–'),
    reason,
    ...amountCells(amounts),
  ])
  const byline = joined(player && `Played by ${player}`, character.companion, sheet.byline)
  const { columns, wide } = inColumns(
    sheet.left,
    [...condition, { kind: 'figures', title: 'Balances', figures }, ...sheet.right],
    sheet.rest,
  )
  const content: Block[] = [
    ...sheet.top,
    { kind: 'columns', widths: [1, 1], columns },
    ...wide,
    ...table(`lw${'r'.repeat(currencies.length)}`, ['Session', 'Reason', ...currencies], history, 'Ledger'),
    ...section('Notes', asTyped(notes)),
    ...section('GM notes', asTyped(gmNotes)),
  ]
  if (character.companion && followsAnother) return [{ kind: 'annex', text: name, byline, portrait, content }]
  return [{ kind: 'title', kicker: game, text: name, byline, portrait }, ...content]
}

export function characterSheets(campaign: PlayerCampaign, sheets: Sheet[], gmOnly: boolean): Printable {
  const [first, second] = sheets
  if (!first) throw new Refusal(`${campaign.name} has no player characters yet.`)
  const title = second ? 'Character sheets' : first.name
  return {
    template: 'sheets',
    title,
    // A long name would push the GM's mark out of the file's name.
    fileName: [...title].slice(0, 40).join(''),
    campaign: campaign.name,
    gmOnly,
    content: sheets.flatMap((sheet, index) => sheetBlocks(campaign, sheet, index > 0)),
  }
}
