// What follows an attack that no defence has stopped.
import { raise } from '../../effects/events'
import { takeHold } from '../close/holds'
import { shoveDistance } from '../close/shove'
import { explodeAround } from '../fire/explosion'
import { nameOf } from '../injury/body'
import { step, type GurpsPlay } from '../kit'
import { EVENTS } from '../numbers/events'
import { attackSchema, type Attack } from './attack'
import { collision, ON_FOOT } from './collision'
import { criticalValues } from './critical-hit'
import { rollDamage } from './damage'
import { askRandomLocation } from './random-location'

function hitCritically(play: GurpsPlay, attack: Attack): void {
  const [first, ...others] = attack.hits
  if (!first) return play.queue(locateCritical, attack)
  raise(play, EVENTS.hitsCritically, play.character(attack.attackerId), {
    other: play.character(attack.targetId),
    values: criticalValues(play, attack, first),
  })
  play.queue(rollDamage, { ...attack, hits: [first] })
  if (others.length > 0) play.queue(rollDamage, { ...attack, hits: others })
}

/** The location decides which table is rolled. */
const locateCritical = step({
  id: 'gurps.locate-critical',
  state: attackSchema,
  ask(play, form, attack) {
    const target = play.character(attack.targetId)
    form.heading(`Where the critical hit strikes ${target.name}`, 'Roll')
    form.rolledBy(play.character(attack.attackerId))
    const roll = askRandomLocation(play, form, attack, 'dice', 'Location')
    return () => {
      const location = roll()
      play.say(`A critical hit to ${target.name}’s ${nameOf(target, location)}`)
      hitCritically(play, { ...attack, hits: [location, ...attack.hits.slice(1)] })
    }
  },
})

export function landAttack(play: GurpsPlay, attack: Attack): void {
  const { close, attackerId, targetId, roll } = attack
  if (close?.move === 'slam')
    return play.queue(collision, {
      mover: { id: attackerId, in: ON_FOOT },
      struck: { id: targetId, in: ON_FOOT },
      speed: close.speed,
    })
  if (close?.move === 'shove' || close?.move === 'push') return play.queue(shoveDistance, attack)
  if (close) return takeHold(play, attack)
  if (roll.success && roll.critical) hitCritically(play, attack)
  else play.queue(rollDamage, attack)
  explodeAround(play, attack, 'struck')
}

export const landingSteps = [locateCritical, shoveDistance]
