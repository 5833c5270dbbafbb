// The attacks that lay hands on a foe, and do no damage of their own.
import type { Explained, Term } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import type { Region } from '@shared/systems/gurps/body'
import { explain, plus } from '../../core/explain'
import { named, type Form } from '../../core/form'
import type { Step } from '../../core/game'
import { askGmModifier, characterState } from '../../core/procedure'
import { asTerm } from '../../effects/ruled'
import { knownSkill } from '../character/abilities'
import { has } from '../character/modifiers'
import { scoreTerm } from '../character/scores'
import type { CloseMove } from '../combat/attack'
import { askDeception, askOpponent, capOf, capped, feintTerms, noteAttack } from '../combat/attack-form'
import { askStyle, type Style } from '../combat/attack-style'
import { currentMove } from '../combat/figures'
import { evaluateTerm, postureTerm } from '../combat/melee'
import { attackWith, valuesOf } from '../combat/new-attack'
import { resolveAttack } from '../combat/resolve'
import { bareHands, standingTerms } from '../combat/skills'
import { askSuccessRoll } from '../dice/ask-roll'
import { askArc } from '../floor/arcs'
import { hasRun } from '../floor/pace'
import { askReach, closingSpeed } from '../floor/reach'
import { bodyOf, locationTerm, partsIn } from '../injury/body'
import { partStruck } from '../injury/tolerance'
import { step, type Gurps, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { ATTACK_MODIFIERS } from '../numbers/combat'
import { landingOdds } from '../odds/attack-odds'
import { mayManeuver } from '../turn/maneuver'
import { freeArms } from './holds'

const CLOSE_MENU = 'Close combat'
export const GRAPPLING_SKILLS = ['Judo', 'Wrestling', 'Sumo Wrestling']

const MOVING: Style = { label: 'Move and Attack', maneuver: 'move-and-attack' }
const STYLES = {
  attack: { label: 'Attack', maneuver: 'attack' },
  determined: { label: 'All-Out Attack, determined', maneuver: 'all-out-attack', toHit: ATTACK_MODIFIERS.determined },
  double: { label: 'All-Out Attack, double', maneuver: 'all-out-attack', twice: true },
} satisfies Record<string, Style>

function bestOf(first: Term, ...others: Term[]): Term {
  return others.reduce((best, each) => (each.amount > best.amount ? each : best), first)
}

/** DX, or the best of these skills that they have trained. */
export function dxOr(play: GurpsPlay, character: GurpsCharacter, skills: string[]): Term {
  const trained = skills.flatMap((name) => knownSkill(play, character, name) ?? []).filter((each) => each.trained)
  return bestOf(scoreTerm(play, character, 'dx'), ...trained.map(({ name, level }) => asTerm(name, level)))
}

export interface CloseAttack {
  move: CloseMove
  name: string
  /** As in “Ada grapples”. */
  verb: string
  level(play: GurpsPlay, attacker: GurpsCharacter, target: GurpsCharacter): Explained
  /** The parts that it may take hold of. */
  regions?: Region[]
}

function askPart(play: GurpsPlay, form: Form, target: GurpsCharacter, regions: Region[]): string {
  const parts = partsIn(target, ...regions).filter(({ id }) => partStruck(play, target, id) === id)
  return form.choice('location', 'By the', named(parts), { none: `${target.name} has no part to take hold of.` }).id
}

function closeAttack({ move, name, verb, level, regions }: CloseAttack): Step<Gurps, { characterId: string }> {
  return step({
    id: `gurps.close.${move}`,
    state: characterState,
    ask(play, form, params) {
      const attacker = play.character(params.characterId)
      const state = play.combatant(attacker.id)?.state
      form.heading(`${attacker.name} ${verb}`, name)
      if (!state) throw new Refusal(`${attacker.name} is not in a fight.`)
      const target = askOpponent(play, form, attacker, params)
      const weapon = { ...bareHands(play, attacker), name, damage: 'thr' }
      const isSlam = move === 'slam'
      const moving: Style = { ...MOVING, ...(!isSlam && { toHit: ATTACK_MODIFIERS.moving }) }
      const running: Record<string, Style> = isSlam || hasRun(play, attacker) ? { moving } : {}
      const style = askStyle<string>(play, form, { attacker, target, weapon }, { ...running, ...STYLES })
      const reach = askReach(play, form, attacker, target, { name, reach: regions ? 'C' : 'C, 1' })
      const arc = askArc(play, form, attacker, target)
      const aimedAt = regions ? askPart(play, form, target, regions) : bodyOf(target).main.id
      const arms = freeArms(play, attacker)
      const hands = move === 'grapple' && form.toggle('oneHand', 'With one hand', { initial: arms < 2 }) ? 1 : 2
      const run = style.key === 'moving' ? currentMove(play, attacker).value : 1
      if (isSlam && reach.yards !== null) form.measured('speed', closingSpeed(play, attacker, target))
      const speed = isSlam
        ? form.number('speed', 'Closing speed', { initial: Math.max(1, run), min: 1, hint: 'Yards moved this turn' })
        : 1
      const deceptive = form.more(() => askDeception(play, form, { attacker, target, weapon }))
      const location = locationTerm(play, attacker, target, aimedAt)
      const skill = level(play, attacker, target)
      const plain = attackWith(play, attacker, target, weapon, aimedAt, { form })
      const roll = askSuccessRoll(play, form, attacker, {
        ...{ label: name, kind: 'melee', action: true, other: target, values: valuesOf(plain) },
        limit: capped(capOf(play, attacker, !isSlam && style.key === 'moving', reach.isWild)),
        level: plus(
          skill,
          move === 'grapple' && {
            ...location,
            label: `${location.label}, halved`,
            amount: Math.floor(location.amount / 2),
          },
          postureTerm(play, attacker),
          style.toHit,
          reach.toHit,
          evaluateTerm(play, attacker, target),
          deceptive.toHit,
          ...standingTerms(play, attacker, 'dx'),
          askGmModifier(form),
        ),
      })
      if (regions && arms < hands)
        play.raiseObjection(`${attacker.name} has ${arms === 0 ? 'no' : 'only one'} free hand.`)
      if (regions && has(play, target, 'diffuse')) play.raiseObjection(`${target.name} is diffuse, and cannot be held.`)

      const attack = {
        ...plain,
        ...arc,
        ...(!isSlam && reach.yards === 0 && { inSameHex: true }),
        close: { move, hands, speed, skill: skill.steps[0]?.label ?? '' },
        defenceTerms: [...plain.defenceTerms, ...feintTerms(play, attacker, target), deceptive.toDefend],
      }
      form.forecast(() => landingOdds(play, form, attack))
      return () => {
        const result = roll()
        style.take()
        reach.turn?.()
        noteAttack(state, { targetId: target.id, weaponId: weapon.id, aimedAt, yards: reach.yards ?? 1, shots: 1 })
        resolveAttack(play, attack, result)
      }
    },
  })
}

export function closeProcedure(
  attack: CloseAttack,
  isOpen = (_play: GurpsPlay, _actor: GurpsCharacter): boolean => true,
): GurpsProcedure {
  const mayAttack = (play: GurpsPlay, actor: GurpsCharacter): boolean =>
    mayManeuver(play, actor) || play.combatant(actor.id)?.state.turn.followUp?.dual === null
  return {
    steps: [closeAttack(attack)],
    offers: {
      actor: (play, actor) =>
        mayAttack(play, actor) && isOpen(play, actor) && { label: attack.name, group: CLOSE_MENU },
    },
  }
}

const withBest =
  (skills: string[]): CloseAttack['level'] =>
  (play, attacker) =>
    explain(dxOr(play, attacker, skills))

export const closeAttackProcedures = [
  closeProcedure({
    ...{ move: 'grapple', name: 'Grapple', verb: 'grapples' },
    level: withBest(GRAPPLING_SKILLS),
    regions: ['torso', 'neck', 'arm', 'leg', 'wing', 'tail'],
  }),
  closeProcedure({ move: 'slam', name: 'Slam', verb: 'slams', level: withBest(['Brawling', 'Sumo Wrestling']) }),
  closeProcedure({ move: 'shove', name: 'Shove', verb: 'shoves', level: withBest(['Sumo Wrestling']) }),
]
