import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { sampleCampaign } from '@rules/engine/sample'
import { field, said, shown, TestTable } from '../../../support/table'
import { panel, place, skill, world } from './support'

const RULE = 'daniverse.chases'
const PISTOL = { id: 'pistol', name: 'Pistol' }

/** Everyone's chase skill is 12. The first is in front, and the others start `behind`. */
function chase({ names = ['Hare', 'Hound'], behind = [3], seed = 1, ...values } = {}) {
  const table = new TestTable('gurps', [RULE], seed)
  const sheet = { skills: [skill('Driving', 14), skill('Tactics', 10), skill('Guns (Pistol)', 12)], weapons: [PISTOL] }
  const ids = names.map((name) => table.npc(name, sheet))
  const gaps = Object.fromEntries(behind.map((gap, index) => [`behind.${ids[index + 1]}`, gap]))
  table.run('gurps.chase.start', {}, { who: ids, randomEvents: false, ...gaps, ...values })
  return { table, ids }
}

/** Each roll is a total, or the values of that runner's form. Returns the entry that settles the turn. */
function playTurn(table, rolls, values = {}) {
  const begun = table.run('gurps.chase.turn', {}, values)
  return rolls.map((roll) => table.next(typeof roll === 'number' ? { dice: roll } : roll)).at(-1) ?? begun
}

function lanes(table) {
  return panel(table, RULE).widget.data.lanes.map(({ name, behind }) => `${name} ${behind}`)
}

function attacks(table) {
  return panel(table, RULE)
    .offers.filter(({ procedure }) => procedure === 'gurps.chase.attack')
    .map(({ label, hint }) => `${label}: ${hint}`)
}

describe('the chase skill', () => {
  it('averages the control and tactical skills, rounding down', () => {
    const { table, ids } = chase()
    table.command('character.edit', { id: ids[0], path: ['sheet', 'skills', 0, 'bonus'], value: 5, label: 'Bonus' })
    table.run('gurps.chase.turn')
    expect(shown(table.nextForm(), 'Chase skill')).toBe(12)
    expect(shown(table.nextForm({ modifier: -3 }), 'Chase skill')).toBe(9)
  })

  it('may use an untrained default', () => {
    const { table } = chase()
    table.run('gurps.chase.turn')
    // Riding at DX − 5, with Tactics 10.
    expect(shown(table.nextForm({ control: 'skill:Riding' }), 'Chase skill')).toBe(7)
  })
})

describe('risk', () => {
  it('at skill 12, risk −2 and a roll of 10, gives control margin 0 and contest margin 4', () => {
    const { table } = chase()
    const entry = playTurn(table, [{ risk: -2, dice: 10 }])
    expect(shown(entry, 'Chase skill')).toBe(10)
    expect(entry.summary).toContain('control success by 0')
    expect(shown(entry, 'Contest margin')).toBe(4)
  })

  it('is traded one for one with two checks', () => {
    const { table } = chase({ twoChecks: true })
    const entry = playTurn(table, [{ risk: -2, dice: 10, contest: 10 }])
    expect([shown(entry, 'Control'), shown(entry, 'Contest'), shown(entry, 'Contest margin')]).toEqual([10, 14, 4])
  })

  it('goes to half the skill either way, unless it is a stunt', () => {
    const { table } = chase()
    table.run('gurps.chase.turn')
    const objects = (values) => table.nextForm(values).objections.length > 0
    expect([-6, 6, -7, 7].map((risk) => objects({ risk }))).toEqual([false, false, true, true])
    expect(objects({ risk: -7, stunt: 'Jumps the canal' })).toBe(false)
  })
})

