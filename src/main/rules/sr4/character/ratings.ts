import type { Explained } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr4/attributes'
import { IMPLANT_KINDS } from '@shared/systems/sr4/items'
import type { Sheet } from '@shared/systems/sr4/sheet'
import { explain, term } from '../../core/explain'
import { perSheet } from '../../core/per-sheet'
import { ruled } from '../../effects/ruled'
import { naturalRange } from '../creation/limits'
import type { Sr4Character, Sr4Play } from '../kit'
import { ATTRIBUTE, TOTALS } from '../numbers/sheet'
import { standInFor } from '../rigging/vehicle'

/** Essence costs are decimals, whose sums would otherwise come out as 1.2799999. */
export function tidy(value: number): number {
  return Math.round(value * 1000) / 1000
}

/** Of cyberware and bioware, the kind that costs less counts half. */
function publishedEssence({ essence, implants }: Sheet): Explained {
  const kinds = Object.entries(IMPLANT_KINDS)
    .map(([kind, label]) => {
      const own = implants.filter((each) => each.kind === kind)
      return { label, own, cost: sum(own.map((each) => each.essence)) }
    })
    .sort((a, b) => b.cost - a.cost)
  const { value, steps } = explain(
    term('Natural Essence', essence),
    ...kinds.flatMap(({ own }) => own.map((each) => term(each.name, -each.essence))),
    ...kinds.slice(1).map(({ label, cost }) => term(`${label} counts half, as the lesser`, tidy(cost / 2))),
  )
  return { value: tidy(value), steps }
}

export function essenceOf(play: Sr4Play, character: Sr4Character): Explained {
  const { sheet } = character
  const essence = ruled(
    play,
    TOTALS.essence,
    character,
    perSheet(sheet, 'essence', () => publishedEssence(sheet)),
  )
  return { ...essence, value: tidy(essence.value) }
}

/** Each point of Essence lost, or part of one, takes a point of Magic or Resonance. */
export function essenceLost(play: Sr4Play, character: Sr4Character): number {
  return Math.ceil(tidy(character.sheet.essence - essenceOf(play, character).value))
}

export function powerPoints(play: Sr4Play, character: Sr4Character): Explained {
  const paid = character.sheet.powers.filter(({ points }) => points > 0).map(({ name, points }) => term(name, points))
  return ruled(play, TOTALS.powerPoints, character, explain(...paid))
}

export function augmentedMaximum(play: Sr4Play, character: Sr4Character, key: Attribute): number {
  return Math.floor(naturalRange(play, character, key)[1] * 1.5)
}

/** An attribute with what effects and lost Essence do to it. Encumbrance is left to the pools. */
export function augmented(play: Sr4Play, character: Sr4Character, key: Attribute): Explained {
  const { vehicle } = character.sheet
  const own = vehicle
    ? standInFor(play, character, vehicle, key)
    : key === 'edg' && character.status.grunts
      ? term('Professional Rating', character.status.grunts.rating)
      : term(ATTRIBUTES[key], character.sheet.attributes[key])
  const natural = own.amount
  const fades = natural > 0 && (key === 'mag' || key === 'res')
  const published = explain(own, fades && term('Essence lost', -Math.min(natural, essenceLost(play, character))))
  return ruled(play, ATTRIBUTE[key], character, published, {
    values: () => ({ natural, ceiling: augmentedMaximum(play, character, key) }),
  })
}

export function ratingOf(play: Sr4Play, character: Sr4Character, key: Attribute): number {
  return augmented(play, character, key).value
}
