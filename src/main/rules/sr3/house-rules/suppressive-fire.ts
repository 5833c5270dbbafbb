import { sum } from '@shared/numbers'
import { fireRounds, roundsLeft } from '../../campaign/ammunition'
import { modesOf } from '../combat/weapons'
import { houseRule, type Sr3Play } from '../kit'
import { GUIDE } from '../paper/guide-titles'
import type { Fighter } from '../slots'
import { ACTION_POINTS } from './action-points'
import { catchStanding } from './suppression/crossing'
import { changeZone, endZone, SUPPRESSION, zoneOf } from './suppression/zones'

const ID = 'layflat.suppressive-fire'

/** The lanes with only so many rounds in them: the fullest gives up one at a time, and the last of equals first. */
function thinned(lanes: readonly number[], rounds: number): number[] {
  const left = [...lanes]
  for (let extra = sum(left) - rounds; extra > 0; extra--) {
    const most = Math.max(...left)
    left[left.lastIndexOf(most)] = most - 1
  }
  return left.filter((each) => each > 0)
}

function keepFiring(play: Sr3Play, shooter: Fighter): void {
  const live = zoneOf(play, shooter)
  const { character } = shooter
  const lanes = live ? thinned(live.zone.lanes, roundsLeft(character, live.weapon)) : []
  const rounds = sum(lanes)
  if (!live || rounds === 0) return endZone(play, shooter)
  fireRounds(character, live.weapon, rounds)
  changeZone(live, { lanes, skillDiceUsed: 0, mayShift: true, caught: [] })
  play.log(`${character.name} keeps firing: ${rounds} more rounds, ${roundsLeft(character, live.weapon)} left.`, ID)
}

export const suppressiveFire = houseRule({
  id: ID,
  name: 'Suppressive fire',
  description:
    'A fully automatic weapon may spend the whole turn on suppressive fire. It fires its full rate in every pass, at an area that may change as each pass begins.',
  rulings: [
    'It goes on for as long as anyone else has AP and the ammunition lasts. A gun that holds less than its rate fires what it has.',
    'Hits resolve as in Heavy Fire’s suppression, whether or not that rule is on. With both on, this timing and cost apply.',
    'The skill dice are a fresh budget in each pass.',
  ],
  requires: [ACTION_POINTS],
  supersedes: [SUPPRESSION],
  overlay: () => ({
    adds: {
      guideLines: [
        () => ({
          title: GUIDE.shooting,
          label: 'Sustained fire',
          value: 'An automatic may spend the whole turn suppressing, at its full rate in each pass.',
        }),
      ],
    },
    overrides: {
      suppression: {
        cost: 'turn',
        duration: 'It fires again in every pass until the turn ends.',
        suits: (weapon) => modesOf(weapon).includes('FA'),
        fullRate: true,
        watcher: { pass: keepFiring, phase: catchStanding, turn: endZone },
      },
    },
  }),
})