describe('the contest for Lead', () => {
  it.each([
    ['a win by 4', 8, 12, 3],
    ['a win by 5', 7, 12, 4],
    ['a win by 9', 5, 14, 4],
    ['a win by 10', 5, 15, 5],
    ['a narrow win with a critical', 4, 5, 5],
    ['a tie of criticals', 4, 4, 3],
    ['a loss by 5', 12, 7, 2],
  ])('after %s', (_, hare, hound, gap) => {
    const { table } = chase()
    playTurn(table, [hare, hound])
    expect(lanes(table)).toEqual(['Hare 0', `Hound ${gap}`])
  })

  it('counts an unopposed runner as winning by 10, with no roll', () => {
    const { table, ids } = chase()
    const entry = playTurn(table, [], { yielding: [ids[0]] })
    expect(shown(entry, 'Margin of victory')).toBe(10)
    expect([lanes(table), table.step]).toEqual([['Hare 0', 'Hound 1'], null])
  })

  it('expects no contest from someone who is out of action', () => {
    const { table, ids } = chase()
    table.run('gurps.wound', { characterId: ids[1] }, { amount: 60, kind: 'hp' })
    table.finish()
    playTurn(table, [])
    expect(lanes(table)).toEqual(['Hare 0', 'Hound 5'])
  })

  it('changes nothing when neither tries', () => {
    const { table, ids } = chase()
    playTurn(table, [], { yielding: ids })
    expect(lanes(table)).toEqual(['Hare 0', 'Hound 3'])
  })

  it('lets a pursuer draw level and no further', () => {
    const { table } = chase({ behind: [1] })
    playTurn(table, [12, 4])
    expect(lanes(table)).toEqual(['Hare 0', 'Hound 0'])
  })

  it('lets a racer pass, and measures the field from the new leader', () => {
    const { table } = chase({ kind: 'race', names: ['A', 'B', 'C'], behind: [1, 2] })
    playTurn(table, [12, 4, 12])
    expect(lanes(table)).toEqual(['B 0', 'A 1', 'C 3'])
  })

  it('tells the players the Lead and no margins', () => {
    const { table } = chase()
    expect(playTurn(table, [7, 12]).sharedSummary).toBe('Chase, turn 1: Hare leads Hound by 4')
  })
})

describe('the contest for Position', () => {
  const dogfight = (values) => chase({ kind: 'dogfight', behind: [0], ...values })

  it('earns one attack by 5, and the loser answers at no better than 0', () => {
    const { table } = dogfight()
    playTurn(table, [6, 11])
    expect(attacks(table)).toEqual(['Hare attacks Hound: In position +6', 'Hound attacks Hare: Answering +0'])
    expect(lanes(table)).toEqual(['Hare 0', 'Hound 0'])
  })

  it('earns two by 10, and the loser answers at their margin', () => {
    const { table } = dogfight()
    playTurn(table, [5, 15])
    expect(attacks(table)).toEqual(['Hare attacks Hound: In position +7, 2 left', 'Hound attacks Hare: Answering −3'])
  })

  it('keeps the loser’s bonus for rear-facing weapons', () => {
    const { table, ids } = dogfight()
    table.run('gurps.chase.change', {}, { [`rear.${ids[1]}`]: true })
    playTurn(table, [6, 11])
    expect(attacks(table)).toContain('Hound attacks Hare: Answering +1')
  })

  it('offers only a wild swing for less than 5, and the next turn takes it away', () => {
    const { table } = dogfight()
    playTurn(table, [8, 12])
    expect(attacks(table)).toEqual(['Hare attacks Hound: Wild swing −5'])
    playTurn(table, [10, 10])
    expect(attacks(table)).toEqual([])
  })

  it('settles each pair of rivals once', () => {
    const { table, ids } = dogfight({ names: ['A', 'B', 'C', 'D'], behind: [0, 0, 0] })
    const rivals = { [`rival.${ids[2]}`]: ids[3], [`rival.${ids[3]}`]: ids[2] }
    playTurn(table, [10, 11, 12, 10], rivals)
    expect(attacks(table)).toEqual(['A attacks B: Wild swing −5', 'D attacks C: Wild swing −5'])
  })

  it('hands an earned shot to the combat rules with its bonus, and gives it back if cancelled', () => {
    const { table } = dogfight()
    playTurn(table, [6, 11])
    const { flowId } = table.run('gurps.chase.attack', { index: 0 })
    expect(table.step).toBe('gurps.shoot')
    expect(field(table.nextForm(), 'dice').summary).toBe('3d6 against 18')
    expect(attacks(table)).toHaveLength(1)
    table.command('flow.cancel', { flowId })
    expect(attacks(table)).toHaveLength(2)
  })

  it('never turns the shot on someone else in a fight that the target is not in', () => {
    const { table, ids } = dogfight()
    playTurn(table, [6, 11])
    table.fight(ids[0], table.npc('Bystander'))
    expect(() => table.run('gurps.chase.attack', { index: 0 })).toThrow('Hound is not in the fight')
  })

  it('allows a ram only at Lead 0, against the control skill', () => {
    const { table, ids } = dogfight({ behind: [1] })
    playTurn(table, [6, 11])
    expect(table.form('gurps.chase.attack', { index: 0 }, { with: 'vehicle' }).objections).toHaveLength(1)
    table.run('gurps.chase.change', {}, { [`behind.${ids[1]}`]: 0 })
    const entry = table.run('gurps.chase.attack', { index: 0 }, { with: 'vehicle', dice: 12 })
    expect(shown(entry, 'Ram: Driving')).toBe(20)
    expect(table.nextForm().title).toBe('Hound is losing control')
  })

  it('lets the GM change the number of attacks', () => {
    const { table } = dogfight()
    playTurn(table, [6, 11])
    table.run('gurps.chase.allow-attack', {}, { count: 3 })
    expect(attacks(table)).toContain('Hare attacks Hound: Allowed by the GM +6, 3 left')
  })
})

