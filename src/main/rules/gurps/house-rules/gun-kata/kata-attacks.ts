import { z } from 'zod'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { valuesSchema } from '@shared/model/step-request'
import { facingSchema } from '@shared/systems/gurps/kata'
import type { RangedWeapon, Weapon } from '@shared/systems/gurps/weapons'
import { listOf, plural, sameName } from '@shared/text'
import { fireRounds, refill, roundsLeft } from '../../../campaign/ammunition'
import { measure } from '../../../campaign/floor/measure'
import { plus, term } from '../../../core/explain'
import { named } from '../../../core/form'
import { has } from '../../character/modifiers'
import type { UnrolledAttack } from '../../combat/attack'
import { rollDamage } from '../../combat/damage'
import { attackWith, valuesOf } from '../../combat/new-attack'
import { forcedOffHand, offHandTerm } from '../../combat/off-hand'
import { atRange } from '../../combat/ranged'
import { rapidFireTerm } from '../../combat/ranges'
import { resolveAttack } from '../../combat/resolve'
import { bareHands } from '../../combat/skills'
import { askTechniqueLevel, techniqueOf, techniqueState } from '../../combat/techniques'
import { askSuccessRoll } from '../../dice/ask-roll'
import { projectilesOf } from '../../fire/pellets'
import { askArc } from '../../floor/arcs'
import { drawLine } from '../../floor/line-of-fire'
import { isAlreadyOut } from '../../injury/checks'
import { step, type GurpsCharacter, type GurpsPlay } from '../../kit'
import { attackOdds } from '../../odds/attack-odds'
import { ATTACKS_PER_RELOAD } from './ammunition'
import { clericTurn } from './state'
import { ID } from './style'

const directionSchema = facingSchema.extend({ name: z.string(), otherHand: z.boolean().default(false) })
export type Direction = z.infer<typeof directionSchema>

const kataSchema = techniqueState.extend({
  weaponId: idSchema,
  /** In a combined kata, which changes hands with each direction. */
  secondWeaponId: idSchema.optional(),
  burst: z.int().min(1),
  footing: z.int(),
  comradeIds: z.array(idSchema),
  /** The directions still to be attacked. */
  facings: z.array(directionSchema),
  /** What the GM answered for the attack before. */
  answers: valuesSchema.optional(),
})
type Kata = z.infer<typeof kataSchema>

function weaponOf({ sheet }: GurpsCharacter, id: string): Weapon {
  const weapon = [...sheet.weapons, ...sheet.meleeWeapons].find((each) => each.id === id)
  if (!weapon) throw new Refusal('That weapon is no longer on the sheet.')
  return weapon
}

function buttOf(play: GurpsPlay, cleric: GurpsCharacter): Weapon {
  return (
    cleric.sheet.meleeWeapons.find(({ skill }) => sameName(skill, 'Axe/Mace')) ?? {
      ...bareHands(play, cleric),
      damage: 'thr',
    }
  )
}

function weaponFor(
  play: GurpsPlay,
  cleric: GurpsCharacter,
  { weaponId, secondWeaponId }: Kata,
  direction?: Direction,
): Weapon {
  return direction?.butt ? buttOf(play, cleric) : weaponOf(cleric, (direction?.otherHand && secondWeaponId) || weaponId)
}

function burstOf(cleric: GurpsCharacter, gun: RangedWeapon, { burst }: Kata): number {
  return Math.max(1, Math.min(burst, gun.rateOfFire, roundsLeft(cleric, gun)))
}

/** Plays out reloads and empty directions, up to the next attack that needs a roll. */
export function continueKata(play: GurpsPlay, kata: Kata): void {
  const cleric = play.character(kata.characterId)
  const facings = [...kata.facings]
  for (let next = facings[0]; next; next = facings[0]) {
    const weapon = weaponFor(play, cleric, kata, next)
    const gun = 'recoil' in weapon ? weapon : null
    if (gun && roundsLeft(cleric, gun) === 0) {
      if (!has(play, cleric, 'reloadingRig'))
        return play.log(`${gun.name} is empty, and with no rig the kata stops.`, ID)
      refill(cleric, gun)
      const lost = facings.splice(0, ATTACKS_PER_RELOAD).map(({ name }) => name.toLowerCase())
      play.log(`${cleric.name} reloads in place of attacking to the ${listOf(lost)}.`, ID)
      continue
    }
    const target = next.targetId === null ? undefined : play.records.characters[next.targetId]
    if (target && !kata.comradeIds.includes(target.id)) return play.queue(kataAttack, { ...kata, facings })
    if (target) play.log(`${next.name}: ${target.name} moves in concert, and is spared.`, ID)
    else if (gun) {
      play.log(`${next.name}: nobody there, ${plural(burstOf(cleric, gun, kata), 'shot')} lost.`, ID)
      fireRounds(cleric, gun, burstOf(cleric, gun, kata))
    }
    facings.shift()
  }
}

