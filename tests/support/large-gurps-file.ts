const numbered = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1))
const NOTES = 'Picked up along the salt road, and written down here so that nobody forgets how it was come by.'

const trait = (n) => ({
  id: `t${n}`,
  name: `Knack ${n}`,
  local_notes: NOTES,
  points_per_level: 5,
  levels: 1,
  modifiers: numbered(4, (m) => ({ name: `Option ${m}`, cost_adj: '-10%', disabled: true })),
  features: [{ type: 'skill_bonus', name: { compare: 'is', qualifier: `Craft ${n}` }, amount: 1, per_level: true }],
  calc: { points: 5 },
})

const skill = (n) => ({
  id: `s${n}`,
  name: `Craft ${n}`,
  local_notes: NOTES,
  difficulty: 'dx/a',
  points: 2,
  defaults: [
    { type: 'dx', modifier: -5 },
    ...numbered(3, (m) => ({ type: 'skill', name: `Craft ${n + m}`, modifier: -4 })),
  ],
})

const spell = (n) => ({
  id: `p${n}`,
  name: `Charm ${n}`,
  local_notes: NOTES,
  difficulty: 'iq/h',
  points: 1,
  casting_cost: '2',
})

const weapon = (n) => ({
  id: `w${n}`,
  usage: 'Swung',
  damage: { type: 'cut', st: 'sw', base: '1' },
  reach: '1',
  parry: '0',
  defaults: [
    { type: 'dx', modifier: -5 },
    ...numbered(4, (m) => ({ type: 'skill', name: `Craft ${n + m}`, modifier: 1 - m })),
  ],
})

const item = (n) => ({
  id: `e${n}`,
  description: `Oddment ${n}`,
  local_notes: NOTES,
  quantity: 1,
  equipped: true,
  base_value: '12',
  base_weight: '0.02 lb',
  ...(n % 5 === 0 && { weapons: [weapon(n / 5)] }),
  ...(n % 100 === 0 && { features: [{ type: 'dr_bonus', locations: ['torso', 'vitals', 'arm'], amount: 1 }] }),
  calc: { extended_value: 12, extended_weight: '0.02 lb' },
})

/** A GCS 5 sheet of about 1 MB, made of rows and with no portrait to pad it. */
export function largeGurpsFile(): string {
  const sheet = {
    version: 5,
    profile: { name: 'Hoarder of Everything' },
    attributes: ['st', 'dx', 'iq', 'ht'].map((id) => ({ attr_id: id, adj: 2, calc: { value: 12 } })),
    total_points: 3000,
    traits: numbered(250, trait),
    skills: numbered(400, skill),
    spells: numbered(400, spell),
    equipment: numbered(1000, item),
  }
  return JSON.stringify(sheet, null, '\t')
}
