import { z } from 'zod'
import type { Explained, Term } from '@shared/model/explanation'
import { idSchema } from '@shared/model/schema'
import type { Values } from '@shared/model/step-request'
import { clamp } from '@shared/numbers'
import type { Attack, LastAttack } from '@shared/systems/sr3/fight'
import { isFirearm, type Weapon } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import { askRounds, roundsLeft } from '../../campaign/ammunition'
import { fighterOf } from '../../campaign/fighters'
import { askThrow } from '../../campaign/thrown'
import { explain, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Chances } from '../../core/odds'
import { askGmModifier } from '../../core/procedure'
import { raise } from '../../effects/events'
import { moreUnlessCarried } from '../carried-answers'
import { askCombatPool } from '../character/pools'
import { askSkill, objectToHardDefault } from '../character/skills'
import { readingOf } from '../dice/reading'
import { askEffects, askSuccessTest, successChances, successesText, targetNumber } from '../dice/success-test'
import { EVENTS } from '../events'
import { lineTo } from '../floor/sight'
import { askSpread, spreadAt } from '../floor/spread'
import type { Sr3Character, Sr3Play } from '../kit'
import { shotOdds, stoppedOdds } from '../odds/attack-odds'
import { askSensorFire } from '../rigging/sensors'
import type { Arm, Fighter } from '../slots'
import { askAim } from './called-shots'
import { hitSchema, type Hit } from './hit'
import { askBodies, landAtOtherTns, livingCoverTerms, strayInto } from './line-of-fire'
import {
  aimingTerm,
  askMovement,
  askRange,
  attackOf,
  isSmartgun,
  objectToShot,
  rememberRange,
  shotTerms,
  shotValues,
  targetPaceTerm,
  type Shot,
} from './ranged-modifiers'
import { rememberAttack } from './repeat'
import { askCover, coverTerm } from './scene'
import { lastSetting, volleySchema, type Volley } from './volley'
import { fateOf, hitFrom, skillFor } from './weapons'

const USUAL_CHOKE = 5

/** A string that is part-way through. */
export const stringSchema = z.object({
  characterId: idSchema,
  weaponId: idSchema,
  volley: volleySchema,
  index: z.int().min(0),
  /** Bursts that have hit, waiting to see whether the next joins them. */
  held: hitSchema.nullable(),
})

export interface ShotRequest {
  shooter: Fighter
  target: Sr3Character
  weapon: Weapon
  volley: Volley
  /** Which shot of the volley this is. */
  index: number
  held: Hit | null
  /** The attack that this one goes on from or repeats. */
  last: LastAttack | null
  hand: { arm: Arm; terms: Term[]; settled: Values } | null
}

/** Sweeping full auto to another target loses a round for each metre, unless the gun is smart. */
function askWasted(play: Sr3Play, form: Form, { shooter, target, weapon, volley, index }: ShotRequest): number {
  const lastId = shooter.state.phase.attacks.at(-1)?.targetId
  const turned = index > 0 && lastId !== target.id
  if (!turned || volley.mode !== 'FA' || isSmartgun(weapon)) return 0
  const max = Math.max(0, roundsLeft(shooter.character, weapon) - 1)
  const last = fighterOf(play, lastId)
  const apart = last && lineTo(play, last.character, target)
  if (apart) form.measured('sweep', Math.min(max, Math.floor(apart.metres)))
  return form.number('sweep', 'Metres swept', { max, hint: 'A round is lost for each' })
}

/** The metres over which shot widens by one. Null for any other round. */
function askChoke(form: Form, shooter: Fighter, weapon: Weapon): number | null {
  if (weapon.ammunition !== 'shot') return null
  const initial = Number(lastSetting(shooter, weapon, 'choke') ?? USUAL_CHOKE)
  return form.number('choke', 'Choke', { initial, min: 2, max: 10, hint: 'Metres for each metre of spread' })
}

