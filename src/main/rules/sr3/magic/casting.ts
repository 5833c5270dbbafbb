import { z } from 'zod'
import { idSchema } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import { isAstral } from '../../campaign/spirits/planes'
import { explain, term } from '../../core/explain'
import { labelled, named, type Form } from '../../core/form'
import type { Commit, OfferSpec } from '../../core/game'
import { characterState } from '../../core/procedure'
import { chancesOf } from '../../core/rehearse'
import { raise } from '../../effects/events'
import { moreUnlessCarried } from '../carried-answers'
import { askPool, isMagician } from '../character/pools'
import { askSkill } from '../character/skills'
import { LEVEL_NAMES } from '../character/wounds'
import { askSkillTest, resultText } from '../checks/outcomes'
import { strayInto } from '../combat/line-of-fire'
import { rememberAttack, repeatOffer } from '../combat/repeat'
import { readingOf } from '../dice/reading'
import { MIN_TN, successChances } from '../dice/success-test'
import type { Successes } from '../dice/successes'
import { EVENTS } from '../events'
import { canHeal, physicalLevel } from '../healing/wound-levels'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { spellOdds } from '../odds/spell-odds'
import { askAid } from '../spirits/aid'
import { actionHint, askAction } from '../turn/actions'
import { askSpellAim, type SpellAim } from './aim'
import { askArea, askOthers } from './area'
import { drain, drainForecast, drainLevelOf, followsCastLevel } from './drain'
import { defend, defendersAgainst, landSpell } from './landing'
import { askSigns, notice } from './noticing'
import { setAsideTerm } from './spell-defence'
import {
  feltBy,
  isDamaging,
  queueAftermath,
  resistSpell,
  spellHit,
  takeEffect,
  tell,
  type Casting,
} from './spell-effect'
import { spellValues } from './spell-values'
import { dropSpell, hinderingSpells, objectToOneMore } from './sustaining'

export const CAST = 'sr3.cast'

/** Spells cast at once share one Complex Action, which the first of them pays for. */
function askTiming(play: Sr3Play, form: Form, caster: Sr3Character): { otherSpells: number; payAction: Commit } {
  const otherSpells = form.number('otherSpells', 'Other spells cast at once', { max: 9 })
  const shared = otherSpells > 0 && play.combatant(caster.id)?.state.phase.complexAction
  return { otherSpells, payAction: shared ? () => {} : askAction(play, caster, 'complex') }
}

function resolve(play: Sr3Play, casting: Casting, { target, resists, fails }: SpellAim, rolled: string): void {
  const { casterId, spell, successes } = casting
  const at = target && (resists || isDamaging(spell)) ? ` at ${target.name}` : ''
  const attempt = `${play.character(casterId).name} casts ${spell.name}${at}`
  if (fails) {
    play.log(fails)
    tell(play, casting, `${attempt}: it has no effect`)
    return queueAftermath(play, casting, null)
  }
  if (successes === 0) {
    tell(play, casting, `${attempt}: ${rolled}`, resists ? feltBy(casting, target) : undefined)
    return queueAftermath(play, casting, resists ? target : null)
  }
  if (target && resists) {
    play.say(`${attempt}: ${rolled}`)
    return play.queue(resistSpell, { ...casting, targetId: target.id })
  }
  if (target && spell.kind === 'elemental' && isDamaging(spell)) {
    play.say(`${attempt}: ${rolled}`)
    play.rules.deliver(play, spellHit(casting, target.id))
  } else takeEffect(play, casting, successes)
  queueAftermath(play, casting, null)
}

