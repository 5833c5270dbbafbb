import type { Offer } from '@shared/api/views'
import type { Explained } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import type { Spell } from '@shared/systems/gurps/sheet'
import { firstNumberIn } from '@shared/systems/gurps/written-spells'
import { plural } from '@shared/text'
import { likelyInSight } from '../../campaign/targets'
import { atMost, explain, plus, term } from '../../core/explain'
import { Form, named, type Choice } from '../../core/form'
import type { Commit, OfferSpec } from '../../core/game'
import { askGmModifier, characterState } from '../../core/procedure'
import { raise } from '../../effects/events'
import { asTerm, ruled } from '../../effects/ruled'
import { levelNow, scoreAbility, skillAbility, type Ability } from '../character/abilities'
import { reportCheck } from '../checks/attempt'
import { rollDamage } from '../combat/damage'
import { attackWith, sureHit } from '../combat/new-attack'
import { askSuccessRoll, resultValues } from '../dice/ask-roll'
import { quickContest } from '../dice/quick-contest'
import type { Outcome } from '../dice/success-roll'
import { chargeSchema } from '../fire/blast'
import { explode, explodeAround } from '../fire/explosion'
import { askAreaRange, askSight, askSubjectRange, type SpellRange } from '../floor/spell-range'
import { loseFatigue } from '../injury/injure'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { EVENTS } from '../numbers/events'
import { CASTING } from '../numbers/rolls'
import { contestOdds } from '../odds/contest-odds'
import { askBriefConcentration, mayManeuver, whyUnable } from '../turn/maneuver'
import { meleeWeaponOf } from './melee-spells'
import { castingCost, spellValues, weaponOf, type Casting } from './spell-numbers'
import { layOn, spellsOn } from './spells-on'

/** Against a resisting subject, no more of the caster's level counts than this or the resistance. */
const MOST_AGAINST_RESISTANCE = 16

function spellChoices(play: GurpsPlay, caster: GurpsCharacter): Choice<{ spell: Spell; ability: Ability }>[] {
  return caster.sheet.spells.flatMap((spell) => {
    const ability = skillAbility(play, caster, spell)
    return ability ? { value: spell.id, label: `${spell.name} ${ability.level.value}`, item: { spell, ability } } : []
  })
}

function isStruckWith({ kind }: Pick<Spell, 'kind'>): boolean {
  return kind === 'jet' || kind === 'melee'
}

/** Casting is the actor's maneuver. Out of turn it takes none, so that a spell can answer an attack. A jet's is the attack with it. */
function askConcentration(play: GurpsPlay, form: Form, caster: GurpsCharacter, { time, kind }: Spell): Commit {
  if (play.encounter?.activeId !== caster.id || kind === 'blocking' || kind === 'jet') {
    const unable = whyUnable(play, caster)
    if (unable) play.raiseObjection(unable)
    return () => undefined
  }
  if (time && !/^1\s*s/i.test(time)) form.note(`Casting time: ${time}. Concentrate until its last second, then cast.`)
  return askBriefConcentration(play, caster)
}

function isHostile({ damage, resistedBy }: Spell): boolean {
  return !!damage || resistedBy !== 'none'
}

function askArea(
  play: GurpsPlay,
  form: Form,
  caster: GurpsCharacter,
  spell: Spell,
): { radius: number; range: SpellRange | null; subjects: GurpsCharacter[] } {
  const radius = form.number('radius', 'Radius (yd)', { min: 1, max: 99 })
  return {
    radius,
    range: askAreaRange(play, form, caster, radius, isHostile(spell)),
    subjects: form.many('subjects', 'In the area', named(play.present.filter(({ status }) => !status.dead))),
  }
}

/** A missile, a jet or a melee spell has none until it hits. */
function askSubject(play: GurpsPlay, form: Form, caster: GurpsCharacter, spell: Spell): GurpsCharacter | null {
  if ((spell.kind === 'missile' && spell.damage) || isStruckWith(spell)) return null
  const others = play.present.filter(({ id }) => id !== caster.id)
  const likely = isHostile(spell) ? likelyInSight(play, caster, others) : spell.effects.length > 0 && caster
  const nobody = { value: 'none', label: 'A thing or a place', item: null }
  return form.choice('subject', 'Subject', [...named([caster, ...others]), nobody], {
    initial: likely ? likely.id : nobody.value,
  })
}