function noteLaterTns(
  play: Sr3Play,
  form: Form,
  shot: Shot,
  later: number[],
  tnOf: (shot: Shot, earlier: Attack[]) => Explained,
): void {
  if (later.length === 0) return
  const earlier = [...shot.shooter.state.phase.attacks]
  const tns = [shot, ...later.map((rounds) => ({ ...shot, rounds, wasted: 0 }))].map((each) => {
    const { value } = tnOf(each, earlier)
    earlier.push(attackOf(play, each, earlier))
    return value
  })
  form.note(`Target numbers in turn: ${tns.join(', ')}`)
}

function merged(play: Sr3Play, held: Hit, hit: Hit): Hit {
  const whole = { ...hit, rounds: held.rounds + hit.rounds, successes: held.successes + hit.successes }
  const total = `${plural(whole.rounds, 'round')} and ${plural(whole.successes, 'success', 'successes')}`
  play.log(`Consecutive hits count as one burst: ${total}.`, play.ruleBehind('fullAuto'))
  return whole
}

/**
 * Asks the rest of one shot or burst. Its commit rolls and resolves it, and returns any hit that is held for the next
 * burst to join. The caller pays for the action.
 */
export function askShot(play: Sr3Play, form: Form, request: ShotRequest): () => Hit | null {
  const { shooter, target, weapon, volley, index, held, last, hand } = request
  const { character, state } = shooter
  const { mode } = volley
  const line = lineTo(play, character, target)
  const metres = askRange(form, shooter, target, last, line?.metres)
  const wasted = askWasted(play, form, request)
  const rounds = clamp(volley.rounds[index] ?? 1, 1, roundsLeft(character, weapon) - wasted)
  const skill = askSkill(play, form, character, skillFor(weapon))
  const pool = askCombatPool(play, form, character, { use: 'attack', limit: skill.poolLimit })
  const modifier = askGmModifier(form)
  const sensors = askSensorFire(play, form, shooter, target)
  const cover = sensors ? term('Cover', 0) : askCover(play, form, character, target, line)
  const bodies = askBodies(play, form, character, target, line)
  const called = (): ReturnType<typeof askAim> => askAim(play, form, { shooter, target, weapon, mode }, bodies)
  // With someone in the way, how to shoot is the first question.
  const aim = bodies.length > 0 ? called() : moreUnlessCarried(form, ['aim'], called)
  const course = aim?.ask?.(form)
  const movement = askMovement(play, form, shooter, target)
  const choke = askChoke(form, shooter, weapon)
  const spread = spreadAt(metres, choke)
  const reach = (): number => play.rules.range(play, character, weapon, metres).reach
  const sprayed =
    choke && line && !course
      ? askSpread(play, form, { shooter: character, target, line, choke, power: weapon.power, reach: reach() })
      : []

  const shot: Shot = {
    shooter,
    target,
    weapon,
    metres,
    mode,
    rounds,
    wasted,
    hand: hand?.arm ?? null,
    movement,
    sensors,
  }
  const aiming = aimingTerm(play, shooter, skill.dice.amount)
  const living = aim?.ignoresBodies ? [] : livingCoverTerms(bodies, cover.amount)
  const rolled = explain(skill.dice, sensors?.dice, term('Combat Pool', pool.dice))
  const { dice, tn: withEffects } = askEffects(play, form, character, {
    label: 'Attack',
    kind: 'ranged',
    about: { other: target, values: () => shotValues(shot) },
    dice: rolled,
  })
  const tnOf = (each: Shot, earlier: Attack[], covers: MaybeTerm[] = [cover, ...living]): Explained =>
    withEffects(
      targetNumber(
        play,
        character,
        ...shotTerms(play, each, earlier),
        ...(hand?.terms ?? []),
        earlier.length === state.phase.attacks.length && aiming,
        aim?.modifier,
        term('Spread of the shot', -spreadAt(each.metres, choke)),
        ...covers,
        skill.defaulting,
        modifier,
      ),
    )
  const tn = tnOf(shot, state.phase.attacks)
  const tnWithoutBodies = living.length > 0 ? tnOf(shot, state.phase.attacks, [cover]).value : tn.value
  noteLaterTns(play, form, shot, volley.rounds.slice(index + 1), tnOf)
  const attack = askSuccessTest(play, form, character, { label: 'Attack', isRuled: true, dice, tn })
  const hitWith = (successes: number): Hit => {
    const hit = hitFrom(character, weapon, target.id, successes, rounds)
    return spread || aim?.called ? hitSchema.parse({ ...hit, spread, called: aim?.called }) : hit
  }
  const others = sprayed.map(({ character: other, line: own }) => {
    const there = {
      ...shot,
      metres: own.metres,
      movement: { ...movement, target: targetPaceTerm(play, character, other) },
    }
    const ownTn = tnOf(there, state.phase.attacks, [coverTerm(play, character, own.cover)])
    const hit = { ...hitFrom(character, weapon, other.id, 0, rounds), spread: spreadAt(own.metres, choke) }
    return { hit, tn: form.show(`Target number: ${other.name}`, ownTn) }
  })
  // A called shot that misses hits nobody, and one who is in the spread is hit by that.
  const shield = aim || others.some(({ hit }) => hit.targetId === bodies[0]?.character.id) ? undefined : bodies[0]
  form.forecast(() => {
    const chancesAt = (number: number): Chances =>
      successChances(dice.value, number, readingOf(play, character, dice.value))
    if (held?.targetId === target.id && !course) {
      const [missed = 0, ...landing] = chancesAt(tn.value)
      const joined = [missed, ...new Array<number>(held.successes).fill(0), ...landing]
      const odds = shotOdds(play, form, { ...hitWith(1), rounds: held.rounds + rounds }, joined)
      return { ...odds, title: 'Joined to the last burst' }
    }
    if (!course) {
      const stray = shield && { name: shield.character.name, uncovered: chancesAt(tnWithoutBodies) }
      return shotOdds(play, form, hitWith(1), chancesAt(tn.value), stray)
    }
    const arriving = course.arriving(hitWith(1))
    return arriving ? shotOdds(play, form, arriving.hit, chancesAt(tn.value + arriving.harder)) : stoppedOdds(target)
  })
  const fire = fateOf(weapon)
    ? askThrow(play, character, weapon, fateOf(weapon))
    : askRounds(form, index === 0 && !hand ? 'weapon' : 'target', character, weapon, rounds + wasted)
  objectToShot(play, shot)
  objectToHardDefault(play, skill, tn)

  return () => {
    const roll = attack()
    pool.spend()
    fire()
    state.phase.attacks.push(attackOf(play, shot, state.phase.attacks))
    rememberRange(play, shot)
    const aimed = { targetId: target.id, weaponId: weapon.id }
    const settled = { mode, ...(choke && { choke }), ...hand?.settled }
    rememberAttack(form, shooter, { kind: hand ? 'two-guns' : 'shot', ...aimed }, settled)
    const shotAt = `${character.name} ${rounds > 1 ? `fires ${rounds} rounds` : 'shoots'} at ${target.name}`
    if (roll.successes === 0) play.announce(`${shotAt} and misses`, [character, target])
    else play.say(`${shotAt}: ${successesText(roll.successes)}`)
    const noun = isFirearm(weapon) ? 'round' : 'attack'
    play.tally(character, target, { noun, made: rounds, missed: roll.successes === 0 ? rounds : 0 })

    raise(play, EVENTS.attacks, character, {
      other: target,
      values: { attack: 'ranged', weapon: weapon.name, successes: roll.successes, rounds },
    })
    const hit = hitWith(roll.successes)
    const fired = { hit, roll, dice: dice.value, tn }
    const joins = held && roll.successes > 0 && held.targetId === target.id
    if (held && !joins) play.rules.deliver(play, held)
    let waiting: Hit | null = null
    if (course) course.resolve(fired)
    else if (roll.successes > 0) {
      const whole = joins ? merged(play, held, hit) : hit
      if (mode === 'FA' && play.rules.fullAuto.merges && index + 1 < volley.rounds.length) waiting = whole
      else play.rules.deliver(play, whole)
    } else if (shield) strayInto(play, fired, shield, tnWithoutBodies)
    if (others.length > 0) landAtOtherTns(play, fired, others)
    return waiting
  }
}
