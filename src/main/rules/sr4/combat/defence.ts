import type { z } from 'zod'
import type { Explained } from '@shared/model/explanation'
import { attackSchema, type Attack } from '@shared/systems/sr4/attack'
import { plural } from '@shared/text'
import { measure } from '../../campaign/floor/measure'
import { isProjecting } from '../../campaign/spirits/planes'
import { controlledBy, isInMovingVehicle } from '../../campaign/vehicles/crew'
import { atLeast, explain, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { has, setCondition } from '../character/conditions'
import { baseDefence, sustainingTerm, woundTerm } from '../character/pools'
import { ratingOf } from '../character/ratings'
import { isOut } from '../character/wounds'
import { askTest } from '../dice/ask-test'
import { glitchSuffix, netHits, outcomeOf, type Hits } from '../dice/pool-test'
import { EVENTS } from '../events'
import { askInMelee } from '../floor/reach'
import { DEFENCE, SHOOTING, step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { astralDefence, astralSkill } from '../magic/astral-pools'
import { noteNetHits } from '../magic/casting'
import { askCounterspelling, type Incoming } from '../magic/counterspelling'
import { isInVr } from '../matrix/persona'
import { BLOW, DAMAGE, DEFENCE_DICE, RANGED } from '../numbers/combat'
import { figureTerm } from '../numbers/figures'
import { fullDefenceTerm, vehiclePool } from '../rigging/pools'
import { isSurprisedBy } from '../turn/surprised'
import { askCover, coverOf, coverTerms } from './cover'
import { askFullDefenceSkill, askMeleeSkill } from './defence-skills'
import { disarm } from './disarming'
import { askFullDefence } from './full-defence'
import { changeStep, factStep, showGuide, stepsToCome, sumStep } from './guide'
import { attackerOf, attackValues, isGone, partiesTo, raiseAttack, raiseHit, storyOf, tallyAttack } from './parties'
import { soak } from './soak'

const AFTER_THE_ROLL = [
  'Your hits cancel theirs',
  'Net hits add to the DV',
  'Armour: Physical or Stun?',
  'Body + armour is the pool',
  'Roll to resist',
  'Mark what gets through',
]

export function canDefend(play: Sr4Play, character: Sr4Character, attackerId: string | undefined): boolean {
  if (isSurprisedBy(play, character.id, attackerId)) return false
  if (character.status.run && isInVr(character)) return false
  return !isOut(play, character) && !has(character, 'unaware') && !controlledBy(play, character, 'jumped')
}

/** A body whose mind is away defends against nothing, though the astral form does. */
export function isDefended(play: Sr4Play, { targetId, astral, attacker }: Attack): boolean {
  const target = play.character(targetId)
  return canDefend(play, target, attacker?.id) && (astral || !isProjecting(target))
}

export function incomingAttack({ attacker }: Attack): Incoming {
  return { casterId: attacker?.id, category: 'combat' }
}

export function flooringForce(play: Sr4Play, attack: Attack, netHits: number): Explained {
  const published = explain(term('Strength', attack.flooringStrength ?? 0), term('Net hits', netHits))
  const occasion = { other: play.character(attack.targetId), values: { ...attackValues(attack), netHits } }
  return ruled(play, BLOW.flooring, attackerOf(play, attack), published, occasion)
}

export function netHitsOf(play: Sr4Play, attack: Attack, defenceHits: number): Explained {
  const margin = explain(term('Attack', attack.hits, DEFENCE), term('Defence', -defenceHits, DEFENCE))
  const occasion = { other: play.character(attack.targetId), values: { ...attackValues(attack), defenceHits } }
  return atLeast(ruled(play, DAMAGE.netHits, attackerOf(play, attack), margin, occasion), 0)
}

function floor(play: Sr4Play, attack: Attack, netHits: number): void {
  const target = play.character(attack.targetId)
  const bod = ratingOf(play, target, 'bod')
  const falls = play.show(`Force against Body ${bod}`, flooringForce(play, attack, netHits)) > bod
  if (falls) setCondition(target, 'prone', true)
  play.announce(`${storyOf(play, attack)}: ${falls ? 'knocked down' : 'still standing'}`, partiesTo(attack))
  raiseHit(play, attack, { netHits, boxes: 0 })
  if (falls) raise(play, EVENTS.knockedDown, target, { other: attackerOf(play, attack) })
}

function land(play: Sr4Play, attack: Attack, netHits: number, defenceHits: number | null): void {
  const attacker = attackerOf(play, attack)
  if (attacker && attack.kind === 'spell') noteNetHits(attacker, netHits)
  if (attack.flooringStrength !== null) floor(play, attack, netHits)
  else if (attack.disarms) disarm(play, attack, netHits)
  else play.queue(soak, { attack, netHits, defenceHits })
}

function miss(play: Sr4Play, attack: Attack, suffix = ''): void {
  play.announce(`${storyOf(play, attack)} and misses${suffix}`, partiesTo(attack))
  tallyAttack(play, attack, { missed: 1, ...(suffix && { remark: suffix.replace(/^, /, '') }) })
  raiseAttack(play, 'misses', attack)
}

function landUndefended(play: Sr4Play, attack: Attack): void {
  const net = netHitsOf(play, attack, 0)
  if (net.value !== attack.hits) play.show('Net hits', net)
  if (net.value > 0) land(play, attack, net.value, null)
  else miss(play, attack)
}

export type AttackDetails = Omit<z.input<typeof attackSchema>, 'attacker' | 'targetId'>

export function attackOf(
  { id, name }: Sr4Character,
  target: Sr4Character,
  { hits, burnt }: Pick<Hits, 'hits' | 'burnt'>,
  details: AttackDetails,
): Attack {
  return attackSchema.parse({ ...details, attacker: { id, name }, targetId: target.id, hits, burnt })
}

/** Sends a rolled attack on to the target's defence, or straight to the damage where there is none. */
export function launchAttack(
  play: Sr4Play,
  attacker: Sr4Character,
  target: Sr4Character,
  result: Hits,
  details: AttackDetails,
): void {
  const { hits, burnt } = result
  const attack = attackOf(attacker, target, result, { ...details, glitched: result.glitch && hits > 0 })
  raiseAttack(play, 'attacks', attack)
  tallyAttack(play, attack, {
    noun: attack.kind === 'shot' ? 'shot' : 'attack',
    made: 1,
    ...(attack.glitched && { remark: 'with a glitch' }),
  })
  if (hits === 0) return miss(play, attack, glitchSuffix(result))
  play.say(`${storyOf(play, attack)}: ${outcomeOf({ ...result, glitch: false })}`)
  if (isDefended(play, attack) && !burnt) return play.queue(defend, attack)
  const why = isOut(play, target) ? 'down' : isSurprisedBy(play, target.id, attacker.id) ? 'surprised' : 'unaware'
  if (!burnt) play.log(`${target.name} is ${why}, and gets no defence.`)
  landUndefended(play, attack)
}

/** A shot brings the cover that its form was given, and a spell does not. */
function askCoverFromSpell(play: Sr4Play, form: Form, defender: Sr4Character, attack: Attack): MaybeTerm[] {
  const caster = play.rules.edition.coverChanges === 'defence' && attackerOf(play, attack)
  const seen = caster && measure(play, caster, defender)
  return coverTerms(play, defender, seen ? askCover(form, defender, seen).cover : coverOf(defender), 'defence')
}

function situationOf(play: Sr4Play, form: Form, defender: Sr4Character, attack: Attack): MaybeTerm[] {
  const ranged = attack.kind !== 'melee'
  return [
    { ...term('Wide burst', -attack.wideBurst, SHOOTING), name: RANGED.wideBurst.name },
    ...attack.defenceModifiers.map((each) => ({ ...each, applied: true })),
    attack.close && has(defender, 'prone') && figureTerm(play, defender, DEFENCE_DICE.prone),
    (has(defender, 'in-vehicle') || isInMovingVehicle(play, defender)) &&
      figureTerm(play, defender, DEFENCE_DICE.vehicle),
    ranged && has(defender, 'running') && figureTerm(play, defender, DEFENCE_DICE.running),
    ranged && askInMelee(play, form, defender) && figureTerm(play, defender, DEFENCE_DICE.melee),
    ...(attack.kind === 'spell' ? askCoverFromSpell(play, form, defender, attack) : []),
    sustainingTerm(play, defender),
  ]
}

function showAttackSoFar(form: Form, attack: Attack): void {
  const hits = plural(attack.hits, 'hit')
  const who = `${attack.attacker?.name}, ${attack.source}`
  if (attack.kind === 'shot') {
    const wide = changeStep(9, 'Wide burst', term('Wide burst', -attack.wideBurst))
    const working = attack.wideBurst ? 'Rounds after the first, off the defence pool' : ''
    showGuide(form, 'attackGuide', 'Shooting, so far', [factStep(8, 'Attack', hits, who), { ...wide, working }])
  } else if (attack.kind === 'melee')
    showGuide(form, 'attackGuide', 'Melee, so far', [factStep(5, 'Attack', hits, who)])
  else form.note(`${who}: ${hits}.`)
}

/** The roll that it returns gives the attacker's net hits, which are 0 or less for a miss. */
export function askDefence(
  play: Sr4Play,
  form: Form,
  attack: Attack,
  toCome: string[],
): () => { result: Hits; net: number } {
  const defender = play.character(attack.targetId)
  form.heading(`${defender.name} defends`, 'Defend')
  const state = play.combatant(defender.id)?.state
  const full = askFullDefence(play, form, defender)
  const { vehicle } = defender.sheet
  const melee = attack.kind === 'melee' && !vehicle && !attack.astral ? askMeleeSkill(play, form, defender) : null
  const skill = melee ? [melee.skill, melee.specialisation] : []
  const fullSkill = !full.on
    ? []
    : vehicle
      ? [fullDefenceTerm(play, defender)]
      : attack.astral
        ? astralSkill(play, defender, 'Dodge')
        : askFullDefenceSkill(play, form, defender, melee?.skill.label)
  const counterspelling =
    attack.kind === 'spell' && !attack.countered
      ? askCounterspelling(play, form, 'counterspelling', defender, incomingAttack(attack))
      : 0

  const base = vehicle
    ? vehiclePool(play, defender, attack.kind === 'melee' ? 'meleeDefence' : 'rangedDefence')
    : (attack.astral ? astralDefence : baseDefence)(play, defender)
  const wounds = woundTerm(play, defender)
  const earlier = figureTerm(play, defender, DEFENCE_DICE.earlier, state?.defences ?? 0, DEFENCE)
  const situation = [
    term('Counterspelling', counterspelling),
    ...(attack.astral ? [sustainingTerm(play, defender)] : situationOf(play, form, defender, attack)),
  ]
  const roll = askTest(play, form, defender, {
    label: 'Defence',
    kind: 'defence',
    other: attackerOf(play, attack),
    values: { ...attackValues(attack), fullDefence: full.on },
    terms: [...base, ...skill, ...fullSkill, wounds, earlier, ...situation],
    needed: attack.hits,
    winnable: true,
    draw(pool, added) {
      showAttackSoFar(form, attack)
      showGuide(form, 'guide', 'Defending, step by step', [
        factStep(1, 'Full defence?', full.on ? 'Yes' : 'No', full.cost),
        sumStep(2, 'Base pool', explain(...base)),
        changeStep(3, 'Skill, against melee only', ...skill),
        changeStep(4, 'Second skill', ...fullSkill),
        changeStep(5, 'Wounds', wounds),
        changeStep(6, 'Earlier defences', earlier),
        changeStep(7, 'Situation', ...situation, ...added),
        factStep(8, 'Roll', plural(pool.value, 'die', 'dice'), `Needs ${plural(attack.hits, 'hit')}`),
        ...stepsToCome(9, toCome),
      ])
    },
  })

  return () => {
    const result = roll()
    full.pay()
    if (state) state.defences++
    const net = result.burnt ? netHits(attack, result) : play.show('Net hits', netHitsOf(play, attack, result.hits))
    return { result, net }
  }
}

export const defend = step({
  id: 'sr4.defend',
  state: attackSchema,
  skip: (play, { targetId }) => isGone(play, targetId),
  ask(play, form, attack) {
    const defender = play.character(attack.targetId)
    if (isOut(play, defender)) {
      form.heading(`${defender.name} is down, and gets no defence`, 'Go on')
      return () => landUndefended(play, attack)
    }
    const roll = askDefence(play, form, attack, AFTER_THE_ROLL)
    return () => {
      const { result, net } = roll()
      if (net <= 0) {
        miss(play, attack)
        return play.say(`${defender.name} avoids ${attack.attacker?.name}’s attack: ${outcomeOf(result)}`)
      }
      play.say(`${defender.name} defends with ${outcomeOf(result)}: not enough`)
      land(play, attack, net, result.hits)
    }
  },
})

/** Only an attack starts it. */
export const defence: Sr4Procedure = { steps: [defend, soak], offers: {} }
