// A shotgun's spread on a floor plan.
import { bearing, pointAt } from '@shared/floor/grid'
import type { Point } from '@shared/model/floor-plans'
import { showArea } from '../../campaign/floor/areas'
import { named, type Form } from '../../core/form'
import { isDead } from '../character/wounds'
import type { Sr3Character, Sr3Play } from '../kit'
import { lineTo, type Line } from './sight'

export function spreadAt(metres: number, choke: number | null): number {
  return choke ? Math.floor(metres / choke) : 0
}

/** A metre wide at first, and a metre wider for each full `choke`, until no Power is left. */
function cone({ from, to }: Line, choke: number, power: number, reach: number): Point[] {
  const way = bearing(from, to)
  const steps = Array.from({ length: Math.min(power, Math.ceil(reach / choke)) }, (_, step) => step)
  const edge = (turn: number): Point[] =>
    steps.flatMap((step) =>
      [step, step + 1].map((end) =>
        pointAt(pointAt(from, way, Math.min(reach, end * choke)), way + turn, (step + 1) / 2),
      ),
    )
  return [...edge(-90), ...edge(90).reverse()]
}

interface Blast {
  shooter: Sr3Character
  target: Sr3Character
  line: Line
  choke: number
  power: number
  reach: number
}

/** Draws the spread, and asks who else is in it. */
export function askSpread(
  play: Sr3Play,
  form: Form,
  { shooter, target, line, choke, power, reach }: Blast,
): { character: Sr3Character; line: Line }[] {
  if (line.metres === 0 || power < 1) return []
  const shape = { corners: cone(line, choke, power, reach), source: line.from }
  const inside = showArea(play, form, shape, ({ distance }) => `Power ${power - spreadAt(distance, choke)}`).filter(
    ({ character }) => character.id !== target.id && !isDead(play, character) && !character.status.aboard,
  )
  if (inside.length === 0) return []
  form.measured(
    'spread',
    inside.filter(({ isShielded }) => !isShielded).map(({ character }) => character.id),
  )
  return form
    .many('spread', 'Also in the spread', named(inside.map(({ character }) => character)))
    .flatMap((character) => {
      const own = lineTo(play, shooter, character)
      return own ? { character, line: own } : []
    })
}
