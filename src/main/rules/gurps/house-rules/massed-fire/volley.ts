import type { Term } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'
import { listOf, plural } from '@shared/text'
import { fireRounds, roundsLeft } from '../../../campaign/ammunition'
import { measure } from '../../../campaign/floor/measure'
import { askTarget } from '../../../campaign/targets'
import { explain, plus, skipped, term } from '../../../core/explain'
import { named } from '../../../core/form'
import type { Step } from '../../../core/game'
import { askGmModifier, characterState } from '../../../core/procedure'
import { sizeModifier } from '../../character/modifiers'
import { hitsOn, type Attack, type UnrolledAttack } from '../../combat/attack'
import { queueDefence } from '../../combat/defend'
import { attackValues, attackWith, hitCount } from '../../combat/new-attack'
import { forcedOffHand } from '../../combat/off-hand'
import { atRange, likelyYards } from '../../combat/ranged'
import { rangeTerm, rapidFireTerm } from '../../combat/ranges'
import { resolveAttack, rolledAttack, showHits } from '../../combat/resolve'
import { standingTerms, weaponSkill } from '../../combat/skills'
import { askSuccessRoll } from '../../dice/ask-roll'
import type { SuccessRoll } from '../../dice/success-roll'
import { lowTargetTerm } from '../../fire/low-target'
import { projectilesOf } from '../../fire/pellets'
import { askArc } from '../../floor/arcs'
import { askLineOfFire, measureSpeed } from '../../floor/line-of-fire'
import { locationTerm } from '../../injury/body'
import { askAim } from '../../injury/diagram'
import { step, type Gurps } from '../../kit'
import { volleyOdds } from '../../odds/attack-odds'
import { askManeuver, joinManeuver } from '../../turn/maneuver'
import { askGunner, joinsUnasked, shootersWith } from './gunners'

export const ID = 'daniverse.massed-fire'

function averaged(label: string, figures: number[]): Term {
  return term(`${label} (${figures.join(', ')})`, Math.floor(sum(figures) / figures.length), ID)
}

/** Hands the hits round, one at a time, to those who still have a shot unaccounted for. */
function dealHits(shots: number[], hits: number): number[] {
  const dealt = shots.map(() => 0)
  for (let pass = 1; sum(dealt) < hits; pass++)
    shots.forEach((fired, index) => fired >= pass && sum(dealt) < hits && (dealt[index] = pass))
  return dealt
}

/** The attacks of those after the first who are dealt a hit. Nothing special about the roll counts for them. */
function followers(attacks: UnrolledAttack[], { total, margin, success }: SuccessRoll, dealt: number[]): Attack[] {
  const roll = { total, margin, success, critical: false }
  return attacks
    .map((attack, index): Attack => ({
      ...attack,
      roll,
      degree: 'plain',
      hits: hitsOn(attack.aimedAt, dealt[index] ?? 0),
    }))
    .filter(({ hits }, index) => index > 0 && hits.length > 0)
}

