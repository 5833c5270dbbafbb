import { LOCATIONS, type Location } from '@shared/systems/gurps/body'
import { Refusal } from '@shared/result'
import { totalOfDice, type DiceTest } from '../../core/dice'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form-rolls'
import type { GurpsPlay } from '../kit'
import type { Attack } from './attack'
import { nameOf, tableRow, type TableRow } from './body'

const LOWER_BODY: TableRow[] = ['right-leg', 'left-leg', 'foot', 'groin']

function rowName(row: TableRow): string {
  return row === 'hand' || row === 'foot' ? row : nameOf(row)
}

export function askRandomLocation(
  play: GurpsPlay,
  form: Form,
  attack: Attack,
  key: string,
  label: string,
): Roll<Location> {
  const dice = totalOfDice(3)
  const rowOf = (total: number): TableRow => play.rules.randomLocation(total, attack.roll.margin)
  const isOffTable = (total: number): boolean => attack.upperBody && LOWER_BODY.includes(rowOf(total))
  const test: DiceTest<ReturnType<typeof dice.roll>> = {
    ...dice,
    summary: attack.upperBody ? '3d6, upper body only' : dice.summary,
    roll(d6) {
      let rolled
      do rolled = dice.roll(d6)
      while (isOffTable(rolled.total))
      return rolled
    },
    read(typed) {
      const rolled = dice.read(typed)
      if (isOffTable(rolled.total))
        throw new Refusal(`${rolled.total} is the ${rowName(rowOf(rolled.total))}. Roll again.`)
      return rolled
    },
    describe: (rolled) => ({ ...dice.describe(rolled), outcome: `${rolled.total}: ${rowName(rowOf(rolled.total))}` }),
  }
  const roll = form.roll(key, label, test)
  return () => {
    const { total } = roll()
    const row = rowOf(total)
    if (row !== tableRow(total))
      play.log(
        `${total} is the ${rowName(row)}, not the ${rowName(tableRow(total))}.`,
        play.ruleBehind('randomLocation'),
      )
    if (row !== 'hand' && row !== 'foot') return row
    const side = play.d6()
    const location = `${side <= 3 ? 'right' : 'left'}-${row}` as const
    play.log(`${LOCATIONS[location]}: a ${side} on one die, where 1 to 3 is the right.`)
    return location
  }
}
