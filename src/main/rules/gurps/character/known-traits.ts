import { traitSchema, type Trait } from '@shared/systems/gurps/items'
import type { UsualTarget } from '../numbers/sheet'
import { effectsFrom, type Amounts } from './usual-effects'

export interface KnownTrait {
  name: string
  points: number
  /** For each level, where `perLevel` gives the cost of one. */
  effects: Amounts
  perLevel?: number
}

function levelled(name: string, perLevel: number, kind: UsualTarget, points = perLevel): KnownTrait {
  return { name, points, perLevel, effects: { [kind]: 1 } }
}

function tolerance(kind: string, points: number, effects: Amounts): KnownTrait {
  return { name: `Injury Tolerance (${kind})`, points, effects }
}

/** The traits that the engine plays. Their names fill in effects when a trait is added, and no rule reads them. */
export const KNOWN_TRAITS: KnownTrait[] = [
  levelled('Acute Hearing', 2, 'hearing'),
  levelled('Acute Taste and Smell', 2, 'smell'),
  levelled('Acute Touch', 2, 'touch'),
  levelled('Acute Vision', 2, 'vision'),
  { name: 'Ambidexterity', points: 5, effects: { ambidexterity: 1 } },
  levelled('Charisma', 5, 'reaction'),
  { name: 'Combat Reflexes', points: 15, effects: { reflexes: 1 } },
  { name: 'Common Sense', points: 10, effects: { careful: 1 } },
  { name: 'Enhanced Time Sense', points: 45, effects: { timeSense: 1, reflexes: 1 } },
  levelled('Fearlessness', 2, 'fright'),
  { name: 'Fit', points: 5, effects: { fitness: 1 } },
  { name: 'Very Fit', points: 15, effects: { fitness: 2 } },
  { name: 'Flight', points: 40, effects: { flight: 1 } },
  levelled('Hard to Kill', 2, 'survival'),
  levelled('Hard to Subdue', 2, 'consciousness'),
  { name: 'High Pain Threshold', points: 10, effects: { highPain: 1 } },
  tolerance('Damage Reduction', 50, { damageReduction: 2 }),
  tolerance('Diffuse', 100, { diffuse: 1 }),
  tolerance('Homogenous', 40, { homogenous: 1 }),
  tolerance('No Blood', 5, { noBlood: 1 }),
  tolerance('No Brain', 5, { noBrain: 1 }),
  tolerance('No Eyes', 5, { noEyes: 1 }),
  tolerance('No Head', 7, { noHead: 1 }),
  tolerance('No Neck', 5, { noNeck: 1 }),
  tolerance('No Vitals', 5, { noVitals: 1 }),
  tolerance('Unliving', 20, { unliving: 1 }),
  levelled('Lifting ST', 3, 'lifting'),
  { name: 'Luck', points: 15, effects: { luck: 1 } },
  { name: 'Extraordinary Luck', points: 30, effects: { luck: 2 } },
  { name: 'Ridiculous Luck', points: 60, effects: { luck: 3 } },
  levelled('Magery', 10, 'spells', 15),
  { name: 'Peripheral Vision', points: 15, effects: { peripheral: 1 } },
  { name: '360° Vision', points: 25, effects: { allRound: 1 } },
  { name: 'Rapid Healing', points: 5, effects: { healing: 5 } },
  levelled('Striking ST', 5, 'striking'),
  { name: 'Unfazeable', points: 15, effects: { unfazeable: 1 } },
  { name: 'Careful', points: -1, effects: { careful: 1 } },
  { name: 'Easy to Kill', points: -2, perLevel: -2, effects: { survival: -1 } },
  { name: 'Impulsiveness', points: -10, effects: { impulsive: 1 } },
  { name: 'Low Pain Threshold', points: -10, effects: { lowPain: 1 } },
  { name: 'Unfit', points: -5, effects: { fitness: -1 } },
  { name: 'Very Unfit', points: -15, effects: { fitness: -2 } },
  { name: 'Vulnerability (Crushing)', points: -30, effects: { vulnerableCrushing: 2 } },
  { name: 'Vulnerability (Fire)', points: -30, effects: { vulnerableBurning: 2 } },
  { name: 'Vulnerability (Silver)', points: -20, effects: { vulnerable: 2 } },
]

/** A known trait as it stands on a sheet, at its first level. */
export function knownTrait(
  wanted: string,
  id = wanted.toLowerCase().replaceAll(' ', '-').replace(/[()°]/g, ''),
): Trait {
  const { name, points, perLevel, effects = {} } = KNOWN_TRAITS.find((each) => each.name === wanted) ?? {}
  const levels = perLevel ? { levels: 1, pointsPerLevel: perLevel } : {}
  return traitSchema.parse({ id, name, points, ...levels, effects: effectsFrom(effects, perLevel ? 1 : 0) })
}
