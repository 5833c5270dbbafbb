import { resolve } from 'node:path'
import { InvalidArgumentError, Option, type Command } from 'commander'
import type { Audience } from '@shared/api'
import { Refusal } from '@shared/result'
import { sessionReport } from '../documents/session-report'
import { compilePdf } from '../documents/typst'
import { RESOURCES_DIR } from '../paths'
import { readCampaignFile } from '../storage/campaign-file'
import { readUserFile } from '../storage/files'
import { written, type Report } from './report'
import { print, subcommand } from './subcommand'

function sessionNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('A session number is a whole number from 1.')
  return Number(text)
}

async function writePdf(
  path: string,
  options: { output: string; session?: number; audience: Audience },
): Promise<Report> {
  if (resolve(path) === resolve(options.output)) throw new Refusal(`The PDF would overwrite the campaign file ${path}.`)
  const report = sessionReport(readCampaignFile(readUserFile(path), path), options.session, options.audience)
  return written(options.output, await compilePdf(RESOURCES_DIR, 'session', report))
}

export function addPdfCommand(program: Command): void {
  subcommand(program, 'pdf <file>', 'make a PDF from a campaign file')
    .requiredOption('-o, --output <file>', 'the PDF to write')
    .addOption(new Option('--document <kind>', 'what to print').choices(['session']).default('session'))
    .option('--session <number>', 'which session (default: the last)', sessionNumber)
    .addOption(new Option('--audience <who>', 'who will read it').choices(['gm', 'players']).default('players'))
    .action(async (file: string, options: { output: string; session?: number; audience: Audience; json?: boolean }) =>
      print(await writePdf(file, options), options),
    )
}
