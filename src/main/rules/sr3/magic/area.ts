// One roll, read against each target of an area spell.
import { distance } from '@shared/floor/grid'
import { canSee } from '@shared/floor/walls'
import type { Explained } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import { Refusal } from '@shared/model/result'
import type { Spell } from '@shared/systems/sr3/magic'
import { ATTRIBUTES } from '@shared/systems/sr3/sheet'
import { SPOT } from '../../campaign/floor/areas'
import { foundBy, groundOf, tokenOf } from '../../campaign/floor/ground'
import { atLeast, explain, term, withoutFloor } from '../../core/explain'
import { named, type Form } from '../../core/form'
import { ruled } from '../../effects/ruled'
import { attribute, isVehicle, magicTerm } from '../character/attributes'
import { isDead } from '../character/wounds'
import { leastOf, type Reading } from '../dice/reading'
import { MIN_TN } from '../dice/success-test'
import type { Successes } from '../dice/successes'
import { lineTo, objectToWall } from '../floor/sight'
import type { Sr3Character, Sr3Play } from '../kit'
import { MODIFIERS } from '../numbers/combat'
import { figure } from '../numbers/figure'
import { SORCERY } from '../spirits/numbers'
import { canReach, type SpellAim } from './aim'
import { isDamaging, resistedWith, type Struck } from './spell-effect'
import { spellValues } from './spell-values'

export interface Area {
  others: Sr3Character[]
  /** Sorcery dice that go into the radius. */
  withheld: number
}

interface Casting {
  caster: Sr3Character
  spell: Spell
  aim: SpellAim
  others: Sr3Character[]
}

/** Draws the area, and returns the ids of those of the `others` whom it takes in. Null if it has no place on a floor plan. */
function measureArea(
  play: Sr3Play,
  form: Form,
  { caster, spell, aim: { target, spot }, others: near }: Casting,
  radius: number,
): string[] | null {
  const [ground, from, aimedAt] = [
    groundOf(play),
    tokenOf(play, caster)?.at,
    target && foundBy(play, caster, target)?.at,
  ]
  const at = spot ?? aimedAt
  if (!ground || !from || !at) return null
  form.drawings.push({ kind: 'circle', at, radius, tone: 'warn' })
  if (spot && !canSee(ground.obstacles, from, spot)) objectToWall(play, caster, 'that spot')
  // Walls stop the elements as they spread. Any other spell goes by what the caster sees.
  const isReached = (each: Sr3Character, place: Point): boolean =>
    spell.kind === 'elemental' ? canSee(ground.obstacles, at, place) : !lineTo(play, caster, each)?.isBlocked
  if (spot && target && aimedAt && distance('square', spot, aimedAt) > radius)
    form.reject(SPOT, `${target.name} is more than ${radius} m from there. Choose another spot or target.`)
  return near.flatMap((each) => {
    const place = foundBy(play, caster, each)?.at
    if (!place || distance('square', at, place) > radius) return []
    const isCaught = isReached(each, place)
    form.drawings.push({
      kind: 'mark',
      at: place,
      label: isCaught ? 'Caught' : 'Behind a wall',
      tone: isCaught ? 'bad' : 'good',
    })
    return isCaught ? each.id : []
  })
}

/** Only an elemental spell reaches those out of sight, or a vehicle that it is not aimed at. */
export function askArea(play: Sr3Play, form: Form, caster: Sr3Character, spell: Spell, aim: SpellAim): Area {
  const { target } = aim
  if (!spell.area) return { others: [], withheld: 0 }
  const isReached = (each: Sr3Character): boolean =>
    spell.kind === 'elemental' || (!isVehicle(each) && play.combatant(each.id)?.state.cover !== 'hidden')
  const near = play.present.filter(
    (each) => each.id !== target?.id && canReach(caster, spell, each) && !isDead(play, each) && isReached(each),
  )
  const hint = 'A die for each metre more, and two for each less'
  const wider = form.more(() => form.number('radius', 'Metres added to the radius', { min: -30, max: 30, hint }))
  const published = explain(magicTerm(play, caster), term('Dice withheld', wider))
  const radius = ruled(play, SORCERY.radius, caster, atLeast(published, 0), { values: spellValues(spell) })
  if (radius.steps.length > 1) form.show('Radius in metres', radius)
  const caught = measureArea(play, form, { caster, spell, aim, others: near }, radius.value)
  if (caught) form.measured('area', caught)
  const others = near.length > 0 ? form.many('area', `Also within ${radius.value} m, friend or foe`, named(near)) : []
  return { others, withheld: wider < 0 ? -2 * wider : wider }
}

/** Shows each further target's number, and returns what reads the roll against them. `tn` is the first target's. */
export function askOthers(
  play: Sr3Play,
  form: Form,
  { caster, spell, aim, others }: Casting,
  tn: Explained,
  reading: Reading,
): (result: Successes) => Struck[] {
  const resists = spell.kind !== 'elemental' && (isDamaging(spell) || aim.resists)
  const shared = term('Shared by all targets', withoutFloor(MIN_TN, tn).value - (aim.own ?? 0))
  const numbers = others.map((each) => {
    if (!resists) return tn.value
    const key = resistedWith(spell)
    const behind = lineTo(play, caster, each)?.cover ?? play.combatant(each.id)?.state.cover
    const cover = each.id !== caster.id && behind === 'partial' && figure(play, caster, MODIFIERS.partialCover)
    const own = explain(term(ATTRIBUTES[key], attribute(play, each, key)), cover, shared)
    return form.show(`Target number: ${each.name}`, atLeast(own, MIN_TN))
  })
  return ({ successes, values, bought = 0 }) =>
    others.map(({ id: targetId, name }, index) => {
      const own = numbers[index] ?? tn.value
      if (own === tn.value) return { targetId, successes, resists }
      if (values.length === 0)
        throw new Refusal(`${name} has another target number, so type the faces of the dice.`, { field: 'dice' })
      return { targetId, successes: values.filter((value) => leastOf(value, reading) >= own).length + bought, resists }
    })
}
