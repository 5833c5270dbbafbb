import { describe, expect, it } from 'vitest'
import { said, shown } from '../../../support/table'
import { gifted } from '../traits'
import { duel, objection } from './duel'

const VEST = { id: 'vest', name: 'Vest', dr: 4 }

function injury(amount, values, armour = []) {
  const { table, bo } = duel([], { bo: { armour } })
  return shown(table.form('gurps.wound', { characterId: bo }, { amount, ...values }), 'Injury')
}

describe('wounding', () => {
  it.each([
    ['pi-', 'torso', 2],
    ['cut', 'torso', 7],
    ['imp', 'torso', 10],
    ['pi++', 'left-arm', 5],
    ['cut', 'left-arm', 7],
    ['pi-', 'vitals', 15],
    ['beam', 'vitals', 10],
    ['cr', 'skull', 12],
    ['pi', 'eye', 20],
    ['tox', 'eye', 5],
    ['cr', 'neck', 7],
    ['cut', 'neck', 10],
    ['cor', 'face', 7],
  ])('makes 5 %s to the %s an injury of %i', (kind, location, hp) => expect(injury(5, { kind, location })).toBe(hp))

  it('takes off the DR that covers the location, after its divisor', () => {
    expect(injury(7, { kind: 'cut' }, [VEST])).toBe(4)
    expect(injury(7, { kind: 'pi', divisor: 3 }, [VEST])).toBe(6)
    expect(injury(5, { kind: 'pi', location: 'left-leg' }, [VEST])).toBe(5)
    expect(injury(5, { kind: 'pi' }, [{ ...VEST, worn: false }])).toBe(5)
    expect(injury(5, { kind: 'pi', divisor: 0.5 })).toBe(3)
    expect(injury(5, { kind: 'pi-' }, [VEST])).toBe(1)
  })

  it('lets blunt trauma through flexible armour alone', () => {
    const soft = { ...VEST, dr: 12, flexible: true }
    expect([injury(11, { kind: 'cr' }, [soft]), injury(11, { kind: 'pi' }, [soft])]).toEqual([2, 1])
    expect(injury(11, { kind: 'cr' }, [{ ...soft, flexible: false }])).toBe(0)
  })

  it('knocks back a yard for each full ST − 2 of crushing', () => {
    expect(said(duel([], { bo: { armour: [{ ...VEST, dr: 30 }] } }).hurt(21, { kind: 'cr' }))).toContain('2 yards')
  })
})

describe('shock', () => {
  it('is −1 a point, to −4, through the next turn and never on a defence', () => {
    const { table, ada, bo, hurt, pass, shotForm, figure } = duel()
    pass()
    hurt(3, {}, ada)
    hurt(2, {}, ada)
    pass()
    expect([shown(shotForm(), 'Attack'), figure(ada, 'Dodge')]).toEqual([10, 9])
    expect(shown(table.form('gurps.strike', { characterId: bo }), 'Attack')).toBe(12)
    pass(2)
    expect(shown(shotForm(), 'Attack')).toBe(14)
  })

  it.each([
    [gifted({ highPain: 1 }), {}, undefined],
    [gifted({ lowPain: 1 }), {}, 'Shock −6'],
    [{ combat: { male: true } }, { kind: 'cr', location: 'groin' }, 'Shock −6'],
    [{ attributes: { st: 25 } }, {}, 'Shock −1'],
  ])('from 3 HP on %o is as the rules say', (sheet, values, chip) => {
    const { bo, hurt, chips } = duel([], { bo: sheet })
    hurt(3, values)
    expect(chips(bo).find((label) => label.startsWith('Shock'))).toBe(chip)
  })
})

describe('knockdown', () => {
  it.each([
    [6, 'torso', null],
    [7, 'torso', 10],
    [1, 'face', 10],
    [7, 'vitals', 5],
    [7, 'skull', 0],
    [5, 'right-hand', 10],
  ])('after %i HP of 12 to the %s is rolled against %s', (amount, location, level) => {
    const { table, hurt } = duel()
    hurt(amount, { location })
    expect(table.step && shown(table.nextForm(), 'HT roll')).toBe(level)
  })

  it('stuns, fells and disarms on a failure, and knocks out on a failure by 5', () => {
    const after = (dice) => {
      const { table, bo, hurt } = duel()
      hurt(7)
      table.next({ dice })
      return table.status(bo)
    }
    expect(after(14)).toMatchObject({ stunned: true, posture: 'lying', disarmed: true, unconscious: false })
    expect(after(15).unconscious).toBe(true)
  })
})

