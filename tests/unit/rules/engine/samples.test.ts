import { describe, expect, test } from 'vitest'
import { projectCampaignCopy } from '@rules/engine/players/campaign-copy'
import { projectTable } from '@rules/engine/players/table'
import { projectForPlayers } from '@rules/engine/players-view'
import { sampleCampaign } from '@rules/engine/sample'
import { cueAt, cuesIn } from '@shared/model/cues'
import { linkTargetsIn } from '@shared/model/link-targets'
import { campaignOf, inOrder, partyOf } from '@shared/model/lookups'
import { hostsIn } from '@shared/systems/matrix'
import { LinkIndex } from '@shared/text/link-index'
import { parseMarkdown } from '@shared/text/markdown'
import { linksIn } from '@shared/text/note-syntax'
import { readPlan } from '@shared/text/scenes'
import { RollFinder } from '@shared/text/written-rolls'
import { field, TestTable } from '../../support/table'

const NOW = '2031-03-14T20:00:00.000Z'

/** What each tour tells the newcomer to do. */
const TOURS = {
  sr3: { roller: 'Tin Lark', hero: 'Marrow', target: 'Night guard 1', range: '7.1', lurker: 'Foreman' },
  sr4: { roller: 'Gannet', hero: 'Gannet', target: 'Watchman 1', range: '7.1', lurker: 'Sergeant' },
  gurps: { roller: 'Odile Fenn', hero: 'Odile Fenn', target: 'Squatter 1', range: '5', lurker: 'Cobb' },
}

const rollsIn = (nodes) =>
  nodes.flatMap((node) => (node.tag === 'roll' ? JSON.parse(node.value) : rollsIn(node.children ?? [])))