describe('random events', () => {
  it('happen on a 5 or 6, to both when they are within 2, at 1d − 1d', () => {
    const { table } = chase({ behind: [2], randomEvents: true })
    table.run('gurps.chase.turn', {}, { event1: 4 })
    expect(table.step).toBe('gurps.chase.manoeuvre')
    table.reverse('undo')
    table.run('gurps.chase.turn', {}, { event1: 5 })
    table.next({ what: 'Dust', plus: 2, minus: 5 })
    expect([7, 7].map((dice) => shown(table.next({ dice }), 'Chase skill'))).toEqual([9, 9])
  })

  it('are rolled separately when they are further apart', () => {
    const { table } = chase({ randomEvents: true })
    table.run('gurps.chase.turn', {}, { event1: 1, event2: 6 })
    table.next({ how: 'set', amount: 2 })
    expect([9, 9].map((dice) => shown(table.next({ dice }), 'Chase skill'))).toEqual([12, 14])
  })
})

describe('a failed check', () => {
  it('calls for a Control Roll even from the winner', () => {
    const { table } = chase()
    playTurn(table, [{ risk: -6, dice: 7 }, 12])
    expect(lanes(table)).toEqual(['Hare 0', 'Hound 5'])
    expect(shown(table.next({ dice: 14 }), 'Control Roll: Driving')).toBe(14)
    expect(table.step).toBeNull()
  })

  it('may hurt the runner', () => {
    const { table, ids } = chase()
    playTurn(table, [13, 12])
    table.next({ dice: 15 })
    table.next({ hurt: true })
    table.next({ amount: 3, kind: 'hp' })
    expect(table.status(ids[0]).wounds).toEqual({ torso: 3 })
  })

  it.each([
    [{ cost: 'ground', lead: 2 }, ['Hare 0', 'Hound 1']],
    [{ cost: 'ground', lead: 9 }, ['Hare 0', 'Hound 0']],
    [{ cost: 'none' }, ['Hare 0', 'Hound 3']],
    [{ cost: 'out' }, ['Hound 0']],
  ])('costs what the GM decides: %o', (mishap, expected) => {
    const { table } = chase()
    playTurn(table, [13, 12])
    table.next({ dice: 15 })
    table.next(mishap)
    expect(lanes(table)).toEqual(expected)
  })
})