describe('a limb', () => {
  it.each([
    [6, 'left-arm', 6, undefined],
    [13, 'left-arm', 7, 'fresh'],
    [14, 'left-arm', 7, 'destroyed'],
    [9, 'left-foot', 5, 'fresh'],
    [2, 'eye', 2, 'fresh'],
  ])('taking %i of 12 HP in the %s loses %i, and is %s', (amount, location, lost, state) => {
    const { table, bo, hurt } = duel()
    hurt(amount, { location })
    expect([table.status(bo).wounds[location], table.status(bo).crippled[location]]).toEqual([lost, state])
  })

  it('that fails its HT roll works again after its months', () => {
    const { table, bo, hurt } = duel()
    hurt(7, { location: 'left-leg' })
    table.next({ dice: 9 })
    table.run('gurps.crippling', { characterId: bo, location: 'left-leg' }, { dice: 14, months: 2 })
    table.run('encounter.end')
    table.run('calendar.set', {}, { date: '2060-01-01' })
    table.run('calendar.advance', {}, { days: 59 })
    expect(table.status(bo).crippled).toEqual({ 'left-leg': 'lasting' })
    table.run('calendar.advance', {}, { days: 1 })
    expect(table.status(bo).crippled).toEqual({})
  })

  it('that passes its HT roll works again at full HP', () => {
    const { table, bo, hurt } = duel()
    hurt(7, { location: 'left-leg' })
    table.next({ dice: 9 })
    table.run('gurps.crippling', { characterId: bo, location: 'left-leg' }, { dice: 10 })
    table.run('gurps.heal', { characterId: bo }, { amount: 6 })
    expect(table.status(bo).crippled).toEqual({ 'left-leg': 'temporary' })
    table.run('gurps.heal', { characterId: bo }, { amount: 6 })
    expect(table.status(bo)).toMatchObject({ crippled: {}, wounds: {} })
  })
})

describe('low HP', () => {
  it('halves Move and Dodge under a third, and again when FP is too', () => {
    const { table, bo, hurt, figure } = duel()
    const figures = () => [figure(bo, 'Move'), figure(bo, 'Dodge')]
    hurt(4)
    hurt(4)
    expect(figures()).toEqual([5, 8])
    hurt(1)
    expect(figures()).toEqual([3, 4])
    table.run('gurps.wound', { characterId: bo }, { amount: 7, kind: 'fp' })
    expect(figures()).toEqual([2, 2])
  })

  it('asks for HT as each turn starts, at −1 for each multiple below 0', () => {
    const { table, bo, pass } = duel()
    table.command('character.set-monitor', { id: bo, key: 'injury', filled: 24 })
    pass()
    expect(shown(table.nextForm(), 'HT roll')).toBe(9)
    expect(objection(table.form('gurps.strike', { characterId: bo }))).toContain('Stay conscious')
    table.next({ inert: true })
    pass(2)
    expect(table.next({ dice: 10 }).summary).toBe('Bo passes out')
  })

  it('asks for one death check at each multiple passed', () => {
    const { table, hurt } = duel()
    hurt(36)
    const titles = [10, 10].map((dice) => [table.nextForm().title, table.next({ dice })][0])
    expect([...titles, table.step]).toEqual(['Bo: death check', 'Bo: death check', 'gurps.knockdown'])
    table.next({ dice: 10 })
    hurt(1)
    expect(table.step).toBeNull()
  })

  it.each([
    [12, 'Mortally wounded'],
    [13, 'Dead'],
  ])('leaves someone who rolls %i for it %s', (dice, condition) => {
    const { table, bo, hurt } = duel()
    hurt(24)
    table.next({ dice })
    expect([table.row(bo).condition, table.step]).toEqual([condition, null])
  })

  it('kills at −5 × HP with no roll', () => {
    const { table, bo, hurt } = duel()
    hurt(72)
    expect([table.row(bo).condition, table.step]).toEqual(['Dead', null])
  })
})

describe('low FP', () => {
  it('costs HP below 0, asks for Will to act, and knocks out at −FP', () => {
    const { table, bo, hurt, pass } = duel()
    hurt(12, { kind: 'fp' })
    expect(table.status(bo)).toMatchObject({ fatigue: 12, wounds: { torso: 2 } })
    pass()
    expect(table.next({ dice: 10 }).summary).toBe('Bo keeps going')
    hurt(9, { kind: 'fp' })
    expect(table.status(bo)).toMatchObject({ fatigue: 20, wounds: { torso: 11 }, unconscious: true })
  })
})

describe('a quick opponent', () => {
  it('comes with the weapon, skill and armour asked for', () => {
    const { table, pass } = duel()
    table.run('encounter.add-extras', {}, { name: 'Thug', dx: 13, weapon: 'club', damage: '2d', skill: 15, dr: 3 })
    const characterId = table.idOf('Thug')
    pass()
    expect(shown(table.form('gurps.strike', { characterId }), 'Attack')).toBe(15)
    expect(shown(table.form('gurps.wound', { characterId }, { amount: 5, kind: 'pi' }), 'Injury')).toBe(2)
    expect(() => table.run('encounter.add-extras', {}, { damage: 'lots' })).toThrow('Damage must be written like')
  })
})
