import 'fake-indexeddb/auto'
import { setImmediate as nextTask } from 'node:timers/promises'
import { setFlagsFromString } from 'node:v8'
import { runInNewContext } from 'node:vm'
import fc from 'fast-check'
import { createPinia, setActivePinia } from 'pinia'
import { afterEach, expect, test, vi } from 'vitest'
import { useCampaign } from '@renderer/stores/campaign'
import { foreseeWith, viewAhead } from '@renderer/stores/table-ahead'
import { answer } from '@rules/engine/query'
import { partyOf } from '@shared/lookups'
import { selectRecords } from '@shared/needs'
import { queryNeeds } from '@shared/request-needs'
import { unwrap } from '@shared/result'
import { mainProcess } from '../../support/main-process'
import { tempDir } from '../support/temp-dir'

const TABLE = { name: 'tableScreen', input: { pickedId: null } }

const wire = vi.hoisted(() => ({ main: null, calls: [], last: null }))
vi.mock('@renderer/host', async () => {
  const { apiOver } = await import('@shared/api')
  const asJson = (value) => JSON.parse(JSON.stringify(value))
  return {
    api: apiOver(async (method, request) => {
      wire.calls.push(method)
      wire.last = request
      return asJson(await wire.main.dispatch(method, asJson(request)))
    }),
  }
})

/** The page's own store on a sample campaign, with the Table showing. */
async function atTable(system) {
  setActivePinia(createPinia())
  wire.main = mainProcess(tempDir())
  const campaign = useCampaign()
  await campaign.load((await wire.main.call('createSample', { system })).campaignId)
  foreseeWith(() => TABLE)
  await campaign.ask(TABLE)
  return campaign
}

async function expectTableOfLog(campaign) {
  const { records } = await wire.main.read(campaign.head)
  expect(unwrap(await campaign.ask(TABLE))).toEqual(answer(TABLE, selectRecords(records, queryNeeds(TABLE, records))))
}

const wounding = (campaign, filled) => ({
  name: 'character.set-monitor',
  input: { id: partyOf(campaign.records)[0].id, key: 'stun', filled },
})
const stunOf = (campaign) => partyOf(campaign.records)[0].status.stun
const UNDO = { direction: 'undo' }

afterEach(() => vi.useRealTimers())

test('a wound that was not foreseen is prepared and committed, the new Table included', async () => {
  const campaign = await atTable('sr3')
  wire.calls = []
  unwrap(await campaign.run(wounding(campaign, 3)))
  await expectTableOfLog(campaign)
  expect(viewAhead(campaign.records)).toEqual(unwrap(await campaign.ask(TABLE)))
  expect(wire.calls).toEqual(['prepareAtTable', 'commitPrepared'])
})

test('preparing changes nothing, and leaves the chosen action one call', async () => {
  const campaign = await atTable('sr3')
  unwrap(await campaign.run(wounding(campaign, 1)))
  const before = await wire.main.read(campaign.head)
  for (const intent of [{ command: wounding(campaign, 3) }, { command: wounding(campaign, 5) }, UNDO])
    await campaign.prepareNow(intent)
  expect(await wire.main.read(campaign.head)).toEqual(before)
  expect(campaign.records).toEqual(before.records)
  await expectTableOfLog(campaign)
  wire.calls = []
  unwrap(await campaign.run(wounding(campaign, 3)))
  expect(stunOf(campaign)).toBe(3)
  await expectTableOfLog(campaign)
  expect(wire.calls).toEqual(['commitPrepared'])
})

test('an undo that was prepared before another action undoes that action', async () => {
  const campaign = await atTable('sr3')
  unwrap(await campaign.run(wounding(campaign, 1)))
  await campaign.prepareNow(UNDO)
  unwrap(await campaign.run(wounding(campaign, 3)))
  await campaign.reverse('undo')
  expect(stunOf(campaign)).toBe(1)
})

test.each([
  ['main has restarted', () => (wire.main = mainProcess(wire.main.dataDir))],
  ['the day has changed', () => vi.setSystemTime(Date.now() + 24 * 3600_000)],
])('an action is worked out again once %s', async (_, lapse) => {
  const campaign = await atTable('sr3')
  await campaign.prepareNow({ command: wounding(campaign, 3) })
  lapse()
  wire.calls = []
  unwrap(await campaign.run(wounding(campaign, 3)))
  expect(wire.calls).toContain('prepareAtTable')
  expect((await wire.main.read(campaign.head)).records).toEqual(campaign.records)
  expect(stunOf(campaign)).toBe(3)
})

