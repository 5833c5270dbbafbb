import { z } from 'zod'
import type { Explained, Term } from '@shared/model/explanation'
import type { Character } from '@shared/model/records'
import { idSchema } from '@shared/model/schema'
import type { LastAttack } from '@shared/systems/sr3/fight'
import type { MeleeWeapon } from '@shared/systems/sr3/weapons'
import { fighterOf, seatedFighter } from '../../campaign/fighters'
import { tokenOf } from '../../campaign/floor/ground'
import { sharesPlane } from '../../campaign/spirits/planes'
import { askTarget } from '../../campaign/targets'
import { explain, term } from '../../core/explain'
import { labelled, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { askGmModifier } from '../../core/procedure'
import { chancesOf, rehearse, usualNumber } from '../../core/rehearse'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { isVehicle } from '../character/attributes'
import { askPool } from '../character/pools'
import { objectToHardDefault } from '../character/skills'
import { isOut } from '../character/wounds'
import { askSuccessTest, successesText, targetNumber } from '../dice/success-test'
import { EVENTS } from '../events'
import { objectIfOutOfReach } from '../floor/reach'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { MELEE, MODIFIERS } from '../numbers/combat'
import { figure } from '../numbers/figure'
import { meleeOdds } from '../odds/attack-odds'
import type { Arm, Fighter } from '../slots'
import { armourAgainst, isAstralBlow, isEngulfing, meetAstrally, WILL } from '../spirits/blows'
import { actionHint, askAction } from '../turn/actions'
import { objectIfSurprisedBy } from '../turn/surprise'
import { absenceOf, poolDenied, queueDefence } from './defence'
import { foesInMelee, heldBy, recordExchange } from './engagement'
import { hitSchema, type Hit } from './hit'
import { takeHold } from './holds'
import {
  askMeleeSkill,
  askMeleeWeapon,
  askPosition,
  askReach,
  fightingPool,
  meleePower,
  meleeTerms,
  meleeWeaponOf,
  reachOf,
  UNARMED,
} from './melee-modifiers'
import { objectToTarget } from './ranged-modifiers'
import { attackState, carryOn, rememberAttack, repeatOffer } from './repeat'

const INTENTS = { strike: 'Strike', subdue: 'Subdue' }

const exchangeSchema = z.object({
  attackerId: idSchema,
  targetId: idSchema,
  weaponId: idSchema,
  foeWeaponId: idSchema,
  subdues: z.boolean(),
  successes: z.int(),
  /** What reach adds to the defender's target number. */
  reach: z.int(),
})
type Exchange = z.infer<typeof exchangeSchema>

function blowOf(
  play: Sr3Play,
  winner: Fighter,
  loser: Fighter,
  weapon: MeleeWeapon,
  net: number,
  mayDodge: boolean,
): Hit {
  return hitSchema.parse({
    attackerId: winner.character.id,
    targetId: loser.character.id,
    weapon: weapon.name,
    power: meleePower(play, winner.character, weapon).value,
    level: weapon.level,
    track: weapon.stun ? 'stun' : 'physical',
    successes: net,
    armour: armourAgainst(weapon),
    magic: isAstralBlow(weapon) ? 'astral' : weapon === WILL ? 'will' : weapon.focus ? 'focus' : undefined,
    staging: 'melee',
    mayDodge,
  })
}

type Blow = [winner: Fighter, loser: Fighter, weapon: MeleeWeapon, net: number, mayDodge: boolean]

function strike(play: Sr3Play, verb: string, ...blow: Blow): void {
  const [winner, loser, weapon, net] = blow
  const { name } = loser.character
  play.say(
    `${winner.character.name} ${net > 0 ? `beats ${name} by ${successesText(net)}` : `wins the tie with ${name}`}`,
  )
  queueDefence(play, { ...blowOf(play, ...blow), verb: isEngulfing(weapon) ? 'engulfs' : verb })
}

function netOfExchange(
  play: Sr3Play,
  attacker: Fighter,
  defender: Fighter,
  successes: number,
  defended: number,
): Explained {
  const published = explain(term('Attacker', successes), term('Defender', -defended))
  return ruled(play, MELEE.net, attacker.character, published, {
    other: defender.character,
    values: { successes, defended },
  })
}

/** The winner hits, even the defender, and the attacker wins a tie. */
function settle(play: Sr3Play, exchange: Exchange, defended: number, fullDefence: boolean): void {
  const [attacker, defender] = [seatedFighter(play, exchange.attackerId), seatedFighter(play, exchange.targetId)]
  const both = [attacker.character, defender.character]
  const net = play.show('Net successes', netOfExchange(play, attacker, defender, exchange.successes, defended))
  const [winner, loser] = net >= 0 ? [attacker, defender] : [defender, attacker]
  if (!isVehicle(defender.character)) recordExchange(winner, loser)
  if (exchange.successes + defended === 0)
    play.announce(`${attacker.character.name} swings at ${defender.character.name}, and neither lands a blow`, both)
  else if (net < 0 && fullDefence)
    play.announce(`${defender.character.name} fends off ${attacker.character.name}`, both)
  else if (net < 0)
    strike(
      play,
      'strikes back at',
      defender,
      attacker,
      meleeWeaponOf(defender.character, exchange.foeWeaponId),
      -net,
      false,
    )
  else if (exchange.subdues) takeHold(play, attacker, defender, net)
  else
    strike(play, 'strikes', attacker, defender, meleeWeaponOf(attacker.character, exchange.weaponId), net, fullDefence)
}

interface BlowRequest {
  /** The attack that this one goes on from or repeats. */
  last: LastAttack | null
  weaponId?: string
  /** One of two weapons, whose action is already paid for. */
  hand?: { arm: Arm; terms: Term[] }
}

export function askBlow(play: Sr3Play, form: Form, attacker: Fighter, { last, weaponId, hand }: BlowRequest): Commit {
  const { character, state } = attacker
  const foeIds = foesInMelee(play, attacker).map((foe) => foe.character.id)
  // On a floor plan, the nearest foe is likelier than one who was shot at from afar.
  const earlierId = tokenOf(play, character) ? undefined : state.lastAttack?.targetId
  const lastId = foeIds.find((id) => id === state.lastAttack?.targetId) ?? foeIds[0] ?? earlierId
  const among = (other: Character): boolean => sharesPlane(character, other as Sr3Character)
  const target = askTarget(play, form, character, {
    lastId: last?.targetId ?? lastId,
    keepsLast: last !== null,
    among,
    none: `There is nobody here for ${character.name} to strike.`,
  })
  const isAstralFight = meetAstrally(character, target)
  const defender = seatedFighter(play, target.id)
  const intent =
    hand || isAstralFight
      ? 'strike'
      : form.choice('intent', 'Aim to', labelled(INTENTS), { initial: last?.answers.intent?.toString() })
  const subdues = intent === 'subdue'
  const drawn = hand ? meleeWeaponOf(character, weaponId ?? '') : subdues ? UNARMED : null
  const weapon = drawn ?? askMeleeWeapon(play, form, attacker, 'weapon', 'Weapon', weaponId, target)
  carryOn(form, last, { targetId: target.id, weaponId: weapon.id })
  const foeWeapon = askMeleeWeapon(
    play,
    form,
    defender,
    'foeWeapon',
    `${target.name} defends with`,
    undefined,
    character,
  )
  const reach = askReach(play, form, [character, weapon], [target, foeWeapon])
  const skill = askMeleeSkill(play, form, character, weapon)
  const source = fightingPool(character)
  const pool = askPool(play, form, character, source, { use: 'attack', limit: skill.poolLimit })
  const modifier = askGmModifier(form)
  // One Complex Action may strike at several foes, each once.
  const struck = state.phase.attacks.filter(({ rounds }) => rounds === 0).map(({ targetId }) => targetId)
  const sameAction = struck.length > 0 && !struck.includes(target.id) && play.encounter?.activeId === character.id
  const gripping = heldBy(play, attacker)?.character.id === target.id
  const tn = targetNumber(
    play,
    character,
    ...meleeTerms(play, attacker, defender, reach.attacker, hand?.arm),
    ...(hand?.terms ?? []),
    subdues && !gripping && figure(play, character, MODIFIERS.subduing),
    subdues && gripping && figure(play, character, MODIFIERS.holding, 'Tightening the hold is no other action', -1),
    sameAction && figure(play, character, MODIFIERS.furtherFoe, 'Further target', struck.length),
    askPosition(play, form, character),
    skill.defaulting,
    modifier,
  )
  const dice = explain(skill.dice, term('Pool', pool.dice))
  const about = { other: target, values: { weapon: weapon.name } }
  const roll = askSuccessTest(play, form, character, {
    label: isAstralFight ? 'Astral attack' : 'Attack',
    kind: 'melee',
    about,
    dice,
    tn,
  })
  const pay = (hand || sameAction) && !isOut(play, character) ? null : askAction(play, character, 'complex', 'melee')
  if (isAstralFight) objectIfSurprisedBy(play, character, target)
  else objectToTarget(play, character, target)
  objectIfOutOfReach(play, character, target, { reach: reachOf(play, character, weapon) })
  objectToHardDefault(play, skill, tn)
  const aimed = { targetId: target.id, weaponId: weapon.id }
  const exchange = { attackerId: character.id, ...aimed, foeWeaponId: foeWeapon.id, subdues, reach: reach.defender }
  const absence = !isAstralFight && absenceOf(play, target)
  if (absence) form.note(`${target.name} is ${absence}, and does not fight back.`)
  const unopposed = isOut(play, target) || isVehicle(target) || !!absence
  form.forecast(() =>
    meleeOdds(play, form, {
      blow: blowOf(play, attacker, defender, weapon, 0, false),
      subdues,
      attack: chancesOf(form.tests[0]),
      netOf: (successes, defended) => netOfExchange(play, attacker, defender, successes, defended).value,
      usualPool: unopposed ? 0 : usualNumber(play, defend, { ...exchange, successes: 0 }, 'pool'),
      defenceWith: unopposed ? null : (pool) => rehearse(play, defend, { ...exchange, successes: 0 }, { pool }),
    }),
  )
  return () => {
    const { successes } = roll()
    pay?.()
    pool.spend()
    state.phase.attacks.push({ ...aimed, rounds: 0, switchCost: 0, paired: false })
    rememberAttack(form, attacker, { kind: 'melee', ...aimed }, { intent })
    play.say(`${character.name} attacks ${target.name}: ${successesText(successes)}`)
    raise(play, EVENTS.attacks, character, {
      other: target,
      values: { attack: 'melee', weapon: weapon.name, successes, rounds: 0 },
    })
    if (unopposed) settle(play, { ...exchange, successes }, 0, false)
    else play.queue(defend, { ...exchange, successes })
  }
}

const attack = step({
  id: 'sr3.melee',
  state: attackState,
  ask(play, form, { characterId, repeat, weaponId }) {
    const attacker = seatedFighter(play, characterId)
    form.heading(`${attacker.character.name} attacks in melee`, 'Attack')
    return askBlow(play, form, attacker, { last: repeat ? attacker.state.lastAttack : null, weaponId })
  },
})

const defend = step({
  id: 'sr3.melee-defence',
  state: exchangeSchema,
  skip: (play, { attackerId, targetId }) => !fighterOf(play, attackerId) || !fighterOf(play, targetId),
  ask(play, form, exchange) {
    const [attacker, defender] = [seatedFighter(play, exchange.attackerId), seatedFighter(play, exchange.targetId)]
    const { character } = defender
    form.heading(`${character.name} fights back`, 'Roll')
    const tie = exchange.successes > 0 ? ', and wins a tie' : ''
    form.note(`${attacker.character.name} has ${successesText(exchange.successes)}${tie}.`)
    const skill = askMeleeSkill(play, form, character, meleeWeaponOf(character, exchange.foeWeaponId))
    const full = form.toggle('fullDefence', 'Full defence')
    const reason = full
      ? 'Full defence adds no pool here; it may dodge afterwards.'
      : poolDenied(play, character, exchange.attackerId, meetAstrally(attacker.character, character))
    const limit = reason ? { dice: 0, reason } : skill.poolLimit
    const pool = askPool(play, form, character, fightingPool(character), { use: 'defence', limit })
    const tn = targetNumber(
      play,
      character,
      ...meleeTerms(play, defender, attacker, exchange.reach),
      askGmModifier(form),
      askPosition(play, form, character),
      skill.defaulting,
    )
    const dice = explain(skill.dice, term('Pool', pool.dice))
    const roll = askSuccessTest(play, form, character, {
      label: meetAstrally(attacker.character, character) ? 'Astral defence' : 'Defence',
      kind: 'melee',
      about: {
        other: attacker.character,
        values: { weapon: meleeWeaponOf(character, exchange.foeWeaponId).name, defending: true },
      },
      dice,
      tn,
      needed: exchange.successes + 1,
    })
    return () => {
      const { successes } = roll()
      pool.spend()
      settle(play, exchange, successes, full)
    }
  },
})

export const meleeProcedure: Sr3Procedure = {
  steps: [attack, defend],
  offers: {
    actor: (play, character) => [
      { label: 'Melee', key: 'm', hint: actionHint(play, character, 'complex') },
      ...repeatOffer(play, character, 'melee'),
    ],
  },
}
