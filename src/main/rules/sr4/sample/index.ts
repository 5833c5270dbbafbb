import { sampleOf } from '../../campaign/sample/story'
import { addCast } from './cast'
import { notes } from './notes'
import { lastAppleTree, nightMarket } from './past'
import { tonight } from './tonight'

export const sample = sampleOf({
  name: 'The Orchard Contract',
  books: ['sr4'],
  date: '2070-03-21',
  ownRule: {
    name: 'Undergrowth',
    description: 'A shot through leaves loses 2 dice.',
    effects: [{ kind: 'change', target: 'ranged.dice', amount: '-2', box: 'Through the leaves' }],
  },
  addCast,
  past: [lastAppleTree, nightMarket],
  notes,
  tonight,
})
