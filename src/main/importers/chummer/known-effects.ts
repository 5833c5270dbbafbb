import { adding, type Effect } from '@shared/model/effects'
import type { XmlElement } from '../xml'
import { nameOf, ratingIn, textOf } from './save'

/** By number: an amount, or `level` for the item's rating. */
type Gift = Record<string, number | 'level'>

/** What Chummer, or an older version of it, records no improvement for. */
const KNOWN: [RegExp, Gift][] = [
  [/^low.light|^cat.s eyes|^night vision/i, { 'has.lowLight': 1 }],
  [/^thermographic( vision)?$|^troll eyes/i, { 'has.thermographic': 1 }],
  [/^ultrasound( sensor| sense)?$/i, { 'has.ultrasound': 1 }],
  [/^(vision|optical) magnification/i, { 'has.magnification': 1 }],
  [/^control rig(?! booster)/i, { 'has.controlRig': 1 }],
  [/^sim module.*\bhot|^hot.sim/i, { 'has.hotSim': 1 }],
  [/^smartlink/i, { 'has.smartlink': 1 }],
  [/^(wired reflexes|synaptic booster|move.by.wire|improved reflexes)/i, { 'initiative.extraPasses': 'level' }],
  [/^combat sense/i, { 'defence.base': 'level', 'surprise.dice': 'level' }],
  [/^toughness$/i, { 'resistance.dice': 1 }],
  [/^bone density/i, { 'resistance.dice': 'level' }],
  [/^quick healer/i, { 'healing.dice': 2 }],
  [/^rapid healing/i, { 'healing.dice': 'level' }],
  [/^will to live/i, { 'boxes.overflow': 'level' }],
  [/^focused concentration/i, { 'drain.dice': 'level' }],
  [/^(high pain tolerance|pain resistance|damage compensator)/i, { 'wounds.ignored': 'level' }],
  [/^low pain tolerance/i, { 'wounds.boxesPerDie': -1 }],
  [/^(mystic armor|dermal plating|orthoskin)/i, { 'armour.ballistic': 'level', 'armour.impact': 'level' }],
  [/^killing hands/i, { 'has.killingHands': 1 }],
  [/^critical strike/i, { 'melee.dv': 'level' }],
  [/^cyberarm gyromount/i, { 'ranged.compensation': 3 }],
  [/^ambidext/i, { 'has.ambidextrous': 1 }],
  [/^guts$/i, { 'nerve.fear': 2 }],
  [/^(magic|spell) resistance/i, { 'spellResistance.dice': 'level' }],
  [/^combat paralysis/i, { 'surprise.dice': -3 }],
  [/^resistance to .*toxin/i, { 'toxin.dice': 1 }],
  [/^toxin extractor/i, { 'toxin.dice': 'level' }],
  [/^hardened armor/i, { 'armour.hardened': 'level' }],
]

const by = (...vectors: string[]): string => vectors.map((each) => `vector = "${each}"`).join(' or ')
const boxed = (box: string, effects: Effect[]): Effect[] => effects.map((each) => ({ ...each, box }))
const sensing = (box: string, dice: number): Effect[] =>
  boxed(box, adding({ 'other.dice': dice }, 'uses("Perception")'))
const insulating = (box: string, dice: number): Effect[] =>
  boxed(box, adding({ 'resistance.dice': dice }, 'halfImpact'))

/** What counts only at times. Where the sheet cannot tell when, the roll's form has a box. */
const AT_TIMES: [RegExp, (level: number) => Effect[]][] = [
  [/^(respirator|tracheal filter)/i, (level) => adding({ 'toxin.protection': level }, by('inhalation'))],
  [/^chemical protection|^chemsuit/i, (level) => adding({ 'toxin.protection': level }, by('contact'))],
  [/^digestive expansion/i, () => adding({ 'toxin.protection': 2 }, by('ingestion'))],
  [/^gas mask|^internal air tank/i, () => adding({ 'toxin.immune': 1 }, by('inhalation'))],
  [/^chemical seal|^hazmat suit/i, () => adding({ 'toxin.immune': 1 }, by('inhalation', 'contact'))],
  [/^flare compensation/i, () => adding({ 'ranged.visibility': 1 }, 'visibility = "glare" and value < 0')],
  [/^combat paralysis/i, () => adding({ 'initiative.dice': '-floor(value / 2)' }, 'turn = 1')],
  [/^vision enhancement/i, (level) => sensing('By sight', level)],
  [/^audio enhancement/i, (level) => sensing('By hearing', level)],
  [/^olfactory booster/i, (level) => sensing('By smell', level)],
  [/^spatial recogni[sz]er/i, () => sensing('Placing a sound', 2)],
  [/^attention coprocessor/i, (level) => adding({ 'other.dice': level }, 'uses("Perception")')],
  [/^nonconductivity/i, (level) => insulating('Against electricity', level)],
  [/^fire resistance/i, (level) => insulating('Against fire', level)],
  [/^insulation/i, (level) => insulating('Against cold', level)],
  [/^first impression/i, () => boxed('A first meeting', adding({ 'other.dice': 2 }, 'uses("Charisma")'))],
  [/^home ground/i, () => boxed('On home ground', adding({ 'ranged.dice': 2, 'melee.dice': 2, 'other.dice': 2 }))],
  [/^iron will/i, (level) => boxed('Against mind control', adding({ 'spellResistance.dice': level }))],
]

/** Older saves put the rating in the name. */
function levelOf(element: XmlElement): number {
  return (
    Number(/(\d+)\)?$/.exec(nameOf(element))?.[1]) ||
    ratingIn(element) ||
    Number(/^\d+/.exec(textOf(element, 'extra'))?.[0]) ||
    1
  )
}

export function occasionalEffectsOf(element: XmlElement): Effect[] {
  return AT_TIMES.flatMap(([pattern, effects]) => (pattern.test(nameOf(element)) ? effects(levelOf(element)) : []))
}

export function knownEffectsOf(element: XmlElement): [string, number][] {
  const name = nameOf(element)
  const isSense = /^(improved|enhanced) senses?/i.test(name)
  const names = isSense ? [textOf(element, 'extra'), name.replace(/^[^(:]*[(:]|\)$/g, '')].join(',').split(',') : [name]
  return KNOWN.filter(([pattern]) => names.some((each) => pattern.test(each.trim()))).flatMap(([, gift]) =>
    Object.entries(gift).map(([target, amount]): [string, number] => [
      target,
      amount === 'level' ? levelOf(element) : amount,
    ]),
  )
}
