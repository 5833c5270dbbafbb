import { aNumber, aText, named } from '@shared/effects/vocabulary'
import { CONTROL_MODES } from '@shared/systems/vehicles'
import { LEAD_GAINED } from '../../campaign/chase/getaway/turn'
import { figures } from '../numbers/figures'

const topic = 'Vehicles'
const prefix = 'vehicle'
const control = { control: aText('How it is controlled', { ...CONTROL_MODES, autonomous: 'By its Pilot' }) }
const impact = { speed: aNumber('Metres a turn'), body: aNumber('The Body that does the damage') }

export const RATINGS = named(
  { prefix, topic, min: -99, max: 99_999 },
  {
    handling: 'Handling of a vehicle',
    speed: 'Speed of a vehicle',
    pilot: 'Pilot of a vehicle',
    sensor: 'Sensor of a vehicle',
    response: 'Response of a vehicle',
  },
)

export const POOLS = named(
  { prefix, topic, min: -200, max: 200, other: 'Whoever works it', variables: control },
  {
    attack: 'Dice to fire a vehicle’s mount',
    rangedDefence: 'A vehicle’s dice against a shot',
    meleeDefence: 'A vehicle’s dice against a blow',
    manoeuvre: 'Dice to drive a vehicle',
    perception: 'Dice to perceive with sensors',
  },
)

export const RIGGING_DICE = figures(
  { prefix: 'rigging', topic: 'Dice for rigging', min: -20, max: 20 },
  {
    controlRig: ['Control rig', 2],
    hotSim: ['Hot sim', 2],
    uncontrolled: ['Nobody is steering', -2],
    outpaced: ['Slower than the rival', -1],
    open: ['Open terrain', 0],
    normal: ['Normal terrain', -1],
    restricted: ['Restricted terrain', -2],
    tight: ['Tight terrain', -3],
  },
)

export const LIMITS = figures(
  { prefix, topic, min: 0, max: 999 },
  {
    crashThreshold: ['Threshold of a crash test', 3],
    passes: ['Passes of a drone', 3],
    outpacedBy: ['Speed for each die in a getaway', 20],
  },
)

const harm = { prefix, topic, min: 0, max: 999 }
export const HARM = {
  ...named(
    { ...harm, variables: impact },
    { impact: 'DV of a crash or ram', riderImpact: 'DV of a crash for those aboard' },
  ),
  ...named({ ...harm, variables: { dv: aNumber('The DV that it dealt') } }, { recoil: 'DV that a rammer takes' }),
  ...named({ ...harm, variables: { boxes: aNumber('The vehicle’s boxes') } }, { feedback: 'DV that a rigger feels' }),
  ...named(harm, {
    shaken: 'Most boxes from one hit with no crash test',
    steadiness: 'Recoil compensation of a mount',
  }),
}

export const RIGGING_NUMBERS = [RATINGS, POOLS, RIGGING_DICE, LIMITS, HARM, { LEAD_GAINED }]
