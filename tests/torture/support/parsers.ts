import assert from 'node:assert/strict'
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { readImport } from '@main/importers'
import { readCharacterFile } from '@main/importers/character-files'
import { notesFolder } from '@main/documents/notes-folder'
import { ImportFile } from '@main/importers/import-kind'
import { ledger } from '@main/importers/ledger'
import { readVault } from '@main/importers/notes/vault'
import { campaignFileText } from '@main/storage/campaign-file'
import { readAmount } from '@rules/core/amounts'
import { seededD6 } from '@rules/core/dice'
import { rulePackText } from '@rules/effects/rule-pack'
import { MemoryCampaign } from '@rules/engine/memory-campaign'
import { parseRecords } from '@rules/engine/parse-records'
import { readOnlyPlay } from '@rules/engine/query'
import { sampleCampaign } from '@rules/engine/sample'
import { GAMES } from '@rules/games'
import { compareRules } from '@rules/lab/compare'
import { catalogueSchema } from '@shared/api/catalogues'
import { floorCommands } from '@shared/api/floor'
import { scaledMap, squareProblem } from '@shared/api/map-import'
import { WAYS } from '@shared/model/effects'
import { ledgerImportSchema } from '@shared/api/ledger-import'
import { noteImportSchema } from '@shared/api/note-import'
import { parseMarkdown } from '@shared/text/markdown'
import { openText } from '@shared/text/open-text'
import { attempt, Refusal } from '@shared/model/result'
import { decodeText } from '@main/storage/decode-text'
import * as catalogueFiles from '../../support/catalogue-files'
import { courier } from '../../support/chummer-file'
import { mainProcess } from '../../support/main-process'
import { mapFile, WEBP } from '../../support/map-file'
import { readCampaignFile } from '../../support/read-campaign-file'
import { skirmish } from '../../support/skirmish'
import { STAT_BLOCKS } from '../../support/stat-blocks'
import { workbookParts, zipped } from '../../support/workbook'

const NOW = '2060-03-14T20:00:00.000Z'
const ID = '7d444840-9dc0-41d1-b245-5ffdce74fad2'
const SYSTEMS = GAMES.map(({ system }) => system.id)

function textsIn(dir, pattern) {
  const names = existsSync(dir) ? readdirSync(dir).filter((name) => pattern.test(name)) : []
  return names.sort().map((name) => decodeText(readFileSync(join(dir, name))))
}

/** Files that people really saved, where that folder is present beside the checkout. */
const realFiles = (folder) => textsIn(join('../shared/samples', folder), /(?<!\.md)$/)

const newTable = (system) => new MemoryCampaign({ name: 'Test', system, books: [] }, seededD6(1), NOW)

/** What was let in must pass the schemas and draw its screens. Even a refusal here would be a blank screen. */
function mustBeUsable(table) {
  try {
    parseRecords(table.records, 'The records are damaged')
    for (const name of ['table', 'balances', 'rules', 'preRolls']) table.query(name, {})
    for (const id of Object.keys(table.records.characters)) table.query('sheet', { id })
  } catch (cause) {
    throw new Error(`It was let in, and then: ${cause.message}`, { cause })
  }
}

function mustMakeSense({ summary, lines }, typed) {
  const said = JSON.stringify([summary, lines])
  for (const word of ['undefined', 'NaN', 'Infinity']) assert.ok(typed.includes(word) || !said.includes(word), said)
}

function characters(system, seeds) {
  return {
    seeds,
    read(text) {
      const { character, system: own } = readCharacterFile(decodeText(Buffer.from(text)), 'sheet', system)
      const table = newTable(own)
      table.command('character.import', { imports: [{ character, kind: 'pc', replaceId: null, portrait: null }] })
      mustBeUsable(table)
    },
  }
}

/** Through the Api and onto the disk, where a refusal must leave nothing. */
function campaigns(dir, withinTime) {
  const main = mainProcess(dir)
  return {
    seeds: SYSTEMS.map((system) => campaignFileText({ id: ID, images: {}, ...sampleCampaign(system, NOW) })),
    async read(text) {
      // An import cannot be stopped while it waits for the disk, so a hang is looked for here.
      const direct = await attempt(() => withinTime(() => readCampaignFile(Buffer.from(text), 'file')))
      if (direct.error?.code === 'internal') throw new Error(direct.error.message)
      const result = await attempt(() => main.importBytes(Buffer.from(text)))
      if (!result.ok) {
        assert.deepEqual(readdirSync(join(dir, 'campaigns'), { recursive: true }), ['.scratch'])
        throw result.error.code === 'invalid' ? new Refusal(result.error.message) : new Error(result.error.message)
      }
      const { imported } = result.value
      try {
        await main.dispatch('act', { head: imported, direction: 'undo' })
        const { records } = await main.read(imported).catch(({ message }) => assert.fail(message))
        withinTime(() => mustBeUsable(Object.assign(newTable('sr3'), { records })))
      } finally {
        await main.dispatch('deleteCampaign', { ...imported, name: '' })
        rmSync(join(dir, 'campaigns', imported.campaignId), { recursive: true })
      }
    },
  }
}

