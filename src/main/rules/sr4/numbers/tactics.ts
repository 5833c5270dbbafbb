// Surprise, called shots, barriers, toxins and grunts.
import { aNumber, aText, named, type NamedNumber } from '@shared/effects/vocabulary'
import { constantGroup } from '../../effects/constants'
import { HIT } from './combat'
import { figures } from './figures'

export const SURPRISE_DICE = figures(
  { prefix: 'surprise', topic: 'Surprise', min: -20, max: 20 },
  { ambush: ['Lying in wait', 6], warned: ['Warned', 3] },
)

const called = { prefix: 'calledShot', topic: 'Called shots', other: 'The target', min: 0, max: 99 }
export const CALLED = {
  ...named({ ...called, variables: { gain: aNumber('The DV that it adds') } }, { vitals: 'Dice lost for a higher DV' }),
  ...named(
    { ...called, variables: { armour: aNumber('The armour that it avoids') } },
    { gap: 'Dice lost to avoid armour' },
  ),
  ...named(called, { disarm: 'Dice lost to disarm' }),
  ...named({ ...called, other: 'The attacker', variables: HIT }, { grip: 'DV that a disarming attack must beat' }),
}

export const MATERIALS = {
  glass: 'Glass',
  door: 'Drywall or a plain door',
  furniture: 'Furniture or ballistic glass',
  hardwood: 'Hardwood or chain link',
  security: 'Security door',
  brick: 'Brick',
  concrete: 'Concrete',
  reinforced: 'Reinforced concrete',
  bunker: 'Bunker wall',
} as const
export type Material = keyof typeof MATERIALS

const MATERIAL = { material: aText('The material', MATERIALS) }
const barriers = { prefix: 'barrier', topic: 'Barriers', min: 0, max: 200 }
const ofBarrier = { ...barriers, impersonal: true, variables: MATERIAL } as const
export const BARRIER = {
  ...named(ofBarrier, { armour: 'Armour of a barrier', resistance: 'Dice that a barrier resists with' }),
  ...named({ ...ofBarrier, min: 1 }, { structure: 'Boxes that open a square metre' }),
  ...named(
    {
      ...barriers,
      max: 9999,
      variables: { ...MATERIAL, weapon: aText('The weapon’s name'), hits: aNumber('The attack’s hits') },
    },
    { dv: 'DV against a barrier' },
  ),
}

const VECTORS = { contact: 'Contact', ingestion: 'Ingestion', inhalation: 'Inhalation', injection: 'Injection' }
export type Vector = keyof typeof VECTORS

const toxins = { prefix: 'toxin', topic: 'Toxins', min: 0, max: 99 }
const byVector = { ...toxins, variables: { vector: aText('How the toxin gets in', VECTORS) } }
export const TOXIN = {
  ...named(byVector, { protection: 'Dice of protection against a toxin' }),
  ...named({ ...byVector, flag: true } as const, { immune: 'A toxin cannot reach them' }),
}
export const SIDE_EFFECTS = constantGroup(
  { ...toxins, min: 1 },
  {
    disorientation: ['Dice lost to disorientation', 2],
    minutes: ['Minutes of disorientation or nausea', 10],
    retching: ['Turns disabled by nausea', 3],
  },
)

export const NERVE = named(
  { prefix: 'nerve', topic: 'Fear and pressure', min: -99, max: 99 },
  { fear: 'Dice against fear and intimidation', pressure: 'Dice against other social pressure' },
)

export const GRUNTS = named(
  {
    prefix: 'grunts',
    topic: 'Grunts',
    min: 1,
    max: 999,
    variables: { members: aNumber('How many the group has'), professionalRating: aNumber('Its Professional Rating') },
  },
  { breaksAt: 'Casualties that break a group' },
)

export const TACTICS_NUMBERS: Record<string, NamedNumber>[] = [
  SURPRISE_DICE,
  CALLED,
  BARRIER,
  TOXIN,
  SIDE_EFFECTS,
  NERVE,
  GRUNTS,
]
