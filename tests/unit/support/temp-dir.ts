import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { onTestFinished } from 'vitest'

/** A folder that lasts for the current test. */
export function tempDir() {
  const dir = mkdtempSync(join(tmpdir(), 'tablewright-'))
  onTestFinished(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}
