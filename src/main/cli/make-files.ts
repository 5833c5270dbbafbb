import { randomUUID } from 'node:crypto'
import { resolve } from 'node:path'
import { sampleCampaign } from '@rules/engine/sample'
import type { Audience } from '@shared/api'
import { Refusal } from '@shared/result'
import { sessionReport } from '../documents/session-report'
import { compilePdf } from '../documents/typst'
import { RESOURCES_DIR } from '../paths'
import { campaignFileText, readCampaignFile } from '../storage/campaign-file'
import { readUserFile, writeWhole } from '../storage/files'
import type { Report } from './report'

function written(file: string, content: string | Uint8Array): Report {
  writeWhole(file, content)
  return { json: { file }, text: `Wrote ${file}` }
}

export function writeSample(system: string, output: string): Report {
  return written(
    output,
    campaignFileText({ id: randomUUID(), images: {}, ...sampleCampaign(system, new Date().toISOString()) }),
  )
}

export async function writePdf(
  path: string,
  options: { output: string; session?: number; audience: Audience },
): Promise<Report> {
  if (resolve(path) === resolve(options.output)) throw new Refusal(`The PDF would overwrite the campaign file ${path}.`)
  const report = sessionReport(readCampaignFile(readUserFile(path), path), options.session, options.audience)
  return written(options.output, await compilePdf(RESOURCES_DIR, 'session', report))
}
