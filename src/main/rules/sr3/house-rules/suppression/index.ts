import { houseRule } from '../../kit'
import { FIRE, FIRE_FIGURES } from '../../numbers/house-rules'
import { GUIDE } from '../../paper/guide-titles'
import { changeZone, endZone, SUPPRESSION, zoneOf } from './zones'

export const suppression = houseRule({
  id: SUPPRESSION,
  name: 'Suppression',
  description:
    'A firearm may fill adjoining one-metre lanes with rounds. Each lane that someone crosses rolls its rounds, plus any skill and pool dice, at TN 4 with cover and the shooter’s injuries. Every two successes land a round. Whoever is wounded loses the rest of their phase.',
  rulings: [
    'Laying it is a Complex Action, with no more rounds than the gun fires in a phase.',
    'It lasts until the shooter’s next phase, or the end of the next pass if that comes first.',
    'Skill dice are one budget for the whole zone. Pool dice on a lane cannot outnumber its skill dice.',
    'The rounds from one lane land as one burst. The test’s successes oppose the resistance roll, and never stage the damage up.',
    'A wounded target still pays for the actions that they declared.',
  ],
  overlay: () => ({
    adds: {
      guideLines: [
        (_, n) => ({
          title: GUIDE.shooting,
          label: 'Suppression',
          value: `Fill one-metre lanes with rounds. A crossed lane rolls its rounds at TN ${n.plain(FIRE_FIGURES.suppression)}; every 2 successes land one.${n.changed(FIRE.roundsThatHit)}`,
        }),
      ],
    },
    overrides: {
      suppression: {
        cost: 'complex',
        duration: 'It lasts until the shooter’s next phase, or the end of the next pass.',
        suits: () => true,
        fullRate: false,
        watcher: {
          phase: endZone,
          passEnd(play, shooter) {
            const live = zoneOf(play, shooter)
            if (live?.zone.passesEnded === 0) changeZone(live, { passesEnded: 1 })
            else endZone(play, shooter)
          },
        },
      },
    },
  }),
})
