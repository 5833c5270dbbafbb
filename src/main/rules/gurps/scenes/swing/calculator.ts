import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import type { SwingPicture } from '@shared/systems/gurps/scene-pictures'
import { formatNumber, plural, signed } from '@shared/text'
import { becomes, explain, plus, term } from '../../../core/explain'
import { labelled, named, type Form } from '../../../core/form'
import { askGmModifier, characterState } from '../../../core/procedure'
import { ruleState } from '../../../core/rule-state'
import { knownSkill, levelNow, scoreAbility } from '../../character/abilities'
import { collision, ON_FOOT } from '../../combat/collision'
import { currentMove } from '../../combat/figures'
import { askSuccessRoll } from '../../dice/ask-roll'
import { isOut } from '../../injury/health'
import { step, type GurpsCharacter, type GurpsPlay } from '../../kit'
import { dropOf, FALLING_ACCELERATION, freeFallSpeed, progressOf, speedsOf } from './flight'
import { ruled } from '../../../effects/ruled'
import { SWING } from '../../numbers/scenes'
import { constantTerm } from '../../../effects/constants'

export const SWINGING = 'daniverse.swinging'

/** On a fighter: the last second of a long swing. */
const longSwing = ruleState(SWINGING, z.object({ until: z.int().min(0).default(0) }))

const LONGEST = 999
/** A swing is long when it takes more turns than this at the speed that it began with. */
const LONG_SWING_TURNS = 2

interface Swing {
  distance: number
  /** Yards a second, for each second. */
  speeds: number[]
  isLong: boolean
  /** What the calculator found, for the journal. */
  findings: string[]
}

function askSpeed(form: Form, label: string, move: number, min: number): number {
  return form.number('speed', label, { initial: Math.max(min, move), min, max: LONGEST })
}

function objectIfTooFast(play: GurpsPlay, speed: number, move: number): void {
  if (speed > move) play.raiseObjection(`A swing starts no faster than the swinger can run: Move ${move}.`, SWINGING)
}

function askPlainSwing(play: GurpsPlay, form: Form, swinger: GurpsCharacter, move: number): Swing {
  const distance = form.number('distance', 'Yards to cross', { initial: 10, min: 1, max: LONGEST })
  const speed = askSpeed(form, 'Move going in', move, 1)
  objectIfTooFast(play, speed, move)
  const yards = explain(term('Yards to cross', distance))
  const usual = becomes(yards, Math.ceil(distance / speed), `÷ ${speed}, rounded up`, SWINGING)
  const turns = form.show(
    'Turns',
    ruled(play, SWING.turns, swinger, usual, { values: { yards: distance, ropeSpeed: speed } }),
  )
  return {
    distance,
    speeds: Array.from({ length: turns }, () => speed),
    isLong: turns > LONG_SWING_TURNS,
    findings: [],
  }
}

function askRopeSwing(play: GurpsPlay, form: Form, swinger: GurpsCharacter, move: number): Swing {
  const yards = { min: 1, max: LONGEST }
  const rope = form.number('rope', 'Rope, yards', { ...yards, initial: 10 })
  const anchorHeight = form.number('height', 'Anchor height', { ...yards, initial: Math.min(LONGEST, rope + 2) })
  const tooMany = `The rope reaches only ${plural(rope, 'yard')}.`
  const reach = form.number('reach', 'Yards to anchor', { initial: Math.ceil(rope / 2), min: 1, max: rope, tooMany })
  const runUp = askSpeed(form, 'Run-up, yards', move, 0)
  objectIfTooFast(play, runUp, move)
  const crossed = ruled(
    play,
    SWING.yards,
    swinger,
    explain(term('To the anchor', reach), term('As far beyond', reach, SWINGING)),
  )
  const distance = crossed.value
  const { gathers, topSpeed } = form.more(() => ({
    gathers: form.toggle('long', 'A long rope, which gathers speed', { initial: distance > LONG_SWING_TURNS * runUp }),
    topSpeed: form.number('topSpeed', 'Free-fall speed', {
      ...yards,
      initial: Math.min(LONGEST, Math.max(1, freeFallSpeed(runUp, dropOf(rope, reach)))),
    }),
  }))
  const acceleration = gathers ? Math.min(move, FALLING_ACCELERATION / 2) : 0
  const speeds = speedsOf({ distance, startSpeed: runUp || acceleration, acceleration, topSpeed })

  const data: SwingPicture = { rope, anchorHeight, reach, progress: progressOf(speeds, distance) }
  form.widget('arc', 'The swing, with a dot for each second', { name: 'swing-arc', data }, z.null(), null)
  form.show('Yards crossed', crossed)
  const clearance = form.show(
    'Ground clearance',
    ruled(play, SWING.clearance, swinger, explain(term('Anchor height', anchorHeight), term('Rope', -rope, SWINGING))),
  )
  const bonus = constantTerm(play, SWING.damage, 'Long swing, melee', {
    times: Number(gathers),
    ruleId: SWINGING,
    character: swinger,
  })
  form.show('Damage bonus', { ...explain(bonus), name: SWING.damage.name })
  if (clearance < 0)
    play.raiseObjection('The rope is longer than the anchor is high, so the swing hits the ground.', SWINGING)
  const findings = [
    `${plural(speeds.length, 'turn')}, at ${speeds.map(formatNumber).join(', ')} yards a second. Collisions use these speeds.`,
    `Lands ${plural(reach, 'yard')} beyond the anchor, at the starting height.${distance > rope ? ' Crossing more than the rope’s length is a stretch.' : ''}`,
  ]
  for (const text of findings) form.note(text)
  return { distance, speeds, isLong: gathers, findings }
}

