import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import { keyOf } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import type { MeleeWeapon, Weapon } from '@shared/systems/sr4/weapons'
import { plural } from '@shared/text'
import { roundsLeft } from '../../campaign/ammunition'
import { sceneState } from '../../campaign/scenes'
import type { ActionKind } from '../../campaign/simple-actions'
import { atLeast, explain, term } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { characterState } from '../../core/procedure'
import { asTerm, ruled } from '../../effects/ruled'
import { hindrances, skillPool } from '../character/pools'
import { askTest } from '../dice/ask-test'
import { outcomeOf, poolTest } from '../dice/pool-test'
import { readingOf, type PoolRequest } from '../dice/ruled-test'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { BARRIER, MATERIALS } from '../numbers/tactics'
import { askAction } from '../turn/actions'
import { barrierRating } from './barriers'
import { isLongBurst, modesOf, recoilOf, repeatProblem } from './fire-modes'
import { objectIfDropped } from './hands'
import { blowTest, meleeDamage, meleeOptions } from './melee-weapons'
import { equipmentTerms, handlingOf, rangedDamage, shootingPool, shotValues } from './ranged-weapons'
import { isGone } from './parties'
import { askToUse } from './thrown'

const BULLET_DV = 2
const CHARGE = { id: 'placed-charge', name: 'A placed charge' }

/** The barrier that was last attacked. `during` is the fight or session, with which it is forgotten. */
const battered = sceneState(
  'sr4.barrier',
  z.object({ material: keyOf(MATERIALS), boxes: z.int().min(0), during: z.string() }),
)
const now = (play: Sr4Play): string => play.encounter?.id ?? play.session?.id ?? ''

interface Means {
  test: PoolRequest
  dv: Term
  action: ActionKind
  use?: Commit
}

function askFiring(play: Sr4Play, form: Form, attacker: Sr4Character, weapon: Weapon): Means {
  const modes = modesOf(weapon).filter(({ further }) => !further)
  const mode = form.choice(
    'mode',
    'Fire mode',
    modes.map((item) => ({ value: item.id, label: item.label, item })),
  )
  const rounds = clamp(mode.rounds, 1, roundsLeft(attacker, weapon))
  const phase = play.combatant(attacker.id)?.state.phase
  const problem = phase && repeatProblem(phase, weapon, mode, rounds)
  if (problem) play.raiseObjection(problem)
  const recoil = recoilOf(play, attacker, weapon, mode, (phase?.roundsFired ?? 0) + rounds).dice
  const terms = [...shootingPool(play, attacker, weapon), ...equipmentTerms(play, attacker, weapon)]
  const fire = askToUse(play, form, attacker, weapon, rounds)
  const { blast, muscle } = handlingOf(weapon)
  const { value } = rangedDamage(play, attacker, weapon)
  return {
    test: {
      label: 'Attack',
      kind: 'ranged',
      terms: [...terms, asTerm('Recoil', recoil, -1)],
      values: { ...shotValues(play, attacker, weapon), range: 0, rounds },
    },
    dv: blast
      ? term(`${weapon.name} in contact: ${value} × 2`, value * 2)
      : term(`${plural(rounds, 'round')} × ${BULLET_DV}`, rounds * BULLET_DV),
    action: mode.action,
    use() {
      fire()
      if (!phase) return
      if (!muscle) phase.roundsFired += rounds
      phase.longBurst ||= isLongBurst(mode, rounds)
      if (mode.id === 'single') phase.spentWeaponIds.push(weapon.id)
    },
  }
}

function askMeans(
  play: Sr4Play,
  form: Form,
  attacker: Sr4Character,
  tool: Weapon | MeleeWeapon | typeof CHARGE,
): Means {
  objectIfDropped(play, attacker, tool)
  if ('modes' in tool) return askFiring(play, form, attacker, tool)
  if ('reach' in tool) {
    const dv = asTerm(tool.name, meleeDamage(play, attacker, tool))
    return { test: blowTest(play, attacker, tool), dv, action: 'complex' }
  }
  const dv = form.number('dv', 'The explosive’s DV', { initial: 10, min: 1, max: 999 })
  return {
    test: { label: 'Demolitions', terms: skillPool(play, attacker, 'log', 'Demolitions') },
    dv: term(`A charge in contact: ${dv} × 2`, dv * 2),
    action: 'complex',
  }
}

const attack = step({
  id: 'sr4.break-barrier',
  state: characterState,
  ask(play, form, { characterId }) {
    const attacker = play.character(characterId)
    form.heading(`${attacker.name} attacks a barrier`, 'Attack')
    form.startAt = 'material'
    const last = battered.current(play)
    const earlier = last?.during === now(play) ? last : null
    const material = form.choice('material', 'Material', labelled(MATERIALS), { initial: earlier?.material ?? 'door' })
    const isSame =
      earlier?.material === material &&
      form.toggle('same', `The same one, with ${plural(earlier.boxes, 'box', 'boxes')} of damage`, { initial: true })
    const tools = [...attacker.sheet.weapons, ...meleeOptions(play, attacker), CHARGE]
    const tool = form.choice('weapon', 'With', named(tools))
    const { test, dv, action, use } = askMeans(play, form, attacker, tool)
    const roll = askTest(play, form, attacker, { ...test, terms: [...test.terms, ...hindrances(play, attacker)] })
    const payAction = askAction(play, attacker, action)
    return () => {
      const result = roll()
      use?.()
      payAction()
      const values = { material, weapon: tool.name, hits: result.hits }
      const total = ruled(play, BARRIER.dv, attacker, explain(dv, term('Hits', result.hits)), { values })
      play.say(`${form.title}: ${outcomeOf(result)}`)
      const before = isSame ? earlier.boxes : 0
      play.queue(resist, { characterId, material, before, dv: play.show('Damage Value', total) })
    }
  },
})

const resist = step({
  id: 'sr4.barrier-resists',
  state: characterState.extend({ material: keyOf(MATERIALS), before: z.int(), dv: z.int() }),
  skip: (play, { characterId }) => isGone(play, characterId),
  ask(play, form, { characterId, material, before, dv }) {
    form.heading(`The barrier resists DV ${dv}`, 'Resist')
    const doubled = explain(asTerm(`${MATERIALS[material]}: Armour × 2`, barrierRating(play, material, 'armour'), 2))
    const dice = form.show('Dice pool', ruled(play, BARRIER.resistance, null, doubled, { values: { material } }))
    const structure = form.show('Structure', barrierRating(play, material, 'structure'))
    const roll = form.roll('dice', 'Barrier', poolTest(dice, { ...readingOf(play, null, dice, { form }), needed: dv }))
    return () => {
      const done = atLeast(explain(term('Damage Value', dv), term('Resistance hits', -roll().hits)), 0)
      const total = before + play.show('Boxes', done)
      const [hole, boxes] = [Math.floor(total / structure), total % structure]
      battered.set(play, boxes > 0 ? { material, boxes, during: now(play) } : null)
      const attacker = play.character(characterId)
      const told =
        hole > 0 ? `${attacker.name} opens ${hole} m² of a barrier` : `A barrier holds against ${attacker.name}`
      play.say(hole > 0 ? told : `${told}: ${boxes} of ${plural(structure, 'box', 'boxes')}`)
      play.share(told, [attacker])
    }
  },
})

export const breaking: Sr4Procedure = {
  steps: [attack, resist],
  offers: { actor: () => ({ label: 'Attack a barrier', group: 'Other action' }) },
}
