import type { Technique, TechniqueKind } from '@shared/systems/gurps/combat'
import type { Skill } from '@shared/systems/gurps/sheet'

export type TaughtSkill = Pick<Skill, 'name' | 'base' | 'difficulty' | 'points'> & Partial<Skill>
export type TaughtManeuver = Pick<Technique, 'name'> & Partial<Technique>

export interface ClericClass {
  name: string
  secondary: TaughtSkill[]
  maneuvers: TaughtManeuver[]
  /** The least that the primary and the secondary skills may average. */
  averages: { primary?: number; secondary?: number }
}

export const MACHINE_PISTOL = 'Guns (Machine Pistol)'
const PISTOL = 'Guns (Pistol)'

const KATA_NAMES: Partial<Record<TechniqueKind, string>> = {
  'static-kata': 'Gun Kata: Static',
  'mobile-kata': 'Gun Kata: Mobile',
  'static-group-kata': 'Group Gun Kata: Static',
  'mobile-group-kata': 'Group Gun Kata: Mobile',
}

function skill(name: string, difficulty: Skill['difficulty'], base: Skill['base'] = 'dx', points = 1): TaughtSkill {
  return { name, base, difficulty, points }
}

function forWeapon(name: string, weaponSkill: string, details: Partial<Technique>): TaughtManeuver {
  return { name: `${name} (${weaponSkill.replace(/^Guns \((.*)\)$/, '$1')})`, skill: weaponSkill, ...details }
}

/** Group katas are for guns alone. */
function withWeapon(weaponSkill: string, groupKatas: TechniqueKind[]): TaughtManeuver[] {
  const kinds: TechniqueKind[] = ['static-kata', 'mobile-kata', ...(weaponSkill.startsWith('Guns') ? groupKatas : [])]
  return [
    forWeapon('Dual-Weapon Attack', weaponSkill, { penalty: -4 }),
    ...kinds.map((kind) => forWeapon(KATA_NAMES[kind] ?? kind, weaponSkill, { kind })),
  ]
}

function hitLocation(weaponSkill: string): TaughtManeuver {
  return forWeapon('Hit Location', weaponSkill, { cap: 3 })
}

function withNewWeapon(weaponSkill: string): TaughtManeuver[] {
  return [...withWeapon(weaponSkill, ['static-group-kata', 'mobile-group-kata']), hitLocation(weaponSkill)]
}

export const PRIMARY_SKILLS: TaughtSkill[] = [
  skill('Acrobatics', 'hard'),
  { ...skill('Battlemind', 'very-hard', 'iq', 2), needsTraining: true },
  skill('Body Language', 'average', 'per'),
  skill(MACHINE_PISTOL, 'easy', 'dx', 2),
  skill(PISTOL, 'easy', 'dx', 2),
  skill('Judo (Grammaton)', 'hard'),
  skill('Karate (Grammaton)', 'hard'),
  skill('Meditation', 'hard', 'will'),
  skill('Philosophy (Grammaton)', 'hard', 'iq'),
]

/** Lowest first. Each class adds to those before it, and wants 2 points in each of their maneuvers. */
export const CLASSES: ClericClass[] = [
  {
    name: 'Fourth Class',
    averages: {},
    secondary: [
      skill('Axe/Mace', 'average'),
      skill('Criminology', 'average', 'iq'),
      ...['Magazine', 'Dual Pistols', 'Pistol'].map((item) => skill(`Fast-Draw (${item})`, 'easy')),
      skill('Law Enforcement', 'average', 'iq'),
      skill('Psychology', 'hard', 'iq'),
      skill('Speed Load (Magazine)', 'easy'),
      skill('Tactics', 'hard', 'iq'),
    ],
    maneuvers: [
      ...['Axe/Mace', MACHINE_PISTOL, PISTOL].flatMap((each) => withWeapon(each, ['mobile-group-kata'])),
      hitLocation('Axe/Mace'),
      hitLocation('Guns'),
      { name: 'Acrobatic Shot', kind: 'acrobatic-shot', skill: 'Guns' },
      { name: 'Spinning Shot', kind: 'spinning-shot', skill: 'Guns' },
      { name: 'Standing Pick-Up', kind: 'standing-pick-up' },
      { name: 'Arm/Wrist Lock', skill: 'Judo', cap: 4, hard: false },
      { name: 'Close Combat (Pistol)', skill: PISTOL, penalty: -2 },
      { name: 'Disarm', skill: 'Judo', cap: 5 },
      { name: 'Elbow Strike', skill: 'Karate', penalty: -2, hard: false },
      { name: 'Handcuffing', skill: 'Judo', penalty: -1, cap: 4, hard: false },
      { name: 'Knee Strike', skill: 'Karate', penalty: -1, hard: false },
      { name: 'Retain Weapon', cap: 5 },
      { name: 'Riposte', skill: PISTOL, penalty: -4 },
    ],
  },
  {
    name: 'Third Class',
    averages: { primary: 16 },
    secondary: [
      skill('Guns (Rifle)', 'easy'),
      skill('Guns (Light Auto)', 'easy'),
      skill('Short Staff', 'average'),
      skill('Tonfa', 'average'),
    ],
    maneuvers: ['Guns (Rifle)', 'Guns (Light Auto)', 'Short Staff', 'Tonfa'].flatMap(withNewWeapon),
  },
  {
    name: 'Second Class',
    averages: { primary: 18 },
    secondary: [
      skill('Fast-Draw (Katana)', 'easy'),
      skill('Guns (Shotgun)', 'easy'),
      skill('Katana', 'average'),
      skill('Speed Load (Shells)', 'easy'),
    ],
    maneuvers: ['Guns (Shotgun)', 'Katana'].flatMap(withNewWeapon),
  },
  { name: 'First Class', averages: { primary: 20, secondary: 16 }, secondary: [], maneuvers: [] },
]