/** Asks for the roll to stay upright after letting go part-way. Its commit returns how it went. */
function askDismount(
  play: GurpsPlay,
  form: Form,
  swinger: GurpsCharacter,
  speeds: number[],
  move: number,
): () => string {
  const middle = Math.ceil(speeds.length / 2)
  const second = form.number('second', 'In second', { initial: middle, min: 1, max: speeds.length })
  const speed = speeds[second - 1] ?? 0
  const penalty = form.number('penalty', 'For speed', { initial: Math.min(0, move - speed), min: -LONGEST, max: 0 })
  const dx = scoreAbility(play, swinger, 'dx')
  const jumping = knownSkill(play, swinger, 'Jumping')
  const ability = jumping && jumping.level.value > dx.level.value ? jumping : dx
  const forSpeed = term(`${plural(speed, 'yard')} a second, with Move ${move}`, penalty, SWINGING)
  const level = plus(levelNow(play, swinger, ability), forSpeed, askGmModifier(form))
  const roll = askSuccessRoll(play, form, swinger, {
    label: `Dismount: ${ability.name}`,
    level,
    action: true,
    defence: true,
  })
  return () => {
    const result = roll()
    if (!result.success) swinger.status.posture = 'lying'
    return `lets go in second ${second} and ${result.success ? 'stays upright' : 'falls'} (${result.verdict})`
  }
}

/** Asks what the swinger runs into, and when. The damage is rolled next, at that second's speed. */
function askCollision(play: GurpsPlay, form: Form, swinger: GurpsCharacter, speeds: number[]): () => string {
  const second = form.number('second', 'In second', {
    initial: Math.ceil(speeds.length / 2),
    min: 1,
    max: speeds.length,
  })
  const others = named(play.present.filter(({ id }) => id !== swinger.id))
  const struck = form.choice('into', 'Into', [{ value: 'obstacle', label: 'An obstacle', item: null }, ...others])
  const speed = form.show(
    'Speed of the collision',
    ruled(play, SWING.impact, swinger, explain(term(`Second ${second}`, speeds[second - 1] ?? 1, SWINGING))),
  )
  return () => {
    const onFoot = ({ id }: GurpsCharacter): { id: string; in: string } => ({ id, in: ON_FOOT })
    play.queue(collision, { mover: onFoot(swinger), struck: struck && onFoot(struck), speed })
    return `and runs into ${struck?.name ?? 'an obstacle'} in second ${second}`
  }
}

export const swing = step({
  id: 'gurps.swing',
  state: characterState.partial(),
  ask(play, form, { characterId }) {
    form.heading('Swing on a rope', 'Swing')
    const initial = characterId ?? play.encounter?.activeId
    const swinger = form.choice('swinger', 'Who', named(play.present.filter((each) => !isOut(each))), {
      initial,
      none: 'Nobody here is able to swing.',
    })
    const move = currentMove(play, swinger).value
    const method = form.choice('method', 'Method', labelled({ '4e': '4e', '3e': '3e, with the rope' }))
    const { distance, speeds, isLong, findings } = (method === '4e' ? askPlainSwing : askRopeSwing)(
      play,
      form,
      swinger,
      move,
    )
    const collide = form.toggle('collides', 'Runs into something') && askCollision(play, form, swinger, speeds)
    const dismount =
      !collide && form.toggle('dismount', 'Lets go part-way') && askDismount(play, form, swinger, speeds, move)
    return () => {
      for (const text of findings) play.log(text, SWINGING)
      const state = play.combatant(swinger.id)?.state
      if (state && isLong && !collide) longSwing.edit(state).until = (play.encounter?.round ?? 0) + speeds.length - 1
      const crossing = `crosses ${plural(distance, 'yard')} in ${plural(speeds.length, 'turn')}`
      const ending = collide || dismount
      play.say(`${swinger.name} swings, ${ending ? ending() : `and ${crossing}`}`)
    }
  },
})

/** Ticked, and in plain view, while a long swing that was worked out in this fight lasts. */
export function askSwingDamage(play: GurpsPlay, form: Form, character: GurpsCharacter): Term[] {
  const state = play.combatant(character.id)?.state
  const bonus = constantTerm(play, SWING.damage, 'Long swing', { ruleId: SWINGING, character })
  const initial = !!state && longSwing.read(state).until >= (play.encounter?.round || Infinity)
  const ask = (): boolean =>
    form.toggle('swinging', `On a long swing: ${signed(bonus.amount)} damage`, { initial, ruleId: SWINGING })
  return (initial ? ask() : form.more(ask)) ? [bonus] : []
}
