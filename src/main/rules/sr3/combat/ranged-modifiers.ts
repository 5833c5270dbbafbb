import type { Value } from '@shared/effects/formula'
import type { Term } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { PACES, type Attack, type LastAttack } from '@shared/systems/sr3/fight'
import { isFirearm, SIGHTS, type FireMode, type Weapon } from '@shared/systems/sr3/weapons'
import { isInMovingVehicle } from '../../campaign/vehicles/crew'
import { explain, skipped, term, type MaybeTerm } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import { constantTerm } from '../../effects/constants'
import { asTerm, ruled } from '../../effects/ruled'
import { moreUnlessCarried } from '../carried-answers'
import { isVehicle } from '../character/attributes'
import type { Sr3Character, Sr3Play } from '../kit'
import { MODIFIERS, RANGE_TNS, SHOOTING, SIGHT_MODIFIERS, TARGET_MOVING } from '../numbers/combat'
import { figure } from '../numbers/figure'
import { BONUSES } from '../numbers/sheet'
import { SHOT } from '../numbers/tests'
import { GUNNERY_TNS } from '../rigging/numbers'
import type { SensorFire } from '../rigging/sensors'
import type { Arm, Fighter } from '../slots'
import { objectIfSurprisedBy } from '../turn/surprise'
import { foesInMelee } from './engagement'
import { bandAt, bandEdges } from './ranges'
import { sceneOf, visibilityTerm } from './scene'
import { familyOf, gunValues } from './weapons'

const USUAL_RANGE = 5
const LASER_REACH = 50
const TARGET_PACES = { moving: 'Moving', still: 'Stationary', running: 'Running' }

/** One shot or burst, as far as its target number goes. */
export interface Shot {
  shooter: Fighter
  target: Sr3Character
  weapon: Weapon
  metres: number
  mode: FireMode
  rounds: number
  /** Rounds lost in sweeping to this target, which kick like any others. */
  wasted: number
  /** Set when it is one of two guns. */
  hand: Arm | null
  movement: { own: Term; target: Term }
  sensors?: SensorFire | null
}

export function isSmartgun({ sight }: Weapon): boolean {
  return sight !== 'none' && sight !== 'laser'
}

/**
 * In a string or a repeat, a target at no known range starts at the range of the `last` one. A range that was
 * `measured` comes first, unless the GM has already overridden that same measure.
 */
export function askRange(
  form: Form,
  { state }: Fighter,
  target: Sr3Character,
  last: LastAttack | null,
  measured?: number,
): number {
  if (measured !== undefined) {
    const given = last?.targetId === target.id ? state.ranges[target.id] : undefined
    if (given !== undefined) form.startFrom({ range: given })
    form.measured('range', measured)
  }
  return form.number('range', 'Range (m)', {
    initial: state.ranges[target.id] ?? (last && state.ranges[last.targetId]) ?? USUAL_RANGE,
    max: 99_999,
    decimal: true,
  })
}

export function rememberRange(play: Sr3Play, { shooter, target, metres }: Shot): void {
  shooter.state.ranges[target.id] = metres
  const other = play.combatant(target.id)
  if (other) other.state.ranges[shooter.character.id] = metres
}

/** Starts from how each side has moved this turn. There is no target for a throw at a place. */
export function askMovement(
  play: Sr3Play,
  form: Form,
  shooter: Fighter,
  target: Sr3Character | null,
): Shot['movement'] {
  return moreUnlessCarried(form, ['moving', 'targetMoving'], () => askPaces(play, form, shooter, target))
}

function askPaces(
  play: Sr3Play,
  form: Form,
  { character, state }: Fighter,
  target: Sr3Character | null,
): Shot['movement'] {
  const levitation = ({ status }: Sr3Character): string | undefined =>
    status.levitating ? play.ruleBehind('levitationPace') : undefined
  const own = form.choice('moving', 'Attacker', labelled(PACES), { initial: state.turn.pace })
  const running = target && play.combatant(target.id)?.state.turn.pace === 'running'
  const theirs =
    target &&
    form.choice('targetMoving', 'Target is', labelled(TARGET_PACES), {
      initial: running ? 'running' : null,
    })
  const badGround = sceneOf(play).badGround && !character.status.levitating
  const label = `Attacker ${own}${badGround ? ' on bad ground' : ''}`
  const moving =
    own === 'still'
      ? term(label, 0)
      : figure(play, character, MODIFIERS[badGround ? (`${own}BadGround` as const) : own], label)
  return {
    own: { ruleId: levitation(character), ...moving },
    target: theirs
      ? constantTerm(play, TARGET_MOVING[theirs], undefined, { character, ruleId: levitation(target) })
      : term('A place', 0),
  }
}

