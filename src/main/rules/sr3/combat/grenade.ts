import { distance } from '@shared/floor/grid'
import { canSee } from '@shared/floor/walls'
import type { Explained } from '@shared/model/explanation'
import { MAX_PLAN_SIDE, type Point } from '@shared/model/floor-plans'
import type { Weapon, WeaponKind } from '@shared/systems/sr3/weapons'
import { askRounds } from '../../campaign/ammunition'
import { runningFight, seatedFighter } from '../../campaign/fighters'
import { aimAt, askScatterWay, askSpot, scattered, type AimPoint } from '../../campaign/floor/areas'
import { bodyOf, groundOf } from '../../campaign/floor/ground'
import { around } from '../../campaign/floor/measure'
import { askTarget } from '../../campaign/targets'
import { askThrow } from '../../campaign/thrown'
import { totalOfDice } from '../../core/dice'
import { atLeast, explain, term } from '../../core/explain'
import { eachCount, totalChances, type Chances } from '../../core/odds'
import { askGmModifier } from '../../core/procedure'
import { chancesOf } from '../../core/rehearse'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { moreUnlessCarried } from '../carried-answers'
import { askCombatPool } from '../character/pools'
import { askSkill, objectToHardDefault } from '../character/skills'
import { isOut } from '../character/wounds'
import { askSuccessTest, targetNumber } from '../dice/success-test'
import { EVENTS } from '../events'
import { objectToWall } from '../floor/sight'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { SHOOTING } from '../numbers/combat'
import { blastOdds, type Arrival } from '../odds/attack-odds'
import { actionHint, askAction } from '../turn/actions'
import { blast, blastHit, powerAt, setOff, showBlast } from './blast'
import type { Hit } from './hit'
import {
  aimingTerm,
  askMovement,
  askRange,
  attackOf,
  objectToShot,
  rememberRange,
  shotTerms,
  shotValues,
  type Shot,
} from './ranged-modifiers'
import { attackState, carryOn, rememberAttack, repeatOffer } from './repeat'
import { askCover, coverTerm } from './scene'
import { askWeapon, familyOf, gunValues, isExplosive, skillFor } from './weapons'

const LEAST_RANGE: Partial<Record<WeaponKind, number>> = { 'grenade-launcher': 5, 'missile-launcher': 20 }

function explosivesOf({ sheet }: Sr3Character): Weapon[] {
  return sheet.weapons.filter(isExplosive)
}

function scatterOf(weapon: Weapon): { dice: number; perSuccess: number } {
  if (weapon.kind === 'grenade') return { dice: 1, perSuccess: 2 }
  return { dice: familyOf(weapon) === 'launcher' ? 3 : 2, perSuccess: 4 }
}

function metresOff(play: Sr3Play, thrower: Sr3Character, weapon: Weapon, rolled: number, successes: number): Explained {
  const { perSuccess } = scatterOf(weapon)
  const off = explain(term('Scatter', rolled), term(`${perSuccess} m for each success`, -perSuccess * successes))
  return atLeast(
    ruled(play, SHOOTING.scatter, thrower, off, { values: { ...gunValues(weapon), rolled, successes } }),
    0,
  )
}

const WAYS = [1, 2, 3, 4, 5, 6]

/** How far the target is from where it comes to rest, for each way that it may scatter so far. Behind a wall is too far. */
function distancesAfter(play: Sr3Play, target: Sr3Character, aim: AimPoint | null, off: number): number[] {
  const [ground, token] = aim ? [groundOf(play), bodyOf(play, target)] : []
  if (!aim || !ground || !token) return [off]
  return WAYS.map((die) => scattered(play, aim, die, off).at).map((at) =>
    canSee(ground.obstacles, at, token.at) ? Math.floor(distance('square', at, token.at)) : MAX_PLAN_SIDE,
  )
}

/** What reaches a target who stays where they are, for each roll of the attack and the scatter. */
function arrivals(play: Sr3Play, { shooter, target, weapon }: Shot, aim: AimPoint | null, attack: Chances): Arrival[] {
  const all: Arrival[] = []
  const powers = new Map<number, number[]>()
  const powerFrom = (metres: number): number =>
    powerAt(play, target, { weapon: weapon.name, power: weapon.power }, weapon.falloff, metres).value
  eachCount(totalChances(scatterOf(weapon).dice), (rolled, scatterChance) =>
    eachCount(attack, (successes, chance) => {
      const off = metresOff(play, shooter.character, weapon, rolled, successes).value
      const ways = powers.get(off) ?? distancesAfter(play, target, aim, off).map(powerFrom)
      powers.set(off, ways)
      for (const power of ways) all.push({ successes, power, chance: (chance * scatterChance) / ways.length })
    }),
  )
  return all
}

/** A foe who is still in the fight, if there is one. */
function nearestTo(play: Sr3Play, spot: Point, thrower: Sr3Character): Sr3Character | undefined {
  const others = around(play, spot, Infinity).flatMap(({ character }) => (character.id === thrower.id ? [] : character))
  const standing = others.filter((each) => !isOut(play, each))
  return standing.find(({ kind }) => kind !== thrower.kind) ?? standing[0] ?? others[0]
}

function landed(aimedAt: string, wide: number, way?: string): string {
  if (wide === 0) return `lands on ${aimedAt}`
  return way ? `scatters ${wide} m from ${aimedAt}, ${way}` : `lands ${wide} m from ${aimedAt}`
}

