import { aFlag, aNumber, aText, named } from '@shared/effects/vocabulary'
import { ACTION_NAMES } from '../campaign/simple-actions'
import { USES } from '../effects/test-numbers'
import { ATTACK, HIT } from './numbers/combat'
import { CAST } from './numbers/magic'
import { TRACK } from './numbers/sheet'

const hit = { ...HIT, boxes: aNumber('The boxes that it did') }
const wound = { track: TRACK, boxes: aNumber('The boxes taken') }
const topic = 'Combat'

export const EVENTS = {
  ...named(
    {
      topic: 'Tests',
      other: 'The other party, if any',
      variables: {
        uses: USES,
        test: aText('The name of the roll'),
        hits: aNumber('The hits'),
        glitch: aFlag('It is a glitch'),
        criticalGlitch: aFlag('It is a critical glitch'),
      },
    },
    { rolls: 'They roll a test' },
  ),
  ...named({ topic: 'Tests' }, { spendsEdge: 'They spend a point of Edge' }),
  ...named(
    { topic, variables: { action: aText('The kind of action', { ...ACTION_NAMES, free: 'Free Action' }) } },
    { acts: 'They take an action in a fight' },
  ),
  ...named(
    { topic, variables: { metres: aNumber('The metres of this move'), runs: aFlag('They are running') } },
    { moves: 'They move on the floor plan' },
  ),
  ...named(
    { topic, other: 'The target', variables: ATTACK },
    { attacks: 'They attack', misses: 'Their attack misses' },
  ),
  ...named({ topic, other: 'The target', variables: hit }, { hits: 'Their attack hits' }),
  ...named({ topic, other: 'The attacker', variables: hit }, { isHit: 'They are hit' }),
  ...named({ topic, other: 'The attacker' }, { knockedDown: 'They are knocked down' }),
  ...named(
    { topic: 'Wounds', other: 'Whoever did it', variables: wound },
    { wounded: 'They are wounded', goesDown: 'They go down', dies: 'They die' },
  ),
  ...named(
    { topic: 'Wounds', variables: { ...wound, boxes: aNumber('The boxes healed') } },
    { healed: 'They are healed' },
  ),
  ...named({ topic: 'Magic', other: 'The target', variables: CAST }, { casts: 'They cast a spell' }),
  ...named(
    { topic: 'Magic', variables: { ...wound, drain: aNumber('The drain') } },
    { drained: 'They have resisted drain' },
  ),
}
