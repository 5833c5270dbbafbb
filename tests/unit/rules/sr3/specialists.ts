const MAGE = {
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

const DECKER = {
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
  socialTraits: { goodLiar: 'people' },
}

export function addSpecialists(table) {
  table.character('Heron', {
    player: 'Player 3',
    sheet: MAGE,
  })
  table.character('Tariff', {
    player: 'Player 4',
    sheet: DECKER,
  })
}