export function volley(givesBonus: boolean): Step<Gurps, { characterId: string }> {
  return step({
    id: 'gurps.massed-fire',
    state: characterState,
    ask(play, form, { characterId }) {
      const leader = play.character(characterId)
      form.heading('Massed fire', 'Fire')
      const last = play.combatant(characterId)?.state.lastAttack
      const target = askTarget(play, form, leader, { lastId: last?.targetId })
      const able = shootersWith(play, leader).filter(({ id }) => id !== target.id)
      const lines = new Map(able.map((shooter) => [shooter.id, measure(play, shooter, target)]))
      const askRange = (): number =>
        form.once('range', () =>
          form.number('range', 'Range (yd)', {
            initial: likelyYards(play, leader, target, last?.weaponId),
            max: 999_999,
            decimal: true,
          }),
        )
      // On a floor plan, the range follows from who fires.
      if (!lines.get(characterId)) askRange()
      const ready = able.filter(
        (shooter) => shooter.id === characterId || (joinsUnasked(play, shooter) && !lines.get(shooter.id)?.isBlocked),
      )
      const gunners = form
        .many('shooters', 'Who fires', named(able), { initial: ready.map(({ id }) => id), required: true })
        .map((shooter) => askGunner(play, form, shooter))
      const ranges = lines.get(characterId) ? gunners.flatMap(({ id }) => lines.get(id)?.distance ?? []) : []
      if (ranges.length > 0) form.measured('range', averaged('Range', ranges).amount)
      if (ranges.length > 0) measureSpeed(play, form, target)
      const yards = askRange()
      const [first] = gunners
      if (able.length === 0) throw new Refusal('Nobody on this side has a loaded weapon.')
      if (!first) return () => undefined
      const most = Math.max(...gunners.map(({ weapon }) => weapon.rateOfFire))
      const each = form.number('shots', 'Shots each', { min: 1, max: most })
      const aimedAt = askAim(play, form, first.character, target, first.weapon.type)
      const rounds = gunners.map(({ character, weapon }) =>
        Math.min(each, weapon.rateOfFire, roundsLeft(character, weapon)),
      )
      const shots = gunners.map(({ weapon }, index) => projectilesOf(weapon, rounds[index] ?? 1, yards))
      const bonus = rapidFireTerm(play, first.character, sum(shots), ID)
      const accuracies = gunners.map(({ id, weapon }) => {
        const aim = play.combatant(id)?.state.aim
        return aim?.targetId === target.id && aim.weaponId === weapon.id
          ? weapon.accuracy + Math.min(2, aim.seconds - 1)
          : 0
      })
      const skills = gunners.map(
        ({ character, weapon }) =>
          plus(
            weaponSkill(play, character, weapon),
            forcedOffHand(play, character, weapon),
            ...standingTerms(play, character, 'dx'),
          ).value,
      )
      const inTheWay = gunners.map(
        ({ id, character: shooter }) =>
          explain(...askLineOfFire(play, form, { shooter, target }, lines.get(id) ?? null, `${id}.`)(aimedAt)).value,
      )
      const arcs = gunners.map(({ id, name, character }) =>
        askArc(play, form, character, target, { key: `${id}.arc`, label: `${name}’s fire comes from` }),
      )
      const { speed, aimed, modifier } = form.more(() => ({
        modifier: askGmModifier(form),
        speed: form.number('speed', 'Target’s speed', { decimal: true }),
        aimed: form.toggle('aimed', 'All have aimed'),
      }))
      const recoil = form.show(
        'Recoil',
        explain(
          averaged(
            'Average',
            gunners.map(({ weapon }) => weapon.recoil),
          ),
        ),
      )
      const level = explain(
        averaged('Average skill', skills),
        averaged('Average aim', aimed ? gunners.map(({ weapon }) => weapon.accuracy) : accuracies),
        rangeTerm(play, first.character, yards, speed),
        averaged('Average cover and figures in the way', inTheWay),
        term('Target’s size', sizeModifier(play, target).value),
        locationTerm(play, first.character, target, aimedAt),
        lowTargetTerm(play, first.character, target, aimedAt),
        givesBonus ? bonus : skipped(`${bonus.label}: not given to massed fire`, bonus.amount, ID),
        modifier,
      )
      const roll = askSuccessRoll(play, form, first.character, {
        label: 'Attack',
        kind: 'ranged',
        level,
        action: true,
        other: target,
        values: attackValues(first.weapon, { aimedAt, yards, shots: sum(shots) }),
      })
      // Only its objections are wanted here: `joinManeuver` takes each shooter's maneuver.
      if (first.id === characterId) askManeuver(play, leader, 'attack')
      const short = gunners.find(({ weapon }) => yards > weapon.maxRange)
      if (short)
        play.raiseObjection(
          `${short.name}’s ${short.weapon.name} reaches ${plural(short.weapon.maxRange, 'yard')} at most.`,
        )

      const attacks = gunners.map(({ character, weapon }, index) => ({
        ...attackWith(play, character, target, weapon, aimedAt, { yards, shots: rounds[index] }),
        ...atRange(weapon, yards),
        ...arcs[index],
        dodgedWhole: true,
      }))
      const [lead] = attacks as [UnrolledAttack]
      const whole = { attackerId: first.id, shots: sum(shots), recoil }
      form.forecast(() =>
        volleyOdds(play, form, 'This volley', (result) => {
          const dealt = dealHits(shots, result.success ? hitCount(play, whole, result.margin) : 0)
          return [rolledAttack(play, lead, result, dealt[0] ?? 0), ...followers(attacks, result, dealt)]
        }),
      )

      return () => {
        const result = roll()
        const { margin, success } = result
        const hits = success ? showHits(play, whole, margin) : 0
        const dealt = dealHits(shots, hits)
        gunners.forEach(({ id, character, weapon }, index) => {
          const fired = rounds[index] ?? 1
          joinManeuver(play, character, 'attack')
          fireRounds(character, weapon, fired)
          const state = play.combatant(id)?.state
          if (!state) return
          state.lastAttack = { targetId: target.id, weaponId: weapon.id, aimedAt, yards, shots: fired }
          state.lastAnswers = null
        })
        resolveAttack(play, lead, result, dealt[0])
        for (const { attackerId, shots: made } of attacks.slice(1))
          play.tally(play.character(attackerId), target, { made })
        for (const attack of followers(attacks, result, dealt)) queueDefence(play, attack)
        const fire = `${listOf(gunners.map(({ name }) => name))} ${gunners.length > 1 ? 'fire' : 'fires'} on ${target.name}`
        play.say(`${fire}: ${success ? plural(hits, 'hit') : `failure by ${Math.max(0, -margin)}`}`)
        play.share(play.queued.length > 0 ? fire : `${fire}, to no effect`, [...gunners, target])
      }
    },
  })
}
