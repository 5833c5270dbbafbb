import type { Effect } from '@shared/model/effects'
import type { Explained } from '@shared/model/explanation'
import { clamp } from '@shared/numbers'
import type { Spell } from '@shared/systems/gurps/sheet'
import { rangedWeaponSchema, type RangedWeapon } from '@shared/systems/gurps/weapons'
import { readWrittenDamage } from '@shared/systems/gurps/written-damage'
import { secondsIn, upkeepIn } from '@shared/systems/gurps/written-spells'
import { atLeast, explain, skipped, term } from '../../core/explain'
import { Form } from '../../core/form'
import { ruled } from '../../effects/ruled'
import { MISSILE_SKILL } from '../character/common-skills'
import { readDamage, writeDamage } from '../combat/damage-dice'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { CASTING, OF_SPELL } from '../numbers/rolls'

/** A spell as it is being cast or kept up. */
export interface Casting {
  caster: GurpsCharacter
  spell: Spell
  /** Before any modifier of the moment. */
  level: number
  energy: number
  /** In yards, for an area spell, whose `energy` is for each of them. */
  radius?: number
}

export function spellValues({ spell, level, energy }: Casting): Record<keyof typeof OF_SPELL, string | number> {
  return { spell: spell.name, college: spell.college, spellKind: spell.kind, energy, level }
}

/** High skill saves energy, except on a blocking spell. */
function discounted({ spell, level, radius = 1 }: Casting, energy: number): Explained {
  const saving = -Math.max(0, Math.floor((level - 10) / 5))
  const denied = spell.kind === 'blocking' && saving < 0 && skipped(`Skill ${level}: not for a blocking spell`, saving)
  return atLeast(
    explain(
      term('Energy', energy),
      term(`× ${radius} yards of radius`, energy * (radius - 1)),
      denied || term(`Skill ${level}`, saving),
    ),
    0,
  )
}

export function castingCost(play: GurpsPlay, form: Form, casting: Casting): Explained {
  return ruled(play, CASTING.cost, casting.caster, discounted(casting, casting.energy), {
    form,
    values: spellValues(casting),
  })
}

/** Null for a spell that cannot be maintained. */
export function upkeepCost(play: GurpsPlay, casting: Casting): Explained | null {
  const listed = upkeepIn(casting.spell.upkeep, casting.energy)
  if (listed === null) return null
  return ruled(play, CASTING.upkeep, casting.caster, discounted(casting, listed), { values: spellValues(casting) })
}

/** 0 for a spell that is over at once, and null for one that lasts until it is dropped. */
export function secondsOf(play: GurpsPlay, casting: Casting): number | null {
  const { caster, spell } = casting
  const listed = secondsIn(spell.duration)
  if (listed)
    return ruled(play, CASTING.seconds, caster, explain(term('Duration', listed)), { values: spellValues(casting) })
      .value
  const lasts = (effect: Effect): boolean =>
    effect.kind === 'trigger' ? effect.event !== 'begins' : effect.kind !== 'table' && effect.kind !== 'condition'
  return spell.effects.some(lasts) ? null : 0
}

/** What a spell does damage with: its dice and adds, once for each step of energy. */
export function weaponOf({ spell, energy }: Pick<Casting, 'spell' | 'energy'>): RangedWeapon | null {
  const written = readWrittenDamage(spell.damage)
  const steps = Math.floor(energy / spell.energyEach)
  if (!written || steps === 0) return null
  const { dice, adds, times } = readDamage(String(written.amount), 0)
  const scaled = (each: number): number => clamp(each * steps, -999, 999)
  return rangedWeaponSchema.parse({
    ...{ id: spell.id, name: spell.name, natural: true, firearm: false },
    ...{ ...spell.missile, skill: spell.missile.skill || MISSILE_SKILL, rateOfFire: 1, magazine: 0, recoil: 1 },
    damage: writeDamage({ dice: scaled(dice), adds: scaled(adds), times }),
    type: written.type ?? 'cr',
    divisor: written.divisor ?? 1,
    explosive: written.explosive,
    onHit: written.sideEffects.includes('kb') ? 'push' : 'wound',
  })
}
