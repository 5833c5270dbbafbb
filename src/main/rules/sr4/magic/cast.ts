import type { Forecast } from '@shared/api/views'
import type { Character } from '@shared/model/records'
import { idSchema } from '@shared/model/schema'
import { isCombatSpell, type Spell } from '@shared/systems/sr4/sheet'
import { sameName } from '@shared/text'
import { tokenOf } from '../../campaign/floor/measure'
import { isAstral, isBodiless, sharesPlane } from '../../campaign/spirits/planes'
import { askTarget } from '../../campaign/targets'
import { explain, term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import { eachCount, type Chances } from '../../core/odds'
import { characterState } from '../../core/procedure'
import { isSecret } from '../../core/secrecy'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { hindrances, skillNamed, skillPool } from '../character/pools'
import { ratingOf } from '../character/ratings'
import { conditionOf } from '../character/wounds'
import { answersFor, keepAnswers, lastAnswers } from '../combat/last-answers'
import { endSpell } from '../combat/take-damage'
import { askTest } from '../dice/ask-test'
import { glitchSuffix, outcomeOf, type Hits } from '../dice/pool-test'
import type { PoolRequest } from '../dice/ruled-test'
import { EVENTS } from '../events'
import { askArea, askLineOfSight } from '../floor/spells'
import { step, type Sr4Character, type Sr4Play, type Sr4Procedure } from '../kit'
import { DRAIN, SPELLS } from '../numbers/magic'
import { attackOdds, directSpellOdds } from '../odds/attack-odds'
import { askAid } from '../spirits/aid'
import { askAction } from '../turn/actions'
import { castValues, countedHits, drainOf, spellValues, takeHold } from './casting'
import { applyCure, askCure } from './heal'
import { isHealSpell } from './heal-spell'
import { counter, directSpell, indirectAttack, isResisted, landSpell, storyOf, type Casting } from './landing'
import { resistDrain, resistSpell } from './resist'

const SPELLCASTING = 'Spellcasting'

/** The roll before its situation. Foci and mentors reach it as effects. */
export function castingTest(
  play: Sr4Play,
  caster: Sr4Character,
  spell: Spell,
  force: number,
  specialised = false,
): PoolRequest {
  const terms = skillPool(play, caster, 'mag', SPELLCASTING, specialised)
  return { label: SPELLCASTING, kind: 'casting', terms, values: spellValues(spell, force) }
}

interface Aimed {
  target: Sr4Character
  /** All but the caster whom the spell could touch. */
  reached: Sr4Character[]
}

/** Whom it is aimed at or laid on. Nobody, for one that does nothing that the app keeps track of. */
function askAim(play: Sr4Play, form: Form, caster: Sr4Character, spell: Spell, lastId?: string): Aimed | null {
  if (!isResisted(spell) && (spell.effects.length === 0 || isHealSpell(spell))) return null
  const isMissed = (other: Sr4Character): boolean =>
    spell.kind === 'mana' ? !!other.sheet.vehicle : isCombatSpell(spell) && isBodiless(other)
  const among = (other: Character): boolean =>
    sharesPlane(caster, other as Sr4Character) && !isMissed(other as Sr4Character)
  const reached = play.present.filter((each) => each.id !== caster.id && among(each))
  const target = isResisted(spell)
    ? askTarget(play, form, caster, { lastId, keepsLast: true, among, none: `${spell.name} can reach nobody here.` })
    : form.choice('subject', 'Cast on', named([caster, ...reached]))
  return { target, reached }
}

function askAlsoCaught(form: Form, caster: Sr4Character, spell: Spell, { target, reached }: Aimed): Sr4Character[] {
  const others = [...(isResisted(spell) ? [] : [caster]), ...reached].filter(({ id }) => id !== target.id)
  if (others.length === 0) return [target]
  const askOthers = (): Sr4Character[] =>
    form.many('area', `Also caught${spell.area ? '' : ', by an area spell'}: within Force metres`, named(others))
  return [target, ...(spell.area ? askOthers() : form.more(askOthers))]
}

function spellOdds(play: Sr4Play, form: Form, casting: Casting, target: Sr4Character, rolled: Chances): Forecast {
  const hits: Chances = []
  eachCount(rolled, (count, chance) => {
    const { value } = countedHits(play, casting.caster, { ...casting, hits: count })
    hits[value] = (hits[value] ?? 0) + chance
  })
  return casting.spell.kind === 'indirect'
    ? attackOdds(play, form, casting.caster, target, indirectAttack(casting), hits)
    : directSpellOdds(play, form, directSpell(casting, target, 1), hits)
}

function takeEffect(play: Sr4Play, casting: Casting, targets: Sr4Character[], result: Hits): void {
  const { caster, spell, force } = casting
  const { hits } = result
  const sustainedId = hits > 0 && spell.kind === 'sustained' ? play.newId() : null
  if (sustainedId && targets.length === 0) takeHold(play, caster, null, { ...casting, hits }, hits, sustainedId)
  if (hits > 0) landSpell(play, casting, targets, result, sustainedId)
  const story = storyOf(casting, targets)
  play.say(`${story}, Force ${force}: ${outcomeOf(result)}`)
  // Most spells show nothing, so the players hear only of their own, and of those that can be seen or strike someone.
  const isNoticed = caster.kind === 'pc' || spell.kind === 'indirect'
  // An area may catch someone hidden, which must not change what is told.
  const told = targets.filter(({ id }) => !spell.area || !isSecret(play, id))
  if (isNoticed && (!isResisted(spell) || hits === 0 || result.glitch))
    play.share(`${storyOf(casting, told)}${hits > 0 ? '' : ', and fails'}${glitchSuffix(result)}`, [caster, ...told])
}

const cast = step({
  id: 'sr4.cast',
  state: characterState.extend({ spellId: idSchema.optional() }),
  ask(play, form, { characterId, spellId }) {
    const caster = play.character(characterId)
    const mag = ratingOf(play, caster, 'mag')
    form.heading(`${caster.name} casts a spell`, 'Cast')
    form.startAt = spellId ? 'force' : 'spell'
    const last = lastAnswers(play, caster, 'spell')
    const spell = form.choice('spell', 'Spell', named(caster.sheet.spells), {
      initial: spellId ?? last.spell ?? (play.combatant(characterId) && caster.sheet.spells.find(isCombatSpell)?.id),
      none: `${caster.name} has no spell on the sheet.`,
    })
    const aimed = askAim(play, form, caster, spell, last.target)
    if (spell.id === last.spell) form.startFrom(answersFor(play, caster, 'spell', aimed?.target))
    // On a floor plan the Force decides who is caught, so that is asked after it.
    const isPlaced = spell.area && !!tokenOf(play, caster)
    const listed = aimed && !isPlaced ? askAlsoCaught(form, caster, spell, aimed) : []
    const heals = !aimed && (isHealSpell(spell) || form.toggle('heals', 'Heals wounds'))
    const cure = heals ? askCure(play, form, caster) : null
    const force = form.number('force', 'Force', { initial: Math.max(1, mag), min: 1, max: 99 })
    const casting = { caster, spell, force }
    const targets = aimed && isPlaced ? askArea(play, form, casting, aimed.target, aimed.reached) : listed
    const [target] = targets
    const cover = target && !isPlaced ? askLineOfSight(play, form, casting, target) : []
    const skill = skillNamed(caster, SPELLCASTING)
    const specialised = !!skill?.specialisation && form.toggle('specialised', skill.specialisation)
    const unrolled = { spell, force, hits: 0, boxes: cure?.boxes ?? null }
    const occasion = { values: spellValues(spell, force) }
    const test = castingTest(play, caster, spell, force, specialised)
    const aid = askAid(play, form, caster)
    const roll = askTest(play, form, caster, {
      ...test,
      terms: [...test.terms, ...hindrances(play, caster), ...cover, cure?.essence, aid?.dice],
      other: target ?? cure?.patient,
      forecast: target && isResisted(spell) ? (hits) => spellOdds(play, form, casting, target, hits) : undefined,
    })
    const physical = ruled(
      play,
      DRAIN.physical,
      caster,
      explain(term('Force is above Magic', Number(force > mag))),
      occasion,
    )
    const isRuled = physical.steps.length > 1
    if (isRuled) form.show(DRAIN.physical.label, physical)
    const drainLabel = physical.value <= 0 ? 'Stun drain' : `Physical drain${isRuled ? '' : ': Force is above Magic'}`
    const drain = form.show(drainLabel, drainOf(play, caster, unrolled, 0))
    const most = ruled(play, SPELLS.mostForce, caster, explain(term('Magic × 2', mag * 2)), occasion)
    const mostRuleId = most.steps.at(-1)?.ruleId
    if (force > most.value)
      play.raiseObjection(
        `Force is at most ${most.steps.length > 1 ? '' : 'twice Magic, which makes '}${most.value}.`,
        mostRuleId,
      )
    for (const { name, borne } of spell.kind === 'sustained' ? targets : [])
      if (borne.some((each) => sameName(each.name, spell.name)))
        play.raiseObjection(`${name} is already under ${spell.name}.`)
    if (isAstral(caster) && (spell.kind === 'physical' || spell.kind === 'indirect'))
      play.raiseObjection('Only mana spells work on the astral plane.')
    if (!skill) play.raiseObjection(`${caster.name} has no ${SPELLCASTING} skill.`)
    const payAction = askAction(play, caster, 'complex')
    return () => {
      const result = roll()
      const hits = play.show('Hits', countedHits(play, caster, { ...unrolled, hits: result.hits }))
      const cast = { ...unrolled, hits }
      caster.status.spellNetHits = isResisted(spell) ? 0 : hits
      payAction()
      aid?.pay()
      if (aimed && isResisted(spell))
        keepAnswers(play, form, caster, 'spell', { spell: spell.id, target: aimed.target.id })
      if (cure) applyCure(play, casting, cure, { ...result, hits })
      else takeEffect(play, casting, targets, { ...result, hits })
      raise(play, EVENTS.casts, caster, { other: target ?? cure?.patient, values: castValues(cast) })
      play.queue(resistDrain, { characterId, drain, track: physical.value > 0 ? 'physical' : 'stun', cast })
    }
  },
})

const drop = step({
  id: 'sr4.drop-spell',
  state: characterState.extend({ sustainedId: idSchema }),
  ask(play, form, { characterId, sustainedId }) {
    const caster = play.character(characterId)
    const spell = caster.status.sustained.find(({ id }) => id === sustainedId)
    form.heading(`${caster.name} drops ${spell?.name ?? 'a spell'}`, 'Drop')
    return () => {
      const patient = spell && endSpell(play, caster, spell)
      if (!patient) return
      play.say(`${form.title}: ${patient.name}’s wounds return`)
      play.share(`${patient.name}’s wounds return: now ${conditionOf(play, patient).toLowerCase()}`, [patient])
    }
  },
})

export const spellProcedures: Sr4Procedure[] = [
  {
    steps: [cast, counter, resistSpell, resistDrain],
    offers: {
      actor: (_play, { sheet }) => sheet.spells.length > 0 && { label: 'Cast', key: 'l' },
      character: (play, { id, sheet }) => !play.combatant(id) && sheet.spells.length > 0 && { label: 'Cast', key: 'l' },
    },
  },
  {
    steps: [drop],
    offers: {
      character: (_play, { status }) =>
        status.sustained.map(({ id, name, force, hits, healing }) => ({
          label: `Drop ${name}`,
          hint: healing ? 'The healed boxes come back' : `Force ${force}, hits ${hits}`,
          params: { sustainedId: id },
          instant: true,
          group: 'Sustained',
        })),
    },
  },
]
