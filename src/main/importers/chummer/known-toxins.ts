// Chummer's files give a toxin only a name and a price.
import type { Vector } from '@rules/sr4/numbers/tactics'
import { toxinEffects, type Toxin } from '@rules/sr4/toxins/library'
import { effectsSchema } from '@shared/model/effects'
import type { Sheet } from '@shared/systems/sr4/sheet'
import type { XmlElement } from '../xml'
import { nameOf, textOf, type Save } from './save'

const GAS: Vector[] = ['inhalation', 'contact']
const SICKENS: Toxin['sideEffects'] = ['disoriented', 'nauseous']

const KNOWN: [RegExp, power: number, Vector[], Omit<Toxin, 'name' | 'vector'>][] = [
  [/^(CS.)?tear gas$/i, 5, GAS, { track: 'stun', sideEffects: SICKENS, delay: [1, 'turns'] }],
  [/^narcojec?t$/i, 10, ['injection'], { track: 'stun' }],
  [/^nausea gas$/i, 6, ['inhalation'], { sideEffects: SICKENS, delay: [3, 'turns'] }],
  [/^neuro.?stun$/i, 10, GAS, { track: 'stun', sideEffects: ['disoriented'], delay: [1, 'turns'] }],
  [/^pepper punch$/i, 7, GAS, { track: 'stun', sideEffects: ['nauseous'], delay: [1, 'turns'] }],
  [/^seven.7$/i, 8, GAS, { track: 'physical', penetration: 2, sideEffects: SICKENS, delay: [1, 'turns'] }],
]

/** Gives a row of gear that is a toxin its buttons, and its Power as its rating. */
export function addToxin(save: Save, element: XmlElement, row: Sheet['gear'][number]): void {
  const name = nameOf(element)
  const [, power, vectors, toxin] = KNOWN.find(([pattern]) => pattern.test(name)) ?? []
  if (power && vectors) {
    row.rating = power
    row.effects.push(...effectsSchema.parse(toxinEffects({ ...toxin, name }, vectors)))
  } else if (/^toxins?$/i.test(textOf(element, 'category')))
    save.warn(
      `${name}: the file gives no Power or effect. To play it, take the library’s nearest toxin and set its rating.`,
    )
}