test('old records that something still holds do not keep all later ones alive', async () => {
  const campaign = await atTable('sr3')
  const held = campaign.records
  const versions = []
  for (const filled of [1, 2, 3, 4]) {
    await campaign.prepareNow({ command: wounding(campaign, filled) })
    unwrap(await campaign.run(wounding(campaign, filled)))
    versions.push(new WeakRef(campaign.records))
  }
  await campaign.copied()
  await nextTask()
  setFlagsFromString('--expose-gc')
  runInNewContext('gc')()
  expect(versions.slice(0, 2).map((version) => !!version.deref())).toEqual([false, false])
  expect(partyOf(held)[0].status.stun).toBe(0)
})

test('main commits a prepared entry only at the place in the log that it was made for', async () => {
  const campaign = await atTable('sr3')
  await campaign.prepareNow({ command: wounding(campaign, 3) })
  const name = wire.last.table.as
  unwrap(await campaign.run(wounding(campaign, 5)))
  const reply = await wire.main.dispatch('commitPrepared', { head: campaign.head, name })
  expect(reply.error.code).toBe('resend')
})

test('the undo of an entry from before this launch brings its Table too', async () => {
  const campaign = await atTable('sr3')
  unwrap(await campaign.run(wounding(campaign, 3)))
  wire.main = mainProcess(wire.main.dataDir)
  await campaign.reverse('undo')
  expect(viewAhead(campaign.records)).toBeDefined()
  await expectTableOfLog(campaign)
})

test('someone who comes to the table from outside it is shown', async () => {
  const campaign = await atTable('sr3')
  unwrap(await campaign.run({ name: 'character.create', input: { name: 'Stranger', kind: 'npc' } }))
  const { id } = Object.values(campaign.records.characters).find(({ name }) => name === 'Stranger')
  wire.calls = []
  unwrap(await campaign.run({ name: 'character.edit', input: { id, path: ['kind'], label: 'Role', value: 'pc' } }))
  expect(wire.calls).toEqual(['prepareAtTable', 'commitPrepared', 'queryTable'])
  expect(viewAhead(campaign.records)).toBeUndefined()
  await expectTableOfLog(campaign)
})

test.each(['sr3', 'sr4', 'gurps'])(
  '%s: the Table is the log’s after any offers, undos and restarts',
  async (system) => {
    const submit = (campaign, target) => campaign.run({ name: 'step.submit', input: { target, values: {} } })
    const takeOffer = (index) => async (campaign) => {
      const [flow] = Object.values(campaign.records.flows)
      if (flow) return submit(campaign, { flowId: flow.id })
      const { turn, actor, around, card, prepared } = unwrap(await campaign.ask(TABLE))
      const offers = [turn, turn, actor, around.offers, card.offers, ...prepared.map((each) => each.offers)].flat()
      const { procedure, params } = offers[index % offers.length]
      return submit(campaign, { procedure, params })
    }
    const step = fc.oneof(
      { weight: 6, arbitrary: fc.nat(500).map(takeOffer) },
      {
        weight: 2,
        arbitrary: fc.constantFrom('undo', 'undo', 'redo').map((way) => (campaign) => campaign.reverse(way)),
      },
      { weight: 1, arbitrary: fc.constant(() => (wire.main = mainProcess(wire.main.dataDir))) },
    )
    const property = fc.asyncProperty(fc.array(step, { minLength: 40, maxLength: 40 }), async (steps) => {
      const campaign = await atTable(system)
      const [{ procedure, params }] = unwrap(await campaign.ask(TABLE)).prepared[0].offers
      unwrap(await submit(campaign, { procedure, params }))
      for (const each of steps) {
        await campaign.prepareNow(UNDO)
        await each(campaign)
        await expectTableOfLog(campaign)
        expect(campaign.records).toEqual((await wire.main.read(campaign.head)).records)
      }
    })
    await fc.assert(property, { seed: 1, numRuns: 2, endOnFailure: true })
  },
)
