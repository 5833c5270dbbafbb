import type { Term } from '@shared/model/explanation'
import { clamp } from '@shared/numbers'
import type { Technique } from '@shared/systems/gurps/combat'
import type { Weapon } from '@shared/systems/gurps/weapons'
import { sameName } from '@shared/text'
import { term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { constantTerm } from '../../effects/constants'
import { isKindOf } from '../character/abilities'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { ATTACK_MODIFIERS } from '../numbers/combat'
import { techniqueLevel, weaponSkill } from './skills'

export const HIT_LOCATION = 'Hit Location'
export const DUAL_WEAPON_ATTACK = 'Dual-Weapon Attack'

function techniquesFor({ sheet }: GurpsCharacter, { skill }: Weapon): Technique[] {
  return sheet.techniques.filter(
    (each) => each.kind === 'plain' && (sameName(each.skill, skill) || isKindOf(skill, each.skill)),
  )
}

/** A technique buys off its own penalty, so it counts as the difference from the skill. */
export function techniqueTerm(play: GurpsPlay, attacker: GurpsCharacter, technique: Technique): Term {
  return term(
    technique.name,
    techniqueLevel(play, attacker, technique).value - weaponSkill(play, attacker, technique).value,
  )
}

function bestTerm(play: GurpsPlay, attacker: GurpsCharacter, weapon: Weapon, name: string): Term | undefined {
  return techniquesFor(attacker, weapon)
    .filter((each) => isKindOf(each.name, name))
    .map((each) => techniqueTerm(play, attacker, each))
    .sort((a, b) => b.amount - a.amount)[0]
}

/** It offsets the penalty for the location, and never becomes a bonus. */
export function hitLocationTerm(play: GurpsPlay, attacker: GurpsCharacter, weapon: Weapon, location: Term): MaybeTerm {
  const trained = bestTerm(play, attacker, weapon, HIT_LOCATION)
  return trained && term(trained.label, clamp(trained.amount, 0, -location.amount))
}

export function dualWeaponTerm(play: GurpsPlay, attacker: GurpsCharacter, weapon: Weapon): Term {
  const trained = bestTerm(play, attacker, weapon, DUAL_WEAPON_ATTACK)
  return trained
    ? term(trained.label, Math.min(0, trained.amount))
    : constantTerm(play, ATTACK_MODIFIERS.dual, DUAL_WEAPON_ATTACK, { character: attacker })
}

export function askTechnique(play: GurpsPlay, form: Form, attacker: GurpsCharacter, weapon: Weapon): MaybeTerm {
  const choices = techniquesFor(attacker, weapon)
    .filter((each) => !play.rules.playedTechniques.some((name) => isKindOf(each.name, name)))
    .map((each) => ({
      value: each.id,
      label: `${each.name} ${techniqueLevel(play, attacker, each).value}`,
      item: techniqueTerm(play, attacker, each),
    }))
  if (choices.length === 0) return null
  return form.choice<MaybeTerm>('technique', 'Technique', [{ value: 'none', label: 'None', item: null }, ...choices])
}
