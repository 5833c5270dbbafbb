/** The eight that every build pays for out of half its points. */
export const MAIN_ATTRIBUTES = {
  bod: 'Body',
  agi: 'Agility',
  rea: 'Reaction',
  str: 'Strength',
  cha: 'Charisma',
  int: 'Intuition',
  log: 'Logic',
  wil: 'Willpower',
} as const
export type MainAttribute = keyof typeof MAIN_ATTRIBUTES
export const MAIN_ATTRIBUTE_KEYS = Object.keys(MAIN_ATTRIBUTES) as MainAttribute[]

export const ATTRIBUTES = { ...MAIN_ATTRIBUTES, edg: 'Edge', mag: 'Magic', res: 'Resonance' } as const
export type Attribute = keyof typeof ATTRIBUTES
export const ATTRIBUTE_KEYS = Object.keys(ATTRIBUTES) as Attribute[]
