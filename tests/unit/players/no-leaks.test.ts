import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { makePdf } from '@main/documents/typst'
import { playerPages } from '@main/players/pages'
import { playersFile } from '@main/players/players-file'
import { projectForPlayers } from '@rules/engine/players-view'
import { GAMES } from '@rules/games'
import { inOrder } from '@shared/model/lookups'
import { playerDocuments } from '../../support/player-documents'
import { readCampaignFile } from '../../support/read-campaign-file'
import { MARK, SECRETS, TwinEvening } from './twin-evening'

// Raise this to search further than CI does.
const RUNS = Number(process.env.TABLEWRIGHT_SECRET_RUNS ?? 4)
const NO_SECRETS = { secrets: [], npcNumber: 3 }
const KINDS = Object.keys(SECRETS)

const number = fc.integer({ min: 1, max: 6 })
const secret = fc.record({
  kind: fc.constantFrom(...KINDS),
  text: fc.string({ unit: 'grapheme', maxLength: 12 }),
  number,
  after: fc.integer({ min: 0, max: 95 }),
})
const secrecy = fc.record({ secrets: fc.array(secret, { maxLength: 25, size: 'max' }), npcNumber: number })

const exportOf = (table, playerId) => playersFile(table, playerId, (hash) => table.images[hash] ?? null)

/** The slips are left out: they must say how many pre-rolls are owed. */
const documentsOf = (table) => playerDocuments(table).filter(({ template }) => template !== 'slips')

function allThatPlayersSee(table) {
  const readers = [null, ...inOrder(table.records.players).map(({ id }) => id)]
  return {
    windows: table.windows,
    hiddenScreens: playerPages(projectForPlayers(table)),
    documents: documentsOf(table),
    exports: readers.map((id) => Buffer.from(exportOf(table, id).bytes).toString()),
  }
}

describe.each(GAMES.map(({ system }) => system.id))('%s', (system) => {
  const plain = new TwinEvening(system, NO_SECRETS)
  const { length } = plain.windows
  const everyKind = [0, 70].flatMap((after) => KINDS.map((kind) => ({ kind, text: kind, number: 5, after })))
  const secretive = new TwinEvening(system, { secrets: everyKind, npcNumber: 6 }, length)

  test('campaigns that differ only in secrets give the same windows, screens, documents and exports', () => {
    const expected = allThatPlayersSee(plain)
    fc.assert(
      fc.property(secrecy, (drawn) => {
        expect(allThatPlayersSee(new TwinEvening(system, drawn, length))).toEqual(expected)
      }),
      { seed: 2060, numRuns: RUNS, endOnFailure: true },
    )
  }, 600_000)

  test('with every kind of secret, the PDFs are the same to the byte', async () => {
    expect([...secretive.made].sort()).toEqual(KINDS.toSorted())
    expect(allThatPlayersSee(secretive)).toEqual(allThatPlayersSee(plain))
    const [ours, theirs] = [documentsOf(plain), documentsOf(secretive)]
    const pdfOf = async (document, { images }) =>
      Buffer.from((await makePdf(document, { resourcesDir: 'resources', paper: 'a4', images })).bytes)
    for (const [index, document] of ours.entries())
      expect((await pdfOf(document, plain)).equals(await pdfOf(theirs[index], secretive)), document.title).toBe(true)
  }, 120_000)

  test('what they see is the evening that was played, and no secret text', () => {
    const seen = JSON.stringify([allThatPlayersSee(secretive), playerDocuments(secretive)])
    expect(JSON.stringify(secretive.records)).toContain(MARK)
    expect(seen).not.toContain(MARK)
    const { rows, events, handout, floor } = secretive.windows.at(-1)
    expect(rows.find(({ name }) => name === 'Thug')).toMatchObject({ condition: 'Unhurt', monitors: [] })
    expect(rows.filter(({ active }) => active)).toHaveLength(1)
    expect(events[0].rolls[0]).toMatchObject({ by: secretive.records.characters[secretive.hero].name })
    expect(JSON.stringify(handout.body)).toContain('Ask the barman')
    expect(floor.walls.map(({ kind }) => kind)).toEqual(system === 'sr4' ? ['good'] : ['wall', 'door', 'good'])
    expect(floor.tokens.map(({ row }) => rows[row].name).sort()).toEqual([events[0].rolls[0].by, 'Thug'].sort())
  })

  test('an export reads back as a campaign that shows players the same sessions, wounds and handouts', () => {
    const [first, second] = inOrder(secretive.records.players)
    const read = (playerId) => readCampaignFile(exportOf(secretive, playerId).bytes, 'copy')
    const copy = read(first.id)
    expect(copy.journal.at(-1).summary).toMatch(/^A players’ copy/)
    expect(Object.keys(copy.images)).toEqual([secretive.image(200)])
    const [original, again] = [secretive, copy].map((data) => projectForPlayers(data))
    const told = ({ sessions }) =>
      sessions.map((session) => ({ ...session, fights: session.fights.map(({ name }) => name) }))
    expect(told(again)).toEqual(told(original))
    expect(again.sheets.map(({ monitors }) => monitors)).toEqual(original.sheets.map(({ monitors }) => monitors))
    const titles = ({ records }) => inOrder(records.handouts).map(({ title }) => title)
    expect([copy, read(second.id), read(null)].map(titles)).toEqual([['A clue', 'A letter'], ['A clue'], ['A clue']])
  })
})
