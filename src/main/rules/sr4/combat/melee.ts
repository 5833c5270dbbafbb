import type { Term } from '@shared/model/explanation'
import { idSchema } from '@shared/model/schema'
import type { MeleeWeapon } from '@shared/systems/sr4/weapons'
import { plural, signed } from '@shared/text'
import { explain, term, type MaybeTerm } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import { characterState } from '../../core/procedure'
import { asTerm, ruled } from '../../effects/ruled'
import { has } from '../character/conditions'
import { sustainingTerm, woundTerm } from '../character/pools'
import { ratingOf } from '../character/ratings'
import { askTest } from '../dice/ask-test'
import { hitRule } from '../dice/pool-test'
import { askWithinReach, measureMelee } from '../floor/reach'
import { MELEE, step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { BLOW, MELEE_DICE } from '../numbers/combat'
import { figureTerm } from '../numbers/figures'
import { attackOdds } from '../odds/attack-odds'
import { askAction } from '../turn/actions'
import { askCalledShot } from './called-shot'
import { damageCode } from './damage-code'
import { canDefend, launchAttack, type AttackDetails } from './defence'
import { changeStep, factStep, showGuide, stepsToCome, sumStep, workingOf } from './guide'
import { objectIfDropped, offHandTerm } from './hands'
import { answersFor, askSameTarget, keepAnswers, lastAnswers, repeatOffer } from './last-answers'
import {
  blowTest,
  defendingReach,
  meleeAp,
  meleeDamage,
  meleeOptions,
  reachWith,
  UNARMED,
  weaponsInHand,
} from './melee-weapons'

const MOST_ALLIES = 4

const AFTER_THE_ROLL = [
  'Defence hits cancel yours',
  'Net hits add to the DV',
  'Armour: Physical or Stun?',
  'The target resists',
]

interface Reach {
  attack: Term
  defence: Term
  working: string
}

/** The side with more reach takes the difference as dice of its own, or from the other's. */
function askReach(play: Sr4Play, form: Form, attacker: Sr4Character, target: Sr4Character, weapon: MeleeWeapon): Reach {
  const [own, theirs] = [
    reachWith(play, attacker, weapon),
    canDefend(play, target, attacker.id) ? defendingReach(play, target) : 0,
  ]
  const gap = own - theirs
  const size = Math.abs(gap)
  const uses = labelled({ self: `+${size} for themselves`, foe: `−${size} for the foe` })
  const use = gap === 0 ? 'self' : form.choice('reach', `${(gap > 0 ? attacker : target).name}’s longer reach`, uses)
  const onAttack = gap > 0 === (use === 'self')
  const reachTerm = (dice: number): Term => ({ ...term('Reach', dice, MELEE), name: BLOW.reach.name })
  const defence = reachTerm(onAttack ? 0 : -gap)
  return {
    attack: reachTerm(onAttack ? gap : 0),
    defence,
    working: `${own} against ${theirs}${defence.amount ? `: ${signed(defence.amount)} to the defence` : ''}`,
  }
}

function askSituation(play: Sr4Play, form: Form, attacker: Sr4Character, target: Sr4Character): MaybeTerm[] {
  const allies = form.number('allies', 'Allies in the melee', { max: 99 })
  const helped = explain(term('Allies', Math.min(allies, MOST_ALLIES)))
  return [
    asTerm('Allies', ruled(play, BLOW.allies, attacker, helped, { values: { allies } })),
    form.toggle('charging', 'Charging') && figureTerm(play, attacker, MELEE_DICE.charging),
    form.toggle('superior', 'Superior position') && figureTerm(play, attacker, MELEE_DICE.superior),
    form.toggle('offHand', 'Off hand') && offHandTerm(play, attacker, MELEE_DICE.offHand),
    has(target, 'prone') && figureTerm(play, attacker, MELEE_DICE.foeProne),
  ]
}

const strike = step({
  id: 'sr4.strike',
  state: characterState.extend({ weaponId: idSchema.optional() }),
  ask(play, form, { characterId, weaponId }) {
    const attacker = play.character(characterId)
    form.heading(`${attacker.name} strikes`, 'Strike')
    form.startAt = 'target'
    const state = play.combatant(characterId)?.state
    const last = lastAnswers(play, attacker, 'melee')
    const target = askSameTarget(play, form, attacker)
    form.startFrom(answersFor(play, attacker, 'melee', target))
    const usual = last.weapon ?? (weaponsInHand(attacker)[0] ?? UNARMED).id
    const weapon = form.choice('weapon', 'Weapon', named(meleeOptions(play, attacker)), {
      initial: weaponId ?? usual,
    })
    if (askWithinReach(play, form, attacker, target, reachWith(play, attacker, weapon)))
      measureMelee(play, form, attacker, target)
    const reach = askReach(play, form, attacker, target, weapon)
    const others = [...askSituation(play, form, attacker, target), sustainingTerm(play, attacker)]
    const floors = form.toggle('floor', 'Knock down, doing no damage')

    const damage = meleeDamage(play, attacker, weapon)
    const load = { dv: damage.value, resistedBy: weapon.resistedBy }
    const called = askCalledShot(
      play,
      form,
      attacker,
      target,
      load,
      floors && 'A blow that only knocks down cannot be called.',
    )
    others.push(called.dice)
    objectIfDropped(play, attacker, weapon)
    const ap = meleeAp(play, attacker, weapon)
    const test = blowTest(play, attacker, weapon)
    const base = test.terms
    const wounds = woundTerm(play, attacker)
    const details: AttackDetails = {
      kind: 'melee',
      source: weapon.name,
      dv: damage.value,
      ap: ap.value,
      damage: weapon.damage,
      resistedBy: weapon.resistedBy,
      defenceModifiers: [reach.defence],
      magical: weapon.focus || (weapon.id === UNARMED.id && weapon.damage === 'physical'),
      close: true,
      flooringStrength: floors ? ratingOf(play, attacker, 'str') : null,
      ...called.changes,
    }
    const roll = askTest(play, form, attacker, {
      ...test,
      other: target,
      terms: [...base, reach.attack, wounds, ...others],
      winnable: true,
      forecast: (hits) => attackOdds(play, form, attacker, target, details, hits),
      draw: (pool, added, reading) =>
        showGuide(form, 'guide', 'Melee, step by step', [
          factStep(1, 'Damage', damageCode(details.dv, weapon.damage, ap.value), workingOf(damage) + called.working),
          sumStep(2, 'Base pool', explain(...base)),
          { ...changeStep(3, 'Reach', reach.attack), working: reach.working },
          changeStep(4, 'Wounds', wounds),
          changeStep(null, 'Situation', ...others, ...added),
          factStep(5, 'Roll', plural(pool.value, 'die', 'dice'), hitRule(reading)),
          ...stepsToCome(6, AFTER_THE_ROLL),
        ]),
    })
    const payAction = askAction(play, attacker, 'complex')

    return () => {
      play.show('Damage Value', damage)
      if (ap.steps.length > 1) play.show('AP', ap)
      called.pay()
      const result = roll()
      payAction()
      if (state) state.lastAttack = { kind: 'melee', targetId: target.id, weaponId: weapon.id }
      keepAnswers(play, form, attacker, 'melee', { weapon: weapon.id, target: target.id })
      launchAttack(play, attacker, target, result, details)
    }
  },
})

export const melee: Sr4Procedure = {
  steps: [strike],
  offers: {
    actor: (play, attacker) => [{ label: 'Melee', key: 'm' }, ...repeatOffer(play, attacker, 'melee')],
  },
}
