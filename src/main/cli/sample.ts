import { randomUUID } from 'node:crypto'
import { sampleCampaign } from '@rules/engine/sample'
import { campaignFileText } from '../storage/campaign-file'
import { written, type Report } from './report'

export function writeSample(system: string, output: string): Report {
  return written(
    output,
    campaignFileText({ id: randomUUID(), images: {}, ...sampleCampaign(system, new Date().toISOString()) }),
  )
}
