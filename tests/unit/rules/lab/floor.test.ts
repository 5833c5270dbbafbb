import { describe, expect, test } from 'vitest'
import { Fight, scratchBench, startingRecords } from '@rules/lab/fight'
import { journalledBench } from '@rules/lab/replay'
import { skirmish } from '../../../support/skirmish'
import { layFloor, line } from '../../support/floor'

const ACROSS = [line('wall', 20, -1, 20, 20), line('door', 20, 20, 20, 22), line('wall', 20, 22, 20, 101)]

/** The party at x = 10 and the guards at x = 30. */
function facingOff(system, walls, { isArmed = true, leftOff = '' } = {}) {
  const { table, encounterId, rules } = skirmish(system)
  const cast = Object.values(table.records.characters).filter(({ name }) => name !== leftOff)
  const places = cast.map(({ id, kind }, index) => [id, [kind === 'pc' ? 10 : 30, 10 + 2 * (index % 4)]])
  layFloor(table, Object.fromEntries(places), walls, encounterId)
  const records = structuredClone(table.records)
  for (const { sheet } of isArmed ? [] : Object.values(records.characters))
    Object.assign(sheet, system === 'gurps' ? { rangedWeapons: [] } : { weapons: [] })
  const trial = { encounterId, rules, seed: 1, distance: 7 }
  return (benchOf = scratchBench) => {
    const [bench, told] = [benchOf(startingRecords(records, trial)), []]
    const ending = new Fight(bench, trial, 1, ({ summary }) => told.push(summary)).play()
    return { ending, told, floor: bench.records.encounters[encounterId].floor }
  }
}

const isMove = (summary) => / (walks|runs|moves) \d/.test(summary)
const fired = ({ fighters }) => fighters.filter(({ rounds }) => rounds > 0).map(({ name }) => name)

describe.each(['sr3', 'sr4', 'gurps'])('%s on a floor plan', (system) => {
  test('those who can see a foe shoot from where they stand', () => {
    const { ending, told } = facingOff(system, [])()
    expect(fired(ending).length).toBeGreaterThan(3)
    expect(told.filter(isMove)).toEqual([])
  })

  test('they go round by a door before anyone fires, just as through the journal', () => {
    const play = facingOff(system, ACROSS)
    const { ending, told, floor } = play()
    expect(ending.winner).not.toBe('nobody')
    expect(Object.values(floor.doors)).toEqual([true])
    expect(told.slice(0, told.indexOf('A door opens')).filter((each) => /shoots|fires/.test(each))).toEqual([])
    expect(play(journalledBench)).toEqual({ ending, told, floor })
  })

  test('with no guns they close and strike', () => {
    const { ending, told } = facingOff(system, ACROSS, { isArmed: false })()
    expect(told.some(isMove)).toBe(true)
    expect(ending.fighters.some(({ wounds }) => wounds > 0)).toBe(true)
  })

  test('a wall with no door keeps them apart, but not one who has no token', () => {
    const sealed = [line('wall', 20, -1, 20, 101)]
    const { ending } = facingOff(system, sealed)()
    expect([ending.winner, fired(ending)]).toEqual(['nobody', []])
    expect(fired(facingOff(system, sealed, { leftOff: 'Runner 1' })().ending).length).toBeGreaterThan(0)
  })
})
