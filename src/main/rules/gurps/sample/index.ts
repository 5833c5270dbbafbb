import { sampleOf } from '../../campaign/sample/story'
import { addCast } from './cast'
import { notes } from './notes'
import { deadLetters, dust } from './past'
import { tonight } from './tonight'

export const sample = sampleOf({
  name: 'The Salt Road Mail',
  books: ['daniverse'],
  date: '2141-08-07',
  ownRule: {
    name: 'Salt glare',
    description: 'A shot toward the sun, across open salt, is at −2.',
    effects: [{ kind: 'change', target: 'ranged.level', amount: '-2', box: 'Into the glare' }],
  },
  addCast,
  past: [dust, deadLetters],
  notes,
  tonight,
})
