import { REVEAL_KEY } from '@shared/api/views'
import { act, buy, inTurn, rename, roll, rollInitiative } from '../../campaign/sample/moves'
import type { PastEvening } from '../../campaign/sample/story'
import type { Script } from '../../core/script'

/** Each is a roll of the action's later steps, such as a defence and a soak. */
const hits = (...counts: number[]): { dice: string }[] => counts.map((count) => ({ dice: `=${count}` }))

function fightOnTheStairs(script: Script): void {
  script.run('encounter.start', {}, { name: 'The seed vault stairs' })
  script.run('encounter.add-extras', {}, { name: 'Repo man', count: 2, melee: 'club' })
  rollInitiative(script, { Gannet: '4', 'Repo man 2': '4', Pallet: '3', Wick: '1', Dewey: '0', 'Repo man 1': '0' })
  inTurn(
    script,
    'Gannet',
    'sr4.shoot',
    { target: 'Repo man 1', mode: 'short', range: 12, dice: '6 5 5 4 4 3 2 2 1 1' },
    ...hits(1, 3),
  )
  inTurn(script, 'Repo man 2', 'sr4.strike', { target: 'Wick', dice: '=4' }, ...hits(1, 2))
  inTurn(script, 'Pallet', 'sr4.strike', { target: 'Repo man 2', dice: '=2' }, ...hits(3))
  inTurn(script, 'Wick', 'sr4.cast', { target: 'Repo man 2', force: 5, dice: '=5' }, ...hits(0, 2))
  act(script, 'Repo man 1', 'encounter.remove')
  script.run('encounter.end')
}

export const lastAppleTree: PastEvening = {
  title: 'The last apple tree',
  play(script) {
    script.run('dues.fee', {}, { amount: 24_000, reason: 'Lifted the cuttings' })
    script.run('secret-check', {}, { threshold: 2 })
    roll(script, 'Pallet', 'Hardware', 2, '6 5 5 3 2 2')
    fightOnTheStairs(script)
    script.run('dues.pay')
    script.run('ledger.award', {}, { karma: 5, reason: 'Got them out alive' })
    buy(script, 'Gannet', 'Flying eye', { haggled: -10 })
    rename(script, 'Flying eye', 'Sparrow')
    script.run('calendar.advance', {}, { days: 6 })
  },
  recap:
    'A retired botanist hired the crew to lift six apple cuttings from a bankrupt seed vault before the creditors did. Two repo men were waiting on the stairs. One clubbed Wick and is still asleep; the other met Gannet and thought better of his career.\n\nThe cuttings are out, but they will not keep without real soil.',
  gmNotes: 'The botanist owns the creditors. She wanted the cuttings stolen so that the insurer pays.',
}

function fightInTheMarket(script: Script): void {
  script.run('encounter.start', {}, { name: 'Level three, by the dumplings' })
  script.run('encounter.add-extras', {}, { name: 'Bailiff', count: 2 })
  script.run('encounter.add-extras', {}, { name: 'Tail', skill: 4, hidden: true })
  rollInitiative(script, {
    Tail: '6',
    Gannet: '2',
    Pallet: '4',
    'Bailiff 2': '3',
    Dewey: '1',
    Wick: '0',
    'Bailiff 1': '0',
  })
  inTurn(script, 'Tail', 'sr4.shoot', { target: 'Dewey', dice: '=3', [REVEAL_KEY]: true }, ...hits(1, 3))
  inTurn(script, 'Gannet', 'sr4.shoot', { target: 'Tail', mode: 'short', dice: '=5' }, ...hits(1, 1))
  inTurn(script, 'Pallet', 'sr4.strike', { target: 'Bailiff 1', dice: '=6' }, ...hits(1, 2))
  inTurn(script, 'Bailiff 2', 'sr4.shoot', { target: 'Pallet', dice: '=2' }, ...hits(1, 7))
  act(script, 'Bailiff 2', 'encounter.remove')
  act(script, 'Tail', 'sr4.stabilise', { medic: script.idOf('Gannet'), dice: '=3' })
  script.run('encounter.end')
}

export const nightMarket: PastEvening = {
  title: 'Forty kilos of dirt',
  play(script) {
    script.run('dues.fee', {}, { amount: 16_000, reason: 'Delivered the soil' })
    roll(script, 'Wick', 'Negotiation', 3, '6 6 5 5 4 3 2 1')
    fightInTheMarket(script)
    act(script, 'Dewey', 'sr4.first-aid', { dice: '=4' })
    script.run('dues.pay')
    script.run('ledger.award', {}, { karma: 4, reason: 'Did not spill any' })
    act(script, 'Dewey', 'sr4.improve', { purchase: 'skill', skill: 'pistols' })
    act(
      script,
      'Wick',
      'sr4.summon',
      { kind: 'man', force: 3, name: 'Lamplighter', dice: '=4', against: '=1' },
      ...hits(3),
    )
    act(script, 'Wick', 'sr4.bind', { dice: '=4', against: '=2' }, ...hits(4))
    act(script, 'Gannet', 'sr4.reload')
    script.run('calendar.advance', {}, { days: 12 })
  },
  recap:
    'Real soil is sold by the spoon, and the crew needed two sacks. They had just shaken on it when a man who had followed them all evening shot Dewey through the cardigan. Pallet folded one bailiff over a bollard; the other shot him, saw how little it mattered, and left. Gannet nearly killed the gunman, and then stayed to make sure that she had not.\n\nOn the way home a street lamp agreed to come with Wick.',
  gmNotes: 'The tail reported to the Adjuster, who now has all four faces.',
}
