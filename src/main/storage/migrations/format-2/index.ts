import { NPC_TEMPLATES } from '@shared/model/records'
import { campaign } from './campaign'
import { gurps } from './gurps'
import { sr3 } from './sr3'
import { sr4 } from './sr4'
import type { MigrationStep, Old } from './step'

const GAME_STEPS = new Map(Object.entries({ sr3, sr4, gurps }))

function migrateLibraryEntry(entry: Old, step: MigrationStep): void {
  if (entry.list === NPC_TEMPLATES) return step.sheet?.(entry.value)
  const sheet: Record<string, unknown> = { [entry.list]: [entry.value] }
  step.sheet?.(sheet)
  // The step may have moved the item to another list.
  for (const list of [entry.list, ...Object.keys(sheet)]) {
    const items = sheet[list]
    if (Array.isArray(items) && items.length > 0) return void Object.assign(entry, { list, value: items[0] })
  }
}

function apply(step: MigrationStep, records: Old): void {
  for (const { sheet } of Object.values<Old>(records.characters)) step.sheet?.(sheet)
  for (const entry of Object.values<Old>(records.library)) migrateLibraryEntry(entry, step)
  for (const { pending } of Object.values<Old>(records.flows))
    for (const each of pending) step.stepState?.(each.step, each.state)
  step.records?.(records)
}

/** Changes records of format 1 into format 2's: first what all games share, then the campaign's own game. */
export function toFormat2(records: Old): void {
  records.floorPlans = {}
  apply(campaign, records)
  apply(GAME_STEPS.get(records.campaign.campaign.system) ?? {}, records)
}
