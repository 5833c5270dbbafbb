type Four = readonly [number, number, number, number]

/** Everything on which the two printings differ. */
export interface Edition {
  name: string
  /** Easy, average, hard and extreme. */
  thresholds: Four
  extendedThresholds: Four
  /** The optional limit on an extended test: no more rolls than dice, or one die fewer on each further roll. */
  extendedLimit: 'rolls' | 'dice'
  /** Short, medium, long and extreme. */
  rangeDice: Four
  /** Whose pool the target's cover changes. */
  coverChanges: 'attack' | 'defence'
  /** Karma for each point of an attribute's new rating. */
  attributeKarma: number
}

export const EDITIONS = {
  '2005': {
    name: 'The 2005 book',
    thresholds: [1, 2, 3, 4],
    extendedThresholds: [4, 8, 12, 16],
    extendedLimit: 'rolls',
    rangeDice: [0, -1, -2, -3],
    coverChanges: 'attack',
    attributeKarma: 3,
  },
  anniversary: {
    name: '20th Anniversary',
    thresholds: [1, 2, 3, 5],
    extendedThresholds: [6, 12, 18, 24],
    extendedLimit: 'dice',
    rangeDice: [0, -1, -3, -6],
    coverChanges: 'defence',
    attributeKarma: 5,
  },
} as const satisfies Record<string, Edition>
