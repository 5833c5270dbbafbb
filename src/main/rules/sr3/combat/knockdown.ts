import { z } from 'zod'
import type { Explained } from '@shared/model/explanation'
import { pointSchema, type Point } from '@shared/model/floor-plans'
import { idSchema } from '@shared/model/schema'
import type { Level } from '@shared/systems/sr3/weapons'
import { plural, signed } from '@shared/text'
import { fighterOf } from '../../campaign/fighters'
import { tokenOf } from '../../campaign/floor/ground'
import { term, type MaybeTerm } from '../../core/explain'
import { askGmModifier } from '../../core/procedure'
import { loggedConstant } from '../../effects/constants'
import { raise } from '../../effects/events'
import { attribute, augmented, isVehicle } from '../character/attributes'
import { isOut, LEVEL_NAMES } from '../character/wounds'
import { askSuccessTest, bareTargetNumber, standingTerms } from '../dice/success-test'
import { EVENTS } from '../events'
import { squareBehind, stepBack } from '../floor/step-back'
import { step, type Sr3Character, type Sr3Play } from '../kit'
import { MODIFIERS, TO_HOLD_GROUND } from '../numbers/combat'
import { figure } from '../numbers/figure'
import type { Fighter } from '../slots'
import { notify } from '../turn/events'
import { standingFighter } from './engagement'
import { levelNumber, type Hit } from './hit'

export function corneredTerm(play: Sr3Play, character: Sr3Character): MaybeTerm {
  return play.combatant(character.id)?.state.cornered && figure(play, character, MODIFIERS.cornered)
}

function knockDown(play: Sr3Play, fighter: Fighter): void {
  fighter.state.prone = true
  notify(play, 'knockdown', fighter)
  raise(play, EVENTS.knockedDown, fighter.character)
}

function force(play: Sr3Play, hit: Hit, { value }: Explained): { label: string; amount: number } {
  const { name } = play.character(hit.attackerId)
  if (hit.staging === 'melee')
    return { label: `${name}’s Strength`, amount: attribute(play, play.character(hit.attackerId), 'str') }
  if (hit.ammunition === 'gel') return { label: 'Full Power of gel rounds', amount: value }
  return { label: `Half of Power ${value}`, amount: Math.floor(value / 2) }
}

/** Where on the floor plan a blow comes from. One who is hit in crossing a lane is not where their token is. */
function originOf(play: Sr3Play, { from, attackerId, targetId, declared }: Hit): Point | undefined {
  if (declared && play.encounter?.activeId === targetId) return undefined
  return from ?? tokenOf(play, play.character(attackerId))?.at
}

/** Follows a wound with the test to stay upright. */
export function queueKnockdown(play: Sr3Play, hit: Hit, power: Explained, wound: Level): void {
  const fighter = fighterOf(play, hit.targetId)
  if (!fighter || fighter.state.prone || isVehicle(fighter.character) || fighter.character.status.aboard) return
  if (fighter.character.status.plane === 'astral' || hit.armour === 'none' || hit.verb === 'engulfs') return
  if (wound === 'D' || isOut(play, fighter.character)) return knockDown(play, fighter)
  const from = originOf(play, hit)
  play.queue(knockdown, { targetId: hit.targetId, wound, force: force(play, hit, power), ...(from && { from }) })
}

export const knockdown = step({
  id: 'sr3.knockdown',
  state: z.object({
    targetId: idSchema,
    wound: z.enum(['L', 'M', 'S']),
    force: z.object({ label: z.string(), amount: z.int() }),
    from: pointSchema.optional(),
  }),
  skip: (play, { targetId }) => !standingFighter(play, targetId),
  ask(play, form, { targetId, wound, from, force: { label, amount } }) {
    const target = play.character(targetId)
    const { amount: needed, ruleId } = figure(play, target, TO_HOLD_GROUND[wound])
    form.heading(`${target.name} resists knockdown`, 'Roll')
    form.note(
      `After a ${LEVEL_NAMES[wound]} wound it takes ${plural(needed, 'success', 'successes')} to hold ground. With none, they fall.`,
      ruleId,
    )
    const cornered = signed(figure(play, target, MODIFIERS.cornered).amount)
    const modifier = askGmModifier(form)
    const behind = squareBehind(play, target, from)
    if (behind !== undefined) form.measured('blocked', behind === null, behind !== null)
    const blocked = form.toggle('blocked', 'No room to step back', {
      hint: `If driven back: ${cornered} to act until they move`,
    })
    const standing = standingTerms(play, target, { isAction: false })
    const tn = bareTargetNumber(play, target, term(label, amount), modifier, ...standing)
    const dice = augmented(play, target, 'bod')
    const roll = askSuccessTest(play, form, target, {
      label: 'Knockdown',
      kind: 'knockdown',
      about: { values: { level: levelNumber(wound) } },
      dice,
      tn,
      needed,
    })
    return () => {
      const { successes } = roll()
      const fighter = fighterOf(play, targetId)
      loggedConstant(play, TO_HOLD_GROUND[wound], target)
      if (successes >= needed) {
        play.say(`${target.name} holds ground`)
        // Untold, a player's dice would be shown under whatever happens next.
        if (target.kind === 'pc') play.share(`${target.name} holds ground`, [target])
        return
      }
      if (successes > 0 && !blocked) {
        if (fighter && behind) stepBack(play, fighter, behind)
        return play.announce(`${target.name} is driven back ${behind ? 'a step' : '1 or 2 m'}`, [target])
      }
      if (successes > 0) {
        if (fighter) fighter.state.cornered = true
        return play.announce(`${target.name} has no room to step back: ${cornered} to act until they move`, [target])
      }
      if (fighter) knockDown(play, fighter)
      play.announce(`${target.name} is knocked down`, [target])
    }
  },
})
