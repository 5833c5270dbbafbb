import type { Explained, Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { earned as earnedBy } from '../../campaign/ledger'
import { explain, plus, term } from '../../core/explain'
import type { GameCurrency } from '../../core/game'
import { asTerm, ruled } from '../../effects/ruled'
import type { Sr3, Sr3Character, Sr3Play } from '../kit'
import { POOL_NUMBERS, POOL_SHARE } from '../numbers/sheet'

function usualShare({ sheet }: Sr3Character): number {
  return sheet.metatype === 'human' ? 10 : 20
}

/** The part of the karma earned in this ledger that went to the Karma Pool, each stretch at the share of its time. */
function divertedToPool(character: Sr3Character, earned: number): Term {
  const { earlierKarma } = character.sheet
  const shares = [{ from: 0, every: null }, ...character.status.poolShares.filter(({ from }) => from < earned)]
  const points = shares.map(({ from, every }, index) => {
    const upTo = (karma: number): number => Math.floor((earlierKarma + karma) / (every ?? usualShare(character)))
    return upTo(shares[index + 1]?.from ?? earned) - upTo(from)
  })
  const last = shares.at(-1)
  const label =
    shares.length === 1
      ? `Every ${usualShare(character)}th point earned goes to the Karma Pool`
      : `To the Karma Pool, now one point in ${last?.every ?? usualShare(character)}`
  return { ...term(label, sum(points)), name: POOL_SHARE.name }
}

/** A changed share is written down as it first applies, so that no rule reaches back to what was earned before. */
function noteShare(play: Sr3Play, character: Sr3Character): void {
  const usual = usualShare(character)
  const { amount, ruleId } = asTerm('Share', ruled(play, POOL_SHARE, character, explain(term('Published', usual))))
  const [{ status }, every] = [character, amount === usual ? null : amount]
  if (every === (status.poolShares.at(-1)?.every ?? null)) return
  const from = earnedBy(play, character, 'karma')
  status.poolShares = [...status.poolShares.filter((each) => each.from < from), { from, every }]
  play.log(`From now on, one point in ${amount} goes to ${character.name}’s Karma Pool.`, ruleId)
}

export function karmaPool(play: Sr3Play, character: Sr3Character, earned: number): Explained {
  const points = explain(
    term('Starting point', 1),
    term('From earlier karma', Math.floor(character.sheet.earlierKarma / usualShare(character))),
    divertedToPool(character, earned),
  )
  return plus(ruled(play, POOL_NUMBERS.karmaPool, character, points), term('Burned', -character.status.karmaPoolBurned))
}

export const currencies: GameCurrency<Sr3>[] = [
  {
    id: 'karma',
    label: 'Karma',
    setAside(character, earned) {
      const diverted = divertedToPool(character, earned)
      return { ...diverted, amount: 0 - diverted.amount }
    },
    beforeAward: noteShare,
    followers: [{ label: 'Karma Pool', of: karmaPool }],
  },
  { id: 'nuyen', label: 'Nuyen' },
]
