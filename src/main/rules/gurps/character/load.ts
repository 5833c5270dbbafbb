import type { Explained } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { undrafted } from '../../core/copy'
import { atLeast, explain, term } from '../../core/explain'
import { asTerm, ruled } from '../../effects/ruled'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { DERIVED } from '../numbers/sheet'
import { scoreTerm } from './scores'

/** Past this, Basic Lift is more than any load. */
const MOST_TENS = 10

/** The heaviest load of each level, in multiples of Basic Lift. */
export const ENCUMBRANCES = [
  { name: 'No', lifts: 1 },
  { name: 'Light', lifts: 2 },
  { name: 'Medium', lifts: 3 },
  { name: 'Heavy', lifts: 6 },
  { name: 'Extra-heavy', lifts: 10 },
]

export function liftingSt(play: GurpsPlay, character: GurpsCharacter): Explained {
  return atLeast(ruled(play, DERIVED.liftingSt, character, explain(scoreTerm(play, character, 'st'))), 0)
}

function rounded(pounds: number): number {
  return pounds < 10 ? pounds : Math.round(pounds)
}

/** The figures for ST 10 to 19 repeat, ten times larger each time. */
function logarithmicLift(st: number): number {
  if (st === 0) return 0
  const tens = Math.min(MOST_TENS, Math.max(0, Math.floor(st / 10) - 1))
  const exact = 2 * 10 ** ((st < 20 ? st : 10 + (st % 10)) / 10)
  return (st <= 6 ? Math.round(exact * 10) / 10 : Math.round(exact)) * 10 ** tens
}

export function basicLift(play: GurpsPlay, character: GurpsCharacter): Explained {
  const st = liftingSt(play, character)
  const name = `${st.steps.length > 1 ? 'Lifting ' : ''}ST ${st.value}`
  const [label, amount] =
    character.sheet.combat.progression === 'own-strength'
      ? [`${name}, at ten times for each 10 ST`, logarithmicLift(st.value)]
      : [`${name} squared ÷ 5`, rounded(st.value ** 2 / 5)]
  return ruled(play, DERIVED.basicLift, character, explain({ ...asTerm(label, st), amount }))
}

function pounds(items: { weight: number; quantity?: number }[]): number {
  return Math.round(sum(items.map(({ weight, quantity = 1 }) => weight * quantity)) * 100) / 100
}

export function load(play: GurpsPlay, character: GurpsCharacter): Explained {
  const sheet = undrafted(character.sheet)
  const carried = explain(
    term('Gear', pounds(sheet.gear.filter(({ state }) => state !== 'stored'))),
    term('Weapons', pounds([...sheet.weapons, ...sheet.meleeWeapons])),
    term('Armour worn', pounds(sheet.armour.filter(({ worn }) => worn))),
    term('Other load', sheet.combat.load),
  )
  return ruled(play, DERIVED.load, character, carried)
}

export function encumbrance(play: GurpsPlay, character: GurpsCharacter): { level: number; label: string } {
  const [lift, carried] = [basicLift(play, character).value, load(play, character).value]
  const published = ENCUMBRANCES.slice(0, -1).filter(({ lifts }) => carried > lifts * lift).length
  const level = ruled(play, DERIVED.encumbrance, character, explain(term('For the load', published))).value
  return { level, label: `${ENCUMBRANCES[level]?.name} encumbrance` }
}
