import {
  bodyPlanSchema,
  keysOf,
  MAX_BODY_DICE,
  MAX_BODY_ROWS,
  REGIONS,
  type BodyPlan,
  type BodyRow,
  type Region,
} from '@shared/systems/gurps/body'
import { BODY_PLANS, HUMANOID, isPair } from '@shared/systems/gurps/body-plans'
import { Refusal } from '@shared/model/result'
import { asLabel, clamped, nodeOf, nodesOf, numberOf, textOf, tokenOf, type Node } from './values'

/** Other names for a kind of part, and last whatever ends in one, such as `hindleg`. */
const NAMES: [RegExp, Region][] = [
  [/^(chest|abdomen|body|thorax)$/, 'torso'],
  [/^(brain|head)$/, 'skull'],
  [/^(tentacle|pincer)s?$/, 'arm'],
  [/(feet|hoof|hooves|paws?)$/, 'foot'],
  [/^extremit/, 'hand'],
  ...keysOf(REGIONS).map((region): [RegExp, Region] => [
    new RegExp(`^((left|right|fore|hind|mid|front|rear)[_-]?)*${region}s?[_\\d-]*$`),
    region,
  ]),
]

/** The kind of part that one of GCS's ids stands for, if it is a known one. */
function regionNamed(id: unknown): Region | undefined {
  return NAMES.find(([pattern]) => pattern.test(tokenOf(id)))?.[1]
}

/** GCS armours the abdomen apart from the chest, as we do the groin. */
export function armourNamed(id: unknown): Region | undefined {
  return tokenOf(id) === 'abdomen' ? 'groin' : regionNamed(id)
}

/** Null for dice that are not six-sided, or that have something added. */
function diceIn(roll: unknown, usual: number): number | null {
  const [whole, count = '1'] = /^(\d+)?d6?$/i.exec(textOf(roll).replace(/\s/g, '')) ?? []
  return !textOf(roll) ? usual : whole && Number(count) >= 1 && Number(count) <= MAX_BODY_DICE ? Number(count) : null
}

/** Each location with the row that it becomes, a sub-table's after the location that has it. */
export function bodyRows(body: Node): { location: Node; row: BodyRow }[] {
  const found: { location: Node; row: BodyRow }[] = []
  const add = (table: Node, within: number | null): void => {
    for (const location of nodesOf(table.locations)) {
      if (found.length === MAX_BODY_ROWS) throw new Refusal(`its body has more than ${MAX_BODY_ROWS} locations`)
      const outer = within === null ? undefined : found[within]?.row
      const written = asLabel(textOf(location.table_name) || textOf(location.choice_name) || textOf(location.id))
      const own = regionNamed(location.id) ?? (outer ? undefined : regionNamed(written))
      const region = own ?? outer?.region ?? 'torso'
      const name = (outer && asLabel(textOf(location.choice_name))) || written || REGIONS[region]
      const armouredAs = own ? (armourNamed(location.id) ?? own) : (outer?.armouredAs ?? region)
      const inner = nodeOf(location.sub_table)
      const row = {
        ...{ name, region, within },
        armouredAs: armouredAs === region ? null : armouredAs,
        slots: clamped(numberOf(location.slots) ?? 0, 0, 99),
        penalty: clamped(numberOf(location.hit_penalty) ?? 0, -99, 99),
        dr: clamped((numberOf(location.dr_bonus) ?? 0) + (outer?.dr ?? 0), -9999, 9999),
        paired: !outer && isPair(region, name),
        dice: diceIn(inner.roll, 1) ?? 1,
      }
      add(inner, found.push({ location, row }) - 1)
    }
  }
  add(body, null)
  return found
}

/** A `.body` file, or the body in a sheet's settings. Null if it has no locations. */
export function readBodyPlan(body: Node, warn: (text: string) => void, name = 'Body'): BodyPlan | null {
  const found = bodyRows(body)
  if (found.length === 0) return null
  for (const { roll } of [body, ...found.map(({ location }) => nodeOf(location.sub_table))])
    if (diceIn(roll, 1) === null) warn(`Hit locations are rolled on six-sided dice here, and not on “${textOf(roll)}”.`)
  const rows = found.map(({ row }) => row)
  return bodyPlanSchema.parse({
    id: 'body',
    name: asLabel(textOf(body.name)) || name,
    dice: diceIn(body.roll, 3) ?? 3,
    rows,
  })
}

/** In any language. */
export function isHumanoid({ dice, rows }: BodyPlan): boolean {
  const shapeOf = (list: BodyRow[]): string =>
    list.map(({ region, slots, penalty, dr, within }) => [region, slots, penalty, dr, within]).join(';')
  return dice === HUMANOID.dice && shapeOf(rows) === shapeOf(HUMANOID.rows)
}

/** Old files only name their body. */
export function bodyPlanNamed(name: unknown): BodyPlan | undefined {
  const words = (text: string): string =>
    text
      .split(/[^a-z]+/)
      .sort()
      .join()
  return BODY_PLANS.find(({ id }) => words(id) === words(tokenOf(name)))
}