/** For someone whose pace is not asked. */
export function targetPaceTerm(play: Sr3Play, character: Sr3Character, target: Sr3Character): Term {
  const isRunning = play.combatant(target.id)?.state.turn.pace === 'running'
  return constantTerm(play, TARGET_MOVING[isRunning ? 'running' : 'moving'], undefined, { character })
}

/** What formulas know of a shot. */
export function shotValues({
  weapon,
  metres,
  mode,
  rounds,
}: Pick<Shot, 'weapon' | 'metres' | 'mode' | 'rounds'>): Record<keyof typeof SHOT, Value> {
  return { ...gunValues(weapon), range: metres, mode, rounds }
}

export function aimingTerm(play: Sr3Play, { character, state }: Fighter, skillDice: number): Term {
  return figure(play, character, MODIFIERS.aiming, 'Taking aim', Math.min(state.aiming, Math.floor(skillDice / 2)))
}

function sightTerm(play: Sr3Play, { shooter, weapon, metres, hand }: Shot): MaybeTerm {
  if (weapon.sight === 'none') return null
  const sight = figure(play, shooter.character, SIGHT_MODIFIERS[weapon.sight], SIGHTS[weapon.sight])
  const { label, amount } = sight
  if (hand) return skipped(`${label}: not with two guns`, amount)
  if (weapon.sight !== 'laser') return sight
  if (metres > LASER_REACH) return skipped(`Laser sight: beyond ${LASER_REACH} m`, amount)
  return sceneOf(play).air === 'clear' ? sight : skipped('Laser sight: not in clear air', amount)
}

/** A single shot suffers only the rounds before it; a burst suffers its own too. A gyro's spare rating steadies movement. */
function recoilTerms(play: Sr3Play, shot: Shot, earlier: Attack[]): MaybeTerm[] {
  const { weapon, mode, rounds, wasted, movement } = shot
  if (!isFirearm(weapon)) return [movement.own]
  const before = sum(earlier.filter(({ weaponId }) => weaponId === weapon.id).map((each) => each.rounds))
  const { character } = shot.shooter
  const ruleId =
    mode === 'FA' ? play.ruleBehind('fullAuto') : mode === 'SA' ? play.ruleBehind('semiAutoLimit') : undefined
  const fired = explain(term('Rounds', before + wasted + (mode === 'BF' || mode === 'FA' ? rounds : 0), ruleId))
  const kick = asTerm('Recoil', ruled(play, SHOOTING.recoil, character, fired, { values: () => shotValues(shot) }))
  const compensation = asTerm(
    'Recoil compensation',
    ruled(play, BONUSES.recoilCompensation, character, explain(term(weapon.name, weapon.recoilCompensation))),
  )
  const isMounted = isVehicle(character)
  const recoil = isMounted ? Math.floor(kick.amount / 2) : kick.amount
  const compensated = Math.min(recoil, compensation.amount)
  const steadied = Math.min(recoil - compensated, weapon.gyro)
  const doubles = !isMounted && (familyOf(weapon) === 'heavy' || (weapon.kind === 'shotgun' && mode === 'BF'))
  return [
    kick,
    term('A mount halves it', recoil - kick.amount),
    { ...compensation, amount: 0 - compensated },
    movement.own,
    term('Gyro mount', -steadied - Math.min(weapon.gyro - steadied, movement.own.amount)),
    doubles && term('The recoil that is left counts double', recoil - compensated - steadied),
  ]
}

/** The record of this shot in the shooter's phase. */
export function attackOf(
  play: Sr3Play,
  { target, weapon, mode, rounds, wasted, hand }: Shot,
  earlier: Attack[],
): Attack {
  const turns = earlier.length > 0 && !earlier.some(({ targetId }) => targetId === target.id)
  const shotNumber = earlier.filter(({ weaponId }) => weaponId === weapon.id).length + 1
  return {
    weaponId: weapon.id,
    targetId: target.id,
    rounds: rounds + wasted,
    switchCost: turns ? play.rules.switchCost(mode, shotNumber) : 0,
    paired: hand !== null,
  }
}

