import type { Game } from '../core/game'
import { prepareChase } from './sample-chase'
import { prepareFight } from './sample-fight'

export const sample: Game['sample'] = {
  name: 'The Salt Road Mail',
  books: ['daniverse'],
  write(script) {
    script.character('Odile Fenn', {
      player: 'Player 1',
      notes: 'Drives the mail truck, and has never lost a sack.',
      sheet: {
        attributes: { st: 10, dx: 13, iq: 11, ht: 11 },
        bought: { per: 1 },
        skills: [{ id: 'driving', name: 'Driving', points: 8 }],
      },
    })
    script.run(
      'pre-rolls.add',
      {},
      { rolls: '9 R/W, 12 B/R, 6 W/B, 14 R/B, 10 B/W, 8 W/R, 13 B/R, 11 R/B, 15 W/R, 7 B/W' },
    )
    script.run('session.open')
    script.editSession('title', 'Dust on the horizon')
    script.run('secret-check')
    script.run('ledger.award', {}, { points: 3, money: 200, reason: 'The mail got through' })
    script.editSession('notes', 'Odile made the run to Brine Wells with riders on the ridge the whole way.')
    script.run('session.close')
    prepareFight(script)
    prepareChase(script)
  },
}
