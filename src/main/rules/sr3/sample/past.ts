import { REVEAL_KEY } from '@shared/api/views'
import { act, buy, inTurn, rename, roll, rollInitiative } from '../../campaign/sample/moves'
import type { PastEvening } from '../../campaign/sample/story'
import type { Script } from '../../core/script'

const CREW_INITIATIVE = { Marrow: '6 5 4 3 2 1', 'Tin Lark': '5 4 3 2 1', Heron: '4 2 1 1', Tariff: '4 2 1 1 1' }

function fightInTheLoft(script: Script): void {
  script.run('encounter.start', {}, { name: 'The net loft' })
  script.run('encounter.add-extras', {}, { name: 'Lookout', ballistic: 2, weapon: 'light-pistol' })
  script.run('encounter.add-extras', {}, { name: 'Gaff', body: 5, ballistic: 2 })
  rollInitiative(script, { Lookout: '4 2 1', Gaff: '4 3 1', ...CREW_INITIATIVE })
  act(script, 'Marrow', 'sr3.interrupt')
  const shot = { target: 'Lookout', range: 12, dice: '5 4 3 2 2 1' }
  act(script, 'Marrow', 'sr3.shoot', shot, { pool: 2, dice: '4 1' }, { dice: '5 3 2' }, { dice: '=0' })
  inTurn(script, 'Gaff', 'sr3.shoot', { target: 'Tin Lark', dice: '=2' }, {}, { dice: '=1' }, { dice: '=3' })
  const lullaby = { target: 'Gaff', level: 'S', dice: '5 5 4 3 2 1' }
  inTurn(script, 'Heron', 'sr3.cast', lullaby, { dice: '=1' }, { dice: '=4' })
  act(script, 'Lookout', 'encounter.remove')
  script.run('encounter.end')
}

export const pierNine: PastEvening = {
  title: 'A quiet word on Pier Nine',
  play(script) {
    script.run('dues.fee', {}, { amount: 32_000, reason: 'Found the missing courier' })
    roll(script, 'Tin Lark', 'Negotiation', 4, '5 5 4 3 2 1')
    roll(script, 'Tariff', 'Open Locks', 5, '4 3 2 2')
    fightInTheLoft(script)
    act(script, 'Tin Lark', 'sr3.first-aid', { dice: '=2' })
    script.run('dues.pay')
    script.run('ledger.award', {}, { karma: 4, reason: 'Brought him home alive' })
    script.run('karma.trade', {}, { character: script.idOf('Tin Lark'), points: 1 })
    script.run('calendar.advance', {}, { days: 9 })
  },
  recap:
    'Auntie Brine wanted her courier back, and a bribed crane driver pointed to the net loft on Pier Nine. Tariff was still at the lock when the lookout opened the door, drew first and came off worse. His friend Gaff put a bullet through Tin Lark’s good coat before Heron sang him to sleep.\n\nThe courier is alive and very sorry. His case went into the cold store across the water.',
  gmNotes: 'The courier sold the route himself. Nobody asked why he was not tied up.',
}

function fightOnTheFerry(script: Script): void {
  script.run('encounter.start', {}, { name: 'Boarders at midstream' })
  script.run('encounter.add-extras', {}, { name: 'Boarder', count: 2, weapon: 'club' })
  script.run('encounter.add-extras', {}, { name: 'Marksman', skill: 5, weapon: 'assault-rifle', hidden: true })
  rollInitiative(script, { 'Boarder 1': '4 2 1', 'Boarder 2': '4 2 1', Marksman: '5 4 1', ...CREW_INITIATIVE })
  inTurn(
    script,
    'Marksman',
    'sr3.shoot',
    { target: 'Marrow', shots: 1, range: 40, dice: '=4', [REVEAL_KEY]: true },
    {},
    { dice: '=3' },
    { dice: '=4' },
  )
  inTurn(script, 'Marrow', 'sr3.shoot', { target: 'Boarder 1', dice: '5 5 4 4 2 1' }, { pool: 0 }, { dice: '=0' })
  const cinder = { spell: 'cinder', target: 'Marksman', level: 'M', dice: '=4' }
  inTurn(script, 'Heron', 'sr3.cast', cinder, { pool: 0 }, { dice: '=2' }, { dice: '=0' }, { dice: '=4' })
  inTurn(
    script,
    'Tin Lark',
    'sr3.shoot',
    { target: 'Boarder 2', dice: '=3' },
    { pool: 0 },
    { dice: '=1' },
    { dice: '=2' },
  )
  act(script, 'Boarder 2', 'encounter.remove')
  script.run('encounter.end')
}

export const nightFerry: PastEvening = {
  title: 'The night ferry',
  play(script) {
    script.run('dues.fee', {}, { amount: 48_000, reason: 'Took the courier over the river' })
    fightOnTheFerry(script)
    act(script, 'Marrow', 'sr3.first-aid', { dice: '=2' })
    script.run('dues.pay')
    script.run('ledger.award', {}, { karma: 5, reason: 'Held the ferry' })
    act(script, 'Tin Lark', 'sr3.improve', { skill: 'pistols' })
    buy(script, 'Tariff', 'Flying eye', { haggled: -10 })
    rename(script, 'Flying eye', 'Gull')
    const elemental = { kind: 'water-elemental', name: 'Undertow', dice: '5 5 4 2' }
    act(script, 'Heron', 'sr3.conjure', elemental, { dice: '=4' })
    script.run('calendar.advance', {}, { days: 21 })
  },
  recap:
    'The courier had to leave town, and Heron still has a key to the ferry. At midstream two boarders came over the rail, and a rifle on the bridge found Marrow. She dropped the first boarder anyway, Heron set the marksman alight, and Tin Lark persuaded the other to swim.\n\nThey all carried passes for the cold store. While Marrow mended, Tariff bought a drone and Heron had a long talk with the river.',
  gmNotes: 'Ms Calloway sent the boarders, and meant them to lose. She wants the crew to have those passes.',
}
