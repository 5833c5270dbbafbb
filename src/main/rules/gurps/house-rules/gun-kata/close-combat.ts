import type { Explained } from '@shared/model/explanation'
import { idSchema } from '@shared/model/schema'
import type { Technique } from '@shared/systems/gurps/combat'
import { explain, plus, term } from '../../../core/explain'
import { askGmModifier, characterState } from '../../../core/procedure'
import { isKindOf } from '../../character/abilities'
import { score } from '../../character/scores'
import type { Attack } from '../../combat/attack'
import { askOpponent } from '../../combat/attack-form'
import { techniqueTerm } from '../../combat/attack-techniques'
import { parryWith } from '../../combat/parries'
import { bareHands, standingTerms, techniqueLevel, weaponSkill } from '../../combat/skills'
import type { Defence } from '../../combat/slots'
import { askSuccessRoll } from '../../dice/ask-roll'
import { contestBetween } from '../../dice/ruled-contest'
import type { SuccessRoll } from '../../dice/success-roll'
import { askReach } from '../../floor/reach'
import { canUseArm } from '../../injury/body'
import { isAlreadyOut } from '../../injury/checks'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure, type GurpsSlots } from '../../kit'
import { contestOdds } from '../../odds/contest-odds'
import { askManeuver, mayManeuver } from '../../turn/maneuver'
import { MANEUVER_MENU } from '../../turn/maneuvers'
import { parriedFoes } from './state'
import { ID } from './style'

const CLOSE_COMBAT_YARDS = 1
const [DISARM, RETAIN_WEAPON, RIPOSTE] = ['Disarm', 'Retain Weapon', 'Riposte']

function techniqueNamed({ sheet }: GurpsCharacter, name: string): Technique | undefined {
  return sheet.techniques.find((each) => isKindOf(each.name, name))
}

function levelIn(play: GurpsPlay, character: GurpsCharacter, name: string, untrained: Explained): Explained {
  const technique = techniqueNamed(character, name)
  const level = technique
    ? explain(term(technique.name, techniqueLevel(play, character, technique).value, ID))
    : untrained
  return plus(level, ...standingTerms(play, character, 'dx'))
}

const disarm = step({
  id: 'gurps.disarm',
  /** `parriedId` is the foe whose gun a critical Gun Parry has caught, which costs no maneuver. */
  state: characterState.extend({ parriedId: idSchema.optional() }),
  skip: (play, { characterId, parriedId = '' }) =>
    [characterId, parriedId].some((id) => isAlreadyOut(play, { characterId: id })),
  ask(play, form, { characterId, parriedId }) {
    const cleric = play.character(characterId)
    const foe = parriedId ? play.character(parriedId) : askOpponent(play, form, cleric, { characterId })
    form.heading(`${cleric.name} tries to disarm ${foe.name}`, 'Roll both')
    if (parriedId && !form.toggle('tries', 'Goes for the gun', { initial: true, ruleId: ID })) {
      form.submitLabel = 'Go on'
      return () => play.say(`${cleric.name} lets ${foe.name} keep the gun`)
    }
    const reach = parriedId ? null : askReach(play, form, cleric, foe, { name: DISARM, reach: 'C, 1' })
    const level = plus(
      levelIn(play, cleric, DISARM, weaponSkill(play, cleric, bareHands(play, cleric))),
      reach?.toHit,
      askGmModifier(form),
    )
    const attempt = askSuccessRoll(play, form, cleric, {
      label: DISARM,
      kind: 'melee',
      level,
      action: true,
      defence: !!parriedId,
    })
    const grip = levelIn(play, foe, RETAIN_WEAPON, explain(term('DX', score(play, foe, 'dx').value)))
    const resist = askSuccessRoll(play, form, foe, {
      key: 'foeDice',
      label: RETAIN_WEAPON,
      level: plus(grip, askGmModifier(form, 'foeModifier', 'Foe’s modifier')),
      action: true,
      defence: true,
    })
    const take = parriedId ? null : askManeuver(play, cleric, 'attack')
    const isArmed = [...foe.sheet.weapons, ...foe.sheet.meleeWeapons].some(({ natural }) => !natural)
    if (foe.status.disarmed || !isArmed) play.raiseObjection(`${foe.name} holds no weapon.`, ID)
    const { judge, settle } = contestBetween(play, cleric, foe, { resisted: true })
    form.forecast(() =>
      contestOdds(form, 'This contest', ['Disarmed', 'Holds on'], (ours, theirs) =>
        judge(ours, theirs).winner === 'first' ? 'Disarmed' : 'Holds on',
      ),
    )
    return () => {
      const [ours, theirs] = [attempt(), resist()]
      take?.()
      reach?.turn?.()
      const won = settle(ours, theirs).winner === 'first'
      if (won) foe.status.disarmed = true
      play.announce(`${cleric.name} ${won ? 'disarms' : 'fails to disarm'} ${foe.name}`, [cleric, foe])
    }
  },
})

