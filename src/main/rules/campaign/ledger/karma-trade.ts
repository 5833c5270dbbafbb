import type { Explained } from '@shared/model/explanation'
import type { Character } from '@shared/model/records'
import { sum } from '@shared/numbers'
import { formatNumber, plural } from '@shared/text'
import { becomes, explain, plus, term } from '../../core/explain'
import { labelled, named } from '../../core/form'
import type { GameTypes, Play, SlotsOf } from '../../core/game'
import type { HouseRule } from '../../core/house-rule'
import { kitFor } from '../../core/kit'
import { noState } from '../../core/procedure'
import { step, type CommonProcedure } from '../kit'
import { balance, post } from '.'
import { NO_PARTY } from '../party'

const ID = 'layflat.karma-trade'

interface Terms {
  price: number
  cap: number
  net: boolean
}

/** Points that count against the session's cap once `karma` more is bought (positive) or sold (negative). */
function pointsTraded(play: Play, character: Character, karma: number, net: boolean): Explained {
  const trades = Object.values(play.readOnly('ledger')).filter(
    (each) => each.characterId === character.id && each.kind === 'trade' && each.currency === 'karma',
  )
  const earlier = trades
    .filter(({ sessionId, followsId }) => !followsId && sessionId === (play.session?.id ?? null))
    .map(({ id }) => sum(trades.filter((each) => (each.followsId ?? each.id) === id).map(({ amount }) => amount)))
  const counted = (amount: number): number => (net ? amount : Math.abs(amount))
  const traded = explain(
    term('Earlier this session', sum(earlier.map(counted))),
    term('This trade', counted(karma), ID),
  )
  return becomes(traded, Math.abs(traded.value), 'Net sales count as well', ID)
}

function trade({ price, cap, net }: Terms): CommonProcedure {
  const ask = step({
    id: 'karma.trade',
    state: noState,
    ask(play, form) {
      form.heading('Trade karma', 'Trade')
      const character = form.choice('character', 'Character', named(play.party), { none: NO_PARTY })
      const buying = form.choice('direction', 'Direction', labelled({ buy: 'Buy karma', sell: 'Sell karma' })) === 'buy'
      const points = form.number('points', 'Points', {
        min: 1,
        max: 999,
        hint: `${formatNumber(price)}¥ each`,
        ruleId: ID,
      })
      const karma = buying ? points : -points

      const traded = form.show('Points traded', pointsTraded(play, character, karma, net))
      const karmaLeft = form.show('Karma', plus(balance(play, character, 'karma'), term('This trade', karma, ID)))
      const nuyenLeft = form.show(
        'Nuyen',
        plus(balance(play, character, 'nuyen'), term('This trade', -karma * price, ID)),
      )
      if (!play.session) play.raiseObjection('Karma is traded during a session, and none is open.', ID)
      if (traded > cap) {
        play.raiseObjection(
          `${character.name} may trade ${plural(cap, 'point')} a session, and this would make ${traded}.`,
          ID,
        )
      }
      if (buying && nuyenLeft < 0) play.raiseObjection(`${character.name} is ${formatNumber(-nuyenLeft)}¥ short.`, ID)
      if (!buying && karmaLeft < 0) play.raiseObjection(`${character.name} is ${-karmaLeft} karma short.`, ID)

      return () => {
        const reason = `${buying ? 'Bought' : 'Sold'} ${points} karma`
        post(play, character, { currency: 'karma', amount: karma, kind: 'trade', reason })
        post(play, character, { currency: 'nuyen', amount: -karma * price, kind: 'trade', reason })
        play.say(`${character.name} ${reason.toLowerCase()} for ${formatNumber(points * price)}¥`)
      }
    },
  })
  return { steps: [ask], offers: { ledger: () => ({ label: 'Trade karma', key: 't' }) } }
}

const rule = kitFor<GameTypes>().houseRule({
  id: ID,
  name: 'Trading karma',
  description: 'A runner may buy karma with nuyen, or sell it for nuyen, a few points each session.',
  rulings: [
    'The cap is per character, and counts points bought and points sold together.',
    'Traded karma is not earned karma: it never feeds the Karma Pool or a career total.',
  ],
  settings: {
    price: { kind: 'number', label: 'Nuyen per point', initial: 5000, min: 0, max: 1_000_000 },
    cap: { kind: 'number', label: 'Points per session', initial: 3, min: 0, max: 999 },
    net: { kind: 'toggle', label: 'Cap the net of buying and selling', initial: false },
  },
  overlay: (terms) => ({ adds: { procedures: [trade(terms)] } }),
})

/** For any game whose currencies are `karma` and `nuyen`. It touches only the slots that all games have. */
export function karmaTrade<G extends GameTypes>(): HouseRule<SlotsOf<G>> {
  return rule as unknown as HouseRule<SlotsOf<G>>
}
