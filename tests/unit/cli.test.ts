import { spawnSync } from 'node:child_process'
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { expect, test } from 'vitest'
import { GAMES } from '@rules/games'
import { pdfText } from '../support/pdf-text'
import { tempDir } from './support/temp-dir'

// These run the built command, which `npm test` builds first.
const run = (cwd, ...args) =>
  spawnSync(process.execPath, [resolve('bin/tablewright.js'), ...args], { cwd, encoding: 'utf8' })

test('rules lists each rule once, under its own game', () => {
  const rules = JSON.parse(run('.', 'rules', '--json').stdout)
  expect(new Set(rules.map(({ id }) => id)).size).toBe(rules.length)
  expect(rules).toContainEqual(
    expect.objectContaining({
      id: 'layflat.karma-trade',
      system: 'sr3',
      name: 'Trading karma',
      description: expect.any(String),
    }),
  )
  expect(rules).toContainEqual(expect.objectContaining({ id: 'daniverse.pre-rolls', system: 'gurps' }))
})

test.each(GAMES.map(({ system, sample }) => [system.id, sample.name]))(
  'sample %s, then inspect and pdf',
  async (system, name) => {
    const dir = tempDir()
    expect(run(dir, 'sample', system, '-o', 'my game.tablewright').status).toBe(0)
    expect(JSON.parse(run(dir, 'inspect', 'my game.tablewright', '--json').stdout)).toMatchObject({
      kind: 'campaign',
      name,
      system,
      formatVersion: 2,
      counts: { sessions: 3 },
    })
    expect(run(dir, 'pdf', 'my game.tablewright', '-o', 'night.pdf').status).toBe(0)
    const text = await pdfText(readFileSync(join(dir, 'night.pdf')))
    expect(text).toContain(name)
    expect(text).not.toContain('GM ONLY')
  },
)

test('inspect reads pre-rolls, and names the lines that it leaves out', () => {
  const dir = tempDir()
  writeFileSync(join(dir, 'rolls.txt'), Buffer.from('\uFEFFZoë: 9 R/W\r\n21\r\n', 'utf16le'))
  expect(JSON.parse(run(dir, 'inspect', 'rolls.txt', '--json').stdout)).toEqual({
    kind: 'pre-rolls',
    rolls: [{ player: 'Zoë', total: 9, highest: 'red', lowest: 'white' }],
    warnings: [expect.stringContaining('Line 2')],
  })
})

test.each([
  [['inspect', 'missing.tablewright'], 'missing.tablewright: there is no such file'],
  [['inspect', '.'], 'nothing that Tablewright reads'],
  [['inspect', 'other.json'], 'not a Tablewright campaign file, a Universal VTT map, a catalogue'],
  [['sample', 'chess', '-o', 'out'], 'no game called “chess”'],
  [['sample', 'sr3'], '--output'],
  [['sample', 'sr3', '-o', 'nowhere/out'], 'no such file or folder'],
  [['pdf', 'other.json', '-o', 'out'], 'not a Tablewright campaign file'],
  [['pdf', 'other.json', '-o', 'out', '--session', 'two'], 'whole number'],
  [['pdf', 'other.json', '-o', 'out', '--audience', 'cat'], 'gm, players'],
  [['rules', 'extra'], 'too many arguments'],
  [['juggle'], 'no command “juggle”'],
])('%j fails with one line', (args, cause) => {
  const dir = tempDir()
  writeFileSync(join(dir, 'other.json'), '{"hp": 12}')
  const { status, stdout, stderr } = run(dir, ...args)
  expect([status, stdout, stderr.trim().split('\n')]).toEqual([1, '', [expect.stringContaining(cause)]])
  expect(existsSync(join(dir, 'out'))).toBe(false)
})

test('hit says what a blow does to a GURPS character', () => {
  const dir = tempDir()
  const traits = [{ name: 'Injury Tolerance (Unliving, No Vitals)' }, { name: 'Vulnerability (Crushing, x2)' }]
  writeFileSync(
    join(dir, 'bones.gcs'),
    JSON.stringify({ version: 5, total_points: 0, profile: { name: 'Bones' }, traits }),
  )
  const hit = (...args) => run(dir, 'hit', 'bones.gcs', '--damage', ...args)
  expect(JSON.parse(hit('12 pi', '--location', 'vitals', '--json').stdout)).toEqual({
    injury: 4,
    steps: expect.arrayContaining([{ label: 'Basic damage', amount: 12, applied: true }]),
  })
  expect(hit('4 cr').stdout).toContain('Bones loses 8 HP to a hit in the torso')
  // More than half of HP 10 cripples an arm, and no more is lost.
  expect(hit('4 cr', '--location', 'Arm').stdout).toContain('Bones loses 6 HP to a hit in the right arm')
  expect(hit('2d cr')).toMatchObject({ status: 1, stderr: expect.stringContaining('is not damage as rolled') })
  expect(hit('4 cr', '--location', 'tail')).toMatchObject({ status: 1, stderr: expect.stringContaining('no location') })
})

test('odds gives each game’s chances, as JSON or a chart', () => {
  const odds = (...args) => JSON.parse(run('.', 'odds', ...args).stdout)
  expect(odds('sr3', '--dice', '2', '--tn', '4', '--json')).toEqual({ atLeast: [1, 0.75, 0.25] })
  expect(odds('--json', 'sr4', '--dice', '1')).toEqual({
    atLeast: [1, expect.closeTo(1 / 3, 12)],
    glitch: expect.closeTo(1 / 6, 12),
    criticalGlitch: expect.closeTo(1 / 6, 12),
  })
  expect(odds('gurps', '--skill', '10', '--json')).toEqual({
    success: expect.closeTo(108 / 216, 12),
    criticalSuccess: expect.closeTo(4 / 216, 12),
    criticalFailure: expect.closeTo(4 / 216, 12),
  })
  expect(run('.', 'odds', 'sr3', '--dice', '2', '--tn', '4').stdout).toMatch(/2 or more +25.00%/)
})

test.each([
  [['sr3', '--dice', '2'], '--tn'],
  [['sr4', '--dice', '2.5'], 'a whole number from 0 to 500'],
  [['sr5', '--dice', '2'], 'There is no game “sr5”'],
  [[], 'Name the game'],
])('odds %j fails with one line', (args, message) => {
  const { status, stderr } = run('.', 'odds', ...args)
  expect([status, stderr.trim().split('\n')]).toEqual([1, [expect.stringContaining(message)]])
})
