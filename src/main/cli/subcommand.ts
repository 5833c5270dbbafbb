import type { Command } from 'commander'
import type { Report } from './report'

export function subcommand(program: Command, usage: string, description: string): Command {
  return program.command(usage).description(description).option('--json', 'print JSON')
}

export function print(report: Report, { json }: { json?: boolean }): void {
  console.log(json ? JSON.stringify(report.json, null, 2) : report.text)
}
