import type { Term } from '@shared/model/explanation'
import type { RangedWeapon } from '@shared/systems/gurps/weapons'
import { plural } from '@shared/text'
import { askRounds, roundsLeft } from '../../campaign/ammunition'
import { tokenOf } from '../../campaign/floor/measure'
import { explain, plus, skipped, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { askGmModifier } from '../../core/procedure'
import { constantTerm } from '../../effects/constants'
import { asTerm, ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import { sizeModifier } from '../character/modifiers'
import { askSuccessRoll } from '../dice/ask-roll'
import { lowTargetTerm } from '../fire/low-target'
import { projectilesOf } from '../fire/pellets'
import { askArc, askBearing } from '../floor/arcs'
import { askLineOfFire } from '../floor/line-of-fire'
import { askPlacing } from '../floor/shot'
import { askAim } from '../injury/diagram'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { ATTACK, ATTACK_MODIFIERS } from '../numbers/combat'
import { AREA_FIRE } from '../numbers/fighting'
import { attackOdds } from '../odds/attack-odds'
import { mayManeuver } from '../turn/maneuver'
import type { UnrolledAttack } from './attack'
import {
  askCircumstances,
  askDeception,
  askOpponent,
  attackOffers,
  attackParams,
  capOf,
  capped,
  keepAnswers,
  noteAttack,
  objectIfUnready,
  startFromLastAnswers,
  weaponChoice,
} from './attack-form'
import { askStyle, DUAL_STYLE, isInOtherHand, type Style } from './attack-style'
import { attackWith, valuesOf } from './new-attack'
import { askOffHand } from './off-hand'
import { rangeTerm, rapidFireTerm } from './ranges'
import { resolutionSteps, resolveAttack } from './resolve'
import { weaponSkill } from './skills'
import { askThrowing, fateOf, isGrenade, isThrown } from './thrown'
import { rangedWeaponsByMerit, rangedWeaponsOf, usualRangedWeapon } from './usual-weapon'

const USUAL_YARDS = 5

function stylesFor(
  { sheet }: GurpsCharacter,
  { bulk }: RangedWeapon,
): Partial<Record<'attack' | 'determined' | 'moving' | 'dual', Style>> {
  return {
    attack: { label: 'Attack', maneuver: 'attack' },
    determined: { label: 'All-Out Attack', maneuver: 'all-out-attack', toHit: ATTACK_MODIFIERS.allOutShot },
    moving: { label: 'Move and Attack', maneuver: 'move-and-attack', toHit: ATTACK_MODIFIERS.movingShot, bulk },
    ...(sheet.weapons.length > 1 && { dual: DUAL_STYLE }),
  }
}

/** Folded away, unless the shooter has been aiming. */
function askAiming(
  play: GurpsPlay,
  form: Form,
  shooter: GurpsCharacter,
  weapon: RangedWeapon,
  { aimed, shots, moving }: { aimed: number; shots: number; moving: Term | null },
): MaybeTerm[] {
  const values = { uses: usesAnyOf([weapon.skill]), accuracy: weapon.accuracy }
  const unaimed = (): Term[] =>
    ruled(play, ATTACK.unaimed, shooter, explain(), {
      values: { ...values, shots, twoHanded: weapon.longArm, movePenalty: moving?.amount ?? 0 },
    }).steps
  const ask = (): MaybeTerm[] => {
    const seconds = form.number('aimed', 'Seconds aimed', { initial: aimed })
    if (seconds === 0) return unaimed()
    if (moving) return [skipped('Accuracy: lost on the move', weapon.accuracy), ...unaimed()]
    const bonus = (number: typeof ATTACK.accuracy, label: string, amount: number): Term =>
      asTerm(label, ruled(play, number, shooter, explain(term(label, amount)), { values: { ...values, seconds } }))
    return [
      bonus(ATTACK.accuracy, 'Accuracy', weapon.accuracy),
      bonus(ATTACK.longAim, `Aimed for ${plural(seconds, 'second')}`, Math.min(2, seconds - 1)),
      form.toggle('braced', 'Braced') && constantTerm(play, ATTACK_MODIFIERS.braced, 'Braced', { character: shooter }),
    ]
  }
  return aimed > 0 ? ask() : form.more(ask)
}

function askRangedWeapon(play: GurpsPlay, form: Form, shooter: GurpsCharacter, preset?: string): RangedWeapon {
  const free = rangedWeaponsByMerit(play, shooter).filter((each) => !isInOtherHand(play, shooter, each))
  return form.choice(
    'weapon',
    'Weapon',
    free.map((each) => weaponChoice(play, shooter, each)),
    {
      initial: preset ?? usualRangedWeapon(play, shooter)?.id,
      none: `${shooter.name} has no ${shooter.sheet.weapons.length > 0 ? 'other ' : ''}ranged weapon on the sheet.`,
    },
  )
}

/** The range at which these two last traded fire, or else that of the shooter's last shot with this weapon. */
export function likelyYards(
  play: GurpsPlay,
  shooter: GurpsCharacter,
  target: GurpsCharacter,
  weaponId?: string,
): number {
  const own = play.combatant(shooter.id)?.state.lastAttack
  if (own?.targetId === target.id) return own.yards
  const theirs = play.combatant(target.id)?.state.lastAttack
  if (theirs?.targetId === shooter.id) return theirs.yards
  return own && own.weaponId === weaponId ? own.yards : USUAL_YARDS
}

/** What the distance does to a shot once it has hit. */
export function atRange(weapon: RangedWeapon, yards: number): Pick<UnrolledAttack, 'yards' | 'beyondHalfDamage'> {
  return { yards, beyondHalfDamage: weapon.halfDamage > 0 && yards > weapon.halfDamage }
}

export const shoot = step({
  id: 'gurps.shoot',
  state: attackParams,
  ask(play, form, params) {
    const shooter = play.character(params.characterId)
    const state = play.combatant(shooter.id)?.state
    form.heading(`${shooter.name} shoots`, 'Fire')
    startFromLastAnswers(play, form, params, 'ranged')
    const target = askOpponent(play, form, shooter, params)
    const weapon = askRangedWeapon(play, form, shooter, params.weaponId)
    if (isThrown(weapon)) form.heading(`${shooter.name} throws`, 'Throw')
    const last = state?.lastAttack?.weaponId === weapon.id ? state.lastAttack : null
    const style = askStyle(play, form, { attacker: shooter, target, weapon }, stylesFor(shooter, weapon))
    const askGround = (): boolean =>
      weapon.explosive &&
      form.once('ground', () => form.toggle('ground', 'At the ground beside them', { initial: isGrenade(weapon) }))
    const placing =
      !params.positioned && tokenOf(play, shooter)
        ? askPlacing(play, form, { shooter, target, weapon }, askGround())
        : null
    const yards = params.positioned
      ? null
      : form.number('range', 'Range (yd)', {
          initial: likelyYards(play, shooter, target, weapon.id),
          max: 999_999,
          decimal: true,
        })
    const shots =
      weapon.rateOfFire === 1
        ? 1
        : form.number('shots', 'Shots', {
            min: 1,
            max: weapon.rateOfFire,
            initial: Math.max(1, Math.min(last?.shots ?? 1, weapon.rateOfFire, roundsLeft(shooter, weapon))),
            tooMany: `${weapon.name} fires ${weapon.rateOfFire} a second at most.`,
          })
    const inTheWay = askLineOfFire(play, form, { shooter, target }, placing?.measured ?? null)
    const bearing = placing && askBearing(play, form, shooter, placing.to, false)
    const arc = placing?.measured && askArc(play, form, shooter, target)
    const deceptive = askDeception(play, form, { attacker: shooter, target, weapon })
    const modifier = askGmModifier(form)
    const offHand = askOffHand(play, form, shooter, weapon)
    const atGround = askGround()
    const aimedAt = atGround ? 'random' : askAim(play, form, shooter, target, weapon.type, last?.aimedAt)
    const aimed = state?.aim?.targetId === target.id && state.aim.weaponId === weapon.id ? state.aim.seconds : 0
    const aiming = askAiming(play, form, shooter, weapon, {
      aimed,
      shots,
      moving: style.key === 'moving' ? style.toHit : null,
    })
    const circumstances = askCircumstances(play, form, { attacker: shooter, target, weapon, aimedAt, yards }, params)
    const inSameHex = !!placing?.measured && yards === 0
    const level = form.more(() =>
      plus(
        play.rules.observedFire(
          play,
          form,
          shooter,
          { name: weapon.skill, level: weaponSkill(play, shooter, weapon) },
          placing?.to,
        ),
        ...aiming,
        style.toHit,
        inSameHex
          ? term('Close combat: Bulk', weapon.bulk)
          : yards !== null &&
              rangeTerm(play, shooter, yards, form.number('speed', 'Target’s speed', { decimal: true })),
        ...inTheWay(aimedAt),
        bearing?.toHit,
        ...(atGround
          ? [constantTerm(play, AREA_FIRE.ground, undefined, { character: shooter })]
          : [
              yards !== null && asTerm('Target’s size', sizeModifier(play, target)),
              lowTargetTerm(play, shooter, target, aimedAt),
            ]),
        rapidFireTerm(play, shooter, projectilesOf(weapon, shots, yards)),
        deceptive.toHit,
        offHand,
        ...circumstances.toHit,
        modifier,
      ),
    )
    const plain = attackWith(play, shooter, target, weapon, aimedAt, { form, yards, shots })
    const cap = capOf(play, shooter, false, !!bearing?.isWild)
    const roll = askSuccessRoll(play, form, shooter, {
      label: 'Attack',
      kind: 'ranged',
      level,
      ...(cap && { limit: capped(cap) }),
      action: true,
      other: target,
      values: valuesOf(plain),
    })
    const fire = fateOf(weapon)
      ? askThrowing(play, shooter, weapon)
      : askRounds(form, shots > 1 ? 'shots' : 'weapon', shooter, weapon, shots)
    objectIfUnready(play, shooter, weapon)
    if (yards !== null && yards > weapon.maxRange)
      play.raiseObjection(`${weapon.name} reaches ${plural(weapon.maxRange, 'yard')} at most.`)
    const attack = {
      ...plain,
      ...(yards !== null && atRange(weapon, yards)),
      ...(atGround && { atGround }),
      ...(placing?.spot && { spot: placing.spot }),
      ...arc,
      ...(inSameHex && { inSameHex }),
      ...(cap && { headroom: cap.amount - roll.level }),
      defenceTerms: [...plain.defenceTerms, ...circumstances.toDefend, ...style.toDefend, deceptive.toDefend],
    }
    if (!atGround) form.forecast(() => attackOdds(play, form, attack))

    return () => {
      const result = roll()
      style.take()
      bearing?.turn?.()
      fire()
      if (weapon.id === shooter.status.missile?.id) shooter.status.missile = null
      noteAttack(state, { targetId: target.id, weaponId: weapon.id, aimedAt, yards: yards ?? USUAL_YARDS, shots })
      keepAnswers(state, form, 'ranged', { target: target.id, weapon: weapon.id, offHand: !!offHand })
      resolveAttack(play, attack, result)
    }
  },
})

export const shootProcedure: GurpsProcedure = {
  steps: [shoot, ...resolutionSteps],
  offers: attackOffers('ranged', (shooter) => rangedWeaponsOf(shooter).length > 0 && { label: 'Shoot', key: 's' }),
}

export const grenadeProcedure: GurpsProcedure = {
  steps: [shoot],
  offers: {
    actor(play, actor) {
      const grenade =
        mayManeuver(play, actor) &&
        rangedWeaponsOf(actor).find((each) => isGrenade(each) && roundsLeft(actor, each) > 0)
      return grenade && { label: 'Grenade', key: 'e', params: { weaponId: grenade.id } }
    },
  },
}
