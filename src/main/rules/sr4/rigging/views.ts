// A vehicle's sheet, on screen and on paper.
import type { Chip, Figure } from '@shared/api/views'
import { ownerOf } from '@shared/model/companions'
import type { Explained, Term } from '@shared/model/explanation'
import type { Vehicle } from '@shared/systems/sr4/items'
import { plural, signed } from '@shared/text'
import { crewChips, vehicleChips, type Control } from '../../campaign/vehicles/crew'
import { explain } from '../../core/explain'
import type { Fact, PaperPart } from '../../core/paper'
import { lookupTable } from '../../core/paper-parts'
import { armourRating } from '../character/armour'
import { hasFeature } from '../character/effects'
import { woundTerm } from '../character/pools'
import { ratingOf } from '../character/ratings'
import { equipmentTerms } from '../combat/ranged-weapons'
import { ruledPool } from '../dice/ruled-test'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { initiativeAttribute, passesOf } from '../turn/fighters'
import { vehiclePool, type VehicleTest } from './pools'
import { driverOf, isAdrift, isVehicle, takesTurns, vehicleRating } from './vehicle'

const TESTS = {
  rangedDefence: 'Ranged defence',
  meleeDefence: 'Melee defence',
  manoeuvre: 'Driving',
  perception: 'Perception',
}
const TEST_KEYS = Object.keys(TESTS) as (keyof typeof TESTS)[]

export function riggingChips(play: Sr4Play, character: Sr4Character): Chip[] {
  if (!isVehicle(character)) return crewChips(play, character)
  return [
    ...vehicleChips(play, character),
    ...(isAdrift(play, character) ? [{ label: 'Nobody is steering', tone: 'warn' as const }] : []),
  ]
}

/** As it is controlled now. */
export function vehicleFigures(play: Sr4Play, vehicle: Sr4Character): Figure[] {
  const pool = (test: keyof typeof TESTS): Explained =>
    ruledPool(play, driverOf(play, vehicle), {
      label: TESTS[test],
      kind: test.endsWith('Defence') ? 'defence' : 'other',
      terms: [...vehiclePool(play, vehicle, test), woundTerm(play, vehicle)],
    })
  const own = [
    { label: 'Initiative', explained: initiativeAttribute(play, vehicle) },
    { label: 'Passes', explained: passesOf(play, vehicle) },
  ]
  return [
    ...(takesTurns(play, vehicle) ? own : []),
    ...TEST_KEYS.map((test) => ({ label: TESTS[test], explained: pool(test) })),
    { label: 'Armour', explained: armourRating(play, vehicle, 'ballistic') },
  ]
}

export function vehicleFacts(play: Sr4Play, vehicle: Sr4Character, { acceleration }: Vehicle): Fact[] {
  const rating = (key: Parameters<typeof vehicleRating>[2]): number => vehicleRating(play, vehicle, key).value
  const facts = {
    Handling: signed(rating('handling')),
    Accel: acceleration || '–',
    Speed: rating('speed'),
    Body: ratingOf(play, vehicle, 'bod'),
    Armour: armourRating(play, vehicle, 'ballistic').value,
    Pilot: rating('pilot'),
    Sensor: rating('sensor'),
    Response: rating('response'),
  }
  return Object.entries(facts).map(([label, value]) => ({ label, value: String(value) }))
}

const SHORT_MODES = { manual: 'Manual', remote: 'Remote', jumped: 'Jumped in' }

/** Each way that it can be worked, with its owner rested and in the best sim that they have. */
function waysToControl(play: Sr4Play, vehicle: Sr4Character): [label: string, Control<Sr4>][] {
  const alone: [string, Control<Sr4>] = ['Pilot', { mode: 'autonomous', by: vehicle }]
  const owner = ownerOf(play.records, vehicle)
  if (!owner) return [alone]
  const isHot = hasFeature(play, owner, 'hotSim')
  const rested = (plane: string): Sr4Character => ({
    ...owner,
    borne: [],
    status: play.game.system.shapes.status.parse({ plane }),
  })
  const modes =
    vehicle.companion?.kind === 'drone' ? (['remote', 'jumped'] as const) : (['manual', 'remote', 'jumped'] as const)
  return [
    alone,
    ...modes.map((mode): [string, Control<Sr4>] => {
      const isHotSim = mode === 'jumped' && isHot
      return [isHotSim ? 'Hot sim' : SHORT_MODES[mode], { mode, by: rested(isHotSim ? 'hot-sim' : 'physical') }]
    }),
  ]
}

/** A row of dice for each test and mount, and a column for each way of control. */
function poolRows(play: Sr4Play, vehicle: Sr4Character): { header: string[]; rows: [string, ...number[]][] } {
  const ways = waysToControl(play, vehicle)
  const row = (label: string, terms: (control: Control<Sr4>) => Term[]): [string, ...number[]] => [
    label,
    ...ways.map(([, control]) => Math.max(0, explain(...terms(control)).value)),
  ]
  const weapons = [...new Map(vehicle.sheet.weapons.map((each) => [each.name, each])).values()]
  const pool = (test: VehicleTest, control: Control<Sr4>): Term[] => vehiclePool(play, vehicle, test, { control })
  return {
    header: ways.map(([label]) => label),
    rows: [
      ...weapons.map((weapon) =>
        row(weapon.name, (control) => [
          ...vehiclePool(play, vehicle, 'attack', { weapon, control }),
          ...equipmentTerms(play, vehicle, weapon, control.by),
          { label: weapon.name, amount: weapon.dice, applied: true },
        ]),
      ),
      ...TEST_KEYS.map((test) => row(TESTS[test], (control) => pool(test, control))),
    ],
  }
}

export function poolTable(play: Sr4Play, vehicle: Sr4Character): PaperPart {
  const { header, rows } = poolRows(play, vehicle)
  return lookupTable('Dice, by how it is controlled', `w${'c'.repeat(header.length)}`, ['Test', ...header], rows)
}

export function poolFacts(play: Sr4Play, vehicle: Sr4Character): Fact[] {
  const { header, rows } = poolRows(play, vehicle)
  const initiative = `${initiativeAttribute(play, vehicle).value}, ${plural(passesOf(play, vehicle).value, 'pass', 'passes')}`
  return [
    { label: 'Initiative alone', value: initiative },
    ...header.map((label, column) => ({
      label,
      value: rows.map(([test, ...dice]) => `${test} ${dice[column]}`).join(', '),
    })),
  ]
}
