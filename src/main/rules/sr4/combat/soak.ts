import { z } from 'zod'
import type { Explained } from '@shared/model/explanation'
import { attackSchema, type Attack } from '@shared/systems/sr4/attack'
import type { GuideStep } from '@shared/systems/sr4/guide'
import { DAMAGE_TYPES, PROTECTIONS, type DamageType } from '@shared/systems/sr4/weapons'
import { plural } from '@shared/text'
import { isBodiless } from '../../campaign/spirits/planes'
import { shelterOf } from '../../campaign/vehicles/crew'
import { atLeast, explain, plus, skipped, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { raise } from '../../effects/events'
import { asTerm, ruled } from '../../effects/ruled'
import { armourRating, hardenedArmour } from '../character/armour'
import { has, setCondition } from '../character/conditions'
import { stepsOf } from '../character/effects'
import { attributeTerms } from '../character/pools'
import { ratingOf } from '../character/ratings'
import { isOut, conditionOf } from '../character/wounds'
import { askTest } from '../dice/ask-test'
import { glitchFor } from '../dice/pool-test'
import { EVENTS } from '../events'
import { DEFENCE, MELEE, SHOOTING, step, type Sr4, type Sr4Character, type Sr4Play } from '../kit'
import { astralArmour } from '../magic/astral-pools'
import { takeHold } from '../magic/casting'
import { DAMAGE, RANGED } from '../numbers/combat'
import { BARRIER } from '../numbers/tactics'
import { IMMUNITY, immunityOf, isMagical } from '../spirits/immunity'
import { damageCode } from './damage-code'
import { changeStep, factStep, showGuide, sumStep, workingOf } from './guide'
import { attackerOf, attackValues, isDeadOrGone, partiesTo, raiseHit, storyOf, tallyAttack } from './parties'
import { takeDamage, tellDamage } from './take-damage'

const ALWAYS_KNOCKS_DOWN = 10
const GEL_BODY = -2

/** `defenceHits` is null where no defence was rolled. */
const hitSchema = z.object({ attack: attackSchema, netHits: z.int(), defenceHits: z.int().nullable() })
/** `blast` is how far from one the target stands, and the DV that it loses on the way. */
export type Hit = z.infer<typeof hitSchema> & { blast?: { metres: number; loss: number } }

/** Each guide numbers the same three steps differently: net hits, modified DV, and Physical or Stun. */
const GUIDES = {
  shot: { ruleId: SHOOTING, title: 'Shooting, continued', first: 10 },
  melee: { ruleId: MELEE, title: 'Melee, continued', first: 6 },
}

interface Assessment {
  modified: Explained
  armour: Explained
  track: DamageType
  reason: string
  reasonRuleId: string
  /** With a narrow burst, which comes only after the comparison with armour. */
  final: Explained
  /** There is nothing to resist, as for a vehicle whose armour holds. */
  isHarmless: boolean
  stopper: [label: string, Explained] | null
}

/** One of the numbers that belong to the target of a hit. */
function hitNumber(
  play: Sr4Play,
  { attack, netHits, blast }: Hit,
  key: keyof typeof DAMAGE,
  published: Explained,
  values: Record<string, number> = {},
): Explained {
  return ruled<Sr4, string>(play, DAMAGE[key], play.character(attack.targetId), published, {
    other: attackerOf(play, attack),
    values: () => ({ ...attackValues(attack), netHits, metres: blast?.metres ?? 0, ...values }),
  })
}

export function modifiedDv(play: Sr4Play, hit: Hit, ruleId?: string): Explained {
  const { attack, netHits, blast } = hit
  const published = explain(
    term(attack.source, attack.dv),
    term('Net hits', netHits, ruleId),
    blast && term(`Fall-off over ${blast.metres} m`, -blast.loss),
  )
  return hitNumber(play, hit, 'modified', published)
}

/** A closed vehicle's armour adds to that of those inside. */
export function withShelter(
  play: Sr4Play,
  target: Sr4Character,
  { attacker, resistedBy }: Pick<Attack, 'attacker' | 'resistedBy'>,
): Explained {
  const [own, shelter] = [armourRating(play, target, resistedBy), shelterOf(play, target, attacker?.id)]
  if (!shelter || shelter.sheet.vehicle?.exposed) return own
  return plus(own, asTerm(`Inside ${shelter.name}`, armourRating(play, shelter, resistedBy)))
}

/** Whether a barrier in the way holds. */
export function isStopped({ barrier, ap }: Attack, dv: number): boolean {
  return !!barrier && dv <= barrier.armour + ap
}

/** The barrier or the hardened armour that this DV does not beat, if there is one. */
function stopperOf(play: Sr4Play, target: Sr4Character, attack: Attack, dv: number): Assessment['stopper'] {
  const { barrier, astral, resistedBy } = attack
  const ap = term('AP', attack.ap)
  if (barrier && isStopped(attack, dv))
    return ['Barrier’s armour', { ...explain(term(barrier.name, barrier.armour), ap), name: BARRIER.armour.name }]
  const hardened = hardenedArmour(play, target, resistedBy)
  return !astral && hardened.value > 0 && dv <= hardened.value + attack.ap
    ? ['Hardened armour', plus(hardened, ap)]
    : null
}

export function assess(play: Sr4Play, target: Sr4Character, hit: Hit, ruleId: string): Assessment {
  const { attack } = hit
  const modified = modifiedDv(play, hit, ruleId)
  const immunity = isMagical(play, attack) ? null : immunityOf(play, target)
  const isImmune = !!immunity && immunity.value > 0
  const own = attack.astral ? astralArmour(play, target) : withShelter(play, target, attack)
  const shielded = isImmune ? explain(asTerm(IMMUNITY, immunity), ...own.steps) : own
  const { barrier } = attack
  const worn = barrier ? plus(shielded, { ...term(barrier.name, barrier.armour), name: BARRIER.armour.name }) : shielded
  const stopper = stopperOf(play, target, attack, modified.value)
  const ap = worn.value === 0 ? skipped('AP: there is no armour', attack.ap) : term('AP', attack.ap, ruleId)
  const antiVehicle = !!target.sheet.vehicle && attack.vehicleAp !== 0 && term('AP against a vehicle', attack.vehicleAp)
  const armour = hitNumber(play, hit, 'armour', atLeast(explain(...stepsOf(worn), ap, antiVehicle), 0))
  const margin = modified.value - armour.value
  const pierces = margin > 0 || (margin === 0 && !play.rules.equalArmourStuns && !target.sheet.vehicle)
  const verb = margin > 0 ? 'beats' : margin === 0 ? 'equals' : 'is under'
  const usually = attack.astral
    ? 'The attacker chose'
    : attack.damage === 'stun' && !isImmune
      ? 'A Stun attack stays Stun'
      : `DV ${modified.value} ${verb} armour ${armour.value}`
  const values = { modifiedDv: modified.value, armour: armour.value }
  const physical = hitNumber(
    play,
    hit,
    'physical',
    explain(term(usually, Number(attack.damage === 'physical' && (pierces || attack.astral)))),
    values,
  )
  const burst = { ...term('Narrow burst', attack.narrowBurst, SHOOTING), name: RANGED.narrowBurst.name }
  return {
    modified,
    armour,
    track: physical.value > 0 ? 'physical' : 'stun',
    reason: physical.steps.map(({ label }) => label).join('; '),
    stopper,
    isHarmless:
      !!stopper ||
      (!!target.sheet.vehicle && physical.value <= 0) ||
      (isImmune && margin <= 0) ||
      (isBodiless(target) && !attack.astral),
    reasonRuleId: physical.steps.at(-1)?.ruleId ?? ruleId,
    final: hitNumber(play, hit, 'final', explain(...stepsOf(modified), burst), values),
  }
}

export function boxesThrough(play: Sr4Play, hit: Hit, dv: number, hits: number): Explained {
  const left = explain(term('Damage Value', dv), term('Resistance hits', -hits, DEFENCE))
  return hitNumber(play, hit, 'boxes', atLeast(left, 0), { dv, hits })
}

function showSteps(form: Form, hit: Hit, assessment: Assessment, resisting: GuideStep[]): void {
  const { attack, netHits, defenceHits } = hit
  const { modified, armour, track, reason, final } = assessment
  const contest = defenceHits === null ? 'No defence was rolled' : `Attack ${attack.hits} − Defence ${defenceHits}`
  const verdict = (first: number): GuideStep[] => [
    factStep(first, 'Net hits', String(netHits), contest),
    sumStep(first + 1, 'Modified DV', modified),
    sumStep(null, attack.resistedBy === 'none' ? 'Armour' : `${PROTECTIONS[attack.resistedBy]} armour`, armour),
    factStep(first + 2, 'Physical or Stun?', DAMAGE_TYPES[track], reason),
  ]
  if (hit.blast) {
    const distance = factStep(null, 'From the blast', `${hit.blast.metres} m`, attack.source)
    return showGuide(form, 'guide', 'Defending, continued', [distance, ...verdict(9).slice(1), ...resisting])
  }
  if (attack.kind !== 'shot' && attack.kind !== 'melee')
    return showGuide(form, 'guide', 'Defending, continued', [...verdict(9), ...resisting])
  const { title, first } = GUIDES[attack.kind]
  const code = damageCode(final.value, track)
  const narrow = changeStep(13, 'Narrow burst', term('Narrow burst', attack.narrowBurst))
  const working = attack.narrowBurst ? 'Rounds after the first, onto the DV' : ''
  const rest =
    attack.kind === 'shot'
      ? [{ ...narrow, working }, factStep(14, 'To resist', code)]
      : [factStep(9, 'To resist', code)]
  showGuide(form, 'attackGuide', title, [...verdict(first), ...rest])
  showGuide(form, 'guide', 'Defending, continued', [factStep('9–11', 'As worked out above', code), ...resisting])
}

/** Returns whether the blow put a standing target on the ground. */
function knockDown(play: Sr4Play, hit: Hit, target: Sr4Character, boxes: number): boolean {
  if (boxes === 0 || hit.attack.astral || has(target, 'prone') || target.sheet.vehicle || target.status.aboard)
    return false
  const body = explain(term('Body', ratingOf(play, target, 'bod')), hit.attack.gel && term('Gel rounds', GEL_BODY))
  const published = body.value > ALWAYS_KNOCKS_DOWN ? explain(term('Enough for anyone', ALWAYS_KNOCKS_DOWN)) : body
  const footing = hitNumber(play, hit, 'knockdown', published)
  if (footing.steps.length > published.steps.length) play.show('Boxes that knock down', footing)
  if (boxes < footing.value) return false
  play.log(`${target.name} is knocked down: ${plural(boxes, 'box', 'boxes')} against ${workingOf(footing)}.`)
  setCondition(target, 'prone', true)
  return true
}

export function askSoak(play: Sr4Play, form: Form, hit: Hit): Commit {
  const { attack } = hit
  const target = play.character(attack.targetId)
  const ruleId = attack.kind === 'shot' || attack.kind === 'melee' ? GUIDES[attack.kind].ruleId : DEFENCE
  const assessment = assess(play, target, hit, ruleId)
  const { armour, track, reason, reasonRuleId, final } = assessment
  const { netHits } = hit
  const [attacker, metres] = [attackerOf(play, attack), hit.blast?.metres ?? 0]
  if (assessment.isHarmless) {
    form.heading(`${attack.source} cannot hurt ${target.name}`, 'Go on')
    form.show('Modified DV', assessment.modified)
    const { stopper } = assessment
    form.show(...(stopper ?? ['Armour', armour]))
    if (stopper) form.note('The modified DV must beat it, and a burst does not help.')
    else if (isBodiless(target)) form.note('It has no body.')
    else if (target.sheet.vehicle && attack.damage === 'stun') form.note('A vehicle takes no Stun damage.')
    else form.note(`${reason}, and must beat it.`)
    return () => {
      play.announce(`${storyOf(play, attack)}: no damage`, partiesTo(attack))
      tallyAttack(play, attack, { landed: 1 })
    }
  }
  form.heading(`${target.name} resists ${damageCode(final.value, track)}`, 'Resist')
  const roll = askTest(play, form, target, {
    label: 'Damage resistance',
    kind: 'resistance',
    terms: [
      ...attributeTerms(play, target, attack.astral ? 'wil' : 'bod'),
      { ...term('Armour', armour.value, DEFENCE), name: armour.name },
    ],
    other: attacker,
    values: { ...attackValues(attack), netHits, metres, dv: final.value, armour: armour.value },
    needed: Math.max(1, final.value),
    draw: (pool) =>
      showSteps(form, hit, assessment, [
        sumStep(12, 'Resistance pool', pool),
        factStep(13, 'Roll', plural(pool.value, 'die', 'dice'), 'Wounds take no dice from it'),
        factStep(14, 'Boxes to mark', `${final.value} − hits`, `${DAMAGE_TYPES[track]} track`),
      ]),
  })
  return () => {
    play.show('Damage Value', final)
    play.show('Armour', armour)
    play.log(`${reason}: ${DAMAGE_TYPES[track]} damage.`, reasonRuleId)
    const result = roll()
    const boxes = play.show('Boxes', boxesThrough(play, hit, final.value, result.hits))
    takeDamage(play, target, track, boxes, attacker)
    const floored = !isOut(play, target) && knockDown(play, hit, target, boxes)
    const suffix = `${floored ? ', knocked down' : ''}${glitchFor(target.name, result)}`
    const story = hit.blast ? `${target.name} is caught by ${attack.source}` : storyOf(play, attack)
    tellDamage(play, story, target, { track, boxes, suffix }, partiesTo(attack))
    tallyAttack(play, attack, {
      landed: 1,
      ...(boxes > 0 && { harms: [{ name: DAMAGE_TYPES[track], amount: boxes }] }),
      ...(suffix && { remark: suffix.replace(/^, /, '') }),
      ...(isOut(play, target) && { leaves: conditionOf(play, target).toLowerCase() }),
    })
    const spell = attack.kind === 'spell' && attacker?.sheet.spells.find(({ name }) => name === attack.source)
    if (spell) takeHold(play, attacker, target, { spell, force: attack.dv, hits: attack.hits }, netHits)
    raiseHit(play, attack, { netHits, boxes, metres })
    if (floored) raise(play, EVENTS.knockedDown, target, { other: attacker })
  }
}

export const soak = step({
  id: 'sr4.soak',
  state: hitSchema,
  skip: (play, { attack }) => isDeadOrGone(play, attack.targetId),
  ask: askSoak,
})
