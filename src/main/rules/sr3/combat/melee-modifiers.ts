import type { Explained } from '@shared/model/explanation'
import { clamp } from '@shared/numbers'
import type { Pool } from '@shared/systems/sr3/status'
import { NOT_FOR_SALE } from '@shared/systems/sr3/goods'
import type { MeleeWeapon } from '@shared/systems/sr3/weapons'
import { isAstral } from '../../campaign/spirits/planes'
import { atLeast, explain, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { granted, ruled } from '../../effects/ruled'
import { moreUnlessCarried } from '../carried-answers'
import { attributeTerm } from '../character/attributes'
import { bonus } from '../character/bonuses'
import { askSkill, type SkillRequest, type SkillUse } from '../character/skills'
import type { Sr3Character, Sr3Play } from '../kit'
import { BASE_TNS, MELEE, MODIFIERS } from '../numbers/combat'
import { figure } from '../numbers/figure'
import { BONUSES } from '../numbers/sheet'
import type { Arm, Fighter } from '../slots'
import { astralBlows, astralPower, isAstralBlow, meetAstrally, WILL } from '../spirits/blows'
import { foesInMelee } from './engagement'
import { visibilityTerm } from './scene'

const MOST_SURPLUS = 4

export const UNARMED: MeleeWeapon = {
  id: 'unarmed',
  name: 'Unarmed blow',
  skill: 'Unarmed Combat',
  bonus: 0,
  level: 'M',
  stun: true,
  reach: 0,
  focus: false,
  ...NOT_FOR_SALE,
  notes: '',
}

export function meleeWeaponOf(character: Sr3Character, id: string): MeleeWeapon {
  const isIt = (weapon: MeleeWeapon): boolean => weapon.id === id
  return [...character.sheet.meleeWeapons, UNARMED, WILL].find(isIt) ?? astralBlows(character).find(isIt) ?? UNARMED
}

export function meleePower(play: Sr3Play, character: Sr3Character, weapon: MeleeWeapon): Explained {
  if (isAstralBlow(weapon)) return astralPower(play, character, weapon)
  if (weapon === WILL) return explain(attributeTerm(play, character, 'cha'))
  const bare = weapon.skill === UNARMED.skill ? granted(play, BONUSES.unarmedPower, character).steps : []
  const published = explain(attributeTerm(play, character, 'str'), term(weapon.name, weapon.bonus), ...bare)
  return atLeast(ruled(play, MELEE.power, character, published, { values: { weapon: weapon.name } }), 1)
}

/** A spirit's own blows take the place of a fist. */
export function bodilyBlows({ sheet: { meleeWeapons, spirit } }: Sr3Character): MeleeWeapon[] {
  return spirit && meleeWeapons.length > 0 ? meleeWeapons : [...meleeWeapons, UNARMED]
}

/** Asks only where there is a choice. `foe` decides whether they strike astrally, or may use their will. */
export function askMeleeWeapon(
  play: Sr3Play,
  form: Form,
  { character, state }: Fighter,
  key: string,
  label: string,
  initial = state.lastAttack?.weaponId,
  foe?: Sr3Character,
): MeleeWeapon {
  const [{ spirit }, bodily] = [character.sheet, bodilyBlows(character)]
  const weapons =
    foe && meetAstrally(character, foe)
      ? astralBlows(character)
      : foe?.sheet.spirit && !spirit
        ? [...bodily, WILL]
        : bodily
  if (weapons.length === 1) return weapons[0] ?? UNARMED
  const choices = weapons.map((item) => ({
    value: item.id,
    label: `${item.name} · ${meleePower(play, character, item).value}${item.level}${item.stun ? ' Stun' : ''}`,
    item,
  }))
  return form.choice(key, label, choices, { initial })
}

export function meleeSkillFor({ skill, name }: MeleeWeapon): SkillRequest {
  return { name: skill, linked: 'str', subject: name }
}

export function askMeleeSkill(play: Sr3Play, form: Form, character: Sr3Character, weapon: MeleeWeapon): SkillUse {
  if (weapon !== WILL) return askSkill(play, form, character, meleeSkillFor(weapon))
  const poolLimit = { dice: 0, reason: 'No pool helps an attack of will.' }
  return { dice: attributeTerm(play, character, 'wil'), defaulting: null, poolLimit }
}

export function fightingPool(character: Sr3Character): Pool {
  return isAstral(character) ? 'astral' : 'combat'
}

export function reachOf(play: Sr3Play, character: Sr3Character, weapon: MeleeWeapon): number {
  const { sheet } = character

  return weapon.reach + bonus(play, character, 'reach') + (sheet.metatype === 'troll' ? 1 : 0)
}

export function longestReach(play: Sr3Play, character: Sr3Character): number {
  return Math.max(0, ...bodilyBlows(character).map((weapon) => reachOf(play, character, weapon)))
}

/** What reach adds to each side's target number. The longer side says whose it changes. */
export function askReach(
  play: Sr3Play,
  form: Form,
  [attacker, weapon]: [Sr3Character, MeleeWeapon],
  [defender, foeWeapon]: [Sr3Character, MeleeWeapon],
): { attacker: number; defender: number } {
  const lead = reachOf(play, attacker, weapon) - reachOf(play, defender, foeWeapon)
  if (lead === 0) return { attacker: 0, defender: 0 }
  const size = Math.abs(lead)
  const [tall, short] = lead > 0 ? [attacker, defender] : [defender, attacker]
  const [longer, shorter] = form.choice('reach', `${tall.name}’s longer reach`, [
    { value: 'own', label: `${tall.name}: TN −${size}`, item: [-size, 0] as const },
    { value: 'foe', label: `${short.name}: TN +${size}`, item: [0, size] as const },
  ])
  return lead > 0 ? { attacker: longer, defender: shorter } : { attacker: shorter, defender: longer }
}

/** One side's target number in an exchange, before its skill and what it is trying to do. */
export function meleeTerms(
  play: Sr3Play,
  own: Fighter,
  foe: Fighter,
  reach: number,
  arm: Arm = 'mainArm',
): MaybeTerm[] {
  const othersOn = (fighter: Fighter, but: Fighter): number =>
    foesInMelee(play, fighter).filter(({ character }) => character.id !== but.character.id).length
  const surplus = clamp(othersOn(foe, own) - othersOn(own, foe), -MOST_SURPLUS, MOST_SURPLUS)
  return [
    figure(play, own.character, BASE_TNS.melee, 'Melee'),
    { ...term('Reach', reach), name: BONUSES.reach.name },
    surplus > 0 && figure(play, own.character, MODIFIERS.friends, 'Friends in the melee', surplus),
    surplus < 0 && figure(play, own.character, MODIFIERS.outnumbered, 'Outnumbered', -surplus),
    foe.state.prone && figure(play, own.character, MODIFIERS.foeProne),
    visibilityTerm(play, own.character, { melee: true }),
    ...play.rules.armModifiers.map((modifier) => modifier(play, own.character, [arm])),
  ]
}

export function askPosition(play: Sr3Play, form: Form, character: Sr3Character): MaybeTerm {
  const superior = moreUnlessCarried(form, ['position'], () => form.toggle('position', 'Superior position'))
  return superior && figure(play, character, MODIFIERS.superiorPosition)
}
