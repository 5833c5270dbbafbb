import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { rulePackText } from '@rules/effects/rule-pack'
import { readOnlyPlay } from '@rules/engine/query'
import { campaignOf } from '@shared/model/lookups'
import { TestTable } from '../../support/table'
import { change, writeRule } from './support'

function packOf(table, edit = () => {}) {
  const pack = JSON.parse(rulePackText(readOnlyPlay(table.records)))
  edit(pack)
  return { fileName: 'ours.json', text: JSON.stringify(pack) }
}

function source() {
  const table = new TestTable('sr4')
  table.command('rule.set', { ruleId: 'sr4.shooting', key: 'edition', value: 'anniversary' })
  writeRule(table, 'Dazed', { kind: 'condition', name: 'Dazed', effects: [change('ranged.dice', -2)] })
  writeRule(table, 'Shake it off', { kind: 'action', name: 'Shake', outcomes: [{ do: 'end', condition: 'Dazed' }] })
  writeRule(table, 'Cheap hits', change('buying.dice', 3, { way: 'replace' }))
  return table
}

const worded = (table) => table.query('rules', {}).map(({ id: _id, ...rule }) => rule)

test('a pack carries settings and own rules to another campaign, once, and undoes', () => {
  const [from, to] = [source(), new TestTable('sr4')]
  const before = to.records
  expect(to.query('packPreview', packOf(from))).toEqual([
    { rule: 'Shooting: Edition', from: 'The 2005 book', to: '20th Anniversary' },
    { rule: 'Dazed', from: 'Not here', to: expect.stringMatching(/^Dazed: a condition .* −2\.$/) },
    { rule: 'Shake it off', from: 'Not here', to: 'Shake: end Dazed.' },
    { rule: 'Cheap hits', from: 'Not here', to: expect.stringMatching(/becomes 3\.$/) },
  ])
  to.command('rule-pack.import', packOf(from))
  expect(worded(to)).toEqual(worded(from))
  expect(to.query('packPreview', packOf(from))).toEqual([])
  to.reverse('undo')
  expect(to.records).toEqual(before)
})

test('a pack sets every switch, replaces an own rule of the same name and keeps the others', () => {
  const [from, to] = [
    new TestTable('sr3', ['heavy-fire.magnification']),
    new TestTable('sr3', ['layflat.vehicle-damage']),
  ]
  writeRule(from, 'Dodging', change('base.dodge', 1))
  to.command('own-rule.save', { id: null, rule: { name: 'Snacks', description: 'Bring some.' } })
  writeRule(to, 'Dodging', change('base.dodge', -1))
  to.command('rule-pack.import', packOf(from))
  const on = to.query('rules', {}).filter((rule) => rule.on && !rule.alwaysOn)
  expect(on.map(({ name }) => name)).toEqual(['Magnification', 'Snacks', 'Dodging'])
  expect(campaignOf(to.records).ownRules[1].effects[0].amount).toBe('1')
})

test('a pack that would close a circle with the campaign’s own rule is refused, naming both', () => {
  const [from, to] = [new TestTable('sr4'), new TestTable('sr4')]
  writeRule(from, 'Luck', { kind: 'resource', name: 'Luck', maximum: '1' })
  writeRule(to, 'Luck', { kind: 'resource', name: 'Luck', maximum: '1' })
  writeRule(to, 'Fate', { kind: 'resource', name: 'Fate', maximum: 'luck' })
  const pack = packOf(from, ({ ownRules }) => (ownRules[0].effects[0].maximum = 'fate'))
  expect(() => to.query('packPreview', pack)).toThrow(/“Luck” and “Fate” refer to each other/)
})

