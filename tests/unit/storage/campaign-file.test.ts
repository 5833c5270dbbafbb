import { describe, expect, test } from 'vitest'
import { campaignFileText } from '@main/storage/campaign-file'
import { safeFileName } from '@main/storage/files'
import { sampleCampaign } from '@rules/engine/sample'
import { GAMES } from '@rules/games'
import { newestFirst, reversalTarget } from '@shared/model/journal'
import { readCampaignFile } from '../../support/read-campaign-file'

const ID = '7d444840-9dc0-41d1-b245-5ffdce74fad2'
const sampleFile = (system) => ({ id: ID, images: {}, ...sampleCampaign(system, '2060-03-14T20:00:00.000Z') })
const read = (text, encoding) => readCampaignFile(Buffer.from(text, encoding), 'night.tablewright')

const file = sampleFile('sr3')
const text = campaignFileText(file)

function edited(change) {
  const json = JSON.parse(text)
  change(json)
  return JSON.stringify(json)
}

test.each(GAMES.map(({ system }) => system.id))('the %s sample reads back identical, history included', (system) => {
  const sample = sampleFile(system)
  expect(read(campaignFileText(sample))).toEqual(sample)
})

test('a file saved by an editor reads the same', () => {
  expect(read(`\uFEFF${text.replaceAll('\n', '\r\n')}`)).toEqual(file)
  expect(read(`\uFEFF${text}`, 'utf16le')).toEqual(file)
  expect(read(JSON.stringify(Object.fromEntries(Object.entries(JSON.parse(text)).reverse())))).toEqual(file)
})

test('records changed by hand are kept, and undo stops short of them', () => {
  const { records, journal } = read(edited((json) => (json.records.campaign.campaign.name = 'Edited')))
  expect(records.campaign.campaign.name).toBe('Edited')
  expect(reversalTarget('undo', newestFirst(journal))).toBeNull()
})

test('so does a history whose undo would not put things back', () => {
  const { records, journal } = read(edited((json) => json.journal.at(-1).inverse.pop()))
  expect([records, reversalTarget('undo', newestFirst(journal))]).toEqual([file.records, null])
})

test('keys may be reordered at any depth, and the whole laid out afresh', () => {
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value
  expect(read(JSON.stringify(JSON.parse(text), reversed, '\t'))).toEqual(file)
})

describe('refusals name the file and the cause', () => {
  const firstCharacter = (json) => Object.values(json.records.characters)[0]
  test.each([
    ['empty', '', 'is empty'],
    ['not JSON', 'PK\u0003\u0004', 'is not a Tablewright campaign file'],
    ['another program’s JSON', '{"type":"character"}', 'is not a Tablewright campaign file'],
    ['cut short', text.slice(0, 3000), 'is damaged or cut short'],
    [
      'too new',
      edited((json) => Object.assign(json, { formatVersion: 99, records: null })),
      'newer Tablewright (format 99',
    ],
    ['an unknown game', edited((json) => (json.records.campaign.campaign.system = 'chess')), 'no game called “chess”'],
    [
      'a wrong value',
      edited((json) => (firstCharacter(json).sheet.attributes.bod = 'big')),
      'sheet.attributes.bod: must be a whole number',
    ],
    [
      'an id that every object has',
      edited((json) => (firstCharacter(json).status.aboard = 'toString')),
      'status.aboard: is not an id',
    ],
    ['a wrong value in an entry', edited((json) => (json.journal[2].at = 'noon')), 'at journal[2].at: Invalid ISO'],
    ['a slip in the records', text.replace('"records": {', '"records": {,'), 'damaged or cut short at line 5'],
    ['a slip after the journal', text.replace('"images": {', '"images": {,'), `at line ${text.split('\n').length - 2}`],
    ['a format that never was', edited((json) => (json.formatVersion = 0)), 'claims format 0'],
    ['a missing entry', edited((json) => json.journal.splice(2, 1)), 'journal entry 3 is missing'],
    ['a missing combatant', edited((json) => (json.records.characters = {})), 'names a character who is missing'],
  ])('%s', (_name, content, cause) => {
    expect(() => read(content)).toThrow(cause)
    expect(() => read(content)).toThrow('night.tablewright')
  })
})

test('a campaign’s name cannot steer where its file goes', () => {
  expect(['../../etc/pass:wd', 'CON', '...', 'Łódź nights'].map((name) => safeFileName(name, 'pdf'))).toEqual([
    'etc pass wd.pdf',
    'Campaign.pdf',
    'Campaign.pdf',
    'Łódź nights.pdf',
  ])
})
