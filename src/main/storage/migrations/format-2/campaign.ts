import { markMet } from './meetings'
import { addPoolLines, keepOwnOpponents, recordClosedSessions } from './past-sessions'
import { ownRulesAsEffects } from './own-rules'
import type { MigrationStep } from './step'

export const campaign: MigrationStep = {
  records(records) {
    keepOwnOpponents(records)
    markMet(records)
    addPoolLines(records)
    recordClosedSessions(records)
    ownRulesAsEffects(records)
  },
}
