import { adding } from '@shared/model/effects'
import { sum } from '@shared/numbers'
import { pilotSkillFor, type Vehicle } from '@shared/systems/sr4/items'
import type { Sheet } from '@shared/systems/sr4/sheet'
import type { ReadCompanion } from '../character-format'
import { childNamed, type XmlElement } from '../xml'
import { evaluate, wholeWithin } from './formula'
import { goodsOf, isInUse, partsOf, programsOn } from './goods'
import { knownEffectsOf } from './known-effects'
import { flagOf, listIn, nameOf, ratingIn, textOf, titleOf, type Save } from './save'
import { readWeapons } from './weapons'

const USUAL_DEVICE_RATING = 3

/** The listed figures already count the modifications that it comes with. */
function figuresOf(save: Save, element: XmlElement): Omit<Vehicle, 'price' | 'availability'> {
  const parts = partsOf(element, (part) => !isInUse(part))
  const added = parts.filter((part) => part.name === 'mod' && !flagOf(part, 'included'))
  const bonuses = (field: string): number[] =>
    added.flatMap((mod) => evaluate(textOf(childNamed(mod, 'bonus'), field), ratingIn(mod)) ?? [])
  const upgraded = (listed: number, field: string, pattern: RegExp): number => {
    const ratings = parts.map((part) =>
      pattern.test(nameOf(part)) ? ratingIn(part) : (evaluate(textOf(part, field)) ?? 0),
    )
    return wholeWithin(Math.max(listed, ...ratings), 0, 99)
  }
  const listed = (field: string, max = 99, min = 0): number => save.whole(element, field, max, min)
  // A bonus to Speed is a share of it, or else so many metres.
  const speed = listed('speed', 99_999)
  const faster = bonuses('speed').map((bonus) => (Math.abs(bonus) < 1 ? bonus * speed : bonus))
  const device = (listed('devicerating') || USUAL_DEVICE_RATING) + sum(bonuses('devicerating'))
  const category = textOf(element, 'category')
  return {
    skill: pilotSkillFor(
      [category, nameOf(element), ...parts.filter(({ name }) => name === 'mod').map(nameOf)].join(' '),
    ),
    handling: wholeWithin(listed('handling', 99, -99) + sum(bonuses('handling')), -99, 99),
    acceleration: textOf(element, 'accel').slice(0, 20),
    speed: wholeWithin(speed + sum(faster), 0, 99_999),
    body: wholeWithin(listed('body') + sum(bonuses('body')), 0, 99),
    armour: wholeWithin(Math.max(listed('armor'), sum(bonuses('armor'))), 0, 99),
    pilot: upgraded(listed('pilot'), 'pilot', /^(drone )?pilot\b/i),
    sensor: listed('sensor'),
    response: upgraded(device, 'response', /^response\b/i),
    exposed: /bike|personal mobility/i.test(category),
  }
}

/** `owner` is the sheet of the character whose file it is. */
export function readVehicles(save: Save, owner: Sheet): ReadCompanion[] {
  return listIn(save.root, 'vehicles', 'vehicle').map((element) => {
    const { name, notes, price, availability } = goodsOf(save, element, titleOf(element))
    const { weapons, meleeWeapons } = readWeapons(save, owner, [element, ...partsOf(element)])
    if (meleeWeapons.length > 0)
      save.warn(`${name} carries ${meleeWeapons.map((each) => each.name).join(', ')}, and makes no melee attacks.`)
    const senses = partsOf(element, (part) => !isInUse(part)).flatMap((part) => {
      const effects = adding(Object.fromEntries(knownEffectsOf(part).filter(([target]) => target.startsWith('has.'))))
      return effects.length > 0 ? { ...save.item(part, titleOf(part)), effects } : []
    })
    const vehicle = { ...figuresOf(save, element), price, availability }
    return {
      name,
      notes,
      kind: /drone/i.test(textOf(element, 'category')) ? 'drone' : 'vehicle',
      sheet: { vehicle, weapons, programs: programsOn(save, [element]), gear: senses, build: { stage: 'done' } },
      monitors: { physical: save.whole(element, 'physicalcmfilled') },
    }
  })
}
