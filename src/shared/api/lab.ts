import type { Comparison, Replay, Trial, TrialResult } from '../comparison'
import type { Records } from '../records'
import type { SaveOutcome } from './files'

export interface LabHandlers {
  /** One result for each rule set. It works on a copy of `records`, and touches no campaign. */
  compareRules(request: { taskId: string; records: Records; comparison: Comparison }): Promise<TrialResult[]>
  replayFight(request: { records: Records; trial: Trial; fight: number }): Promise<Replay>
  exportRulePack(request: { records: Records }): Promise<SaveOutcome>
}

export const LAB_METHODS = ['compareRules', 'replayFight', 'exportRulePack'] as const satisfies (keyof LabHandlers)[]
