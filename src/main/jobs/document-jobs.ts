import { playedSessions } from '@rules/campaign/periods'
import type { CampaignData, DocumentPreview, DocumentRequest, PaperSize } from '@shared/api'
import type { Entry } from '@shared/model/journal'
import { buildDocument, openingOf } from '../documents/catalogue'
import type { Printable } from '../documents/printable'
import { makePdf, makePreview, type Press } from '../documents/typst'
import { CampaignLog } from '../storage/log/campaign-log'
import { safeFileName } from '../storage/files'
import { ImageStore } from '../storage/images'
import type { LogJob, MadeFile, ReportProgress } from './job'

type DocumentJob = LogJob & { resourcesDir: string; document: DocumentRequest; paper: PaperSize }

/** The share of the work that is done once the document is built, and once it is laid out. */
const BUILT = 0.2
const LAID_OUT = 0.7

/** A long journal takes seconds to read, so a document gets only the part that it prints. */
function dataFor({ kind, session }: DocumentRequest, log: CampaignLog): CampaignData {
  if (kind === 'chronicle') return log.readWhole()
  const records = log.readRecords()
  if (kind !== 'session') return { records, journal: [] }
  const played = playedSessions(records.sessions)
  const wanted = played.findLastIndex(({ number }) => session === undefined || number === session)
  // A report begins where the session before it ended.
  const previous = played[wanted - 1]
  const journal: Entry[] = []
  for (const entry of wanted >= 0 ? log.newestFirst() : []) {
    journal.push(entry)
    if (entry.kind === 'action' && entry.command === 'session.open' && entry.sessionId === previous?.id) break
  }
  return { records, journal: journal.reverse() }
}

function prepare(job: DocumentJob, report: ReportProgress): [Printable, Press] {
  const printable = buildDocument(dataFor(job.document, new CampaignLog(job.campaignsDir, job.log)), job.document)
  report(BUILT)
  const store = new ImageStore(job.campaignsDir, job.log.campaignId)
  const text = JSON.stringify(printable)
  // One that the disk has damaged is passed as empty, and so is reported like any other that cannot be read.
  const named = store.hashes().filter((hash) => text.includes(hash))
  const images = Object.fromEntries(named.map((hash) => [hash, store.base64(hash) ?? '']))
  return [printable, { resourcesDir: job.resourcesDir, paper: job.paper, images, onLaidOut: () => report(LAID_OUT) }]
}

export const documentJobs = {
  async documentPdf(job: DocumentJob, report: ReportProgress): Promise<{ file: MadeFile; warnings: string[] }> {
    const [printable, press] = prepare(job, report)
    const { bytes, warnings } = await makePdf(printable, press)
    const name = `${printable.fileName}${printable.gmOnly ? ' (GM)' : ''} - ${printable.campaign}`
    return { file: { name: safeFileName(name, 'pdf'), bytes }, warnings }
  },

  async documentPreview(job: DocumentJob, report: ReportProgress): Promise<DocumentPreview> {
    const [printable, press] = prepare(job, report)
    const opening = openingOf(printable)
    const preview = await makePreview(opening, press)
    return opening === printable ? preview : { ...preview, pageCount: null }
  },
}