test.each(['sr3', 'sr4', 'gurps'])('a format-1 pack for %s imports whole', (system) => {
  const text = readFileSync(`tests/fixtures/format-1/${system}/rule-pack.json`, 'utf8')
  const table = new TestTable(system)
  table.command('rule-pack.import', { fileName: 'old.json', text })
  const { ownRules, rules } = campaignOf(table.records)
  const old = JSON.parse(text)
  expect(ownRules.map(({ name }) => name)).toEqual(old.ownRules.map(({ name }) => name))
  const targets = ownRules.flatMap(({ effects }) => effects.flatMap(({ target }) => target ?? []))
  expect(targets).toEqual(expect.arrayContaining(old.ownRules.flatMap(({ constant }) => constant ?? [])))
  for (const [id, { on }] of Object.entries(old.rules)) if (!id.startsWith('own.')) expect(rules[id].on).toBe(on)
})

test.each(['sr3', 'sr4', 'gurps'])('a format-2 pack for %s imports whole', (system) => {
  const text = readFileSync(`tests/fixtures/format-2/${system}/rule-pack.json`, 'utf8')
  const table = new TestTable(system)
  table.command('rule-pack.import', { fileName: 'old.json', text })
  const { ownRules, rules } = campaignOf(table.records)
  const old = JSON.parse(text)
  const written = ({ name, description, effects }) => ({ name, description, effects })
  expect(ownRules).toHaveLength(1)
  expect(ownRules).toMatchObject(old.ownRules.map(written))
  for (const [id, { on }] of Object.entries(old.rules))
    if (!id.startsWith('own.')) expect(rules[id]?.on ?? false).toBe(on)
})

test.each([
  [(pack) => (pack.format = 'other'), 'ours.json is not a rule pack.'],
  [(pack) => (pack.version = 3), 'made by a newer Tablewright'],
  [(pack) => (pack.system = 'gurps'), /is for GURPS.*and this campaign is Shadowrun 4/],
  [(pack) => (pack.ownRules[2].effects[0].amount = '1 / 0'), /“Cheap hits” is refused. It divides by zero/],
  [(pack) => (pack.ownRules[2].effects[0].amount = 'this.x()'), /“Cheap hits” is refused. It cannot be read/],
  [(pack) => (pack.ownRules[0].effects[0].kind = 'script'), /“Dazed” is refused. The kind is missing or of the wrong/],
  [(pack) => pack.ownRules.shift(), /“Shake it off” is refused. There is no condition called “Dazed”/],
  [
    (pack) => (pack.ownRules[2].effects = Array(101).fill(change('a', 1))),
    /“Cheap hits” is refused.* 100 effects at most/,
  ],
  [(pack) => (pack.ownRules = Array(201).fill(pack.ownRules[2])), 'holds 201 rules, and a campaign takes 200'],
  [(pack) => pack.ownRules.push(7), 'rule number 4 is refused'],
  [
    (pack) => (pack.rules['sr4.shooting'].settings.edition = 'fifth'),
    /“Shooting” is refused. Edition has no such choice/,
  ],
  [(pack) => (pack.rules['sr4.future'] = { on: true, settings: {} }), 'switches on “sr4.future”'],
])('a bad pack is refused: %#', (edit, message) => {
  expect(() => new TestTable('sr4').command('rule-pack.import', packOf(source(), edit))).toThrow(message)
})

test('a pack that was cut short is refused', () => {
  const { fileName, text } = packOf(source())
  expect(() => new TestTable('sr4').query('packPreview', { fileName, text: text.slice(0, 90) })).toThrow('not JSON')
})

test('secret rules go into a pack only when asked for', () => {
  const table = source()
  for (const name of ['Traitors', 'Fanatics'])
    table.command('own-rule.save', { id: null, rule: { name, description: 'Mo.', secret: true } })
  const secretId = campaignOf(table.records).ownRules.at(-1).id
  const [open, whole] = [false, true].map((withSecrets) => rulePackText(readOnlyPlay(table.records), withSecrets))
  expect(open).toBe(rulePackText(readOnlyPlay(source().records)))
  expect(open).not.toContain(secretId)
  expect(
    JSON.parse(whole)
      .ownRules.map(({ name }) => name)
      .slice(-2),
  ).toEqual(['Traitors', 'Fanatics'])
})
