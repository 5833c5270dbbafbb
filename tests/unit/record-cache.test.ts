import fc from 'fast-check'
import { expect, test } from 'vitest'
import { answer } from '@rules/engine/query'
import { where, whereRemembered } from '@shared/filters'
import { partyOf } from '@shared/lookups'
import { selectRecords } from '@shared/needs'
import { commandNeeds, queryNeeds } from '@shared/request-needs'
import { changesBy, withChanges } from '@shared/record-changes'
import { unwrap } from '@shared/result'
import { RecordSender } from '@shared/sent-records'
import { mainProcess } from '../support/main-process'
import { tempDir } from './support/temp-dir'

const TABLE = { name: 'tableScreen', input: { pickedId: null } }

/** Talks to main as the page does. `sent` counts the records that crossed. */
class Page {
  sender = new RecordSender('page')
  sent = 0

  static async onSample() {
    const page = new Page()
    page.main = mainProcess(tempDir())
    const { head, records } = await page.main.read(await page.main.call('createSample', { system: 'sr3' }))
    return Object.assign(page, { head, records })
  }

  async request(method, request, needs, records = this.records) {
    const selection = selectRecords(records, needs, whereRemembered)
    const send = (whole) => {
      const packed = JSON.parse(JSON.stringify(this.sender.pack(selection, whole)))
      this.sent += Object.values(packed.records).flatMap(Object.keys).length
      return this.main.dispatch(method, { ...request, ...packed })
    }
    const reply = await send(false)
    return reply.error?.code === 'resend' ? send(true) : reply
  }

  apply(reply) {
    if (!reply.ok) return
    const changes = changesBy(reply.value.patches, (collection, id) => this.records[collection][id])
    this.sender.follow(changes)
    this.records = withChanges(this.records, changes)
    this.head = { ...this.head, seq: reply.value.seq }
  }

  async run(name, input) {
    const command = { name, input }
    this.apply(await this.request('execute', { head: this.head, command }, commandNeeds(command, this.records)))
  }

  wound(index, filled) {
    const party = partyOf(this.records)
    return this.run('character.set-monitor', { id: party[index % party.length].id, key: 'stun', filled })
  }

  async reverse(direction) {
    this.apply(await this.main.dispatch('reverse', { head: this.head, direction }))
  }

  async table(records = this.records) {
    return unwrap(await this.request('query', { query: TABLE }, queryNeeds(TABLE, records), records))
  }
}

const boxesOf = (view) => view.rows.map(({ monitors }) => monitors.find(({ key }) => key === 'stun').filled)

test('a record that an action changes is not sent again', async () => {
  const page = await Page.onSample()
  await page.table()
  page.sent = 0
  await page.wound(0, 3)
  expect(boxesOf(await page.table())[0]).toBe(3)
  await page.reverse('undo')
  expect(boxesOf(await page.table())[0]).not.toBe(3)
  expect(page.sent).toBe(0)
})

test('what an undo brings back from before this launch is sent, and so is checked', async () => {
  const page = await Page.onSample()
  await page.wound(0, 3)
  page.main = mainProcess(page.main.dataDir)
  await page.table()
  page.sent = 0
  await page.reverse('undo')
  expect(boxesOf(await page.table())[0]).not.toBe(3)
  expect(page.sent).toBeGreaterThan(0)
})

test('main answers from the log’s own records, whatever late questions and restarts come between', async () => {
  const step = fc.oneof(
    fc.tuple(fc.nat(3), fc.nat(9)).map((args) => (page) => page.wound(...args)),
    fc.constantFrom(
      (page) => page.run('character.create', { name: 'Newcomer', kind: 'pc' }),
      (page) => page.run('character.delete', { id: partyOf(page.records).at(-1).id }),
      (page) => page.reverse('undo'),
      (page) => page.reverse('redo'),
      (page) => page.table(),
      (page, earlier) => page.table(earlier),
      (page) => (page.main = mainProcess(page.main.dataDir)),
    ),
  )
  const property = fc.asyncProperty(fc.array(step, { minLength: 12, maxLength: 20 }), async (steps) => {
    const page = await Page.onSample()
    const history = [page.records]
    for (const each of steps) {
      if (partyOf(page.records).length === 0) break
      await each(page, history.at(-2) ?? page.records)
      history.push(page.records)
    }
    const { records } = await page.main.read(page.head)
    expect(page.records).toEqual(records)
    expect(await page.table()).toEqual(answer(TABLE, selectRecords(records, queryNeeds(TABLE, records), where)))
  })
  await fc.assert(property, { seed: 1, numRuns: 15 })
})

test('a row that is as it was comes as its id, unless the page has another reply', async () => {
  const page = await Page.onSample()
  const ask = async (have, as) =>
    unwrap(await page.request('queryTable', { input: TABLE.input, have, as }, queryNeeds(TABLE, page.records))).rows
  const [first, ...others] = await ask(null, 'a')
  await page.wound(0, 3)
  expect(await ask('a', 'b')).toEqual([expect.objectContaining({ id: first.id }), ...others.map(({ id }) => id)])
  expect((await ask('a', 'c')).slice(1)).toEqual(others)
})

test('characters who share a sheet are still wounded one at a time', async () => {
  const page = await Page.onSample()
  const [first, second] = partyOf(page.records)
  const twin = { ...second, sheet: structuredClone(first.sheet), status: structuredClone(first.status) }
  page.records = { ...page.records, characters: { ...page.records.characters, [twin.id]: twin } }
  await page.wound(1, 7)
  const stunOf = async ({ id }) => {
    const query = { name: 'sheet', input: { id } }
    const { vitals } = unwrap(await page.request('query', { query }, queryNeeds(query, page.records)))
    return vitals.monitors.find(({ key }) => key === 'stun').filled
  }
  expect([await stunOf(first), await stunOf(second)]).toEqual([first.status.stun, 7])
})

test('a damaged sheet that follows a sound one is refused at the place of its mistake', async () => {
  const page = await Page.onSample()
  const [first, second] = partyOf(page.records)
  const damaged = { ...second, sheet: { ...first.sheet, magic: 'much' } }
  const records = { ...page.records, characters: { ...page.records.characters, [damaged.id]: damaged } }
  const reply = await page.request('query', { query: TABLE }, queryNeeds(TABLE, records), records)
  expect(reply.error.message).toContain(`characters["${damaged.id}"].sheet.magic`)
})