describe('the tracker', () => {
  it('shows on the Table too, with the time and distance', () => {
    const { table } = chase({ speed: 20 })
    playTurn(table, [10, 10])
    expect(said(panel(table, RULE, 'table'))).toContain('So far: 30 seconds, 600 yards')
  })

  it('has the players roll last, knowing what to beat', () => {
    const { table, ids } = chase()
    table.command('character.edit', { id: ids[0], path: ['kind'], value: 'pc', label: 'Kind' })
    playTurn(table, [9])
    expect(table.nextForm().title).toBe('Hare goes for Lead')
    expect(said(table.nextForm())).toContain('Hound +3')
  })

  it('settles the turn again when a point buys a re-roll', () => {
    const { table, ids } = chase()
    table.command('rule.switch', { ruleId: 'daniverse.point-spending', on: true })
    table.command('character.edit', { id: ids[0], path: ['kind'], value: 'pc', label: 'Kind' })
    playTurn(table, [10, 15])
    expect([lanes(table), table.step]).toEqual([['Hare 0', 'Hound 2'], 'gurps.chase.control'])
    table.retake({ 'dice.spend': 're-roll', 'dice+': 5 })
    expect([lanes(table), table.step]).toEqual([['Hare 0', 'Hound 4'], null])
    expect(table.balances(ids[0])['Character points']).toBe(-1)
  })

  it('stays off the Table during a fight, until it is under way', () => {
    const { table, ids } = chase()
    table.fight(...ids)
    expect(panel(table, RULE, 'table')).toBeUndefined()
    playTurn(table, [10, 10])
    expect(panel(table, RULE, 'table').title).toBe('Chase')
  })

  it('needs two, and plays one turn at a time', () => {
    const { table, ids } = chase()
    expect(() => table.run('gurps.chase.change', {}, { who: [ids[0]] })).toThrow('at least two')
    table.run('gurps.chase.turn')
    expect(() => table.run('gurps.chase.turn')).toThrow('not finished')
  })

  it.each([0, 1, 2])('carries on when runner %i is deleted in the middle of a turn', (index) => {
    const { table, ids } = chase({ names: ['A', 'B', 'C'], behind: [1, 2] })
    playTurn(table, [6, 11, 12], { stakes: 'position' })
    playTurn(table, [10], { stakes: 'lead' })
    table.command('character.delete', { id: ids[index] })
    expect(lanes(table)).toHaveLength(2)
    table.finish()
    expect(world(table).chase.turnsPlayed).toBe(2)
    expect(world(table).chase.runners.map(({ id }) => id)).not.toContain(ids[index])
  })

  it('can be ended with nobody left', () => {
    const { table, ids } = chase()
    table.run('gurps.chase.turn')
    for (const id of ids) table.command('character.delete', { id })
    expect(panel(table, RULE).offers[0].disabled).toBeTruthy()
    table.run('gurps.chase.end')
    expect([panel(table, RULE), table.step]).toEqual([undefined, null])
  })

  it('can end in a fight', () => {
    const { table, ids } = chase()
    table.run('gurps.chase.end', {}, { fight: true })
    expect(table.encounter.combatants.map(({ id }) => id)).toEqual(ids)
  })

  it('is gone with the rule off', () => {
    const { table } = chase()
    table.command('rule.switch', { ruleId: RULE, on: false })
    expect(JSON.stringify(place(table))).not.toContain('gurps.chase')
  })

  it('is ready to play in the sample', () => {
    const { chase } = sampleCampaign('gurps', '2060-03-14T20:00:00.000Z').records.campaign.campaign.world
    expect([chase.turnsPlayed, chase.runners.map(({ behind }) => behind)]).toEqual([0, [0, 3]])
  })

  it('keeps someone in front whatever the dice do, and undoes to the start', () => {
    const kinds = fc.constantFrom('chase', 'race', 'dogfight')
    fc.assert(
      fc.property(fc.nat(), kinds, (seed, kind) => {
        const { table } = chase({ kind, seed, names: ['A', 'B', 'C'], behind: [1, 4], randomEvents: true })
        const [start, entries] = [table.records, table.journal.length]
        for (let turn = 0; turn < 4 && world(table).chase.runners.length > 1; turn++) {
          table.run('gurps.chase.turn')
          table.finish()
          expect(world(table).chase.runners[0]?.behind ?? 0).toBe(0)
        }
        for (let left = table.journal.length - entries; left > 0; left--) table.reverse('undo')
        expect(table.records).toEqual(start)
      }),
      { seed: 4, numRuns: 20 },
    )
  })
})

describe('a chase among the other rules', () => {
  it('makes every check an action scene from its first turn until it ends', () => {
    const { table, ids } = chase()
    const inAction = () => field(table.form('gurps.check', { characterId: ids[0] }), 'action').value
    expect(inAction()).toBe(false)
    playTurn(table, [10, 10])
    expect(inAction()).toBe(true)
    table.run('gurps.chase.end')
    expect(inAction()).toBe(false)
  })

  it('takes a fight’s extra, who outlasts the fight', () => {
    const table = new TestTable('gurps', [RULE])
    const hero = table.pc('Hero')
    table.fight()
    table.run('encounter.add-extras', {}, { name: 'Thief' })
    const thief = table.idOf('Thief')
    table.run('gurps.chase.start', {}, { who: [hero, thief], front: thief })
    table.run('encounter.end')
    expect(lanes(table)).toEqual(['Thief 0', 'Hero 3'])
  })
})
