import { sum } from '@shared/numbers'
import type { MeleeWeapon } from '@shared/systems/gurps/weapons'
import { plus, skipped, type MaybeTerm } from '../../core/explain'
import { constantTerm } from '../../effects/constants'
import { usesAnyOf } from '../../effects/test-numbers'
import { isKindOf, knownSkill } from '../character/abilities'
import { has } from '../character/modifiers'
import { freeArms, hasHandsFull, isArmFree } from '../close/holds'
import { reachesOf } from '../floor/reach'
import { nearestPart } from '../injury/body'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { DEFENCE_MODIFIERS } from '../numbers/combat'
import { BARE_HANDED } from '../numbers/fighting'
import type { Attack } from './attack'
import { parry } from './figures'
import { bareHands, isSameWeapon, isUnarmed, meleeWeaponsOf, weaponWithId } from './skills'
import type { Defence } from './slots'

const OFF_HAND = 'off-hand'
/** Among a turn's parries, marks that the weapon is in the off hand. */
export const WEAPON_IN_OFF_HAND = 'weapon-in-off-hand'
const IN_BOTH_HANDS = /\b(two[- ]hand|2[- ]?h\b|polearm|(quarter)?staff|kusari|main-gauche)/i
const GRAPPLERS_PARRIES = ['Judo', 'Wrestling', 'Sumo Wrestling']

export function isMartialArt(skill: string): boolean {
  return isKindOf(skill, 'Judo') || isKindOf(skill, 'Karate')
}

export function offHandParryTerm(play: GurpsPlay, defender: GurpsCharacter): MaybeTerm {
  const penalty = constantTerm(play, DEFENCE_MODIFIERS.offHand, 'Off hand', { character: defender })
  return has(play, defender, 'ambidexterity') ? skipped('Off hand: ambidextrous', penalty.amount) : penalty
}

/** The ids of every line of the sheet that is this same weapon. */
function idsOf(play: GurpsPlay, defender: GurpsCharacter, weapon: MeleeWeapon): string[] {
  return meleeWeaponsOf(play, defender)
    .filter((each) => isSameWeapon(each, weapon))
    .map(({ id }) => id)
}

function earlierParries(play: GurpsPlay, character: GurpsCharacter, ids: string[], weapon?: MeleeWeapon): MaybeTerm {
  const fencing = weapon?.parryStyle === 'fencing'
  const made = play.combatant(character.id)?.state.turn.parriesWith ?? {}
  const times = sum(ids.map((each) => made[each] ?? 0))
  const full = constantTerm(
    play,
    DEFENCE_MODIFIERS.parries,
    `Earlier parries with it${fencing ? ', halved for fencing' : ''}`,
    { times, character, values: { uses: usesAnyOf(weapon ? [weapon.skill, weapon.name] : []) } },
  )
  return times > 0 && (fencing ? { ...full, amount: Math.ceil(full.amount / 2) } : full)
}

/** A main hand that has parried with a weapon this turn still holds it, so a bare hand is the other one. */
function isMainHandFree(play: GurpsPlay, defender: GurpsCharacter, weapon: MeleeWeapon): boolean {
  if (!isArmFree(play, defender, 'right')) return false
  const made = play.combatant(defender.id)?.state.turn.parriesWith ?? {}
  if (!isUnarmed(weapon) || made[WEAPON_IN_OFF_HAND]) return true
  return !meleeWeaponsOf(play, defender).some((each) => made[each.id] && !isUnarmed(each))
}

export function parryWith(play: GurpsPlay, defender: GurpsCharacter, weapon: MeleeWeapon): Defence {
  const [fencing, hasMainHand] = [weapon.parryStyle === 'fencing', isMainHandFree(play, defender, weapon)]
  const isNimble = fencing || (isUnarmed(weapon) && (isMartialArt(weapon.skill) || isKindOf(weapon.skill, 'Boxing')))
  return {
    id: `parry:${weapon.id}`,
    label: `Parry (${weapon.name})`,
    kind: 'parry',
    level: plus(parry(play, defender, weapon), !hasMainHand && offHandParryTerm(play, defender)),
    retreat: isNimble ? 'nimbleRetreat' : 'retreat',
    parry: {
      withId: weapon.id,
      earlier: earlierParries(play, defender, idsOf(play, defender, weapon), weapon),
      mayBeOffHand: hasMainHand && !isUnarmed(weapon),
    },
  }
}

function isOffBalance(play: GurpsPlay, defender: GurpsCharacter, weapon: MeleeWeapon): boolean {
  const attackedWith = play.combatant(defender.id)?.state.turn.attackedWith ?? []
  return weapon.parryStyle === 'unbalanced' && idsOf(play, defender, weapon).some((id) => attackedWith.includes(id))
}

/** Close combat takes reach C, and a weapon in one hand does not cross to the shield side. */
function getsThere(weapon: MeleeWeapon, { arc, inSameHex }: Attack): boolean {
  if (isUnarmed(weapon)) return true
  if (inSameHex && reachesOf(weapon).least > 0) return false
  return arc !== 'left' || IN_BOTH_HANDS.test(`${weapon.skill} ${weapon.name}`)
}

/** The other bare hand keeps its own count, and is worth offering once the first has parried. */
function offHandParry(play: GurpsPlay, defender: GurpsCharacter, main: Defence): Defence | null {
  if (!main.parry?.earlier || freeArms(play, defender) < 2) return null
  return {
    ...main,
    id: `parry:${OFF_HAND}`,
    label: 'Parry (Off hand)',
    level: plus(main.level, offHandParryTerm(play, defender)),
    parry: { withId: OFF_HAND, earlier: earlierParries(play, defender, [OFF_HAND]) },
    ...(main.bareArm && { bareArm: nearestPart(defender, 'left-arm').id }),
  }
}

export function parriesAgainst(play: GurpsPlay, defender: GurpsCharacter, attack: Attack): Defence[] {
  if (attack.kind !== 'melee' || freeArms(play, defender) === 0 || hasHandsFull(play, defender)) return []
  const threat = attack.unarmed ? undefined : weaponWithId(play.character(attack.attackerId), attack.weaponId)
  const isThrust = attack.type === 'imp' || /^thr/i.test(threat?.damage ?? '')
  const against = (weapon: MeleeWeapon): Defence => {
    const defence = parryWith(play, defender, weapon)
    if (!threat || !isUnarmed(weapon)) return defence
    const penalty = constantTerm(play, BARE_HANDED.parry, 'Bare-handed against a weapon', { character: defender })
    const spared = isThrust ? 'a thrust' : isMartialArt(weapon.skill) && weapon.skill
    return {
      ...defence,
      level: plus(defence.level, spared ? skipped(`${penalty.label}: not with ${spared}`, penalty.amount) : penalty),
      bareArm: nearestPart(defender, isMainHandFree(play, defender, weapon) ? 'right-arm' : 'left-arm').id,
    }
  }
  const hands = bareHands(play, defender)
  const grapplers = GRAPPLERS_PARRIES.filter((skill) => knownSkill(play, defender, skill)?.trained)
  return [
    ...meleeWeaponsOf(play, defender)
      .filter(
        (weapon) => weapon.parryStyle !== 'none' && !isOffBalance(play, defender, weapon) && getsThere(weapon, attack),
      )
      .map(against),
    ...grapplers.map((skill) => ({ ...against({ ...hands, name: skill, skill }), id: `parry:${skill}` })),
    (isMainHandFree(play, defender, hands) && offHandParry(play, defender, against(hands))) || [],
  ].flat()
}
