import { sampleOf } from '../../campaign/sample/story'
import { addCast } from './cast'
import { notes } from './notes'
import { nightFerry, pierNine } from './past'
import { tonight } from './tonight'

export const sample = sampleOf({
  name: 'The Cold Store Job',
  books: ['layflat', 'heavy-fire'],
  date: '2060-02-03',
  ownRule: {
    name: 'Numb fingers',
    description: 'Shooting with bare hands in freezing air adds 1 to the target number.',
    effects: [{ kind: 'change', target: 'ranged.tn', amount: '1', box: 'Numb fingers' }],
  },
  addCast,
  past: [pierNine, nightFerry],
  notes,
  tonight,
})
