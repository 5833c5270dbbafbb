import type { Term } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { REGIONS, type Location, type Region } from '@shared/systems/gurps/body'
import { rowsIn, type HitTable, type Part, type TableRow } from '@shared/systems/gurps/body-parts'
import { totalOfDice, type DiceTest } from '../../core/dice'
import { explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { eachCount, totalChances } from '../../core/odds'
import { asTerm, ruled } from '../../effects/ruled'
import { totalMeaning } from '../dice/outcome-odds'
import { bodyOf } from '../injury/body'
import type { GurpsPlay } from '../kit'
import { AIM } from '../numbers/combat'
import type { Attack } from './attack'

/** What decides where a hit may land. */
export type Scatter = Pick<Attack, 'targetId' | 'upperBody'> & { roll: { margin: number } }

/** The parts that a total gives, and the table to go on to. */
type Landing = Pick<TableRow, 'parts' | 'inner'> & { name: string; region: Region }

const LOWER_BODY: Region[] = ['leg', 'foot', 'groin', 'tail']
const GROIN_TOTAL = 11

export function groinMargin(play: GurpsPlay): Term {
  return asTerm(AIM.groin.label, ruled(play, AIM.groin, null, explain(term('Any', AIM.groin.min))))
}

/** A total that a table leaves out gives the `whole` that it divides up. */
function landingOn({ rows }: HitTable, total: number, whole: Part[]): Landing {
  const found = rows.find(({ from, to }) => from <= total && total <= to)
  const { name, region } = found?.row ?? (whole[0] as Part)
  return { name, region, parts: found?.parts ?? whole, inner: found?.inner ?? null }
}

function readTable(
  play: GurpsPlay,
  { targetId, upperBody, roll }: Scatter,
): {
  table: HitTable
  listed(total: number): Landing
  landing(total: number): Landing
  isRolledAgain(total: number): boolean
} {
  const { table, main } = bodyOf(play.character(targetId))
  const listed = (total: number): Landing => landingOn(table, total, [main])
  const landing = (total: number): Landing =>
    total === GROIN_TOTAL && listed(total).region === 'groin' && roll.margin < groinMargin(play).amount
      ? landingOn(table, 0, [main])
      : listed(total)
  const isLow = (total: number): boolean => LOWER_BODY.includes(landing(total).region)
  const totals = Array.from({ length: table.dice * 5 + 1 }, (_, index) => table.dice + index)
  const leavesOut = upperBody && !totals.every(isLow)
  return { table, listed, landing, isRolledAgain: (total) => leavesOut && isLow(total) }
}

export function randomLocationChances(play: GurpsPlay, attack: Scatter): Map<Location, number> {
  const { table, landing, isRolledAgain } = readTable(play, attack)
  const chances = new Map<Location, number>()
  const share = ({ parts, inner }: Landing, chance: number): void => {
    if (inner)
      eachCount(totalChances(inner.dice), (total, each) => share(landingOn(inner, total, parts), chance * each))
    else for (const { id } of parts) chances.set(id, (chances.get(id) ?? 0) + chance / parts.length)
  }
  let standing = 1
  eachCount(totalChances(table.dice), (total, chance) => {
    if (isRolledAgain(total)) standing -= chance
    else share(landing(total), chance)
  })
  return new Map([...chances].map(([id, chance]) => [id, chance / standing]))
}

/** As in “Leg”, whichever side it is on. */
function sideless({ name, region }: Landing): string {
  return new RegExp(`^(right|left) ${region}$`, 'i').test(name) ? REGIONS[region] : name
}

export function askRandomLocation(
  play: GurpsPlay,
  form: Form,
  attack: Scatter,
  key: string,
  label: string,
): Roll<Location> {
  const { parts, main } = bodyOf(play.character(attack.targetId))
  if (parts.length === 1) return () => main.id
  const { table, listed, landing, isRolledAgain } = readTable(play, attack)
  const nameAt = (total: number): string => landing(total).name.toLowerCase()
  const dice = totalMeaning(table.dice, (total) => (isRolledAgain(total) ? null : sideless(landing(total))))
  const test: DiceTest<ReturnType<typeof dice.roll>> = {
    ...dice,
    summary: attack.upperBody ? `${table.dice}d6, upper body only` : dice.summary,
    roll(d6) {
      let rolled
      do rolled = dice.roll(d6)
      while (isRolledAgain(rolled.total))
      return rolled
    },
    read(typed) {
      const rolled = dice.read(typed)
      if (isRolledAgain(rolled.total)) throw new Refusal(`${rolled.total} is the ${nameAt(rolled.total)}. Roll again.`)
      return rolled
    },
    describe: (rolled) => ({ ...dice.describe(rolled), outcome: `${rolled.total}: ${nameAt(rolled.total)}` }),
  }
  const roll = form.roll(key, label, test)
  const innerDice = rowsIn(table).find(({ inner }) => inner)?.inner?.dice
  const rollWithin = innerDice && form.roll(`${key}.within`, `${label}, within the part`, totalOfDice(innerDice))

  /** The form has a field for the first sub-table. Any other is rolled here. */
  function descend(from: Landing, isFirst: boolean): Landing {
    const { inner } = from
    if (!inner) return from
    const { total } =
      rollWithin && isFirst && inner.dice === innerDice ? rollWithin() : totalOfDice(inner.dice).roll(play.d6)
    const found = landingOn(inner, total, from.parts)
    play.log(`${total} on the table for the ${from.name.toLowerCase()}: ${found.name.toLowerCase()}.`)
    return descend(found, false)
  }

  return () => {
    const { total } = roll()
    if (landing(total).region !== listed(total).region)
      play.log(
        `${total} is the ${nameAt(total)}, not the ${listed(total).name.toLowerCase()}.`,
        groinMargin(play).ruleId,
      )
    const [right = main, left] = descend(landing(total), true).parts
    if (!left) return right.id
    const side = play.d6()
    const { id, name } = side <= 3 ? right : left
    play.log(`${name}: a ${side} on one die, where 1 to 3 is the right.`)
    return id
  }
}
