import { expect, test } from 'vitest'
import { parseRecords } from '@rules/engine/parse-records'
import { sampleCampaign } from '@rules/engine/sample'
import { campaignOf } from '@shared/model/lookups'
import { TestTable } from '../../support/table'

test('a file is refused on the way in if a house rule could not read its own state', () => {
  const table = new TestTable('sr3')
  const id = table.pc('Ada')
  const withLegHits = (legHits) => {
    const records = JSON.parse(JSON.stringify(table.records))
    records.characters[id].status.ruleStates = { 'layflat.called-shots': { legHits } }
    return () => parseRecords(records, 'It is damaged')
  }
  expect(withLegHits(2)).not.toThrow()
  expect(withLegHits('two')).toThrow('It is damaged: the state of the rule layflat.called-shots, at legHits')
})

test('what a file leaves out of a rule’s state is filled in, at any depth', () => {
  const { records } = JSON.parse(JSON.stringify(sampleCampaign('gurps', '2060-03-14T20:00:00.000Z')))
  const chaseIn = (each) => campaignOf(each).world.ruleStates['daniverse.chases'].scene
  delete chaseIn(records).attacks
  expect(chaseIn(parseRecords(records, 'It is damaged')).attacks).toEqual([])
})
