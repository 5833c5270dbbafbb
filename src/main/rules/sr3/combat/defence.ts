import { z } from 'zod'
import { idSchema } from '@shared/schema'
import { LEVELS, type Level } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { atLeast, explain, plus, term } from '../../core/explain'
import { askGmModifier } from '../../core/procedure'
import { armourRating } from '../character/armour'
import { resistanceDice } from '../character/attributes'
import { askCombatPool, combatPoolLeft } from '../character/pools'
import { applyWound, isOut, LEVEL_NAMES } from '../character/wounds'
import { askSuccessTest, MIN_TN, targetNumber } from '../dice/success-test'
import { step, type Sr3Play } from '../kit'

const DODGE_TN = 4

const hitSchema = z.object({
  attackerId: idSchema,
  targetId: idSchema,
  weapon: z.string(),
  power: z.int(),
  level: z.enum(LEVELS),
  successes: z.int(),
})
type Hit = z.infer<typeof hitSchema>

/** Each full two net successes move the damage one level toward the winner. Null is no damage. */
export function staged(level: Level, net: number): Level | null {
  return LEVELS[Math.min(LEVELS.indexOf(level) + Math.trunc(net / 2), LEVELS.length - 1)] ?? null
}

export function queueDefence(play: Sr3Play, hit: Hit): void {
  const target = play.character(hit.targetId)
  if (!isOut(target) && combatPoolLeft(target) > 0) play.queue(dodge, hit)
  else play.queue(soak, { ...hit, dodged: 0 })
}

const dodge = step({
  id: 'sr3.dodge',
  state: hitSchema,
  ask(play, form, hit) {
    const [attacker, target] = [play.character(hit.attackerId), play.character(hit.targetId)]
    form.heading(`${target.name} may dodge`, 'Do not dodge')
    form.note(
      `${attacker.name} has ${plural(hit.successes, 'success', 'successes')}. It takes more than that to get clear.`,
    )
    const pool = askCombatPool(play, form, target)
    if (pool.dice === 0) {
      return () => {
        play.say(`${target.name} does not dodge`)
        play.queue(soak, { ...hit, dodged: 0 })
      }
    }
    form.submitLabel = 'Dodge'
    const tn = targetNumber(play, target, term('Dodge', DODGE_TN), askGmModifier(form))
    const roll = askSuccessTest(play, form, target, {
      label: 'Dodge',
      dice: explain(term('Combat Pool', pool.dice)),
      tn,
    })
    return () => {
      const dodged = roll().successes
      pool.spend()
      if (dodged > hit.successes)
        return play.announce(`${target.name} dodges ${attacker.name}’s shot`, [attacker, target])
      play.say(`${target.name} dodges with ${plural(dodged, 'success', 'successes')}: not enough`)
      play.queue(soak, { ...hit, dodged })
    }
  },
})

const soak = step({
  id: 'sr3.soak',
  state: hitSchema.extend({ dodged: z.int() }),
  ask(play, form, hit) {
    const [attacker, target] = [play.character(hit.attackerId), play.character(hit.targetId)]
    form.heading(`${target.name} resists ${hit.power}${hit.level}`, 'Resist')
    const pool = askCombatPool(play, form, target)
    const armour = term('Ballistic armour', -armourRating(target, 'ballistic').value)
    const tn = atLeast(explain(term(`Power of ${hit.weapon}`, hit.power), armour, askGmModifier(form)), MIN_TN)
    const dice = plus(resistanceDice(target), term('Combat Pool', pool.dice))
    const roll = askSuccessTest(play, form, target, { label: 'Damage resistance', dice, tn })
    return () => {
      const resisted = roll().successes
      pool.spend()
      const net = explain(term('Attack', hit.successes), term('Dodge', -hit.dodged), term('Resistance', -resisted))
      const level = staged(hit.level, play.show('Net successes', net))
      play.log(
        `One level for each two net successes: ${LEVEL_NAMES[hit.level]} → ${level ? LEVEL_NAMES[level] : 'no damage'}`,
      )
      if (level) applyWound(play, target, level, 'physical')
      const result = level ? `${LEVEL_NAMES[level]} wound` : 'no damage'
      play.announce(`${attacker.name} shoots ${target.name}: ${result}`, [attacker, target])
    }
  },
})

export const defenceSteps = [dodge, soak]
