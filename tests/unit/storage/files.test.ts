import { spawnSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { writeWhole } from '@main/storage/files'
import { tempDir } from '../support/temp-dir'

describe.skipIf(process.platform === 'win32')('writing a whole file', () => {
  test('that runs out of room part-way fails, and leaves the old one', () => {
    const dir = tempDir()
    const path = join(dir, 'night.tablewright')
    writeFileSync(path, 'the old file')
    const command = [process.execPath, 'bin/tablewright.js', 'sample', 'sr4', '-o', path]
    const { status, stderr } = spawnSync('sh', ['-c', 'ulimit -f 8; exec "$@"', 'sh', ...command], { encoding: 'utf8' })
    expect([status, stderr]).toEqual([1, expect.stringContaining('larger than this disk allows')])
    expect([readdirSync(dir), readFileSync(path, 'utf8')]).toEqual([['night.tablewright'], 'the old file'])
  })

  test('through a link changes the file, and keeps the link', () => {
    const dir = tempDir()
    const [file, link] = [join(dir, 'file'), join(dir, 'link')]
    writeFileSync(file, 'old')
    symlinkSync(file, link)
    writeWhole(link, 'new')
    expect([readFileSync(file, 'utf8'), lstatSync(link).isSymbolicLink()]).toEqual(['new', true])
  })
})
