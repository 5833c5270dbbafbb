import { z } from 'zod'
import { idSchema } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { AMMUNITION, type Weapon } from '@shared/systems/sr4/weapons'
import { plural } from '@shared/text'
import { roundsLeft } from '../../campaign/ammunition'
import { askAimPoint, SPOT } from '../../campaign/floor/areas'
import { measure } from '../../campaign/floor/measure'
import { ACTION_NAMES } from '../../campaign/simple-actions'
import { bodiesIn, likeliestFirst } from '../../campaign/targets'
import { controlOf } from '../../campaign/vehicles/crew'
import { explain, term } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { characterState } from '../../core/procedure'
import { asTerm } from '../../effects/ruled'
import { sustainingTerm, woundTerm } from '../character/pools'
import { isOut } from '../character/wounds'
import { askTest } from '../dice/ask-test'
import { hitRule } from '../dice/pool-test'
import { showBlast, targetAt } from '../floor/blasts'
import { drawLineOfFire, objectIfApart } from '../floor/line-of-fire'
import { SHOOTING, step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { RANGED, SHOT_DICE } from '../numbers/combat'
import { figureTerm } from '../numbers/figures'
import { attackOdds, blastOdds } from '../odds/attack-odds'
import { askAction } from '../turn/actions'
import { blastSteps, launchBlast } from './blast'
import { spreadOf } from './blast-rules'
import { askCalledShot } from './called-shot'
import { setCover } from './cover'
import { damageCode } from './damage-code'
import { attackOf, launchAttack, type AttackDetails } from './defence'
import { isLongBurst, modesOf, recoilOf, repeatProblem, SHORT_BURST, type FireMode } from './fire-modes'
import { changeStep, factStep, showGuide, stepsToCome, sumStep } from './guide'
import { objectIfDropped } from './hands'
import { answersFor, askSameTarget, keepAnswers, lastAnswers, repeatOffer } from './last-answers'
import { isGone } from './parties'
import {
  askWeapon,
  equipmentTerms,
  gunNumber,
  handlingOf,
  isThrown,
  loadOf,
  rangeTerm,
  shootingPool,
  shotValues,
  showWeapon,
} from './ranged-weapons'
import { askSituation } from './shot-situation'
import { askToUse } from './thrown'

const CLOSE_RANGE = 5
const CALLABLE = ['single', 'semi', 'short']

const AFTER_THE_ROLL = [
  'A wide burst costs defence dice',
  'Defence hits cancel yours',
  'Net hits add to the DV',
  'Armour: Physical or Stun?',
  'A narrow burst adds to the DV',
  'The target resists',
]

const AFTER_THE_THROW = [
  'Defence hits cancel yours',
  'Net hits shorten the scatter',
  'The DV falls with distance',
  'Everyone in the blast resists',
]

interface Volley {
  shooter: Sr4Character
  target: Sr4Character
  weapon: Weapon
  mode: FireMode
}

/** One pull of the trigger, from the range to the roll. */
function askVolley(play: Sr4Play, form: Form, { shooter, target, weapon, mode }: Volley): Commit {
  form.startAt = 'target'
  const state = play.combatant(shooter.id)?.state
  form.startFrom(answersFor(play, shooter, 'shot', target))
  const rounds = clamp(mode.rounds, 1, roundsLeft(shooter, weapon))
  const shapes = labelled({ narrow: 'Narrow', wide: 'Wide' })
  const wide = rounds > 1 && form.choice('burst', 'Burst', shapes) === 'wide'
  const { blast } = handlingOf(weapon)
  const place = blast ? askAimPoint(play, form, shooter, target) : null
  const isSpot = !!place?.isSpot
  const seen = isSpot ? null : measure(play, shooter, target)
  if (seen && !blast) drawLineOfFire(form, seen)
  const measured = place ?? seen
  if (measured) form.measured('range', measured.distance)
  const metres = form.number('range', 'Range (m)', { initial: CLOSE_RANGE, decimal: true })
  const aim = blast && {
    weaponKind: weapon.kind,
    atSpot: isSpot || form.toggle(form.asks(SPOT) ? 'ground' : SPOT, 'At the ground'),
    place,
  }
  if (place?.isBlocked) play.raiseObjection(`A wall or a shut door is in the way of ${weapon.name}.`)
  const aimedId = place?.isSpot ? targetAt(play, place.at) : target.id
  const situation = askSituation(play, form, shooter, target, weapon, { seen, isSpot, aimedId })

  const whole = loadOf(play, shooter, weapon)
  if (whole.dv === 0) play.raiseObjection(`${weapon.name} has no DV. Enter that of its ammunition on the sheet.`)
  const load = { ...whole, dv: Math.max(0, whole.dv - situation.spread), ap: whole.ap + situation.spread }
  if (place) showBlast(play, form, place.at, load, spreadOf(load))
  const isPrecise = !aim && CALLABLE.includes(mode.id)
  const problemWithCall = !isPrecise && 'Only a single shot or one short burst can be called.'
  const called = askCalledShot(play, form, shooter, target, load, problemWithCall)
  objectIfDropped(play, shooter, weapon)
  const base = shootingPool(play, shooter, weapon)
  const equipment = equipmentTerms(play, shooter, weapon)
  const wounds = woundTerm(play, shooter)
  const recoil = recoilOf(play, shooter, weapon, mode, (state?.phase.roundsFired ?? 0) + rounds)
  const recoilDice = asTerm('Recoil', recoil.dice, -1)
  const burstKind = wide ? 'wideBurst' : 'narrowBurst'
  const burst = gunNumber(play, shooter, weapon, burstKind, explain(term('Rounds after the first', rounds - 1)), {
    rounds,
  })
  const others = [
    rangeTerm(play, shooter, weapon, metres),
    figureTerm(play, shooter, SHOT_DICE.aim, state?.aim ?? 0),
    ...situation.attack,
    called.dice,
    sustainingTerm(play, shooter),
  ]
  const uncalled: AttackDetails = {
    kind: 'shot',
    ...load,
    [burstKind]: rounds > 1 ? burst.value : 0,
    defenceModifiers: situation.defence,
    close: metres <= CLOSE_RANGE,
    barrier: situation.barrier,
  }
  const details = { ...uncalled, ...called.changes }
  const loaded = isThrown(weapon.kind) ? weapon.name : `${AMMUNITION[weapon.ammunition]} ammunition`
  const spread = situation.spread > 0 ? `; spread −${situation.spread} DV, +${situation.spread} AP` : ''
  const roll = askTest(play, form, shooter, {
    label: 'Attack',
    kind: 'ranged',
    other: target,
    values: { ...shotValues(play, shooter, weapon), range: metres, rounds },
    terms: [...base, ...equipment, wounds, recoilDice, ...others],
    winnable: true,
    forecast: isSpot
      ? undefined
      : (hits) =>
          aim
            ? blastOdds(play, form, attackOf(shooter, target, { hits: 1 }, details), aim, hits)
            : attackOdds(play, form, shooter, target, details, hits),
    draw: (pool, added, reading) =>
      showGuide(form, 'guide', 'Shooting, step by step', [
        factStep(1, 'Damage', damageCode(details.dv, load.damage, load.ap), loaded + spread + called.working),
        factStep(2, 'Fire mode', plural(rounds, 'round'), `${mode.label}, ${ACTION_NAMES[mode.action]}`),
        sumStep(3, 'Base pool', explain(...base)),
        changeStep(4, 'Equipment', ...equipment),
        changeStep(5, 'Wounds', wounds),
        factStep(6, 'Recoil', String(recoil.dice.value), recoil.formula),
        changeStep(7, 'Recoil off the pool', { ...recoilDice, label: 'Recoil off the pool' }),
        changeStep(null, 'Range and situation', ...others, ...added),
        factStep(8, 'Roll', plural(pool.value, 'die', 'dice'), hitRule(reading)),
        ...stepsToCome(9, aim ? AFTER_THE_THROW : AFTER_THE_ROLL),
      ]),
  })
  const fire = askToUse(play, form, shooter, weapon, rounds)
  const problem = state && repeatProblem(state.phase, weapon, mode, rounds)
  if (problem) play.raiseObjection(problem, SHOOTING)

  return () => {
    if (recoil.dice.value > 0 || rounds > 1) play.show('Recoil', recoil.dice)
    showWeapon(play, shooter, weapon)
    if (rounds > 1 && burst.steps.length > 1) play.show(RANGED[burstKind].label, burst)
    called.pay()
    const result = roll()
    fire()
    if (situation.cover) setCover(target, situation.cover)
    if (state && play.encounter) {
      const { phase } = state
      if (!handlingOf(weapon).muscle) phase.roundsFired += rounds
      phase.longBurst ||= isLongBurst(mode, rounds)
      phase.targetIds.push(aimedId)
      if (mode.id === 'single') phase.spentWeaponIds.push(weapon.id)
      state.lastAttack = { kind: 'shot', targetId: target.id, weaponId: weapon.id }
      keepAnswers(play, form, shooter, 'shot', { weapon: weapon.id, mode: mode.id, target: target.id })
      play.encounter.fight.visibility = situation.visibility
    }
    if (aim) launchBlast(play, shooter, target, result, details, aim)
    else
      for (const each of [target, ...situation.alsoCaught])
        launchAttack(play, shooter, each, result, each === target ? details : uncalled)
  }
}

/** A mount that is worked by hand or by remote control takes a Complex Action. */
function isAimedSlowly(play: Sr4Play, shooter: Sr4Character): boolean {
  return !!shooter.sheet.vehicle && ['manual', 'remote'].includes(controlOf(play, shooter).mode)
}

const shoot = step({
  id: 'sr4.shoot',
  state: characterState.extend({ weaponId: idSchema.optional() }),
  ask(play, form, { characterId, weaponId }) {
    const shooter = play.character(characterId)
    form.heading(`${shooter.name} shoots`, 'Fire')
    const state = play.combatant(shooter.id)?.state
    const last = lastAnswers(play, shooter, 'shot')
    const target = askSameTarget(play, form, shooter)
    const weapon = askWeapon(form, shooter, shooter.sheet.weapons, weaponId ?? last.weapon)
    if (isThrown(weapon.kind)) form.heading(`${shooter.name} throws`, 'Throw')
    // Recoil builds up over a phase, and outside a fight there is none to carry it from burst to burst.
    const modes = modesOf(weapon).filter(({ further }) => state || !further)
    const mode = form.choice(
      'mode',
      'Fire mode',
      modes.map((item) => ({ value: item.id, label: item.label, item })),
      { initial: state?.phase.longBurst ? SHORT_BURST.id : last.mode },
    )
    const fire = askVolley(play, form, { shooter, target, weapon, mode })
    const payAction = askAction(play, shooter, isAimedSlowly(play, shooter) ? 'complex' : mode.action)
    return () => {
      fire()
      payAction()
      for (let burst = 0; burst < (mode.further ?? 0); burst++)
        play.queue(shootOn, { characterId, weaponId: weapon.id })
    }
  },
})

/** The second or third part of a full burst that is split between targets. */
const shootOn = step({
  id: 'sr4.shoot-on',
  state: z.object({ characterId: idSchema, weaponId: idSchema }),
  skip(play, { characterId, weaponId }) {
    if (isGone(play, characterId) || !play.combatant(characterId)) return true
    const shooter = play.character(characterId)
    return !shooter.sheet.weapons.some((weapon) => weapon.id === weaponId && roundsLeft(shooter, weapon) > 0)
  },
  ask(play, form, { characterId, weaponId }) {
    const shooter = play.character(characterId)
    form.heading(`${shooter.name} walks the burst on`, 'Fire')
    const others = bodiesIn(play).filter(({ id }) => id !== characterId)
    const choices = likeliestFirst(others, shooter, (each) => !isOut(play, each))
    const mustChoose = 'Choose whom the burst goes on to.'
    const target = form.choice('target', 'Target, within 1 m of the last', choices, { mustChoose })
    objectIfApart(play, play.combatant(characterId)?.state.lastAttack?.targetId, target)
    const held = shooter.sheet.weapons.filter(({ id }) => id === weaponId)
    const weapon = askWeapon(form, shooter, held, weaponId)
    return askVolley(play, form, { shooter, target, weapon, mode: { ...SHORT_BURST, id: 'split', action: 'complex' } })
  },
})

export const shooting: Sr4Procedure = {
  steps: [shoot, shootOn, ...blastSteps],
  offers: {
    actor: (play, shooter) =>
      shooter.sheet.weapons.length > 0 && [{ label: 'Shoot', key: 's' }, ...repeatOffer(play, shooter, 'shot')],
  },
}
