import type { OddsBar } from '@shared/api/odds'
import { totalOfDice } from '../../core/dice'
import { eachCount, Outcomes, percent, totalChances, type Odds } from '../../core/odds'

export function oddsOf(bars: OddsBar[]): Odds {
  return {
    text: bars.map(({ label, chance }) => `${label} ${percent(chance)}`).join(' · '),
    chart: { title: 'Chance of each result', bars },
  }
}

/** The chance of each outcome that a total of `count` dice has. Null is a total that is rolled again. */
function outcomesOfTotal(count: number, outcomeOf: (total: number) => string | null): OddsBar[] {
  const outcomes = new Outcomes<string>([])
  let standing = 0
  eachCount(totalChances(count), (total, chance) => {
    const outcome = outcomeOf(total)
    if (outcome === null) return
    outcomes.add(outcome, chance)
    standing += chance
  })
  return outcomes.bars.map(({ label, chance }) => ({ label, chance: chance / standing }))
}

/** Plain dice, with the odds of what their total means. */
export function totalMeaning(
  count: number,
  outcomeOf: (total: number) => string | null,
): ReturnType<typeof totalOfDice> {
  return { ...totalOfDice(count), odds: () => oddsOf(outcomesOfTotal(count, outcomeOf)) }
}
