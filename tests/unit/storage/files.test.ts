import { spawnSync } from 'node:child_process'
import { lstatSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { MOST_UNFLUSHED_BYTES, writeWhole } from '@main/storage/files'
import { writePieces } from '@main/storage/log/line-file'
import { mainProcess } from '../../support/main-process'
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

describe('a file that is long enough to be flushed as it grows', () => {
  test('is written whole and in order', () => {
    const path = join(tempDir(), 'long')
    const pieces = Array.from({ length: 250 }, (_, index) => String(index).padEnd(MOST_UNFLUSHED_BYTES / 100, '¥'))
    writePieces(path, pieces)
    expect(readFileSync(path).equals(Buffer.from(pieces.join('')))).toBe(true)
  })

  test('is taken in whole', async () => {
    const [from, to] = [mainProcess(tempDir()), mainProcess(tempDir())]
    const padding = Buffer.alloc(MOST_UNFLUSHED_BYTES * 2, ' ')
    const { imported } = await to.importBytes(Buffer.concat([padding, await from.exportBytes(await from.create())]))
    expect((await to.read(imported)).name).toBe('First')
  })
})
