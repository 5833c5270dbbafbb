// A move on the floor plan sets the same conditions that a GM with no plan sets by hand.
import { formatNumber } from '@shared/text'
import { runningFight, seatedFighter } from '../../campaign/fighters'
import { tokenOf } from '../../campaign/floor/measure'
import { addMetres, isAstral } from '../../campaign/spirits/planes'
import { borneNamed, ENGULFED } from '../../campaign/spirits/services'
import { rideOf, speedUpTo } from '../../campaign/vehicles/crew'
import { explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit, FloorMove } from '../../core/game'
import { characterState } from '../../core/procedure'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { has, setCondition } from '../character/conditions'
import { hindrances, skillPool } from '../character/pools'
import { setCover } from '../combat/cover'
import { crossFire } from '../combat/suppression'
import { askTest } from '../dice/ask-test'
import { outcomeOf } from '../dice/pool-test'
import { EVENTS } from '../events'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { isInVr } from '../matrix/persona'
import { RATES } from '../numbers/movement'
import { isVehicle } from '../rigging/vehicle'
import { askAction } from '../turn/actions'
import { isAble } from '../turn/fighters'
import { allowance } from './rates'
import { isBesideFoe } from './reach'

const METRES_A_HIT = 2

const inMetres = (metres: number): string => `${formatNumber(metres)} m`

function startRunning(play: Sr4Play, runner: Sr4Character): void {
  const { state } = seatedFighter(play, runner.id)
  // Running that the GM declared is theirs to end.
  if (state.ranIn > 0 || !has(runner, 'running')) state.ranIn = play.encounter?.round ?? 0
  setCondition(runner, 'running', true)
  state.aim = 0
}

/** A run lasts until the runner's first phase of a later turn. */
export function stopRunning(play: Sr4Play, runner: Sr4Character): void {
  const { state } = seatedFighter(play, runner.id)
  if (state.ranIn === 0 || state.ranIn === play.encounter?.round) return
  state.ranIn = 0
  setCondition(runner, 'running', false)
}

function objectIfHeld(play: Sr4Play, mover: Sr4Character): void {
  const ride = rideOf(play, mover)
  if (ride && tokenOf(play, ride)) play.raiseObjection(`${mover.name} is in ${ride.name}, and goes where it goes.`)
  else if (isInVr(mover)) play.raiseObjection(`${mover.name} is in VR, and their body lies limp.`)
  if (borneNamed(mover, ENGULFED)) play.raiseObjection(`${mover.name} is engulfed, and must break free first.`)
}

/** What they had where they stood is left behind. */
function leavePlace(play: Sr4Play, mover: Sr4Character): void {
  const { state } = seatedFighter(play, mover.id)
  if (state.suppressing) play.log(`${mover.name}’s suppressive fire stops.`)
  state.suppressing = null
  setCover(mover, 'none')
  if (has(mover, 'in-melee') && !isBesideFoe(play, mover)) setCondition(mover, 'in-melee', false)
}

export function askMove(play: Sr4Play, _form: Form, mover: Sr4Character, { path, walk }: FloorMove): Commit {
  const fighter = seatedFighter(play, mover.id)
  const [{ name }, { round, fight, activeId }] = [mover, runningFight(play)]
  const length = inMetres(walk.length)
  if (walk.length === 0) return () => play.say(`${name} stays put`)
  if (round === 1 && fight.pass === 0) return () => play.say(`${name} moves ${length}, before initiative`)
  if (!isAble(play, fighter)) return () => play.say(`${name} is moved ${length}`)

  objectIfHeld(play, mover)
  const { spent, limits } = allowance(play, mover)
  const total = Math.round((spent + walk.cost) * 10) / 10
  const [slowest = 0, fastest = 0] = [limits[0]?.most, limits.at(-1)?.most]
  if (total > fastest)
    play.raiseObjection(`That makes ${inMetres(total)} this turn, and ${name} can go ${inMetres(fastest)}.`)
  const isOnFoot = !isVehicle(mover) && !isAstral(mover)
  const getUp = isOnFoot && has(mover, 'prone') ? askAction(play, mover, 'simple') : null

  return () => {
    getUp?.()
    if (getUp) setCondition(mover, 'prone', false)
    addMetres(mover, fighter.state.turn, walk.cost)
    fighter.state.phase.hasMoved = true
    if (isVehicle(mover)) speedUpTo(mover, total)
    if (isOnFoot && total > slowest) startRunning(play, mover)
    const runs = has(mover, 'running')
    const verb = `${getUp ? 'gets up and ' : ''}${!isOnFoot ? 'moves' : runs ? 'runs' : 'walks'}`
    play.say(`${name} ${verb} ${length}${spent > 0 ? `, ${inMetres(total)} this turn` : ''}`)
    play.log(`Metres a turn. ${limits.map(({ label, most }) => `${label} ${formatNumber(most)}`).join('; ')}.`)
    if (getUp) play.log('Getting up takes a Simple Action.')
    if (isOnFoot && activeId !== mover.id) play.log(`It is not ${name}’s phase. The metres count towards this turn’s.`)
    leavePlace(play, mover)
    raise(play, EVENTS.moves, mover, { values: { metres: walk.length, runs } })
    if (!isAstral(mover)) crossFire(play, mover, path)
  }
}

const sprint = step({
  id: 'sr4.sprint',
  state: characterState,
  ask(play, form, { characterId }) {
    const { character: runner, state } = seatedFighter(play, characterId)
    form.heading(`${runner.name} sprints`, 'Sprint')
    const terms = [...skillPool(play, runner, 'str', 'Running'), ...hindrances(play, runner)]
    const roll = askTest(play, form, runner, { label: 'Running', terms })
    objectIfHeld(play, runner)
    if (has(runner, 'prone')) play.raiseObjection(`${runner.name} is prone.`)
    const payAction = askAction(play, runner, 'simple')
    return () => {
      const result = roll()
      const { hits } = result
      const published = explain(term(`${METRES_A_HIT} m a hit`, hits * METRES_A_HIT))
      const metres = play.show('Metres added', ruled(play, RATES.sprint, runner, published, { values: { hits } }))
      payAction()
      state.turn.sprinted += metres
      startRunning(play, runner)
      play.say(`${form.title}: ${outcomeOf(result)}, for ${inMetres(metres)} more this turn`)
    }
  },
})

export const sprinting: Sr4Procedure = {
  steps: [sprint],
  offers: {
    actor: (play, each) =>
      tokenOf(play, each) && !isVehicle(each) && !isAstral(each) && { label: 'Sprint', group: 'Other action' },
  },
}
