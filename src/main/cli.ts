import { Command, InvalidArgumentError, Option } from 'commander'
import { GAMES } from '@rules/games'
import type { Audience } from '@shared/api'
import { messageOf } from '@shared/result'
import { version } from '../../package.json'
import { inspect } from './cli/inspect'
import { writePdf, writeSample } from './cli/make-files'
import type { Report } from './cli/report'
import { listRules } from './cli/rules'
import { launch } from './hosts/launch'

function sessionNumber(text: string): number {
  if (!/^[1-9]\d{0,8}$/.test(text)) throw new InvalidArgumentError('A session number is a whole number from 1.')
  return Number(text)
}

function print(report: Report, { json }: { json?: boolean }): void {
  console.log(json ? JSON.stringify(report.json, null, 2) : report.text)
}

const program = new Command('tablewright')
  .description('A campaign manager that runs your house rules. With no command, opens the app.')
  .version(version)
  .showSuggestionAfterError(false)
  .configureOutput({ outputError: (message, write) => write(message.replace(/^error:/, 'tablewright:')) })
  .option('--browser', 'serve the app to your browser instead of opening Electron')
  .option('--no-open', 'with the browser host, only print the address')

function subcommand(usage: string, description: string): Command {
  return program.command(usage).description(description).option('--json', 'print JSON')
}

subcommand('rules', 'list the house rules').action((options) => print(listRules(), options))

subcommand('inspect <file>', 'say what a campaign file, a character file or a list of pre-rolls holds')
  .option('--single-dice', 'read pre-rolls as single dice, as Shadowrun keeps them')
  .action((file: string, options) => print(inspect(file, options), options))

subcommand('sample <game>', `write a sample campaign (${GAMES.map(({ system }) => system.id).join(', ')})`)
  .requiredOption('-o, --output <file>', 'the campaign file to write')
  .action((game: string, options: { output: string; json?: boolean }) =>
    print(writeSample(game, options.output), options),
  )

subcommand('pdf <file>', 'make a PDF from a campaign file')
  .requiredOption('-o, --output <file>', 'the PDF to write')
  .addOption(new Option('--document <kind>', 'what to print').choices(['session']).default('session'))
  .option('--session <number>', 'which session (default: the last)', sessionNumber)
  .addOption(new Option('--audience <who>', 'who will read it').choices(['gm', 'players']).default('players'))
  .action(async (file: string, options: { output: string; session?: number; audience: Audience; json?: boolean }) =>
    print(await writePdf(file, options), options),
  )

program.allowExcessArguments().action(async (options: { browser?: boolean; open: boolean }) => {
  const [unknown] = program.args
  if (unknown !== undefined) throw new Error(`There is no command “${unknown}”. Try tablewright --help.`)
  await launch(options)
})

// A reader such as `head` may close the pipe early.
process.stdout.on('error', () => process.exit())

program.parseAsync().catch((error: unknown) => {
  console.error(`tablewright: ${messageOf(error).replace(/\p{Cc}+/gu, ' ')}`)
  process.exitCode = 1
})
