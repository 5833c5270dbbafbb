const BYTES = 1_000_000

const ITEMS = [
  {
    Name: 'Gun (HPist)',
    Type: 'Firearms',
    Damage: '9M',
    Mode: 'SA/BF',
    Ammunition: '15(c)',
    Accessories: 'Laser, RC(1)',
  },
  { Name: 'Blade', Type: 'Edged weapon', Damage: '(STR+1)M', Reach: '1' },
  { Name: 'Coat', Type: 'Clothing and Armor', Ballistic: '4', Impact: '2' },
  ...['Rope', 'Torch', 'Radio', 'Rations', 'Tape'].map((Name) => ({ Name, Type: 'Survival gear' })),
]
const SHOP = {
  Concealability: '6',
  Weight: '1.5',
  Availability: '4/48hrs',
  Cost: '250',
  'Street Index': '1',
  Amount: 1,
}

/** A Shadowrun Character Generator file of about 1 MB, nearly all of it gear, weapons and armour. */
export function largeSr3File(): string {
  const times = <T>(count: number, make: (index: number) => T): T[] => Array.from({ length: count }, (_, i) => make(i))
  const character = {
    edition: 'SR3',
    street_name: 'Hoarder',
    race: 'Human',
    attributes: { Body: 5, Quickness: 5, Strength: 5, Charisma: 3, Intelligence: 4, Willpower: 4 },
    skills: times(100, (i) => ({
      name: `Skill ${i}`,
      rating: 4,
      type: 'Active',
      attribute: 'QCK',
      specialization: 'Night',
    })),
    cyberware: times(40, (i) => ({ Name: `Implant ${i}`, EssCost: '0.10', Mods: i ? '' : '+2RCT,+1INI,' })),
    gear: [] as object[],
  }
  for (let size = JSON.stringify(character).length; size < BYTES;) {
    const { length } = character.gear
    const kind = ITEMS[length % ITEMS.length]
    const item = { ...kind, ...SHOP, Name: `No. ${length} ${kind?.Name}` }
    character.gear.push(item)
    size += JSON.stringify(item).length + 1
  }
  return JSON.stringify(character)
}