function askLevel(
  play: GurpsPlay,
  form: Form,
  casting: Casting,
  ability: Ability,
  subject: GurpsCharacter | null,
  areaRange: SpellRange | null | undefined,
): Explained {
  const { caster, spell } = casting
  const values = spellValues(casting)
  const isAtHand = spell.kind === 'missile' || isStruckWith(spell) || subject?.id === caster.id
  const range = isAtHand ? null : spell.kind === 'area' ? areaRange : askSubjectRange(play, form, caster, subject)
  const sight = askSight(play, form, caster, range ?? null)
  const yards = isAtHand ? 0 : form.number('yards', 'Yards away', { max: 999 })
  const distance = ruled(play, CASTING.distance, caster, explain(term('Distance', -yards)), {
    values: { ...values, yards },
  })
  const each = ruled(play, CASTING.others, caster, explain(term('Each', -1)), { values })
  const on = spellsOn(play, caster).length
  const terms = [
    asTerm('Distance', distance),
    sight,
    asTerm(`${plural(on, 'spell')} on`, each, on),
    askGmModifier(form),
  ]
  return ruled(play, CASTING.casting, caster, plus(levelNow(play, caster, ability), ...terms), {
    form,
    other: subject,
    values,
  })
}

/** The subject's roll is the field `key`. */
function resistanceOf(
  play: GurpsPlay,
  form: Form,
  casting: Casting,
  subject: GurpsCharacter,
  key: string,
): Explained | null {
  const { caster, spell } = casting
  if (spell.resistedBy === 'none' || subject.id === caster.id || subject.status.dead) return null
  const isAlone = spell.kind !== 'area'
  if (isAlone && form.toggle('willing', 'The subject is willing')) return null
  const own = plus(
    scoreAbility(play, subject, spell.resistedBy).level,
    form.more(() => askGmModifier(form, `${key}.modifier`, `${isAlone ? 'Subject' : subject.name}’s modifier`)),
  )
  return ruled(play, CASTING.resistance, subject, own, {
    form,
    key: `${key}.dice`,
    other: caster,
    values: spellValues(casting),
  })
}

function takeEffect(play: GurpsPlay, casting: Casting, subjects: GurpsCharacter[], margin: number): void {
  const { caster, spell, energy, level, radius } = casting
  const weapon = weaponOf(casting)
  if (weapon && spell.kind === 'missile') {
    caster.status.missile = weapon
    return play.log(`${caster.name} holds it, and throws it with Shoot.`)
  }
  if (isStruckWith(spell)) {
    caster.status.meleeSpell = { weapon: meleeWeaponOf(play, casting), energy, level, margin }
    return play.log(`${caster.name} strikes with it by Melee${spell.kind === 'jet' ? ', in this same turn' : ''}.`)
  }
  layOn(play, casting, subjects, margin)
  const [first] = subjects
  if (!weapon || !first) return
  const attack = sureHit(attackWith(play, caster, first, weapon, 'torso'), ['torso'])
  const near = subjects.map(({ id }) => ({ id, yards: 0 }))
  if (radius) return play.queue(explode, { charge: chargeSchema.parse(attack), near, even: true, hasDived: false })
  play.queue(rollDamage, { ...attack, roll: { ...attack.roll, margin } })
  explodeAround(play, attack, 'struck')
}

