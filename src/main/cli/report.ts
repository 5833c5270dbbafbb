import { writeWhole } from '../storage/files'

/** What a subcommand prints: `text` for people, or `json` with --json. */
export interface Report {
  text: string
  json: unknown
}

/** Users' text without the control characters that a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/\p{Cc}/gu, ' ')
}

export function written(file: string, content: string | Uint8Array): Report {
  writeWhole(file, content)
  return { json: { file }, text: `Wrote ${file}` }
}
