import { compareRules } from '@rules/lab/simulation/compare'
import { replayFight } from '@rules/lab/simulation/replay'
import type { ApiRequest } from '@shared/api'
import type { Replay, TrialResult } from '@shared/comparison'
import type { ReportProgress } from './job'

export const labJobs = {
  compareRules: (job: Omit<ApiRequest<'compareRules'>, 'taskId'>, report: ReportProgress): TrialResult[] =>
    compareRules(job.records, job.comparison, report),

  replayFight: ({ records, trial, fight }: ApiRequest<'replayFight'>): Replay => replayFight(records, trial, fight),
}
