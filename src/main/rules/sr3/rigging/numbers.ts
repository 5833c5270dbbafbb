import { aNumber, named, type NamedNumber } from '@shared/effects/vocabulary'
import { LEAD_GAINED } from '../../campaign/chase/getaway/turn'
import { constantGroup } from '../../effects/constants'

const [prefix, topic] = ['vehicle', 'Vehicles']
const speed = aNumber('Metres a turn')

export const RATINGS = named(
  { prefix, topic, min: 0, max: 99_999 },
  {
    handling: 'Handling of a vehicle',
    speed: 'Speed of a vehicle',
    acceleration: 'Acceleration of a vehicle',
    signature: 'Signature of a vehicle',
    autonav: 'Autonav of a vehicle',
    pilot: 'Pilot of a vehicle',
    sensor: 'Sensor of a vehicle',
  },
)

export const DRIVING_TNS = constantGroup(
  { prefix: 'driving', topic: 'Target number to drive', min: -20, max: 20 },
  {
    unfamiliar: ['Unfamiliar vehicle', 1],
    large: ['Large vehicle', 2],
    huge: ['Very large vehicle', 3],
    bad: ['Bad weather', 2],
    terrible: ['Terrible weather', 4],
    open: ['Open terrain', -1],
    normal: ['Normal terrain', 0],
    restricted: ['Restricted terrain', 1],
    tight: ['Tight terrain', 3],
    combat: ['Driving in combat', 2],
    datajack: ['Driving by datajack', -1],
    rig: ['Each level of control rig', -1],
    outpaced: ['Slower than the rival', 1],
  },
)

export const CRASH_TNS = constantGroup(
  { prefix: 'crash', topic: 'Target number of a crash test', min: -20, max: 20 },
  {
    open: ['Crash test in open terrain', -1],
    normal: ['Crash test in normal terrain', 0],
    restricted: ['Crash test in restricted terrain', 2],
    tight: ['Crash test in tight terrain', 4],
  },
)

export const GUNNERY_TNS = constantGroup(
  { prefix: 'gunnery', topic: 'Target number of a shot', min: -20, max: 30 },
  {
    handHeld: ['Hand weapon in a moving vehicle', 2],
    inTheOpen: ['Sensors with a clear line, in the open', -3],
    urban: ['Sensors in a built-up area', 2],
    person: ['Signature of a person', 6],
  },
)

export const RIGGING = constantGroup(
  { prefix: 'rigging', topic, min: 0, max: 999 },
  {
    reaction: ['Reaction for each level of control rig', 2],
    dice: ['Initiative dice for each level of control rig', 1],
    loneReaction: ['Reaction of a lone drone for each point of Pilot', 2],
    elsewhere: ['An order while jumped in elsewhere', 2],
    outpacedBy: ['Speed for each +1 in a getaway', 50],
    feedback: ['Power of a rigger’s feedback', 6],
  },
)

const harm = { prefix, topic, min: 0, max: 9999 }
export const HARM = {
  ...named(
    { ...harm, variables: { speed } },
    { impact: 'Power of a crash or ram', tooFast: 'Crash test modifier for speed' },
  ),
  ...named({ ...harm, min: 1, max: 4, variables: { speed } }, { impactLevel: 'Level of a crash or ram: 1 is Light' }),
  ...named(
    { ...harm, min: 1, max: 4, variables: { boxes: aNumber('The vehicle’s boxes') } },
    { feedbackLevel: 'Level of a rigger’s feedback: 1 is Light' },
  ),
  ...named(harm, { shelter: 'Power that a vehicle takes from a shot at someone inside' }),
}

export const RIGGING_NUMBERS: Record<string, NamedNumber>[] = [
  RATINGS,
  DRIVING_TNS,
  CRASH_TNS,
  GUNNERY_TNS,
  RIGGING,
  HARM,
  { LEAD_GAINED },
]
