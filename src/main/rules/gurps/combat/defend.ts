import { z } from 'zod'
import { valuesSchema } from '@shared/model/step-request'
import { listOf, plural, signed } from '@shared/text'
import { plus, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { askGmModifier } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { raise } from '../../effects/events'
import { knownSkill, levelNow } from '../character/abilities'
import { gripsOn } from '../close/holds'
import { askSuccessRoll, resultValues } from '../dice/ask-roll'
import type { SuccessRoll } from '../dice/success-roll'
import { explodeAround } from '../fire/explosion'
import { sideTerm } from '../floor/arcs'
import { putAt, retreatHex } from '../floor/pushes'
import { nameOf } from '../injury/body'
import { disturb } from '../injury/injure'
import { step, type GurpsCharacter, type GurpsPlay } from '../kit'
import { DEFENCE_MODIFIERS } from '../numbers/combat'
import { EVENTS } from '../numbers/events'
import { EFFORT } from '../numbers/fighting'
import { attackSchema, type Attack } from './attack'
import { describeDamage } from './damage-dice'
import { defencesAgainst, whyDefenceless } from './defences'
import { askEffort } from './extra-effort'
import { fumble } from './fumbles'
import { landAttack } from './landing'
import { valuesOf } from './new-attack'
import { threatenParriedLimb } from './parried-limb'
import { offHandParryTerm, WEAPON_IN_OFF_HAND } from './parries'
import type { Defence } from './slots'

const FEVERISH = 'Feverish Defence'
const VERBS = { dodge: 'dodges', parry: 'parries', block: 'blocks', passive: 'is not in the path of' }

const defendingSchema = z.object({
  attack: attackSchema,
  /** The kind of defence that has already failed against it. */
  tried: z.string().nullable(),
  /** What Acrobatics has added to this Dodge. */
  acrobatics: z.int().nullable(),
  /** What the GM answered for the defence that failed. */
  answers: valuesSchema.optional(),
})
type Defending = z.infer<typeof defendingSchema>

function stillOpen(play: GurpsPlay, { attack, tried, acrobatics }: Defending): Defence[] {
  return defencesAgainst(play, attack).filter(({ kind }) => kind !== tried && (acrobatics === null || kind === 'dodge'))
}

/** Goes on to the defence, or straight to damage where none is allowed. */
export function queueDefence(play: GurpsPlay, attack: Attack): void {
  const defending = { attack, tried: null, acrobatics: null }
  const critical = attack.roll.success && attack.roll.critical
  if (!critical && stillOpen(play, defending).length > 0) return play.queue(defend, defending)
  play.log(
    critical
      ? 'A critical hit allows no defence.'
      : (whyDefenceless(play, play.character(attack.targetId), attack) ?? ''),
  )
  landAttack(play, attack)
}

function threatOf({ name }: GurpsCharacter, defender: GurpsCharacter, attack: Attack): string {
  const places = new Set(attack.hits.map((at) => (at ? `the ${nameOf(defender, at)}` : 'a random location')))
  return `From ${name}: ${attack.close ? attack.weapon : describeDamage(attack.damage, attack)} to ${listOf([...places])}.`
}

function askRetreat(play: GurpsPlay, form: Form, defender: GurpsCharacter, attack: Attack): boolean {
  if (attack.kind !== 'melee') return false
  const from = play.combatant(defender.id)?.state.turn.retreatedFrom ?? null
  const retreats = form.toggle('retreat', 'Retreat', { initial: from === attack.attackerId })
  if (retreats && from && from !== attack.attackerId)
    play.raiseObjection(`${defender.name} has already retreated this turn.`)
  if (retreats && defender.status.stunned) play.raiseObjection(`${defender.name} is stunned, and cannot retreat.`)
  if (retreats && gripsOn(play, defender).length > 0)
    play.raiseObjection(`${defender.name} is held, and cannot retreat.`)
  if (retreats && !from && retreatHex(play, defender, play.character(attack.attackerId)) === null)
    play.raiseObjection(`${defender.name} has no room to retreat.`)
  return retreats
}

/** Takes the place of the Dodge in this step, if the GM asks for it. The Dodge follows with the result. */
function askAcrobatics(play: GurpsPlay, form: Form, defender: GurpsCharacter, defending: Defending): Commit | null {
  const skill = knownSkill(play, defender, 'Acrobatics')
  const turn = play.combatant(defender.id)?.state.turn
  if (!skill?.trained || defending.acrobatics !== null || turn?.triedAcrobatics) return null
  if (!form.toggle('acrobatic', 'Acrobatic Dodge')) return null
  form.submitLabel = 'Roll Acrobatics'
  const level = plus(levelNow(play, defender, skill), askGmModifier(form))
  const roll = askSuccessRoll(play, form, defender, { label: 'Acrobatics', level, action: true })
  return () => {
    const acrobatics = play.rules.acrobaticBonus(roll())
    if (turn) turn.triedAcrobatics = true
    play.say(`${defender.name} tumbles: ${signed(acrobatics)} to Dodge`)
    play.queue(defend, { ...defending, acrobatics })
  }
}

/** A Dodge avoids one hit of a burst and one more for each point of margin. A Parry or Block stops one. */
export function hitsAvoided(defence: Defence, { success, critical, margin }: SuccessRoll, hits: number): number {
  if (!success) return 0
  if (defence.stopsAll) return hits
  if (defence.kind === 'parry' || defence.kind === 'block') return 1
  return critical ? hits : Math.min(hits, 1 + Math.max(0, margin))
}

function spend(
  play: GurpsPlay,
  defender: GurpsCharacter,
  { kind, parry }: Defence,
  retreatedFrom: string | null,
): void {
  const state = play.combatant(defender.id)?.state
  if (!state || kind === 'passive') return
  if (parry) state.turn.parriesWith[parry.withId] = (state.turn.parriesWith[parry.withId] ?? 0) + 1
  if (kind === 'block') state.turn.blocked = true
  const hex = retreatedFrom && !state.turn.retreatedFrom && retreatHex(play, defender, play.character(retreatedFrom))
  if (hex) putAt(play, defender, hex)
  if (retreatedFrom) state.turn.retreatedFrom = retreatedFrom
  if (state.aim) play.log(`Defending spoils ${defender.name}’s aim.`)
  state.aim = null
  disturb(play, defender)
}

/** A critical defence makes a melee attacker fumble, and a critically failed Parry the defender. */
function followCritical(
  play: GurpsPlay,
  defender: GurpsCharacter,
  { kind, parry }: Defence,
  attack: Attack,
  success: boolean,
): void {
  if (success && attack.kind === 'melee' && kind !== 'passive')
    fumble(play, play.character(attack.attackerId), attack.weaponId)
  if (!success && parry) fumble(play, defender, parry.withId, { parrying: true })
}

export const defend = step({
  id: 'gurps.defend',
  state: defendingSchema,
  ask(play, form, defending): Commit {
    const { attack, tried, acrobatics } = defending
    const [attacker, defender] = [play.character(attack.attackerId), play.character(attack.targetId)]
    form.heading(`${defender.name} defends against ${plural(attack.hits.length, 'hit')}`, 'Defend')
    form.startFrom(defending.answers ?? {})
    if (form.use === 'preview') form.note(threatOf(attacker, defender, attack))
    const choices = stillOpen(play, defending).map((item) => ({
      value: item.id,
      label: `${item.label} ${item.level.value}`,
      item,
    }))
    const none = { value: 'none', label: 'No defence', item: null }
    const defence = form.choice<Defence | null>('defence', 'Defence', [...choices, none])
    if (!defence) {
      form.submitLabel = 'Take the hit'
      return () => {
        play.say(`${defender.name} does not defend`)
        landAttack(play, attack)
      }
    }
    const tumble = defence.kind === 'dodge' && askAcrobatics(play, form, defender, defending)
    if (tumble) return tumble

    if (defence.bareArm) form.note(`If it fails, ${attacker.name} may hit that arm instead.`)
    const active = defence.kind !== 'passive'
    const retreats = active && askRetreat(play, form, defender, attack)
    const effort =
      active &&
      form.more(() => form.toggle('feverish', `${FEVERISH}: a bonus, for FP`)) &&
      askEffort(play, defender, FEVERISH)
    if (attack.arc) form.measured('side', attack.arc !== 'front', attack.arc === 'front')
    const fromSide = active && form.toggle('side', 'From the side')
    const isOffHand = defence.parry?.mayBeOffHand && form.toggle('offHand', 'Off hand')
    const terms: MaybeTerm[] = [
      effort && constantTerm(play, EFFORT.defence, FEVERISH, { character: defender }),
      retreats && constantTerm(play, DEFENCE_MODIFIERS[defence.retreat], 'Retreat', { character: defender }),
      fromSide && sideTerm(play, defender, attack),
      isOffHand && offHandParryTerm(play, defender),
      acrobatics !== null && term('Acrobatic Dodge', acrobatics, play.ruleBehind('acrobaticBonus')),
    ]
    const level = plus(defence.level, ...terms, askGmModifier(form))
    const occasion = { other: attacker, values: { ...valuesOf(attack), defence: defence.kind, retreats } }
    const roll = askSuccessRoll(play, form, defender, {
      ...occasion,
      label: defence.label,
      kind: 'defence',
      level,
      defence: true,
      action: true,
    })

    return () => {
      const result = roll()
      const avoided = hitsAvoided(defence, result, attack.hits.length)
      const hits = attack.hits.slice(0, attack.hits.length - avoided)
      const second = {
        attack,
        tried: defence.kind,
        acrobatics: null,
        answers: form.answers(['defence', 'acrobatic', 'offHand', 'feverish']),
      }
      const isDouble = play.combatant(defender.id)?.state.turn.allOutDefence === 'double'
      // A hold is taken at once, and then it is the headline.
      if (avoided === 0) play.say(`${defender.name}’s ${defence.label} fails`)
      if (avoided === 0 && isDouble && tried === null && stillOpen(play, second).length > 0) play.queue(defend, second)
      else if (hits.length > 0)
        landAttack(play, { ...attack, hits, ...(defence.bareArm && { parryingArm: defence.bareArm }) })
      else explodeAround(play, attack, 'missed')
      spend(play, defender, defence, retreats ? attacker.id : null)
      const made = play.combatant(defender.id)?.state.turn.parriesWith
      if (made && isOffHand) made[WEAPON_IN_OFF_HAND] = 1
      if (effort) effort()
      if (result.critical) followCritical(play, defender, defence, attack, result.success)
      raise(play, EVENTS.defends, defender, {
        other: attacker,
        values: { ...occasion.values, ...resultValues(result) },
      })
      if (avoided === 0) return
      defence.onSuccess?.(result)
      if (defence.parry && !result.critical) threatenParriedLimb(play, defender, defence.parry.withId, attack)
      if (defence.kind === 'parry') for (const hook of play.rules.onParry) hook(play, defender, attack)
      play.tally(attacker, defender, { avoided })
      const part = hits.length > 0 ? `${avoided} of the ${attack.hits.length} hits in ` : ''
      play.announce(`${defender.name} ${VERBS[defence.kind]} ${part}${attacker.name}’s attack`, [attacker, defender])
    }
  },
})