/** Every question gets some answer, and then the balances must be those of the preview. */
function ledgers(seeds, bytesOf, withinTime) {
  return {
    seeds,
    async read(text, random) {
      const { fileName, sheets } = await ledger.read([new ImportFile('ledger', bytesOf(text))])
      withinTime(() => {
        const table = newTable(random.pick(SYSTEMS))
        const input = ledgerImportSchema.parse({ fileName, sheet: sheets[0], leavesOutProblems: true })
        for (const { key, options } of table.query('ledgerImport', input).questions)
          input.answers[key] = random.pick(options).value
        const { balances } = table.query('ledgerImport', input)
        table.command('ledger.import', input)
        mustBeUsable(table)
        const figures = ({ rows }) => rows.map((row) => row.figures.map((each) => each?.explained.value))
        assert.deepEqual(figures(table.query('balances', {})), figures(balances))
      })
    },
  }
}

const WORKBOOK = workbookParts({
  Log: [
    ['Date', 'Session', 'Character', 'Karma', 'Nuyen'],
    [new Date(NOW), 1, 'Ada', 12, 4000.5],
    ['3/4/2060', 2, 'Party fund', '#REF!', -20],
  ],
})
const SHEET_PART = 'xl/worksheets/sheet0.xml'

/** By name, each parser's good inputs and a `read` that either uses a text fully or throws a `Refusal`. */
export const PARSERS = {
  campaign: campaigns,
  gcs: () => characters('gurps', [...textsIn('tests/fixtures', /\.gcs$/), ...realFiles('gcs')]),
  chummer: () => characters('sr4', [courier(), ...realFiles('chummer4')]),
  generator: () => characters('sr3', [...textsIn('tests/fixtures', /^sr3-generator/), ...realFiles('sr-generator')]),

  'stat blocks': () => characters(undefined, [...Object.values(STAT_BLOCKS), ...realFiles('stat-blocks')]),

  ledgers: (_dir, withinTime) =>
    ledgers(
      [
        'Session,Date,Character,Kind,Reason,Currency,Amount\n1,2060-01-02,Ada,award,Run,Karma,12\n,2060-01-09,Ada,spend,Rent,Nuyen,-500',
        'Run\tAda\t\tBo\t\n\tKarma\tNuyen\tKarma\tNuyen\nOne\t3\t1.250\t2\t(4k)',
        ...realFiles('ledgers'),
      ],
      (text) => Buffer.from(text),
      withinTime,
    ),
  workbooks: (_dir, withinTime) =>
    ledgers([WORKBOOK[SHEET_PART]], (xml) => zipped({ ...WORKBOOK, [SHEET_PART]: xml }), withinTime),

  notes: () => ({
    seeds: [
      '---\ntags: [a, b]\naliases:\n  - Other\nage: 3\n---\n# Top\n[[Note#Top|here]] ![[plan.png|30]] [x](Note.md) #tag ^block',
      '> [!note]- Title\n> - [ ] task %%hidden\n\nmore%%\n\n| A |\n|---|\n| [[Other\\|b]] |\n\n```\n[[code]]\n```',
      ...['People', 'Places', 'Runs'].flatMap((folder) => textsIn(`../shared/samples/notes/vault/${folder}`, /\.md$/)),
      'No text\0 at all',
    ],
    read(text) {
      const files = [new ImportFile('Vault/Note.md', Buffer.from(text)), new ImportFile('Vault/plan.png', null)]
      const { notes } = readVault(files, (reason) => {
        throw new Refusal(reason)
      })
      const table = newTable('sr3')
      table.command('note.import', noteImportSchema.parse({ notes, fromFile: [] }))
      mustBeUsable(table)
      for (const body of [notes[0].body, openText(notes[0].body)])
        assert.doesNotMatch(JSON.stringify(parseMarkdown(body)), /\uFDD0/)
      for (const bytes of notesFolder(table.records, () => null).values()) bytes()
    },
  }),

  catalogues: () => ({
    seeds: Object.values(catalogueFiles),
    async read(text) {
      const { found, refused } = await readImport([new ImportFile('list', Buffer.from(text))], {})
      if (found[0]?.kind !== 'catalogues') throw new Refusal(refused[0] ?? 'It is no catalogue.')
      const { system, catalogues } = found[0].preview
      const table = newTable(system)
      const id = table.character('Ada', { player: 'Player 1', sheet: {} })
      for (const ware of catalogueSchema.parse(catalogues[0]).entries.slice(0, 20)) {
        const isTemplate = ware.list === 'npcs' && !ware.companionKind
        assert.doesNotThrow(() => table.command(isTemplate ? 'library.keep' : 'library.take', { id, ware }, true))
      }
      mustBeUsable(table)
    },
  }),

  maps: () => ({
    // With their own pictures, nearly every change would fall in the base64.
    seeds: [mapFile(), ...realFiles('maps').map((text) => JSON.stringify({ ...JSON.parse(text), image: WEBP }))],
    async read(text, random) {
      const system = random.pick(SYSTEMS)
      const { found, refused } = await readImport([new ImportFile('map.uvtt', Buffer.from(text))], { system })
      const square = random.pick([0.5, 1.5, 1.67, 50])
      const problem = refused[0] ?? squareProblem(found[0].preview, square)
      if (problem) throw new Refusal(problem)
      const table = newTable(system)
      const input = { name: 'Map', ...scaledMap(found[0].preview, square, 'good'), picture: null, encounterId: null }
      assert.doesNotThrow(() => table.command('plan.create', floorCommands['plan.create'].parse(input)))
      mustBeUsable(table)
    },
  }),

  'pre-rolls': () => ({
    seeds: [
      'Player 1: 8, 12, 15\nPlayer 2: 9 11',
      'Player,Total,Highest,Lowest\nPlayer 1,12,red,white\nPlayer 1,7,black,red',
      '1. 10 (red high, white low)\n2. 14 (black high, red low)',
      'white;red;black\n3;4;6\n1;1;2',
      ...realFiles('pre-rolls'),
    ],
    read(rolls, random) {
      const table = newTable(random.pick(['gurps', 'gurps', 'sr3', 'sr4']))
      table.switchOn('daniverse.pre-rolls')
      table.character('Ada', { player: 'Player 1', sheet: {} })
      table.run(
        'pre-rolls.add',
        {},
        { player: Object.keys(table.records.players)[0] ?? '', rolls, leaveOut: random.below(2) === 0 },
      )
      mustBeUsable(table)
    },
  }),

  /** A roll's notation, and after the bar what real dice showed. */
  dice: () => ({
    seeds: [
      '2d6+3|',
      '6dx2|',
      '3d-1|4 5 6',
      '3d6|11',
      '6 tn 5|6+3 5 4 1 1 2',
      '4 open|',
      '12 edge|',
      '4 (2)|6512',
      '5|=3',
      'vs 12|3,4,5',
      '14-3|9',
    ],
    read(text, random) {
      const [notation, dice = ''] = text.split('|')
      mustMakeSense(newTable(random.pick(SYSTEMS)).run('dice.roll', {}, { notation, dice }), text)
    },
  }),

  amounts: () => ({
    seeds: ['5000', '5,000', '1.250.000', '5 000¥', '$12.00', '2.5k', '−300', '+1m', '12’000 nuyen'],
    read(text) {
      readAmount(text)
      const table = newTable('sr3')
      table.character('Ada', { player: 'Player 1', sheet: {} })
      mustMakeSense(table.run('ledger.adjust', {}, { nuyen: text }, true), text)
      mustBeUsable(table)
    },
  }),

  /** Whatever is saved must play a fight to its end. */
  formulas: () => ({
    seeds: [
      'floor((value + 3) / 2)',
      'if(isPlayer and not wounded, max(1, turn - 2), 12 / turn)',
      'has("Rain") or other.fighting ? -1 : 2 * (value - 1)',
      '2d6 + abs(-3) + ceil(1.5)',
      'name = "Guard 1" and turn >= 2',
    ],
    read(formula, random) {
      const { table, encounterId } = skirmish(random.pick(SYSTEMS))
      const { numbers, events, tracks } = table.query('vocabulary', {})
      const outcomes = [{ do: 'damage', track: random.pick(Object.keys(tracks)), amount: formula }]
      const effect = random.pick([
        { kind: 'change', target: random.pick(numbers).name, way: random.pick(Object.keys(WAYS)), amount: formula },
        { kind: 'change', target: random.pick(numbers).name, amount: '1', when: formula },
        { kind: 'trigger', event: random.pick(events).name, outcomes },
        { kind: 'resource', name: 'Fuzz', maximum: formula },
      ])
      table.command('own-rule.save', { id: null, rule: { name: 'Fuzzed', effects: [effect] } })
      mustBeUsable(table)
      const ruleSets = [table.records.campaign.campaign.rules]
      if (random.below(10) === 0)
        assert.doesNotThrow(() =>
          compareRules(table.records, { encounterId, ruleSets, fights: 1, seed: 1, distance: 10 }),
        )
    },
  }),

  'rule packs': () => ({
    seeds: SYSTEMS.flatMap((system) => {
      const table = newTable(system)
      for (const rule of table.query('vocabulary', {}).examples) table.command('own-rule.save', { id: null, rule })
      return [rulePackText(readOnlyPlay(table.records)), ...textsIn(`tests/fixtures/format-1/${system}`, /^rule-pack/)]
    }),
    read(text) {
      const table = newTable(
        SYSTEMS.find((system) => text.replace(/\s/g, '').includes(`"system":"${system}"`)) ?? 'sr3',
      )
      table.command('rule-pack.import', { fileName: 'pack', text })
      mustBeUsable(table)
    },
  }),
}
