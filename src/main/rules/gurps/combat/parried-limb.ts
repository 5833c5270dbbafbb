import { z } from 'zod'
import { idSchema } from '@shared/model/schema'
import { plus } from '../../core/explain'
import { askGmModifier } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { askSuccessRoll } from '../dice/ask-roll'
import { nameOf } from '../injury/body'
import { isAlreadyOut } from '../injury/checks'
import { step, type GurpsCharacter, type GurpsPlay } from '../kit'
import { BARE_HANDED } from '../numbers/fighting'
import type { Attack } from './attack'
import { rollDamage } from './damage'
import { attackWith, sureHit } from './new-attack'
import { isMartialArt } from './parries'
import { bareHands, isUnarmed, standingTerms, weaponSkill, weaponWithId } from './skills'
import { strikingPart } from './striking-part'

export const woundParriedLimb = step({
  id: 'gurps.parried-limb',
  state: z.object({
    characterId: idSchema,
    foeId: idSchema,
    weaponId: idSchema,
    location: idSchema,
    trained: z.boolean(),
  }),
  skip: (play, { characterId, foeId }) => [characterId, foeId].some((id) => isAlreadyOut(play, { characterId: id })),
  ask(play, form, { characterId, foeId, weaponId, location, trained }) {
    const [defender, foe] = [play.character(characterId), play.character(foeId)]
    const weapon = weaponWithId(defender, weaponId) ?? bareHands(play, defender)
    const limb = `${foe.name}’s ${nameOf(foe, location)}`
    form.heading(`${defender.name}’s Parry may wound ${limb}`, 'Roll')
    if (!form.toggle('tries', `Strikes it with ${weapon.name}`, { initial: true })) {
      form.submitLabel = 'Go on'
      return () => play.say(`${defender.name} spares ${limb}`)
    }
    const level = plus(
      weaponSkill(play, defender, weapon),
      trained && constantTerm(play, BARE_HANDED.trained, 'Against Judo or Karate', { character: defender }),
      ...standingTerms(play, defender, 'dx'),
      askGmModifier(form),
    )
    const roll = askSuccessRoll(play, form, defender, {
      label: weapon.name,
      level,
      action: true,
      defence: true,
      other: foe,
    })
    return () => {
      const { success } = roll()
      play.announce(`${defender.name}’s Parry ${success ? 'catches' : 'does not harm'} ${limb}`, [defender, foe])
      if (success) play.queue(rollDamage, sureHit(attackWith(play, defender, foe, weapon, location), [location]))
    }
  },
})

/** After a Parry that has succeeded. */
export function threatenParriedLimb(play: GurpsPlay, defender: GurpsCharacter, weaponId: string, attack: Attack): void {
  const [weapon, foe] = [weaponWithId(defender, weaponId), play.character(attack.attackerId)]
  if (!attack.unarmed || !weapon || isUnarmed(weapon)) return
  const trained = isMartialArt(
    attack.close?.skill ?? (weaponWithId(foe, attack.weaponId) ?? bareHands(play, foe)).skill,
  )
  play.queue(woundParriedLimb, {
    characterId: defender.id,
    foeId: foe.id,
    weaponId,
    location: strikingPart(foe, attack.weapon),
    trained,
  })
}