function furtherTargetTerm(play: Sr3Play, shot: Shot, earlier: Attack[]): Term {
  const attacks = [...earlier, attackOf(play, shot, earlier)]
  const cost = sum(attacks.map(({ switchCost }) => switchCost))
  if (play.rules.splitsAttention(play, shot.shooter.character, attacks))
    return skipped('Further target: each gun keeps to one', cost, play.ruleBehind('splitsAttention'))
  if (cost === 0) return term('Further target', 0)
  const published = explain(
    term('Further target', cost, shot.mode === 'SA' ? play.ruleBehind('switchCost') : undefined),
  )
  return asTerm(
    'Further target',
    ruled(play, SHOOTING.furtherTarget, shot.shooter.character, published, { values: () => shotValues(shot) }),
  )
}

function tracerTerm(play: Sr3Play, { shooter, weapon, mode, metres, rounds }: Shot): MaybeTerm {
  if (weapon.ammunition !== 'tracer' || mode !== 'FA') return null
  const amount = -Math.floor(rounds / 3)
  if (isSmartgun(weapon)) return skipped('Tracers: not with a smartgun', amount)
  const pastShort = bandAt(bandEdges(play, shooter.character, weapon), metres) > 0
  return pastShort ? term('Tracers', amount) : skipped('Tracers: not at Short range', amount)
}

function armsUsed({ weapon, hand }: Shot): Arm[] {
  const oneHanded = ['handgun', 'grenade', 'muscle'].includes(familyOf(weapon)) && !weapon.kind.endsWith('bow')
  return oneHanded ? [hand ?? 'mainArm'] : ['mainArm', 'offArm']
}

/** The range as the rules have it, then the difference that a GM's own number makes to the band that it counts as. */
function rangeTerms(play: Sr3Play, { shooter, weapon, metres }: Shot): Term[] {
  const { terms } = play.rules.range(play, shooter.character, weapon, metres)
  const usual = sum(terms.map(({ amount }) => amount))
  const band = Object.values(RANGE_TNS).find((each) => each.usual === usual)
  if (!band) return terms
  const inForce = figure(play, shooter.character, band)
  const named = terms.map((each, index) => (index === 0 ? { ...each, name: band.name } : each))
  return [...named, { ...inForce, label: `${band.label} is ${inForce.amount}`, amount: inForce.amount - usual }]
}

/** Everything that the two sheets, the scene and the phase's `earlier` attacks add. Cover and called shots are apart. */
export function shotTerms(play: Sr3Play, shot: Shot, earlier: Attack[]): MaybeTerm[] {
  const { shooter, sensors } = shot
  if (sensors) return [...sensors.terms, ...recoilTerms(play, shot, earlier), furtherTargetTerm(play, shot, earlier)]
  return [
    ...rangeTerms(play, shot),
    sightTerm(play, shot),
    ...recoilTerms(play, shot, earlier),
    furtherTargetTerm(play, shot, earlier),
    tracerTerm(play, shot),
    shot.movement.target,
    visibilityTerm(play, shooter.character),
    isInMovingVehicle(play, shooter.character) && figure(play, shooter.character, GUNNERY_TNS.handHeld),
    figure(
      play,
      shooter.character,
      MODIFIERS.firingFromMelee,
      'Firing from a melee',
      foesInMelee(play, shooter).length,
    ),
    ...play.rules.armModifiers.map((modifier) => modifier(play, shooter.character, armsUsed(shot))),
  ]
}

export function objectToTarget(play: Sr3Play, attacker: Sr3Character, target: Sr3Character): void {
  objectIfSurprisedBy(play, attacker, target)
  const planes = [attacker.status.plane, target.status.plane]
  if (planes.includes('astral') && planes.includes('physical'))
    play.raiseObjection(`${attacker.name} and ${target.name} are not on the same plane.`)
}

export function objectToShot(play: Sr3Play, { shooter, target, weapon, metres }: Shot): void {
  const { reach } = play.rules.range(play, shooter.character, weapon, metres)
  if (metres > reach) play.raiseObjection(`${weapon.name} reaches ${reach} m at most.`)
  objectToTarget(play, shooter.character, target)
}