const launch = step({
  id: 'sr3.grenade',
  state: attackState,
  ask(play, form, { characterId, repeat, weaponId }) {
    const shooter = seatedFighter(play, characterId)
    const { character, state } = shooter
    const spot = askSpot(play, form, character, 'At a spot', 'Click the floor plan, or choose a target')
    // A throw at a place counts as an attack on whoever is nearest to it.
    const nearest = spot && nearestTo(play, spot, character)
    const request = { lastId: state.lastAttack?.targetId, keepsLast: repeat, label: 'Aimed at' }
    const target = nearest ?? askTarget(play, form, character, request)
    const aim = aimAt(play, form, character, spot, target)
    const atSpot = spot && aim
    if (aim && !nearest) form.startAt = 'target'
    const weapon = askWeapon(form, character, explosivesOf(character), {
      initial: weaponId ?? state.lastAttack?.weaponId,
    })
    const launched = familyOf(weapon) === 'launcher'
    form.heading(`${character.name} ${launched ? 'fires' : 'throws'} ${weapon.name}`, launched ? 'Fire' : 'Throw')
    const last = repeat ? state.lastAttack : null
    carryOn(form, last, { targetId: target.id, weaponId: weapon.id })
    const metres = askRange(form, shooter, target, last, aim?.distance)
    const skill = askSkill(play, form, character, skillFor(weapon))
    const pool = askCombatPool(play, form, character, { use: 'attack', limit: skill.poolLimit })
    const modifier = askGmModifier(form)
    const cover = atSpot
      ? atSpot.isBlocked && coverTerm(play, character, 'hidden')
      : askCover(play, form, character, target)
    const movement = askMovement(play, form, shooter, atSpot ? null : target)
    const atOnce =
      weapon.kind === 'missile-launcher' ||
      moreUnlessCarried(form, ['atOnce'], () => form.toggle('atOnce', 'Goes off on impact'))
    const shot: Shot = { shooter, target, weapon, metres, movement, mode: 'SS', rounds: 1, wasted: 0, hand: null }
    const aiming = aimingTerm(play, shooter, skill.dice.amount)
    const terms = shotTerms(play, shot, state.phase.attacks)
    const tn = targetNumber(play, character, ...terms, aiming, cover, skill.defaulting, modifier)
    const dice = explain(skill.dice, term('Combat Pool', pool.dice))
    const about = { other: target, values: () => shotValues(shot) }
    const attack = askSuccessTest(play, form, character, { label: 'Attack', kind: 'ranged', about, dice, tn })
    const { dice: scatterDice } = scatterOf(weapon)
    const scatter = form.roll('scatter', 'Scatter', totalOfDice(scatterDice))
    const land = aim && askScatterWay(play, form, aim)
    const aimed = { throwerId: characterId, targetId: target.id, weapon }
    const hitWith = (successes: number): Hit => blastHit({ ...aimed, successes })
    if (aim) showBlast(play, form, hitWith(0), weapon.falloff, aim.at)
    form.forecast(() => blastOdds(play, form, hitWith(0), arrivals(play, shot, aim, chancesOf(form.tests[0]))))
    const fire = launched ? askRounds(form, 'weapon', character, weapon, 1) : askThrow(play, character, weapon, 'spent')
    const pay = askAction(play, character, 'simple')
    objectToShot(play, shot)
    if (atSpot?.isBlocked) objectToWall(play, character, 'that spot')
    objectToHardDefault(play, skill, tn)
    const least = LEAST_RANGE[weapon.kind] ?? 0
    if (metres < least) play.raiseObjection(`${weapon.name} does not arm within ${least} m.`)
    return () => {
      const { successes } = attack()
      const wide = play.show('Metres off target', metresOff(play, character, weapon, scatter().total, successes))
      const landing = land?.(wide)
      const lies = { wide, ...(landing && { at: landing.at }) }
      pay()
      pool.spend()
      fire()
      state.phase.attacks.push(attackOf(play, shot, state.phase.attacks))
      if (!atSpot) rememberRange(play, shot)
      rememberAttack(form, shooter, { kind: 'blast', targetId: target.id, weaponId: weapon.id })
      const story = `${form.title}: it ${landed(atSpot ? 'the spot' : target.name, wide, landing?.way)}`
      play.announce(story, atSpot ? [character] : [character, target])
      raise(play, EVENTS.attacks, character, {
        other: target,
        values: { attack: 'blast', weapon: weapon.name, successes, rounds: 1 },
      })
      if (atOnce) return play.queue(blast, { hit: hitWith(successes), ...lies, falloff: weapon.falloff })
      runningFight(play).fight.grenades.push({
        ...aimed,
        weapon: { ...weapon },
        id: play.newId(),
        successes,
        ...lies,
        passesEnded: 0,
      })
      play.log(`It goes off on ${character.name}’s next phase, or as the next pass ends.`)
    }
  },
})

export const blastProcedure: Sr3Procedure = {
  steps: [launch, blast],
  offers: {
    actor: (play, character) =>
      explosivesOf(character).length > 0 && [
        { label: 'Grenade', key: 'y', hint: actionHint(play, character, 'simple') },
        ...repeatOffer(play, character, 'blast'),
      ],
  },
}

export const setOffProcedure: Sr3Procedure = { steps: [setOff], offers: {} }