export const disarmProcedure: GurpsProcedure = {
  steps: [disarm],
  offers: {
    actor: (play, actor) =>
      mayManeuver(play, actor) && techniqueNamed(actor, DISARM) && { label: DISARM, group: MANEUVER_MENU },
  },
}

export function gunParry(play: GurpsPlay, defender: GurpsCharacter, attack: Attack): Defence[] {
  if (attack.kind !== 'firearm' || attack.yards === null || attack.yards > CLOSE_COMBAT_YARDS) return []
  if (!canUseArm(defender, 'left') && !canUseArm(defender, 'right')) return []
  const hand = parryWith(play, defender, bareHands(play, defender))
  const onSuccess = ({ margin, critical }: SuccessRoll): void => {
    const { id, status } = play.character(attack.attackerId)
    if (critical) play.queue(disarm, { characterId: defender.id, parriedId: id })
    if (margin < 2 && !critical) return play.log('The gun goes off anyway, and may hit a bystander.', ID)
    play.log('The gun is never brought to bear, and does not fire.', ID)
    const fired = status.roundsFired[attack.weaponId]
    if (fired) status.roundsFired[attack.weaponId] = Math.max(0, fired - attack.shots)
  }
  const level = plus(hand.level, term('Gun Parry', -4, ID))
  return [{ ...hand, id: 'gun-parry', label: 'Gun Parry', level, stopsAll: true, onSuccess }]
}

export const PLAYED_TECHNIQUES = [DISARM, RETAIN_WEAPON, RIPOSTE, 'Arm', 'Arm Lock', 'Handcuffing']

export const noteParry: GurpsSlots['onParry'][number] = (play, { id }, { attackerId }) => {
  const state = play.combatant(id)?.state
  if (state) parriedFoes.edit(state).since.push(attackerId)
}

export const openRipostes: GurpsSlots['onTurnStart'][number] = (play, { id }) => {
  const state = play.combatant(id)?.state
  if (!state) return
  const { since } = parriedFoes.read(state)
  parriedFoes.reset(state)
  if (since.length > 0) parriedFoes.edit(state).before = since
}

/** An attack on a foe who has just been parried, with a melee weapon or with a pistol in close combat. */
export function riposte(penalty: number): GurpsSlots['attackVariants'][number] {
  return (play, form, { attacker, target, weapon, yards }) => {
    const [technique, state] = [techniqueNamed(attacker, RIPOSTE), play.combatant(attacker.id)?.state]
    if (!technique || !state || !parriedFoes.read(state).before.includes(target.id)) return null
    if (!form.toggle('riposte', `Riposte: −${penalty} to the defence`, { ruleId: ID })) return null
    if ('recoil' in weapon && (!weapon.firearm || weapon.longArm || yards === null || yards > CLOSE_COMBAT_YARDS))
      play.raiseObjection('A Riposte with a ranged weapon takes a pistol, within 1 yard.', ID)
    return { toHit: { ...techniqueTerm(play, attacker, technique), ruleId: ID }, toDefend: term(RIPOSTE, -penalty, ID) }
  }
}
