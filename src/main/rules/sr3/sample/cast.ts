import { adding } from '@shared/model/effects'
import type { Script } from '../../core/script'

export const MAGE = {
  attributes: { bod: 3, qui: 3, str: 2, cha: 5, int: 5, wil: 6 },
  magic: 7,
  initiateGrade: 1,
  masking: true,
  somaticMasking: true,
  earlierKarma: 20,
  skills: [
    { id: 'sorcery', name: 'Sorcery', attribute: 'wil', rating: 6 },
    { id: 'conjuring', name: 'Conjuring', attribute: 'wil', rating: 4 },
    { id: 'biotech', name: 'Biotech', attribute: 'int', rating: 3 },
  ],
  spells: [
    { id: 'lullaby', name: 'Lullaby', force: 5, kind: 'mana', effect: 'stun', drainLevel: 'level-1' },
    {
      id: 'cinder',
      name: 'Cinder',
      category: 'manipulation',
      force: 4,
      kind: 'elemental',
      effect: 'physical',
      drainLevel: 'level+1',
    },
    {
      id: 'levitate',
      name: 'Levitate',
      category: 'manipulation',
      force: 4,
      kind: 'physical',
      effect: 'movement',
      drainLevel: 'M',
      drainModifier: 1,
    },
  ],
  armour: [{ id: 'coat', name: 'Oilskin coat', ballistic: 3, impact: 2, coverage: 'longcoat' }],
  gear: [{ id: 'medkit', name: 'Ferry first-aid tin', kind: 'medkit' }],
}

export const DECKER = {
  metatype: 'dwarf',
  attributes: { bod: 4, qui: 4, str: 4, cha: 3, int: 6, wil: 5 },
  mpcp: 6,
  deckMasking: 5,
  skills: [
    { id: 'computer', name: 'Computer', attribute: 'int', rating: 5 },
    { id: 'locks', name: 'Open Locks', rating: 4 },
    { id: 'etiquette', name: 'Etiquette', attribute: 'cha', rating: 2 },
  ],
  specialisations: [{ id: 'decking', name: 'Decking', skillId: 'computer', rating: 7 }],
  programs: [
    { id: 'latchkey', name: 'Latchkey', use: 'access', rating: 4 },
    { id: 'magpie', name: 'Magpie', use: 'files', rating: 3 },
    { id: 'slippers', name: 'Slippers', use: 'sleaze', rating: 4 },
    { id: 'crowbar', name: 'Crowbar', use: 'attack', rating: 5 },
    { id: 'oilskin', name: 'Oilskin', use: 'armor', rating: 3 },
  ],
  armour: [{ id: 'vest', name: 'Work vest', ballistic: 2, impact: 1, coverage: 'vest' }],
  gear: [{ id: 'picks', name: 'Bypass roll', kind: 'electronic-lock' }],
  contacts: [
    { id: 'clerk', name: 'Pell', role: 'Customs clerk', notes: 'Got his desk, and still feels bad about it.' },
  ],
  socialTraits: { goodLiar: 'people' },
}

export function addCast(script: Script): void {
  script.character('Marrow', {
    player: 'Dana',
    notes: 'Ex-harbour security. Counts the exits before she sits down.',
    gmNotes: 'Her old sergeant now runs the night shift at the cold store.',
    sheet: {
      metatype: 'ork',
      attributes: { bod: 7, qui: 5, str: 6, cha: 2, int: 4, wil: 4 },
      cyberware: [
        {
          id: 'reflexes',
          name: 'Spliced reflexes',
          essence: 2,
          effects: adding({ reaction: 2, initiativeDice: 1 }),
        },
      ],
      skills: [
        { id: 'pistols', name: 'Pistols', rating: 6 },
        { id: 'smg-skill', name: 'Submachine Guns', rating: 5 },
        { id: 'clubs', name: 'Clubs', attribute: 'str', rating: 4 },
        { id: 'throwing', name: 'Throwing Weapons', attribute: 'str', rating: 3 },
        { id: 'athletics', name: 'Athletics', attribute: 'bod', rating: 3 },
      ],
      weapons: [
        { id: 'pistol', name: 'Service pistol', kind: 'heavy-pistol', power: 9, level: 'M', sight: 'smartlink' },
        {
          id: 'smg',
          name: 'Stubby SMG',
          kind: 'smg',
          power: 7,
          modes: 'SA/BF/FA',
          magazine: 30,
          recoilCompensation: 3,
        },
        { id: 'grenade', name: 'Stun grenade', kind: 'grenade', power: 12, stun: true, magazine: 2 },
      ],
      meleeWeapons: [{ id: 'baton', name: 'Baton', skill: 'Clubs', bonus: 1, stun: true, reach: 1 }],
      armour: [{ id: 'jacket', name: 'Armoured jacket', ballistic: 5, impact: 3 }],
      contacts: [
        {
          id: 'sergeant',
          name: 'Sergeant Abara',
          role: 'Night watch',
          notes: 'Taught her the job. Will look away once, and only once.',
        },
      ],
    },
  })
  script.character('Tin Lark', {
    player: 'Miguel',
    notes: 'Talks her way in, and is usually gone before anyone checks.',
    sheet: {
      metatype: 'elf',
      attributes: { bod: 3, qui: 6, str: 2, cha: 7, int: 5, wil: 4 },
      skills: [
        { id: 'pistols', name: 'Pistols', rating: 4 },
        { id: 'negotiation', name: 'Negotiation', attribute: 'cha', rating: 6 },
      ],
      weapons: [
        {
          id: 'pistol',
          name: 'Pocket automatic',
          kind: 'light-pistol',
          power: 6,
          level: 'L',
          magazine: 12,
          sight: 'laser',
        },
      ],
      armour: [{ id: 'coat', name: 'Lined coat', ballistic: 4, impact: 2, coverage: 'longcoat' }],
      contacts: [
        {
          id: 'fixer',
          name: 'Auntie Brine',
          role: 'Fixer',
          level: 2,
          notes: 'Runs a noodle barge, and takes her tenth in advance.',
        },
      ],
    },
  })
  script.character('Heron', {
    player: 'Priya',
    notes: 'Worked the night ferry until the water started answering back.',
    sheet: MAGE,
  })
  script.character('Tariff', {
    player: 'Tom',
    notes: 'A customs clerk who kept his passwords when he lost the job.',
    sheet: DECKER,
  })
}
