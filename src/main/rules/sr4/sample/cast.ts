import { adding } from '@shared/model/effects'
import type { Script } from '../../core/script'

export function skill(name: string, attribute: string, rating: number, specialisation = ''): object {
  return { id: name.toLowerCase().replace(' ', '-'), name, attribute, rating, specialisation }
}

export function addCast(script: Script): void {
  script.character('Gannet', {
    player: 'Ruth',
    notes: 'Flew medevac until the contract ran out. Still checks everyone’s pulse, including the people she shot.',
    gmNotes: 'Her wiring is leased, and the lease is three months behind.',
    sheet: {
      attributes: { bod: 4, agi: 5, rea: 4, str: 3, cha: 2, int: 4, log: 3, wil: 3, edg: 3 },
      implants: [
        {
          id: 'wiring',
          name: 'Reflex wiring',
          essence: 2,
          effects: adding({ 'attribute.rea': 1, 'initiative.extraPasses': 1 }),
        },
        { id: 'eyes', name: 'Pilot’s eyes', essence: 0.4, effects: adding({ 'has.lowLight': 1, 'has.smartlink': 1 }) },
      ],
      skills: [
        skill('Automatics', 'agi', 4),
        skill('Dodge', 'rea', 3),
        skill('Perception', 'int', 3),
        skill('First Aid', 'log', 3),
      ],
      weapons: [
        {
          id: 'smg',
          name: 'Folding SMG',
          kind: 'smg',
          modes: 'SA/BF/FA',
          magazine: 32,
          recoilCompensation: 3,
          sight: 'smartgun',
        },
      ],
      armour: [{ id: 'jacket', name: 'Flight jacket', ballistic: 8, impact: 6 }],
      contacts: [
        {
          id: 'nurse',
          name: 'Sister Imelda',
          connection: 2,
          loyalty: 4,
          notes: 'Night-shift nurse. Asks nothing, and remembers everything.',
        },
      ],
    },
  })
  script.character('Pallet', {
    player: 'Kofi',
    notes: 'A warehouse hand who mends what he breaks, given time.',
    sheet: {
      metatype: 'troll',
      attributes: { bod: 8, agi: 4, rea: 3, str: 8, cha: 2, int: 3, log: 3, wil: 3, edg: 2 },
      skills: [
        skill('Clubs', 'agi', 5),
        skill('Unarmed Combat', 'agi', 3),
        skill('Dodge', 'rea', 2),
        skill('Hardware', 'log', 3),
      ],
      meleeWeapons: [{ id: 'bar', name: 'Pry bar', skill: 'Clubs', dv: 1, reach: 1 }],
      armour: [
        { id: 'overalls', name: 'Plated overalls', ballistic: 6, impact: 6 },
        { id: 'hat', name: 'Hard hat', ballistic: 1, impact: 2, adds: true },
      ],
      gear: [{ id: 'tools', name: 'Tool roll', notes: 'Missing the one size he needs' }],
    },
  })
  script.character('Wick', {
    player: 'Elena',
    notes: 'Talks to street lamps. Some of them answer.',
    sheet: {
      metatype: 'elf',
      attributes: { bod: 3, agi: 3, rea: 3, str: 2, cha: 5, int: 4, log: 3, wil: 4, edg: 2, mag: 5 },
      talent: 'magician',
      tradition: 'shaman',
      skills: [
        skill('Spellcasting', 'mag', 5),
        skill('Counterspelling', 'mag', 3),
        skill('Negotiation', 'cha', 3, 'Bargaining'),
        skill('Perception', 'int', 2),
        skill('Summoning', 'mag', 4),
        skill('Binding', 'mag', 3),
      ],
      spells: [
        { id: 'lights-out', name: 'Lights Out', kind: 'mana', damage: 'stun', drain: -1 },
        { id: 'flare', name: 'Sodium Flare', kind: 'indirect', drain: 3 },
        { id: 'dim', name: 'Dim the Street', kind: 'sustained', drain: 1 },
      ],
      armour: [{ id: 'coat', name: 'Waxed coat', ballistic: 6, impact: 4 }],
      qualities: [{ id: 'dark', name: 'Afraid of the dark', points: -5 }],
      contacts: [
        {
          id: 'fixer',
          name: 'Old Tallow',
          connection: 3,
          loyalty: 2,
          notes: 'A fixer who sells candles, and listens.',
        },
      ],
    },
  })
  script.character('Dewey', {
    player: 'Sam',
    notes: 'The last librarian of a library that was sold for its shelves. Returns what he steals, eventually.',
    sheet: {
      metatype: 'dwarf',
      attributes: { bod: 3, agi: 3, rea: 3, str: 3, cha: 3, int: 4, log: 5, wil: 4, edg: 3 },
      commlink: { response: 4, signal: 4, system: 4, firewall: 4 },
      skills: [
        skill('Hacking', 'log', 5),
        skill('Computer', 'log', 4),
        skill('Cybercombat', 'log', 3),
        skill('Pistols', 'agi', 2),
      ],
      programs: ['Exploit', 'Stealth', 'Attack', 'Analyze'].map((name) => ({
        id: name.toLowerCase(),
        name,
        rating: 4,
      })),
      weapons: [{ id: 'pistol', name: 'Desk-drawer pistol' }],
      armour: [{ id: 'cardigan', name: 'Lined cardigan', ballistic: 4, impact: 2 }],
    },
  })
}
