import { FORMAT_VERSION } from '@shared/format'
import { campaignOf } from '@shared/lookups'
import { systemOf } from '@shared/systems'
import { readCampaignFile } from '../storage/campaign-file'
import { readUserFile } from '../storage/files'
import { printable, type Report } from './report'

export function inspect(path: string): Report {
  const { records, journal } = readCampaignFile(readUserFile(path), path)
  const { name, system } = campaignOf(records)
  const collections = ['players', 'characters', 'sessions', 'encounters', 'ledger', 'preRolls'] as const
  const counts = {
    ...Object.fromEntries(collections.map((each) => [each, Object.keys(records[each]).length])),
    journal: journal.length,
  }
  const lines = Object.entries(counts).map(([what, count]) => `  ${what.padEnd(12)}${count}`)
  return {
    json: { kind: 'campaign', name, system, formatVersion: FORMAT_VERSION, counts },
    text: [`${printable(name)}: a ${systemOf(system).name} campaign, format ${FORMAT_VERSION}`, ...lines].join('\n'),
  }
}
