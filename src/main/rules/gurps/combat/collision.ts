import { z } from 'zod'
import type { Chip } from '@shared/api/views'
import type { Explained } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import { idSchema } from '@shared/model/schema'
import type { Sheet } from '@shared/systems/gurps/sheet'
import { formatNumber, plural } from '@shared/text'
import { totalOfDice } from '../../core/dice'
import { atLeast, becomes, explain, term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import { characterState } from '../../core/procedure'
import { ruled } from '../../effects/ruled'
import { originOf } from '../floor/pushes'
import { likelyNature } from '../injury/blow-nature'
import { HEALTH_MENU } from '../injury/crippling'
import { maxHp } from '../injury/health'
import { keepFooting } from '../injury/knockback'
import { injuryFrom, landBlow, type Blow } from '../injury/wounding'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { COLLISION } from '../numbers/scenes'
import { writeDamage, type DamageDice } from './damage-dice'

export const ON_FOOT = 'on-foot'
export const UNLISTED_VEHICLE = 'unlisted'
const MOST_DICE = 999

type Vehicle = Sheet['vehicles'][number]

/** One side of a collision. `take` deals it crushing damage, and says what that cost. */
interface Body {
  name: string
  hp: number
  /** Set for someone on foot, who can be knocked down. */
  person?: GurpsCharacter
  take(basic: number): string
}

/** HP × speed ÷ 100 dice. */
function collisionDice(hp: number, speed: number): DamageDice {
  const dice = (hp * speed) / 100
  if (dice >= 1) return { dice: Math.round(dice), adds: 0, times: 1 }
  return { dice: 1, adds: dice <= 0.25 ? -3 : dice <= 0.5 ? -2 : -1, times: 1 }
}

export function onFoot(
  play: GurpsPlay,
  person: GurpsCharacter,
  how: Pick<Blow, 'steady' | 'allFlexible' | 'from'> = {},
): Body {
  const take = (basic: number): string => {
    const nature = likelyNature(play, person, 'cr')
    const blow: Blow = {
      ...nature,
      ...how,
      basic,
      type: 'cr',
      divisor: 1,
      location: 'torso',
      cover: 0,
      fromFirearm: false,
    }
    play.show(`Injury to ${person.name}`, injuryFrom(play, person, blow))
    return `${person.name} loses ${landBlow(play, person, blow)} HP`
  }
  return { name: person.name, hp: maxHp(play, person), person, take }
}

/** A vehicle with no `id` is on no sheet, so its damage is only written to the journal. */
function atTheWheel(
  play: GurpsPlay,
  driver: GurpsCharacter,
  vehicle: Pick<Vehicle, 'name' | 'hp' | 'dr'> & { id?: string },
): Body {
  const { status } = driver
  const [name, { id, hp, dr }] = [`${driver.name}’s ${vehicle.name}`, vehicle]
  const take = (basic: number): string => {
    const through = atLeast(explain(term('Basic damage', basic), term('DR', -dr)), 0)
    const lost = play.show(
      `Damage to ${name}`,
      ruled(play, COLLISION.vehicle, driver, through, { values: { basic, dr } }),
    )
    if (id && lost > 0) status.vehicleDamage[id] = (status.vehicleDamage[id] ?? 0) + lost
    return `${name} loses ${lost} HP`
  }
  return { name, hp, take }
}

function askBody(
  play: GurpsPlay,
  form: Form,
  key: string,
  character: GurpsCharacter,
  initial: string,
  from?: Point,
): Body {
  const choices = [
    ...named(character.sheet.vehicles),
    { value: ON_FOOT, label: 'On foot', item: ON_FOOT },
    { value: UNLISTED_VEHICLE, label: 'A vehicle not on the sheet', item: UNLISTED_VEHICLE },
  ]
  const vehicle = form.choice<Vehicle | string>(key, character.name, choices, { initial })
  if (typeof vehicle !== 'string') return atTheWheel(play, character, vehicle)
  if (vehicle === ON_FOOT) return onFoot(play, character, { from })
  const hp = form.number(`${key}.hp`, 'Its HP', { initial: 50, min: 1 })
  return atTheWheel(play, character, { name: 'vehicle', hp, dr: form.number(`${key}.dr`, 'Its DR', { initial: 4 }) })
}

/** Asks for the damage that `hp` does to `victim` at this speed. */
export function askImpact(
  play: GurpsPlay,
  form: Form,
  key: string,
  hp: Explained,
  speed: number,
  victim: Body,
  speedKey = 'speed',
): () => number {
  const usual = collisionDice(hp.value, speed)
  const product = becomes(hp, hp.value * speed, `× ${plural(speed, 'yard')} a second`)
  const below = usual.adds < 0 ? `÷ 100, under one die: ${writeDamage(usual)}` : '÷ 100, to the nearest die'
  const count = ruled(play, COLLISION.dice, null, becomes(product, usual.dice, below), {
    values: { mass: hp.value, closingSpeed: speed },
  })
  const damage = { ...usual, dice: form.show(`Dice against ${victim.name}`, count) }
  if (damage.dice > MOST_DICE) form.reject(speedKey, `That comes to more than ${MOST_DICE} dice.`)
  const roll = form.roll(
    key,
    `${writeDamage(damage)} cr to ${victim.name}`,
    totalOfDice(Math.min(damage.dice, MOST_DICE)),
  )
  return () => {
    const values = { dice: damage.dice, rolled: roll().total }
    const basic = atLeast(explain(term(`${damage.dice}d`, values.rolled), term('Adds', damage.adds)), 0)
    return play.show('Basic damage', ruled(play, COLLISION.basic, null, basic, { values }))
  }
}

/** Dealing double fells the other. If the mover merely deals more, the one who is struck rolls to stay up. */
function knockDown(play: GurpsPlay, mover: GurpsCharacter, struck: GurpsCharacter, dealt: number, taken: number): void {
  const felled = dealt === taken ? null : dealt >= 2 * taken ? struck : taken >= 2 * dealt ? mover : null
  if (felled) {
    felled.status.posture = 'lying'
    play.say(`${play.summary}. ${felled.name} took double, and falls`)
    play.share(`${mover.name} collides with ${struck.name}, and ${felled.name} falls`, [mover, struck])
  } else if (dealt > taken) play.queue(keepFooting, { characterId: struck.id, yards: 0 })
}

/** `in` is a vehicle's id, or one of the two constants above. */
const sideSchema = z.object({ id: idSchema, in: idSchema })

export const collision = step({
  id: 'gurps.collision',
  /** With nobody `struck`, the mover hits something that does not give way. */
  state: z.object({ mover: sideSchema, struck: sideSchema.nullable(), speed: z.int().min(1) }),
  skip: (play, { mover, struck }) => [mover, struck].some((side) => side && !play.records.characters[side.id]),
  ask(play, form, state) {
    const first = play.character(state.mover.id)
    const second = state.struck && play.character(state.struck.id)
    form.heading(`${first.name} collides with ${second?.name ?? 'an obstacle'}`, 'Roll damage')
    const speed = form.number('speed', 'Closing speed', { initial: state.speed, min: 1, hint: 'Yards a second' })
    const mover = askBody(
      play,
      form,
      'mover',
      first,
      state.mover.in,
      second ? originOf(play, second, first) : undefined,
    )
    const hpOf = ({ name, hp }: Body): Explained => explain(term(`HP of ${name}`, hp))
    const report = (...costs: string[]): void => {
      play.say(`${form.title}: ${costs.join(', and ')}`)
      play.share(form.title, second ? [first, second] : [first])
    }
    if (!second) {
      const isHard = form.toggle('hard', 'It is hard, like a wall', { initial: true })
      const hp = isHard ? becomes(hpOf(mover), 2 * mover.hp, 'Doubled for a hard obstacle') : hpOf(mover)
      const impact = askImpact(play, form, 'taken', hp, speed, mover)
      return () => report(mover.take(impact()))
    }
    const struck = askBody(play, form, 'struck', second, state.struck?.in ?? ON_FOOT, originOf(play, first, second))
    const deal = askImpact(play, form, 'dealt', hpOf(mover), speed, struck)
    const suffer = askImpact(play, form, 'taken', hpOf(struck), speed, mover)
    return () => {
      const [dealt, taken] = [deal(), suffer()]
      report(struck.take(dealt), mover.take(taken))
      if (mover.person && struck.person) knockDown(play, mover.person, struck.person, dealt, taken)
    }
  },
})

function damagedVehicles({ sheet, status }: GurpsCharacter): Vehicle[] {
  return sheet.vehicles.filter(({ id }) => status.vehicleDamage[id])
}

export function vehicleChips(_play: GurpsPlay, character: GurpsCharacter): Chip[] {
  return damagedVehicles(character).map(({ id, name, hp }) => ({
    label: `${name} ${formatNumber(hp - (character.status.vehicleDamage[id] ?? 0))}/${formatNumber(hp)} HP`,
    tone: 'warn',
  }))
}

const repair = step({
  id: 'gurps.repair',
  state: characterState,
  ask(play, form, { characterId }) {
    const owner = play.character(characterId)
    form.heading('Repair a vehicle', 'Repair')
    const { id, name } = form.choice('vehicle', 'Vehicle', named(damagedVehicles(owner)), {
      none: `${owner.name} has no damaged vehicle.`,
    })
    const { vehicleDamage } = owner.status
    const lost = vehicleDamage[id] ?? 0
    const mended = form.number('amount', 'HP', { initial: lost, min: 1, max: lost })
    return () => {
      if (mended < lost) vehicleDamage[id] = lost - mended
      else delete vehicleDamage[id]
      play.say(`${owner.name}’s ${name} regains ${mended} HP`)
    }
  },
})

export const collisionProcedures: GurpsProcedure[] = [
  { steps: [collision, keepFooting], offers: {} },
  {
    steps: [repair],
    offers: {
      character: (_play, owner) =>
        damagedVehicles(owner).length > 0 && { label: 'Repair a vehicle', group: HEALTH_MENU },
    },
  },
]
