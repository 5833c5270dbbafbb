import type { Audience } from '@shared/api'
import { sessionReport } from '../documents/session-report'
import { compilePdf } from '../documents/typst'
import { CampaignLog } from '../storage/campaign-log'
import { safeFileName } from '../storage/files'
import type { LogJob, MadeFile } from './job'

export const documentJobs = {
  async sessionPdf(job: LogJob & { resourcesDir: string; session: number; audience: Audience }): Promise<MadeFile> {
    const report = sessionReport(new CampaignLog(job.campaignsDir, job.log).readWhole(), job.session, job.audience)
    const name = `Session ${job.session}${job.audience === 'gm' ? ' (GM)' : ''} - ${report.campaign}`
    return { name: safeFileName(name, 'pdf'), bytes: await compilePdf(job.resourcesDir, 'session', report) }
  },
}
