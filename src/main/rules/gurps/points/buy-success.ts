import { sum } from '@shared/numbers'
import { plural } from '@shared/text'
import type { Outcome } from '../dice/success-roll'
import type { RollChange } from '../kit'

/** Each step up from a critical failure, and its price. */
const STEPS = [
  { id: 'failure', name: 'plain failure', price: 2, success: false, critical: false },
  { id: 'success', name: 'success', price: 1, success: true, critical: false },
  { id: 'critical', name: 'critical success', price: 2, success: true, critical: true },
]

/** From 0 for a critical failure to 3 for a critical success. */
export function rankOf({ success, critical }: Outcome): number {
  if (success) return critical ? 3 : 2
  return critical ? 0 : 1
}

export const buySuccess: RollChange = (play, form, { roller, label, action, result }) => {
  const { purse } = play.rules
  if (!purse.maySpend(roller)) return []
  const ahead = STEPS.slice(rankOf(result))
  return ahead.map(({ id, name, success, critical }, index) => {
    const cost = sum(ahead.slice(0, index + 1).map(({ price }) => price)) * (action ? purse.inAction.priceTimes : 1)
    const purchase = { character: roller, what: `Bought a ${name}`, occasion: label, cost }
    const margin = success ? (result.success ? result.margin : 0) : -1
    const barred = action && critical && !purse.inAction.criticals
    return {
      id,
      label: `Buy a ${name} (${plural(cost, 'point')})`,
      disabled: barred ? 'Not in a fight' : purse.shortfall(play, form, purchase),
      outcome: { bought: { ...result, success, critical, margin, bought: true } },
      ask: (key) => purse.askPayment(play, form, key, purchase),
    }
  })
}