const cast = step({
  id: 'gurps.cast',
  state: characterState.extend({ spellId: idSchema }),
  ask(play, form, { characterId, spellId }) {
    const caster = play.character(characterId)
    const choices = spellChoices(play, caster)
    if (!choices.some(({ value }) => value === spellId)) throw new Refusal(`${caster.name} no longer knows that spell.`)
    const { spell, ability } = form.choice('spell', 'Spell', choices, { initial: spellId })
    form.heading(`${caster.name} casts ${spell.name}`, 'Cast')
    const area = spell.kind === 'area' ? askArea(play, form, caster, spell) : null
    const subject = area ? null : askSubject(play, form, caster, spell)
    const subjects = area?.subjects ?? (subject ? [subject] : [])
    const energy = form.number('energy', 'Energy', {
      initial: Math.max(firstNumberIn(spell.cost), spell.damage ? spell.energyEach : 0),
      max: 999,
      hint: `The sheet says “${spell.cost}”.`,
    })
    const casting = { caster, spell, energy, level: ability.level.value, radius: area?.radius }
    const level = askLevel(play, form, casting, ability, subject, area?.range)
    const resistances = subjects.flatMap((each) => {
      const key = area ? `${each.id}.resist` : 'resist'
      const level = resistanceOf(play, form, casting, each, key)
      return level ? { subject: each, key: `${key}.dice`, level } : []
    })
    const cost = form.show('FP', castingCost(play, form, casting))
    const most =
      resistances.length === 0
        ? Infinity
        : Math.max(MOST_AGAINST_RESISTANCE, ...resistances.map((each) => each.level.value))
    const limit = (full: Explained): Explained => atMost(full, most, `Against resistance: ${most} at most`)
    const roll = askSuccessRoll(play, form, caster, { label: spell.name, level, limit, other: subject })
    const resists = resistances.map(({ subject, key, level }) => ({
      subject,
      roll: askSuccessRoll(play, form, subject, {
        label: `${subject.name} resists`,
        key,
        level,
        defence: true,
        other: caster,
      }),
    }))
    const isResisted = (own: Outcome, theirs: () => Outcome): boolean =>
      own.success && !own.critical && quickContest(own, theirs(), { resisted: true }).winner !== 'first'
    if (resists.length === 1)
      form.forecast(() =>
        contestOdds(form, 'This spell', ['Fails', 'Resisted', 'Takes effect'], (own, theirs) =>
          !own.success ? 'Fails' : isResisted(own, () => theirs) ? 'Resisted' : 'Takes effect',
        ),
      )
    const held = caster.status.missile ?? caster.status.meleeSpell?.weapon
    if (held && spell.kind !== 'blocking')
      play.raiseObjection(
        `${caster.name} is holding ${held.name}, and must ${'recoil' in held ? 'throw' : 'use'} or drop it first.`,
      )
    const concentrate = askConcentration(play, form, caster, spell)

    return () => {
      const result = roll()
      const { success, critical, verdict, margin } = result
      const spared = resists.filter((each) => isResisted(result, each.roll)).map((each) => each.subject)
      const reached = subjects.filter((each) => !spared.includes(each))
      const resisted = spared.length > 0 && reached.length === 0
      if (area) for (const { name } of spared) play.log(`${name} resists.`)
      concentrate()
      if (success && !resisted) takeEffect(play, casting, reached, Math.max(0, margin))
      const paid = success ? (critical ? 0 : cost) : critical ? cost : Math.min(1, cost)
      if (paid > 0) loseFatigue(play, caster, paid)
      raise(play, EVENTS.casts, caster, {
        other: subject,
        values: { ...spellValues(casting), ...resultValues(result) },
      })
      reportCheck(
        play,
        caster,
        `${caster.name}, ${spell.name}: ${verdict}${resisted ? ', but resisted' : ''}, for ${paid} FP`,
      )
    }
  },
})

export function castOffer({ id }: GurpsCharacter, spell: Spell): Offer {
  return { procedure: cast.id, params: { characterId: id, spellId: spell.id }, label: `Cast ${spell.name}` }
}

function offerFirstSpell(play: GurpsPlay, caster: GurpsCharacter, extra: Partial<OfferSpec>): OfferSpec | false {
  const spell = caster.sheet.spells.find((each) => skillAbility(play, caster, each))
  return !!spell && { label: 'Cast', params: { spellId: spell.id }, ...extra }
}

export const castProcedure: GurpsProcedure = {
  steps: [cast],
  offers: {
    actor: (play, actor) => mayManeuver(play, actor) && offerFirstSpell(play, actor, { key: 'l' }),
    // Outside a fight, L belongs to Long Turns.
    character: (play, caster) => play.encounter?.activeId !== caster.id && offerFirstSpell(play, caster, {}),
  },
}
