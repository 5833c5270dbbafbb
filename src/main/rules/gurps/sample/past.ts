import { act, buy, inTurn } from '../../campaign/sample/moves'
import type { PastEvening } from '../../campaign/sample/story'
import type { Script } from '../../core/script'

const [ODILE, BRAM, WREN] = ['Odile Fenn', 'Bram Okoro', 'Wren Halloway']

/** Each is a roll of the action's later steps, such as a defence, the damage and a roll to stay standing. */
const rolls = (...totals: number[]): { dice: string }[] => totals.map((total) => ({ dice: String(total) }))

function fightAtTheTower(script: Script): void {
  script.run('encounter.start', {}, { name: 'Thieves by lamplight' })
  script.run('encounter.add-extras', {}, { name: 'Sack thief', count: 2, weapon: 'knife' })
  inTurn(script, ODILE, 'gurps.shoot', { target: 'Sack thief 1', dice: '5 5 4' })
  inTurn(script, BRAM, 'gurps.shoot', { target: 'Sack thief 1', range: 15, dice: '3 3 2' }, ...rolls(13, 9, 15))
  inTurn(script, 'Sack thief 2', 'gurps.strike', { target: WREN, dice: '8' }, ...rolls(13, 5))
  inTurn(script, WREN, 'gurps.shoot', { target: 'Sack thief 2', range: 2, dice: '3 2 2' }, ...rolls(12, 5))
  act(script, 'Sack thief 2', 'encounter.remove')
  script.run('encounter.end')
}

export const dust: PastEvening = {
  title: 'Dust on the horizon',
  play(script) {
    const odile = script.idOf(ODILE)
    script.run('dues.fee', {}, { amount: 600, reason: 'Wages for the outward run' })
    script.run('secret-check')
    script.run('gurps.check', { characterId: odile, ability: 'skill:Driving' }, { difficulty: '-4', dice: '5 4 3' })
    act(script, WREN, 'gurps.assist', { ability: 'skill:Mechanic', helpers: [odile], dice: '3 2 4' })
    act(script, BRAM, 'gurps.spend', { use: 'guidance', detail: 'An old water tower overlooks the road' })
    fightAtTheTower(script)
    act(script, WREN, 'gurps.first-aid', { medic: odile, dice: '3 2 1', healing: '4' })
    act(script, WREN, 'gurps.reaction', { dice: '5 4 4' })
    script.run('dues.pay')
    script.run('ledger.award', {}, { points: 3, reason: 'The mail got through' })
    script.run('calendar.advance', {}, { days: 4 })
  },
  recap:
    'The truck cracked an axle on the salt pan, and Wren mended it by lamplight while Bram watched from a water tower. Two thieves came for the sacks. Bram dropped one from the ladder; the other cut Wren, and learned what she keeps in her apron.\n\nRiders kept to the ridge all the way to Brine Wells, where the postmaster stood the crew a dinner.',
  gmNotes: 'The thieves passed over the strongbox and went for the letters. Nobody has wondered why.',
}

function fightInTheOffice(script: Script): void {
  script.run('encounter.start', {}, { name: 'The sorting room' })
  script.run('encounter.add-extras', {}, { name: 'Masked rider', skill: 12 })
  script.run('encounter.add-extras', {}, { name: 'Big Anselm', st: 13, weapon: 'club' })
  inTurn(script, 'Masked rider', 'gurps.shoot', { target: ODILE, dice: '8' }, ...rolls(12, 7, 9))
  inTurn(
    script,
    BRAM,
    'gurps.shoot',
    { target: 'Masked rider', location: 'right-arm', dice: '2 3 4' },
    ...rolls(14, 10, 15),
  )
  inTurn(script, 'Big Anselm', 'gurps.strike', { target: BRAM, dice: '9' }, ...rolls(7))
  inTurn(
    script,
    ODILE,
    'gurps.shoot',
    { target: 'Big Anselm', range: 3, location: 'left-leg', dice: '3 2 2' },
    ...rolls(13, 9, 12),
  )
  script.run('encounter.end')
}

/** The evening ends here, so that the next begins at speed. */
function startChase(script: Script): void {
  const outrider = script.character('Raider outrider', {
    notes: 'Rides ahead of the gang on a stripped-down dirt bike, and marks what is worth stopping.',
    gmNotes: 'Wants the strongbox, not a body. Breaks off if the truck gets 6 lengths clear.',
    sheet: {
      attributes: { st: 10, dx: 12, iq: 10, ht: 11 },
      skills: [
        { id: 'driving', name: 'Driving', points: 4 },
        { id: 'area', name: 'Area Knowledge', base: 'iq', difficulty: 'easy', points: 4 },
        { id: 'guns', name: 'Guns (Pistol)', difficulty: 'easy', points: 1 },
      ],
      weapons: [{ id: 'revolver', name: 'Rusty revolver', magazine: 6 }],
    },
  })
  const driver = script.idOf('Odile Fenn')
  script.switchOn('daniverse.chases')
  script.run(
    'gurps.chase.start',
    {},
    { name: 'The run across the salt flats', who: [driver, outrider], front: driver, leadUnit: 'lengths', speed: 25 },
  )
}

export const deadLetters: PastEvening = {
  title: 'Dead letters',
  play(script) {
    script.run('dues.fee', {}, { amount: 450, reason: 'The postmaster’s reward' })
    fightInTheOffice(script)
    act(script, ODILE, 'gurps.first-aid', { medic: script.idOf(WREN), dice: '5 3 2', healing: '5' })
    script.run('dues.pay')
    script.run('ledger.award', {}, { points: 2, reason: 'Saved the sorting room' })
    act(script, ODILE, 'gurps.improve', { subject: 'gambling' })
    act(script, BRAM, 'gurps.improve', { subject: 'tracking' })
    buy(script, WREN, 'Field glasses')
    act(script, ODILE, 'gurps.reload')
    script.run('calendar.advance', {}, { days: 6 })
    startChase(script)
  },
  recap:
    'Somebody broke into the post office at Brine Wells, and it was not for the stamps. A masked rider shot Odile across the sorting table; Bram ruined his gun arm, and Odile, bleeding and annoyed, took a leg from under Big Anselm.\n\nSix days later they set out for home. Ten miles on, there was a motorbike in the mirror.',
  gmNotes: 'They were after the pigeonhole marked F. Odile had already emptied it.',
}
