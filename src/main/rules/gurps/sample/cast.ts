import type { Script } from '../../core/script'
import { knownTrait } from '../character/known-traits'

const PRE_ROLLS = {
  Nora: '9 R/W, 12 B/R, 6 W/B, 14 R/B, 10 B/W, 8 W/R, 13 B/R, 11 R/B, 15 W/R, 7 B/W',
  Felix: '7 B/W, 10 W/R, 13 R/B, 11 B/R, 5 R/W, 16 W/B, 9 R/B, 12 W/R, 10 B/W, 8 R/W',
  Amira: '15 B/R, 8 W/B, 11 R/W, 9 B/W, 12 W/R, 10 R/B, 6 B/R, 14 W/B, 11 B/W, 13 R/W',
}

export function addCast(script: Script): void {
  script.character('Odile Fenn', {
    player: 'Nora',
    notes: 'Drives the mail truck, and has never lost a sack.',
    gmNotes: 'She has been opening the letters addressed to her dead brother.',
    sheet: {
      attributes: { st: 10, dx: 13, iq: 11, ht: 11 },
      bought: { per: 1 },
      alignment: 'chaotic-good',
      traits: [knownTrait('Luck'), knownTrait('Impulsiveness')],
      skills: [
        { id: 'driving', name: 'Driving', points: 8 },
        { id: 'pistol', name: 'Guns (Pistol)', difficulty: 'easy', points: 2 },
        { id: 'mechanic', name: 'Mechanic', base: 'iq', points: 1 },
        { id: 'roads', name: 'Area Knowledge', base: 'iq', difficulty: 'easy', points: 4 },
        { id: 'gambling', name: 'Gambling', base: 'iq', points: 2 },
      ],
      weapons: [{ id: 'revolver', name: 'Postal revolver', damage: '2d', magazine: 6 }],
      contacts: [
        {
          id: 'postmaster',
          name: 'Postmaster Ibb',
          skill: 'Administration',
          points: 1,
          notes: 'Keeps the office at Brine Wells, and has steamed open nothing, ever.',
        },
      ],
      vehicles: [
        { id: 'truck', name: 'Mail truck', handling: -1, stability: 4, hp: 70, acceleration: 2, topSpeed: 30 },
      ],
      armour: [{ id: 'coat', name: 'Driving coat', dr: 1, covers: 'jacket', flexible: true }],
    },
  })
  script.character('Bram Okoro', {
    player: 'Felix',
    notes: 'Rides on the roof with the rifle. Says little, and most of that is about the weather.',
    sheet: {
      attributes: { st: 13, dx: 12, iq: 10, ht: 12 },
      bought: { per: 2 },
      combat: { male: true },
      traits: [knownTrait('Combat Reflexes'), { ...knownTrait('Acute Vision'), levels: 2, points: 4 }],
      skills: [
        { id: 'rifle', name: 'Guns (Rifle)', difficulty: 'easy', points: 8 },
        { id: 'sword', name: 'Shortsword', points: 4 },
        { id: 'tracking', name: 'Tracking', base: 'per', points: 2 },
        { id: 'leadership', name: 'Leadership', base: 'iq', points: 4 },
      ],
      weapons: [
        {
          id: 'carbine',
          name: 'Lever carbine',
          skill: 'Guns (Rifle)',
          damage: '3d+1',
          accuracy: 3,
          halfDamage: 300,
          maxRange: 2200,
          rateOfFire: 2,
          magazine: 8,
          bulk: -4,
          longArm: true,
        },
      ],
      meleeWeapons: [{ id: 'machete', name: 'Salt machete', skill: 'Shortsword' }],
      armour: [{ id: 'vest', name: 'Plated vest', dr: 4 }],
    },
  })
  script.character('Wren Halloway', {
    player: 'Amira',
    notes: 'Keeps the truck running and the crew stitched together, with much the same tools.',
    gmNotes: 'The raiders’ engineer was her apprentice.',
    sheet: {
      attributes: { st: 9, dx: 11, iq: 14, ht: 10 },
      traits: [knownTrait('Charisma'), knownTrait('Careful')],
      skills: [
        { id: 'mechanic', name: 'Mechanic', base: 'iq', points: 8 },
        { id: 'aid', name: 'First Aid', base: 'iq', difficulty: 'easy', points: 2 },
        { id: 'observer', name: 'Forward Observer', base: 'iq', points: 2 },
        { id: 'pistol', name: 'Guns (Pistol)', difficulty: 'easy', points: 2 },
      ],
      weapons: [{ id: 'automatic', name: 'Pocket automatic', damage: '2d-1', accuracy: 1, magazine: 7, bulk: -1 }],
      gear: [
        { id: 'tools', name: 'Tool roll', weight: 6, cost: 150 },
        { id: 'kit', name: 'Medical bag', weight: 3, cost: 60 },
      ],
      armour: [{ id: 'apron', name: 'Welding apron', dr: 1, covers: 'trunk', flexible: true }],
    },
  })
  for (const [player, rolls] of Object.entries(PRE_ROLLS))
    script.run('pre-rolls.add', { playerId: script.idOf(player) }, { rolls })
}
