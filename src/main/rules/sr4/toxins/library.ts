// Toxins, and what guards against them, as effects that a GM can read and change.
import { adding, type WrittenEffect } from '@shared/model/effects'
import type { Track } from '../../campaign/damage-tracks'
import type { WrittenOutcome } from '../../campaign/spirits/powers'
import type { Vector } from '../numbers/tactics'
import { PROTECTION } from './protection'

export interface Toxin {
  name: string
  vector: Vector
  /** An item's is its rating. */
  power?: number
  /** Taken from the dice of protective gear. */
  penetration?: number
  track?: Track
  sideEffects?: ('disoriented' | 'nauseous')[]
  delay?: [count: number, lasts: 'turns' | 'minutes']
}

type Who = 'self' | 'other'
const prefixOf = (who: Who): string => (who === 'other' ? 'other.' : '')

/** The victim's roll, and what the Power that it leaves does. */
function resisting(
  { vector, penetration, track, sideEffects = [] }: Toxin,
  who: Who,
  power: string,
  when = '',
): WrittenOutcome[] {
  const their = prefixOf(who)
  const gear = `${their}${PROTECTION}("${vector}")`
  const leaves = (least: string): string => `${when && `${when} and `}${power} - result > ${least}`
  const give = (condition: string, least = '0'): WrittenOutcome => ({ do: 'give', who, condition, when: leaves(least) })
  return [
    { do: 'roll', who, when, rating: `${their}bod + ${penetration ? `max(0, ${gear} - ${penetration})` : gear}` },
    ...(track ? [{ do: 'damage' as const, who, track, amount: `${power} - result`, when: leaves('0') }] : []),
    ...sideEffects.map((each) => give(each)),
    ...(sideEffects.includes('nauseous') ? [give('retching', `${their}wil`)] : []),
    { do: 'tell', when, text: `{${their}name} is left with Power {max(0, ${power} - result)}` },
  ]
}

/** One dose. Each further one before it has worked adds 1 to the Power. */
function dosing(toxin: Toxin, who: Who): WrittenOutcome[] {
  const { name, vector, power = 'rating', delay } = toxin
  const their = prefixOf(who)
  const proof = `${their}toxinProof("${vector}")`
  const amount = `max(${power}, ${their}strengthOf("${name}") + 1)`
  return [
    ...(delay
      ? [{ do: 'give' as const, who, condition: name, amount, when: `not ${proof}` }]
      : resisting(toxin, who, String(power), `not ${proof}`)),
    { do: 'tell', text: `It cannot reach {${their}name}`, when: proof },
  ]
}

/** While it has yet to work, the victim bears it. */
function waiting(toxin: Toxin): WrittenEffect[] {
  if (!toxin.delay) return []
  const [count, lasts] = toxin.delay
  const works = { kind: 'trigger' as const, event: 'ends', outcomes: resisting(toxin, 'self', 'strength') }
  return [{ kind: 'condition', name: toxin.name, lasts, count: String(count), effects: [works] }]
}

function given(toxin: Toxin, name: string, cost: string): WrittenEffect[] {
  return [
    { kind: 'action', name, cost, about: 'character', outcomes: [{ do: 'use' }, ...dosing(toxin, 'other')] },
    ...waiting(toxin),
  ]
}

const WAYS: Record<Vector, [verb: string, cost: string]> = {
  contact: ['Splash', 'simple'],
  ingestion: ['Serve', 'complex'],
  inhalation: ['Release', 'simple'],
  injection: ['Inject', 'complex'],
}

/** A button for each way that it can reach its victim. */
export function toxinEffects(toxin: Omit<Toxin, 'vector'>, vectors: Vector[]): WrittenEffect[] {
  return vectors.flatMap((vector) => {
    const [verb, cost] = WAYS[vector]
    const name = vectors.length > 1 ? `${toxin.name} by ${vector}` : toxin.name
    return given({ ...toxin, name, vector }, `${verb} ${toxin.name}`, cost)
  })
}

const LULLABY: Toxin = { name: 'Lullaby', vector: 'injection', track: 'stun' }
const ONION: Toxin = {
  name: 'Onion',
  vector: 'contact',
  penetration: 1,
  track: 'stun',
  sideEffects: ['nauseous'],
}
const LAST_ORDERS: Toxin = {
  name: 'Last Orders',
  vector: 'ingestion',
  track: 'physical',
  delay: [10, 'minutes'],
}
const CELLAR_AIR: Toxin = {
  name: 'Cellar Air',
  vector: 'inhalation',
  track: 'stun',
  sideEffects: ['disoriented'],
  delay: [1, 'turns'],
}

/** For a rule, which puts the button on everyone. */
export const GAS_IN_THE_ROOM: WrittenEffect[] = [
  { kind: 'action', name: 'Breathe the gas', outcomes: dosing({ ...CELLAR_AIR, power: 6 }, 'self') },
  ...waiting(CELLAR_AIR),
]

export const DART_PISTOL = {
  name: 'Dart pistol',
  kind: 'light-pistol',
  dv: 1,
  ap: -2,
  damage: 'stun',
  resistedBy: 'impact',
  magazine: 5,
  price: 450,
  availability: 5,
}

export const TOXIN_ITEMS = [
  {
    name: 'Lullaby darts',
    rating: 8,
    notes:
      'A sedative for the dart pistol, which needs 2 net hits to find skin. Injection, at once, Stun. Its rating is its Power.',
    quantity: 5,
    price: 45,
    availability: 8,
    effects: [
      {
        kind: 'trigger',
        event: 'hits',
        when: `weapon = "${DART_PISTOL.name}" and netHits >= 2 and quantity > 0`,
        outcomes: [{ do: 'use' }, ...dosing(LULLABY, 'other')],
      },
      ...given(LULLABY, 'Inject Lullaby', 'complex'),
    ],
  },
  {
    name: 'Onion spray',
    rating: 5,
    notes: 'Contact, at once, Stun with nausea, penetration 1. Its rating is its Power.',
    quantity: 4,
    price: 15,
    effects: given(ONION, 'Spray Onion', 'simple'),
  },
  {
    name: 'Cellar Air capsule',
    rating: 6,
    notes: 'Inhalation, after a turn, Stun with disorientation. Its rating is its Power.',
    quantity: 3,
    price: 70,
    availability: 8,
    effects: given(CELLAR_AIR, 'Release Cellar Air', 'simple'),
  },
  {
    name: 'Last Orders',
    rating: 9,
    notes: 'Drops for a drink. Ingestion, after 10 minutes, Physical. Its rating is its Power.',
    price: 400,
    availability: 14,
    effects: given(LAST_ORDERS, 'Serve Last Orders', 'complex'),
  },
  {
    name: 'Filter mask',
    rating: 2,
    price: 180,
    effects: adding({ 'toxin.protection': 'rating' }, 'vector = "inhalation"'),
  },
  { name: 'Air hood', price: 350, availability: 4, effects: adding({ 'toxin.immune': 1 }, 'vector = "inhalation"') },
]
