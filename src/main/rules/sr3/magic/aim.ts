import type { Term } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import type { LastAttack } from '@shared/systems/sr3/fight'
import type { Spell } from '@shared/systems/sr3/magic'
import { ATTRIBUTES } from '@shared/systems/sr3/sheet'
import { sameName } from '@shared/text'
import { askSpot } from '../../campaign/floor/areas'
import { around } from '../../campaign/floor/measure'
import { isBodiless, sharesPlane } from '../../campaign/spirits/planes'
import { keepTarget, likeliestFirst, likelyInSight } from '../../campaign/targets'
import { explain, term, type MaybeTerm } from '../../core/explain'
import type { Choice, Form } from '../../core/form'
import { armourRating } from '../character/armour'
import { attributeTerm, augmented, isVehicle } from '../character/attributes'
import { isOut } from '../character/wounds'
import { TN_FIELD } from '../checks/outcomes'
import { askBodies, livingCoverTerms } from '../combat/line-of-fire'
import { carryOn } from '../combat/repeat'
import { askCover, visibilityTerm } from '../combat/scene'
import { lineTo } from '../floor/sight'
import type { Sr3Character, Sr3Play } from '../kit'
import type { Body } from '../slots'
import { askPatient } from './healing-spell'
import { isDamaging, resistedWith } from './spell-effect'

const ELEMENTAL_TN = 4
const VEHICLE_TN = 8
const OBJECTS: Choice<Term>[] = Object.entries({
  Natural: 3,
  'Low-tech': 5,
  'High-tech': 8,
  'Highly processed': 10,
}).map(([name, tn]) => ({ value: String(tn), label: `${name} (${tn})`, item: term('Object resistance', tn) }))

/** Whom or what the spell is aimed at, and what that makes of the target number. */
export interface SpellAim {
  target: Sr3Character | null
  /** Where an area spell is centred on the floor plan, if not on its target. */
  spot?: Point | null
  resists: boolean
  terms: MaybeTerm[]
  /** The part of the target number that is this target's alone: their attribute and cover. */
  own?: number
  /** Why it can do nothing to this target. */
  fails?: string
  /** Who stands in the way of an elemental spell, and what all such bodies add to its target number. */
  shield?: { body: Body; cover: number }
}

export function canReach(caster: Sr3Character, { kind }: Spell, other: Sr3Character): boolean {
  return sharesPlane(caster, other) && (kind === 'mana' || !isBodiless(other))
}

function choiceOf(play: Sr3Play, item: Sr3Character): Choice<Sr3Character> {
  return { value: item.id, label: isOut(play, item) ? `${item.name} (down)` : item.name, item }
}

/** A damaging spell starts on the same target as any other attack. `last` is the casting being repeated. */
export function askSpellAim(
  play: Sr3Play,
  form: Form,
  caster: Sr3Character,
  spell: Spell,
  last: LastAttack | null,
): SpellAim {
  if (spell.effect === 'healing') return { ...askPatient(play, form, caster), resists: false }
  const hostile = isDamaging(spell)
  const people = play.present.filter((each) => each.id !== caster.id && canReach(caster, spell, each))
  const stands = (each: Sr3Character): boolean => !isOut(play, each)
  const lastId = play.combatant(caster.id)?.state.lastAttack?.targetId
  const spot = spell.area ? askSpot(play, form, caster, 'Centred on', 'The target, unless you click a spot') : null
  const isOpen = (each: Sr3Character): boolean =>
    people.some(({ id }) => id === each.id) && stands(each) && !lineTo(play, caster, each)?.isBlocked
  const nearest = spot && around(play, spot, Infinity).find(({ character }) => isOpen(character))?.character
  const foe = nearest ?? likelyInSight(play, caster, people, lastId)
  const aimedAt = form.choice<Sr3Character | 'object' | 'area'>(
    'target',
    'Target',
    [
      ...(hostile ? likeliestFirst(people, caster, stands) : [caster, ...people].map((each) => choiceOf(play, each))),
      ...(spell.kind === 'mana' ? [] : [{ value: 'object', label: 'An object', item: 'object' as const }]),
      { value: 'area', label: 'Anything else', item: 'area' },
    ],
    { initial: hostile ? foe?.id : caster.id, mustChoose: hostile && keepTarget(play, form, 'target', last?.targetId) },
  )
  const target = typeof aimedAt === 'string' ? null : aimedAt
  const isSelf = target?.id === caster.id
  carryOn(form, last, { targetId: target?.id, weaponId: spell.id })
  if (!hostile && target?.borne.some(({ name, sourceId }) => sourceId && sameName(name, spell.name)))
    play.raiseObjection(`${target.name} is already under ${spell.name}.`)
  const line = target && !isSelf ? lineTo(play, caster, target) : null
  const cover = target && !isSelf ? askCover(play, form, caster, target, line) : null
  const sight = isSelf ? [] : [visibilityTerm(play, caster), cover]
  const aim = (base: Term[], resists = false): SpellAim => ({
    target,
    spot,
    resists,
    terms: [...base, ...sight],
    own: explain(...base, cover).value,
  })

  if (spell.kind === 'elemental') {
    const plain = aim([term('Elemental spell', ELEMENTAL_TN)])
    const bodies = target && hostile ? askBodies(play, form, caster, target, spell.area ? null : line) : []
    if (!bodies[0]) return plain
    const living = livingCoverTerms(bodies, cover?.amount ?? 0)
    return {
      ...plain,
      terms: [...plain.terms, ...living],
      shield: { body: bodies[0], cover: explain(...living).value },
    }
  }
  const vehicle = target && isVehicle(target)
  if (vehicle && (spell.kind === 'mana' || spell.effect === 'stun')) {
    play.raiseObjection(`${target.name} is a vehicle, which mana spells and Stun do not touch.`)
  }
  if (vehicle) {
    const armour = armourRating(play, target, 'ballistic').value
    const base = [
      term('A vehicle', VEHICLE_TN),
      attributeTerm(play, target, 'bod'),
      term(`Half of Armour ${armour}`, Math.floor(armour / 2)),
    ]
    if (!hostile || spell.force > armour) return aim(base)
    const fails = `Force ${spell.force} does not exceed ${target.name}’s Armour ${armour}, so the spell fails.`
    form.note(fails)
    return { ...aim(base), fails }
  }
  if (aimedAt === 'object') return aim([form.choice('object', 'Object', OBJECTS)])
  if (target && !isSelf && (hostile || form.toggle('resists', 'Unwilling', { initial: target.kind !== caster.kind }))) {
    const attribute = resistedWith(spell)
    return aim([term(`${target.name}’s ${ATTRIBUTES[attribute]}`, augmented(play, target, attribute).value)], true)
  }
  return aim([term('Set by the GM', form.number('tn', 'Target number', { ...TN_FIELD, initial: spell.targetNumber }))])
}