function upperBodyAttack(
  play: GurpsPlay,
  cleric: GurpsCharacter,
  target: GurpsCharacter,
  weapon: Weapon,
  shots: number,
  yards: number | null = null,
): UnrolledAttack {
  const plain = attackWith(play, cleric, target, weapon, 'random', { shots, yards })
  return { ...plain, ...('recoil' in weapon && yards !== null && atRange(weapon, yards)), upperBody: true }
}

const kataAttack = step({
  id: 'gurps.kata-attack',
  state: kataSchema,
  skip: (play, kata) => isAlreadyOut(play, kata),
  ask(play, form, kata) {
    const cleric = play.character(kata.characterId)
    const [facing, ...facings] = kata.facings
    const target = play.character(facing?.targetId ?? '')
    const weapon = weaponFor(play, cleric, kata, facing)
    const gun = 'recoil' in weapon ? weapon : null
    form.heading(`${cleric.name}’s kata, ${facing?.name.toLowerCase()}: ${target.name}`, gun ? 'Fire' : 'Strike')
    if (kata.secondWeaponId) form.note(`With ${weapon.name}.`, ID)
    form.startFrom(kata.answers ?? {})
    const shots = gun ? burstOf(cleric, gun, kata) : 1
    const measured = measure(play, cleric, target)
    if (measured) drawLine(form, measured)
    if (measured && gun) form.measured('range', measured.distance)
    // It is no penalty to a kata, but it still tells on damage.
    const yards = measured && gun && form.number('range', 'Range (yd)', { max: 999_999, decimal: true })
    if (measured && measured.cover !== 'none') form.note(`${target.name} has cover, whose DR counts if it is hit.`, ID)
    const arc = askArc(play, form, cleric, target)
    const technique = askTechniqueLevel(play, form, cleric, techniqueOf(cleric, kata.techniqueId))
    const level = plus(
      technique,
      term('Footing', kata.footing),
      rapidFireTerm(play, cleric, gun ? projectilesOf(gun, shots, yards) : 1),
      facing?.otherHand ? offHandTerm(play, cleric) : forcedOffHand(play, cleric, weapon),
    )
    const attack = {
      ...upperBodyAttack(play, cleric, target, weapon, shots, yards),
      ...arc,
      ...(measured?.distance === 0 && { inSameHex: true }),
    }
    const roll = askSuccessRoll(play, form, cleric, {
      label: 'Attack',
      other: target,
      values: valuesOf(attack),
      kind: gun ? 'ranged' : 'melee',
      level,
      action: true,
    })
    form.forecast(() => attackOdds(play, form, attack))
    return () => {
      const result = roll()
      if (gun) fireRounds(cleric, gun, shots)
      resolveAttack(play, attack, result)
      if (result.success || !result.critical)
        return continueKata(play, { ...kata, facings, answers: form.answers(['range', 'arc']) })
      play.log('The critical failure breaks off the kata, and its Passive Defence with it.', ID)
      const turn = play.combatant(cleric.id)?.state.turn
      if (turn) Object.assign(clericTurn.edit(turn), { passiveDefence: null, kata: null })
      if (kata.comradeIds.length > 0) play.queue(strayShot, kata)
    }
  },
})

const strayShot = step({
  id: 'gurps.kata-stray',
  state: kataSchema,
  ask(play, form, { characterId, weaponId, comradeIds }) {
    const cleric = play.character(characterId)
    form.heading(`${cleric.name} breaks the group’s pattern`, 'Go on')
    const comrades = named(comradeIds.flatMap((id) => play.records.characters[id] ?? []))
    const nobody = { value: 'none', label: 'Nobody', item: null }
    const victim = form.choice<GurpsCharacter | null>('victim', 'The stray attack hits', [nobody, ...comrades], {
      ruleId: ID,
    })
    return () => {
      play.say(`${cleric.name}’s stray attack hits ${victim?.name ?? 'nobody'}`)
      if (!victim) return
      const roll = { total: 18, margin: 0, success: false, critical: true }
      play.queue(rollDamage, {
        ...upperBodyAttack(play, cleric, victim, weaponOf(cleric, weaponId), 1),
        roll,
        degree: 'critical',
        stray: true,
        hits: [null],
      })
    }
  },
})

export const kataAttackSteps = [kataAttack, strayShot]
