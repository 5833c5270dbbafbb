import { distance } from '@shared/floor/grid'
import type { Explained } from '@shared/model/explanation'
import { PACES, type Pace } from '@shared/systems/sr3/fight'
import { fighterOf, seatedFighter } from '../../campaign/fighters'
import { groundOf, isOnPlan, tokenOf } from '../../campaign/floor/ground'
import { askTokenMove } from '../../campaign/floor/move'
import { addMetres, isAstral } from '../../campaign/spirits/planes'
import { drivingOf, speedUpTo } from '../../campaign/vehicles/crew'
import { atLeast, becomes, explain, plus, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { characterState } from '../../core/procedure'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { encumbrance } from '../character/armour'
import { augmented, isVehicle } from '../character/attributes'
import { objectIfDown } from '../character/wounds'
import { foesInMelee, heldBy, namesOf, separate } from '../combat/engagement'
import { longestReach } from '../combat/melee-modifiers'
import { forgetAnswers } from '../combat/repeat'
import { EVENTS } from '../events'
import { isBeside } from '../floor/reach'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { DERIVED } from '../numbers/sheet'
import { topSpeed } from '../rigging/handling'
import { takesTurns } from '../rigging/vehicle'
import type { Fighter, Move, Purpose } from '../slots'
import { ASTRAL } from '../spirits/numbers'
import { spiritBody } from '../spirits/sheet'
import { objectIfRestrained } from './actions'

const CRAWL = 1

const toTenth = (metres: number): number => Math.round(metres * 10) / 10

/** Metres in one Combat Turn. */
export function movementRate(play: Sr3Play, character: Sr3Character, pace: 'walking' | 'running'): Explained {
  const { metatype, spirit } = character.sheet
  if (isVehicle(character)) return topSpeed(play, character)
  if (isAstral(character))
    return ruled(
      play,
      ASTRAL.move,
      character,
      explain(term('Intelligence × 4', augmented(play, character, 'int').value * 4)),
    )
  const legs = play.rules.legModifiers.flatMap((modifier) => modifier(play, character) || [])
  const natural = spirit ? spiritBody(spirit).running : metatype === 'dwarf' ? 2 : 3
  const multiplier = atLeast(explain(term('Multiplier', natural), ...legs), 0).value
  const weight = encumbrance(play, character)
  const quickness = plus(augmented(play, character, 'qui'), { ...weight, amount: -weight.amount })
  const walk = ruled(play, DERIVED.walk, character, atLeast(quickness, CRAWL))
  if (multiplier === 0) return becomes(walk, CRAWL, 'No legs to stand on: crawling', legs[0]?.ruleId)
  if (pace === 'walking') return walk
  const run = becomes(walk, walk.value * natural, `× ${natural}`)
  const lamed = legs.map(({ label, amount, ruleId }) => term(label, amount * walk.value, ruleId))
  return ruled(play, DERIVED.run, character, plus(run, ...lamed))
}

export function movementLeft(play: Sr3Play, fighter: Fighter): Explained {
  const { allowed, used } = play.rules.initiative.movement(
    play,
    fighter,
    movementRate(play, fighter.character, 'running'),
  )
  const left = atLeast(plus({ ...allowed, name: DERIVED.run.name }, term('Already moved', -used)), 0)
  return { ...left, value: toTenth(left.value) }
}

/** The caster whose spell keeps someone in the air, or else they themselves. */
export function levitatorOf(play: Sr3Play, character: Sr3Character): Sr3Character {
  const lifts = ({ status }: Sr3Character): boolean =>
    status.sustained.some(({ movesTarget, targetId }) => movesTarget && targetId === character.id)
  return play.present.find(lifts) ?? character
}

export function countMove({ character, state }: Fighter, metres: number, pace: Pace): void {
  for (const span of [state.turn, state.pass]) addMetres(character, span, metres)
  if (!isAstral(character)) state.turn.pace = pace
}

/** Gives back the part of a move that was not made after all. */
export function refundMove({ character, state }: Fighter, metres: number): void {
  for (const span of [state.turn, state.pass]) addMetres(character, span, -metres)
}

function paceAfter(play: Sr3Play, fighter: Fighter, metres: number): Pace {
  const { character, state } = fighter
  if (isVehicle(character)) return 'still'
  if (character.status.levitating) return play.rules.levitationPace(play, character, toTenth(state.turn.moved + metres))
  const { allowed, used } = play.rules.initiative.movement(play, fighter, movementRate(play, character, 'walking'))
  return state.turn.pace === 'running' || toTenth(used + metres) > allowed.value ? 'running' : 'walking'
}

/** Those of a fighter's foes in melee who could no longer strike them at the end of this move. */
function foesLeftBehind(play: Sr3Play, fighter: Fighter, { path }: Move): Fighter[] {
  const [end, own] = [path?.at(-1), longestReach(play, fighter.character)]
  if (!end) return []
  const held = heldBy(play, fighter)?.character.id
  return foesInMelee(play, fighter).filter(
    ({ character }) =>
      character.id !== held && isBeside(play, character, end, Math.max(own, longestReach(play, character))) === false,
  )
}

/** A vehicle moves in its driver's phase, and at any time if nobody's turn goes into it. */
function objectToMover(play: Sr3Play, fighter: Fighter, purpose: Purpose): void {
  const { character } = fighter
  if (!isVehicle(character)) return objectIfRestrained(play, fighter, purpose)
  const driver = fighterOf(play, drivingOf(play, character).by.id)
  if (driver?.character.id !== character.id || !takesTurns(play, character)) objectIfDown(play, character)
  if (driver && takesTurns(play, driver.character)) objectIfRestrained(play, driver, 'minor')
}

function verbOf(character: Sr3Character, pace: Pace): string {
  if (isVehicle(character) || isAstral(character)) return 'moves'
  return character.status.levitating ? 'levitates' : pace === 'running' ? 'runs' : 'walks'
}

/** Any move, typed or dragged. */
export function askMove(play: Sr3Play, form: Form, fighter: Fighter, move: Move): Commit {
  const [{ character, state }, { metres }] = [fighter, move]
  const { levitating } = character.status
  const pace = paceAfter(play, fighter, metres)
  const left = levitating ? Infinity : form.show('Movement left (m)', movementLeft(play, fighter))
  const paceRule = levitating ? play.ruleBehind('levitationPace') : undefined
  const counts = isAstral(character)
    ? 'It takes nothing from the body’s movement.'
    : pace === 'still'
      ? 'It counts as moving, for those aboard and for a crash.'
      : `Attacks count this as ${PACES[pace].toLowerCase()}.`
  form.note(counts, paceRule)
  const commits = play.rules.moveQuestions.map((ask) => ask(play, form, fighter, move))
  const foesLeft = foesLeftBehind(play, fighter, move)
  const breaksOff = foesLeft.length > 0 && foesLeft.length === foesInMelee(play, fighter).length
  objectToMover(play, fighter, breaksOff ? 'disengage' : 'move')
  if (metres > left) play.raiseObjection(`${character.name} has ${left} m of movement left.`)
  return () => {
    countMove(fighter, metres, pace)
    if (isVehicle(character)) speedUpTo(character, state.turn.moved)
    state.cornered = false
    forgetAnswers(play, character.id, { own: ['moving'], asTarget: ['targetMoving'] })
    play.log(counts, paceRule)
    play.say(`${character.name} ${verbOf(character, pace)} ${metres} m`)
    for (const foe of foesLeft) separate(fighter, foe)
    if (foesLeft.length > 0) play.log(`${character.name} is no longer in melee with ${namesOf(foesLeft)}.`)
    for (const commit of commits) commit?.()
    raise(play, EVENTS.moves, character, { values: { metres } })
  }
}

const move = step({
  id: 'sr3.move',
  state: characterState,
  ask(play, form, { characterId }) {
    const fighter = seatedFighter(play, characterId)
    const { character } = fighter
    form.heading(`${character.name} moves`, 'Move')
    const from = tokenOf(play, character)?.at
    const to = from && form.spot('to', 'To', { hint: 'Click the floor plan, or drag the token instead' })
    if (from && to) {
      form.drawings.push({ kind: 'line', from, to, label: `${distance('square', from, to)} m` })
      const plan = groundOf(play)?.plan
      if (!plan || isOnPlan(plan, to)) return askTokenMove(play, form, character, [to])
      form.reject('to', `That is off the edge of ${plan.name}.`)
    }
    const hint = from && 'Such as up or down: the token stays where it is'
    const metres = form.number('metres', from ? 'Or metres off the plan' : 'Metres', { min: 1, hint })
    const commit = askMove(play, form, fighter, { metres, path: null })
    return () => {
      commit()
      if (from) play.log('The token stays where it is.')
    }
  },
})

export const moveProcedure: Sr3Procedure = {
  steps: [move],
  offers: {
    actor(play, { id, status }) {
      const fighter = fighterOf(play, id)
      if (!fighter) return null
      return {
        label: 'Move',
        key: 'e',
        hint: status.levitating ? 'levitating' : `${movementLeft(play, fighter).value} m`,
      }
    },
  },
}
