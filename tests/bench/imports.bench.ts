// A character file of about 1 MB in each format, through `tablewright inspect` from a cold start.
import { execFileSync } from 'node:child_process'
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { largeGurpsFile } from '../support/large-gurps-file'
import { largeSr3File } from '../support/large-sr3-file'
import { largeSr4File } from '../support/large-sr4-file'
import { medianMs, report } from './support/measure'

const FILES = { GCS: largeGurpsFile, Chummer: largeSr4File, 'SR3 generator': largeSr3File }

async function main() {
  const dir = mkdtempSync(join(tmpdir(), 'tablewright-bench-'))
  const path = join(dir, 'character')
  for (const [format, make] of Object.entries(FILES)) {
    writeFileSync(path, make())
    const inspect = () =>
      execFileSync(process.execPath, ['bin/tablewright.js', 'inspect', path], { maxBuffer: 2 ** 26 })
    const megabytes = (statSync(path).size / 2 ** 20).toFixed(2)
    report(`${format}, ${megabytes} MB, median of 7`, await medianMs(7, inspect), 'ms', { atMost: 1000 })
  }
  rmSync(dir, { recursive: true })
}

void main()
