// Jets and melee spells, which are cast first and then struck with.
import { z } from 'zod'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { meleeWeaponSchema, type MeleeWeapon } from '@shared/systems/gurps/weapons'
import { plus } from '../../core/explain'
import { askGmModifier, characterState } from '../../core/procedure'
import { ruled } from '../../effects/ruled'
import { scoreAbility } from '../character/abilities'
import { MISSILE_SKILL } from '../character/common-skills'
import { bareHands } from '../combat/skills'
import { askSuccessRoll } from '../dice/ask-roll'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { CASTING } from '../numbers/rolls'
import { spellValues, weaponOf, type Casting } from './spell-numbers'
import { layOn } from './spells-on'

/** A melee spell with no damage of its own rides on a punch. */
export function meleeWeaponOf(play: GurpsPlay, casting: Pick<Casting, 'caster' | 'spell' | 'energy'>): MeleeWeapon {
  const { caster, spell, energy } = casting
  const { skill, skillModifier } = spell.missile
  const { damage, type, divisor, onHit } = weaponOf(casting) ?? {}
  return meleeWeaponSchema.parse({
    ...bareHands(play, caster),
    ...{ id: spell.id, name: spell.name, natural: spell.kind !== 'jet', parryStyle: 'none', reach: 'C' },
    ...(spell.kind === 'jet' && {
      skill: skill || MISSILE_SKILL,
      skillModifier,
      damage: '0d',
      reach: energy > 1 ? `1-${energy}` : '1',
    }),
    ...(damage && { damage, type, divisor, onHit }),
  })
}

const resistTouch = step({
  id: 'gurps.resist-touch',
  state: characterState.extend({
    casterId: idSchema,
    spellId: idSchema,
    energy: z.int(),
    level: z.int(),
    margin: z.int(),
  }),
  skip: (play, { characterId }) => play.records.characters[characterId]?.status.dead ?? true,
  ask(play, form, { characterId, casterId, spellId, energy, level, margin }) {
    const [subject, caster] = [play.character(characterId), play.character(casterId)]
    const spell = caster.sheet.spells.find(({ id }) => id === spellId)
    if (!spell || spell.resistedBy === 'none') throw new Refusal('That spell is no longer on the sheet as it was cast.')
    const casting = { caster, spell, energy, level }
    form.heading(`${subject.name} resists ${spell.name}`, 'Roll')
    form.note(`It takes a margin of ${margin} or more.`)
    const own = plus(scoreAbility(play, subject, spell.resistedBy).level, askGmModifier(form))
    const roll = askSuccessRoll(play, form, subject, {
      ...{ label: 'Resistance', defence: true, other: caster },
      level: ruled(play, CASTING.resistance, subject, own, { form, other: caster, values: spellValues(casting) }),
    })
    return () => {
      const isResisted = roll().margin >= margin
      if (!isResisted) layOn(play, casting, [subject], margin)
      play.say(isResisted ? form.title : `${spell.name} takes effect on ${subject.name}`)
    }
  },
})

export const resistTouchProcedure: GurpsProcedure = { steps: [resistTouch], offers: {} }

/** After a hit with the weapon of this id. */
export function discharge(play: GurpsPlay, caster: GurpsCharacter, weaponId: string, subject: GurpsCharacter): void {
  const held = caster.status.meleeSpell
  if (held?.weapon.id !== weaponId) return
  const { energy, level, margin } = held
  const spell = caster.sheet.spells.find(({ id }) => id === weaponId)
  caster.status.meleeSpell = null
  if (!spell || (spell.damage && spell.effects.length === 0)) return
  if (spell.resistedBy === 'none') return layOn(play, { caster, spell, energy, level }, [subject], margin)
  play.queue(resistTouch, { characterId: subject.id, casterId: caster.id, spellId: spell.id, energy, level, margin })
}

/** A jet lasts for the turn in which it is cast. */
export function endJet(_play: GurpsPlay, { sheet, status }: GurpsCharacter): void {
  const id = status.meleeSpell?.weapon.id
  if (id && sheet.spells.some((each) => each.id === id && each.kind === 'jet')) status.meleeSpell = null
}
