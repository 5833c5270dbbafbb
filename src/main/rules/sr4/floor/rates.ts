import type { Allowance } from '@shared/api/floor'
import type { Explained } from '@shared/model/explanation'
import { METATYPES, type Metatype } from '@shared/systems/sr4/sheet'
import { isAstral, metresGone } from '../../campaign/spirits/planes'
import { explain, term } from '../../core/explain'
import { ruled } from '../../effects/ruled'
import type { Sr4Character, Sr4Play } from '../kit'
import { RATES } from '../numbers/movement'
import { isVehicle, vehicleRating } from '../rigging/vehicle'

/** Metres a turn. */
type Rates = Record<'walking' | 'running', number>

const USUAL: Rates = { walking: 10, running: 25 }
const ASTRAL: Rates = { walking: 100, running: 5000 }
const INBORN: Partial<Record<Metatype, Rates>> = {
  dwarf: { walking: 8, running: 20 },
  troll: { walking: 15, running: 35 },
}

export function rateOf(play: Sr4Play, character: Sr4Character, pace: keyof Rates): Explained {
  const { metatype } = character.sheet
  const published = isAstral(character)
    ? term('Astral', ASTRAL[pace])
    : term(METATYPES[metatype], (INBORN[metatype] ?? USUAL)[pace])
  return ruled(play, RATES[pace], character, explain(published))
}

/** For the whole Combat Turn, however many passes they have. */
export function allowance(play: Sr4Play, character: Sr4Character): Allowance {
  const turn = play.combatant(character.id)?.state.turn
  const [spent, sprinted] = [turn ? metresGone(character, turn) : 0, turn?.sprinted ?? 0]
  if (isVehicle(character)) {
    const [{ speed }, top] = [character.status, vehicleRating(play, character, 'speed').value]
    const present = speed > 0 && speed < top ? [{ label: 'Present speed', most: speed }] : []
    return { spent, limits: [...present, { label: 'Top speed', most: top }] }
  }
  const running = rateOf(play, character, 'running').value
  const limits = [
    { label: 'Walking', most: Math.min(running, rateOf(play, character, 'walking').value) },
    { label: 'Running', most: running },
  ]
  return { spent, limits: sprinted > 0 ? [...limits, { label: 'Sprinting', most: running + sprinted }] : limits }
}
