import { z } from 'zod'
import { readOnlyPlay } from '@rules/engine/query'
import { rulePackText } from '@rules/lab/rule-pack'
import type { LabHandlers } from '@shared/api'
import { comparisonSchema, MAX_FIGHTS, trialSchema } from '@shared/comparison'
import { parseRecords } from '@rules/engine/parse-records'
import { idSchema, wholeNumber } from '@shared/schema'
import { safeFileName } from '../storage/files'
import type { Feature } from './feature'

const recordsSchema = z.unknown().transform((value) => parseRecords(value, 'The campaign’s records are damaged'))

export const lab: Feature<LabHandlers> = {
  requests: {
    compareRules: z.object({ taskId: idSchema, records: recordsSchema, comparison: comparisonSchema }),
    replayFight: z.object({ records: recordsSchema, trial: trialSchema, fight: wholeNumber(1, MAX_FIGHTS) }),
    exportRulePack: z.object({ records: recordsSchema }),
  },

  handlers: ({ tasks, runJob, deliver }) => ({
    compareRules: ({ taskId, ...job }) => tasks.run(taskId, (watch) => runJob('compareRules', job, watch)),

    replayFight: (job) => runJob('replayFight', job),

    exportRulePack({ records }) {
      const play = readOnlyPlay(records, new Set())
      return deliver({
        name: safeFileName(`Rules - ${play.campaign.name}`, 'json'),
        bytes: Buffer.from(rulePackText(play)),
      })
    },
  }),
}
