import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { beforeAll, describe, expect, test } from 'vitest'
import { CampaignStore } from '@main/storage/campaign-store'
import { mainProcess } from '../../support/main-process'
import { pdfText } from '../../support/pdf-text'
import { TestTable } from '../support/table'
import { tempDir } from '../support/temp-dir'
import { pagesOf, pdfOf } from './support'

describe('the app', () => {
  async function twoSessions(host) {
    const table = new TestTable('sr4')
    const characterId = table.pc('Ada')
    for (const reason of ['First job', 'Second job']) {
      table.run('session.open')
      table.run('sr4.test', { characterId })
      table.run('ledger.award', {}, { karma: 9, reason: 'Mistake' })
      table.reverse('undo')
      table.run('ledger.award', {}, { karma: 2, reason })
      table.run('session.close')
    }
    const dir = tempDir()
    const { campaignId } = await new CampaignStore(join(dir, 'campaigns')).create(table)
    return { table, main: mainProcess(dir, host), order: { campaignId, paper: 'a4' } }
  }

  test.each([1, 2, undefined])('saves the same report of session %s as the whole journal gives', async (session) => {
    const { table, main, order } = await twoSessions()
    const document = { kind: 'session', audience: 'gm', journal: true, session }
    const { name, base64 } = (await main.call('saveDocument', { ...order, document })).outcome.download
    expect(name).toBe(`Session ${session ?? 2} (GM) - Test.pdf`)
    const bytes = Buffer.from(base64, 'base64')
    expect(bytes.equals((await pdfOf(table, document)).bytes)).toBe(true)
    expect(await pdfText(bytes)).not.toContain('Mistake')
  })

  test('prints through the host’s viewer, or else hands the PDF to the page', async () => {
    const opened = []
    const document = { kind: 'combat-guide' }
    const withViewer = await twoSessions({ openFile: async ({ name }) => opened.push(name) })
    expect((await withViewer.main.call('printDocument', { ...withViewer.order, document })).base64).toBeNull()
    expect(opened).toEqual(['Combat guide - Test.pdf'])
    const { main, order } = await twoSessions()
    const { base64 } = await main.call('printDocument', { ...order, document })
    expect(await pdfText(Buffer.from(base64, 'base64'))).toContain('Shadowrun 4: combat guide')
  })
})

// These run the built command, which `npm test` builds first.
describe('tablewright pdf', () => {
  const BIN = resolve('bin/tablewright.js')
  let campaign
  const run = (cwd, ...args) => spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8' })
  const pdf = (dir, ...args) => run(dir, 'pdf', campaign, '-o', 'out.pdf', ...args)

  beforeAll(() => {
    const dir = mkdtempSync(join(tmpdir(), 'tablewright-'))
    campaign = join(dir, 'sample.tablewright')
    run(dir, 'sample', 'sr4', '-o', campaign)
    return () => rmSync(dir, { recursive: true })
  })

  test('prints one character’s sheet on Letter', async () => {
    const dir = tempDir()
    const { stdout } = pdf(dir, '--document', 'sheets', '--character', 'gannet', '--paper', 'letter', '--json')
    expect(JSON.parse(stdout)).toEqual({ file: 'out.pdf', warnings: [] })
    const pages = await pagesOf(readFileSync(join(dir, 'out.pdf')))
    expect(pages[0].width).toBe(612)
    expect(pages.map(({ text }) => text).join()).toMatch(/^(?!.*Pallet).*Gannet/)
  })

  test.each([
    [['--document', 'prep', '--audience', 'players'], 'no edition for players'],
    [['--document', 'sheets', '--session', '1'], '--session applies only to --document session or prep'],
    [['--document', 'sheets', '--character', 'Nobody'], 'no character called “Nobody”. Try Gannet'],
    [['--paper', 'a5'], 'a4, letter'],
  ])('%j fails with one line and no file', (args, cause) => {
    const dir = tempDir()
    const { status, stderr } = pdf(dir, ...args)
    expect([status, stderr.trim().split('\n'), readdirSync(dir)]).toEqual([1, [expect.stringContaining(cause)], []])
  })

  test('says why it cannot write, and leaves nothing behind', () => {
    const dir = tempDir()
    mkdirSync(join(dir, 'out.pdf'))
    expect(pdf(dir).stderr).toMatch(/Could not write out\.pdf: (it is a folder|permission was denied)/)
    expect(readdirSync(dir)).toEqual(['out.pdf'])
  })

  describe.skipIf(process.platform === 'win32')('on a POSIX system', () => {
    test('a write that runs out of room half-way leaves the earlier file whole', () => {
      const dir = tempDir()
      writeFileSync(join(dir, 'out.pdf'), 'last week')
      const limited = ['-c', 'ulimit -f 8; exec "$@"', 'sh', process.execPath, BIN, 'pdf', campaign, '-o', 'out.pdf']
      const { status, stderr } = spawnSync('sh', limited, { cwd: dir, encoding: 'utf8' })
      expect([status, stderr]).toEqual([1, expect.stringContaining('Could not write out.pdf')])
      expect([readdirSync(dir), readFileSync(join(dir, 'out.pdf'), 'utf8')]).toEqual([['out.pdf'], 'last week'])
    })

    test('a link to the campaign file is not overwritten', () => {
      const dir = tempDir()
      symlinkSync(campaign, join(dir, 'out.pdf'))
      expect(pdf(dir).stderr).toContain('would overwrite the campaign file')
    })
  })
})
