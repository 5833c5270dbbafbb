import { plural } from '@shared/text'
import { atLeast, becomes } from '../../core/explain'
import { attackSchema } from '../combat/attack'
import { rolledDamage, writeDamage } from '../combat/damage-dice'
import { totalMeaning } from '../dice/outcome-odds'
import { originOf } from '../floor/pushes'
import { knockBack, knockbackYards } from '../injury/knockback'
import { step } from '../kit'

export const shoveDistance = step({
  id: 'gurps.shove',
  state: attackSchema,
  ask(play, form, { attackerId, targetId, damage, close }) {
    const [shover, target] = [play.character(attackerId), play.character(targetId)]
    const isShove = close?.move === 'shove'
    form.heading(`${shover.name} ${isShove ? 'shoves' : 'drives'} ${target.name}`, 'Roll')
    const force = (total: number): ReturnType<typeof rolledDamage> => {
      const thrust = atLeast(rolledDamage(damage, total), 0)
      return isShove ? becomes(thrust, 2 * thrust.value, 'Doubled for a shove') : thrust
    }
    const yardsAt = (basic: number): ReturnType<typeof knockbackYards> =>
      knockbackYards(play, target, { location: 'torso', damageType: 'cr', basic, dr: 0 })
    const dice = totalMeaning(damage.dice, (total) => plural(yardsAt(force(total).value).amount, 'yard'))
    form.rolledBy(shover)
    const roll = form.roll('dice', `${isShove ? 'Thrust' : 'Force'}, ${writeDamage(damage)}`, dice)
    return () => {
      const yards = yardsAt(play.show('Force', force(roll().total)))
      knockBack(play, target, yards, originOf(play, shover, target))
      play.announce(`${form.title} ${yards.amount > 0 ? `back ${plural(yards.amount, 'yard')}` : 'to no effect'}`, [
        shover,
        target,
      ])
    }
  },
})