describe.each(Object.entries(TOURS))('the %s sample', (system, { roller, hero, target, range, lurker }) => {
  const sample = sampleCampaign(system, NOW)
  const { records } = sample
  const sessions = inOrder(records.sessions)
  const { plan, dues, id: sessionId } = sessions.at(-1)
  const indexes = { cues: cuesIn(records), links: new LinkIndex(linkTargetsIn(records)), notes: records.notes }
  const cues = linksIn(plan).flatMap((link) => cueAt(link.target, indexes) ?? [])
  const [onFloor, withoutFloor] = cues.flatMap(({ id }) => records.encounters[id] ?? [])

  function opened(seed) {
    const table = new TestTable(system, [], seed)
    table.records = records
    table.journal.splice(0, Infinity, ...sample.journal)
    const { offers } = table.query('table', {}).around
    expect(offers.filter(({ primary }) => primary).map(({ label }) => label)).toEqual(['Open a session'])
    press(table, offers, 'Open a session')
    return table
  }

  /** Takes an offer that the tour names in bold. */
  function press(table, offers, label, values) {
    expect(plan).toContain(`**${label}**`)
    const { procedure, params } = offers.find((each) => each.label === label)
    return table.run(procedure, params, values)
  }

  test('is the same each time', () => expect(sampleCampaign(system, NOW)).toEqual(sample))

  test('has two evenings a week apart, each with a fight, a recap and pay, and tonight’s planned', () => {
    expect(sessions.map(({ state, date }) => `${state} ${date}`)).toEqual([
      'closed 2031-02-28',
      'closed 2031-03-07',
      'planned 2031-03-14',
    ])
    for (const { id, notes } of sessions.slice(0, 2)) {
      expect(notes).not.toBe('')
      expect(inOrder(records.encounters, (each) => each.sessionId === id && each.state === 'ended')).toHaveLength(1)
      const awards = inOrder(records.ledger, (each) => each.sessionId === id && each.kind === 'award')
      expect(new Set(awards.map(({ currency }) => currency)).size).toBe(2)
    }
    // The players' reports tell each fight whole, so nobody in one stayed hidden.
    const fought = inOrder(records.encounters).flatMap(({ outcome }) => outcome)
    expect(fought.filter(({ hidden }) => hidden)).toEqual([])
    const spending = inOrder(records.ledger, ({ kind }) => kind === 'spend')
    expect(new Set(spending.map(({ currency }) => currency)).size).toBe(2)
    expect(dues).toHaveLength(2)
  })

  test('has a rested party, contacts, filed notes, an own rule and what its game adds', () => {
    const table = opened()
    for (const { id } of partyOf(records)) expect(table.row(id).condition).toBe('Unhurt')
    expect(partyOf(records).flatMap(({ sheet }) => sheet.contacts)).not.toEqual([])
    expect(new Set(inOrder(records.notes).map(({ folder }) => folder))).toEqual(new Set(['Jobs', 'People', 'Places']))
    expect(campaignOf(records).ownRules[0].effects).not.toEqual([])
    if (system === 'gurps') {
      for (const { unused } of table.query('preRolls', {}).players) expect(unused).toBe(9)
      return
    }
    const companions = inOrder(records.characters).flatMap(({ companion }) => companion?.kind ?? [])
    expect(companions.sort()).toEqual(['drone', 'spirit'])
    expect(cues.map(({ id }) => id)).toContain(hostsIn(records)[0].id)
  })

  test('has a floor plan with walls, doors and cover and everyone on it, and a fight without one', () => {
    const { planId, tokens } = onFloor.floor
    const kinds = Object.values(records.floorPlans[planId].walls).map(({ kind }) => kind)
    expect(new Set(kinds)).toEqual(new Set(['wall', 'door', 'partial', 'good']))
    const everyone = [...inOrder(records.characters, ({ kind }) => kind === 'pc'), ...onFloor.combatants]
    expect(Object.keys(tokens).sort()).toEqual(everyone.map(({ id }) => id).sort())
    expect([withoutFloor.state, withoutFloor.floor]).toEqual(['prepared', undefined])
  })

  test('has no link that leads nowhere', () => {
    const texts = [...sessions.map((each) => each.plan), ...inOrder(records.notes).map(({ body }) => body)]
    const targets = texts.flatMap(linksIn).map((link) => link.target)
    expect(targets.length).toBeGreaterThan(10)
    expect(targets.filter((each) => !cueAt(each, indexes) && !indexes.links.find(each))).toEqual([])
  })

  test.each([1, 2, 3])(
    'has a tour that plays to its end, and tells the players nothing of itself (dice %i)',
    (seed) => {
      const table = opened(seed)
      const view = () => table.query('table', {})
      const [{ test: written }] = rollsIn(new RollFinder(table.query('testWords', {})).marked(parseMarkdown(plan)))
      const [, dice] = /`([\d ]+)`/.exec(plan)
      expect(table.run('test.written', written, { roller: table.idOf(roller), dice }).summary).toContain(roller)
      table.reverse('undo')
      table.command('handout.show', { id: cues.find(({ folder }) => folder === 'Handouts').id, shown: true })

      table.run('encounter.start', { encounterId: onFloor.id })
      if (system !== 'gurps') for (const { id } of table.rows) table.run(`${system}.initiative`, { characterId: id })
      const { offers } = table.row(table.idOf(hero))
      if (offers.some(({ label }) => label === 'Interrupt')) press(table, offers, 'Interrupt')
      while (table.actor !== hero) press(table, view().turn, 'Next')
      const { procedure, params } = view().actor.find(({ label }) => label === 'Shoot')
      const form = table.form(procedure, params)
      expect([form.title, form.blocked, form.objections]).toEqual([`${hero} shoots`, null, []])
      expect([field(form, 'target').value, field(form, 'range').value]).toEqual([table.idOf(target), range])
      const { box } = campaignOf(records).ownRules[0].effects[0]
      expect(plan).toContain(`**${box}**`)
      const shot = press(table, view().actor, 'Shoot', { [`box.${box}`]: true })
      expect(JSON.stringify(shot.lines)).toContain(campaignOf(records).ownRules[0].id)
      table.finish()
      const window = projectTable(table.records, table.journal)
      expect(window.floor.tokens).toHaveLength(table.rows.length - 1)
      table.run('encounter.end')
      for (const { offers } of view().hosts) press(table, offers, offers[0].label)
      table.finish()

      readPlan(plan).scenes.forEach((_, index) =>
        table.command('session.mark-scene', { id: sessionId, index, isPlayed: true }),
      )
      press(table, table.query('dues', { sessionId }).offers, 'Pay out')
      table.run('session.close')
      expect(inOrder(table.records.sessions).map(({ state }) => state)).toEqual(['closed', 'closed', 'closed'])
      const told = JSON.stringify([window, projectForPlayers(table), projectCampaignCopy(table, null)])
      for (const secret of ['Try it', 'Start here', 'The truth', lurker]) expect(told).not.toContain(secret)
    },
  )
})