const cast = step({
  id: CAST,
  state: characterState.extend({ spellId: idSchema.optional(), repeat: z.boolean().default(false) }),
  ask(play, form, { characterId, spellId, repeat }) {
    const caster = play.character(characterId)
    form.heading(`${caster.name} casts`, 'Cast')
    const none = `${caster.name} has no spell on the sheet.`
    const { spells } = caster.sheet
    const seat = play.combatant(caster.id)
    const last = seat?.state.lastAttack ?? null
    const likely = spells.find(({ id }) => id === last?.weaponId) ?? (seat && spells.find(isDamaging))
    const known = form.choice('spell', 'Spell', named(spells), { initial: spellId ?? likely?.id, none })
    const before = last?.weaponId === known.id ? last.answers : {}
    const tooMany = `${caster.name} knows ${known.name} at Force ${known.force}.`
    const usualForce = Math.min(known.force, Number(before.force ?? known.force))
    const force = form.number('force', 'Force', { initial: usualForce, min: 1, max: known.force, tooMany })
    const spell = { ...known, force }
    const heals = spell.effect === 'healing'
    const hasLevel = isDamaging(spell) || (followsCastLevel(spell) && !heals)
    const chosenLevel = hasLevel
      ? form.choice('level', 'Level', labelled(LEVEL_NAMES), { initial: String(before.level ?? 'M') })
      : 'M'
    const aim = askSpellAim(play, form, caster, spell, repeat ? last : null)
    const level =
      heals && aim.target?.status.physical && canHeal(play, aim.target) ? physicalLevel(play, aim.target) : chosenLevel

    const area = askArea(play, form, caster, spell, aim)

    const skill = askSkill(play, form, caster, { name: 'Sorcery', linked: 'wil', subject: 'Spellcasting' })
    const concealments = play.rules.concealments.flatMap((ask) => ask(play, form, caster, skill.dice.amount) ?? [])
    const kept = [setAsideTerm(caster, skill.dice.amount), term('Withheld for the radius', -area.withheld)]
    const used = explain(skill.dice, ...kept).value - sum(concealments.map(({ withheld }) => withheld))
    if (used < 1 && explain(...kept).value < 0)
      play.raiseObjection(`${caster.name} has no Sorcery dice left to cast with.`)
    const reason = `Spell Pool dice cannot outnumber the Sorcery dice rolled: ${used}.`
    const pool = askPool(play, form, caster, 'spell', {
      use: 'attack',
      limit: used < skill.poolLimit.dice ? { dice: Math.max(0, used), reason } : skill.poolLimit,
    })
    const { otherSpells, payAction } = form.more(() => askTiming(play, form, caster))
    const bonusDice = moreUnlessCarried(form, ['bonus'], () => form.number('bonus', 'Other dice', { min: -9, max: 99 }))
    const signs = askSigns(form, caster, spell, concealments)
    const watched = form.toggle('watched', 'Roll for who notices', { initial: concealments.length > 0 })
    const aid = askAid(play, form, caster, spell)
    const extraDice = [
      ...kept,
      aid?.dice,
      ...concealments.map(({ withheld, bonus }) => term('Withheld', -withheld, bonus.ruleId)),
      term('Spell Pool', pool.dice),
      term('Other dice', Math.max(bonusDice, 1 - used - pool.dice)),
    ]
    const about = { other: aim.target, values: spellValues(spell) }
    const { roll, dice, tn } = askSkillTest(play, form, caster, {
      skill,
      terms: aim.terms,
      extraDice,
      kind: 'casting',
      about,
    })
    const readOthers = askOthers(
      play,
      form,
      { caster, spell, aim, others: area.others },
      tn,
      readingOf(play, caster, dice),
    )
    const drainLevel = drainLevelOf(play, caster, spell, level)
    if (drainLevel.explained.steps.length > 1) form.show('Drain level', drainLevel.explained)
    const castingWith = ({ successes, allOnes }: Pick<Successes, 'successes' | 'allOnes'>): Casting => {
      const casterId = caster.id
      const cost = {
        casterId,
        force,
        category: spell.category,
        modifier: spell.drainModifier,
        otherSpells,
        allOnes,
        poolUsed: pool.dice,
        sustained: hinderingSpells(play, caster),
      }
      const casting = { casterId, targetId: aim.target?.id ?? null, spell, level, successes, signs, watched }
      return { ...casting, drain: { ...cost, level: drainLevel.level, pastDeadly: drainLevel.pastDeadly } }
    }
    const planned = castingWith({ successes: 1, allOnes: false })
    form.note(drainForecast(play, planned.drain))
    const tnUncovered = Math.max(MIN_TN, tn.value - (aim.shield?.cover ?? 0))
    form.forecast(() => {
      if (aim.fails) return { title: 'This spell', assumes: aim.fails, bars: [{ label: 'Fails', chance: 1 }] }
      const stray = aim.shield && {
        name: aim.shield.body.character.name,
        uncovered: successChances(dice, tnUncovered, readingOf(play, caster, dice)),
      }
      return spellOdds(play, form, planned, aim.resists, chancesOf(form.tests[0]), stray)
    })
    if (!isMagician(caster)) play.raiseObjection(`${caster.name} is not a magician.`)
    if (isAstral(caster) && spell.kind !== 'mana') play.raiseObjection('Only mana spells work on the astral plane.')
    if (spell.effect === 'sustained' || spell.effect === 'movement')
      objectToOneMore(play, caster, skill.poolLimit.dice || 1)
    if (skill.defaulting) play.raiseObjection(`${caster.name} has no Sorcery skill, and nobody may default to cast.`)

    return () => {
      const result = roll()
      payAction()
      pool.spend()
      aid?.pay()
      if (seat && aim.target && isDamaging(spell))
        rememberAttack(form, seat, { kind: 'spell', targetId: aim.target.id, weaponId: spell.id }, { force, level })
      const casting = castingWith(result)
      if (aim.target && aim.shield && result.successes === 0) {
        const fired = { hit: spellHit(casting, aim.target.id), roll: result, dice, tn }
        strayInto(play, fired, aim.shield.body, tnUncovered)
      }
      const first =
        aim.target && !aim.fails ? [{ targetId: aim.target.id, successes: result.successes, resists: aim.resists }] : []
      const struck = [...first, ...readOthers(result)]
      if (area.others.length > 0 || defendersAgainst(play, casting, struck).length > 0) landSpell(play, casting, struck)
      else resolve(play, casting, aim, resultText(result))
      raise(play, EVENTS.casts, caster, { other: aim.target, values: { ...about.values, successes: result.successes } })
    }
  },
})

function castOffer(play: Sr3Play, caster: Sr3Character, key?: string): OfferSpec | false {
  const casts = isMagician(caster) && caster.sheet.spells.length > 0
  return casts && { label: 'Cast', hint: actionHint(play, caster, 'complex'), ...(key && { key }) }
}

export const castingProcedures: Sr3Procedure[] = [
  {
    steps: [cast, defend, resistSpell, drain, notice],
    offers: {
      actor(play, caster) {
        const offer = castOffer(play, caster, 'l')
        return offer && [offer, ...repeatOffer(play, caster, 'spell')]
      },
      character(play, caster) {
        const actorId = play.encounter?.activeId
        return caster.id !== actorId && castOffer(play, caster, actorId ? undefined : 'l')
      },
    },
  },
  { steps: [dropSpell], offers: {} },
]
