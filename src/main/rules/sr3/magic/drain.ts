import { z } from 'zod'
import type { Explained, Term } from '@shared/model/explanation'
import { idSchema } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import type { Spell } from '@shared/systems/sr3/magic'
import { LEVELS, type Level } from '@shared/systems/sr3/weapons'
import { plural } from '@shared/text'
import type { Track } from '../../campaign/damage-tracks'
import { dividedBy, explain, term } from '../../core/explain'
import { percent } from '../../core/odds'
import { askGmModifier } from '../../core/procedure'
import { chancesOf, rehearse } from '../../core/rehearse'
import { raise } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { attributeTerm, magicTerm } from '../character/attributes'
import { askPool, poolLeft } from '../character/pools'
import { applyWound, isGone, isOut, LEVEL_NAMES, withFall } from '../character/wounds'
import { report } from '../checks/outcomes'
import { levelNumber } from '../combat/hit'
import { explainLevel, levelOf, logStaging, staged } from '../combat/staging'
import { askSuccessTest, bareTargetNumber } from '../dice/success-test'
import { EVENTS } from '../events'
import { step, type Sr3Character, type Sr3Play } from '../kit'
import { figure } from '../numbers/figure'
import { DRAIN, SUSTAINING } from '../numbers/magic'
import { spellValues } from './spell-values'
import { dropSpells } from './sustaining'

const SURCHARGE = 2
const SHIFTS = { 'level-1': -1, level: 0, 'level+1': 1, 'level+2': 2, 'level+3': 3 }

export function followsCastLevel({ drainLevel }: Spell): boolean {
  return drainLevel in SHIFTS
}

/** The drain's level, and how many levels past Deadly it would have been. */
function publishedLevel({ drainLevel }: Spell, castAt: Level): { level: Level; pastDeadly: number } {
  const fixed = LEVELS.find((each) => each === drainLevel)
  if (fixed) return { level: fixed, pastDeadly: 0 }
  const index = Math.max(0, LEVELS.indexOf(castAt) + SHIFTS[drainLevel as keyof typeof SHIFTS])
  return { level: LEVELS[index] ?? 'D', pastDeadly: Math.max(0, index - (LEVELS.length - 1)) }
}

export function drainLevelOf(
  play: Sr3Play,
  caster: Sr3Character,
  spell: Spell,
  castAt: Level,
): { level: Level; pastDeadly: number; explained: Explained } {
  const { level, pastDeadly } = publishedLevel(spell, castAt)
  const explained = ruled(play, DRAIN.level, caster, explainLevel(level), { values: spellValues(spell) })
  const inForce = levelOf(explained) ?? level
  return { level: inForce, pastDeadly: inForce === 'D' ? pastDeadly : 0, explained }
}

/** The highest Force whose drain is Stun, and the words for it. */
export function stunLimit(play: Sr3Play, caster: Sr3Character): { force: number; words: string } {
  const { value, steps } = ruled(play, DRAIN.stunLimit, caster, explain(magicTerm(play, caster)))
  return { force: value, words: steps.length > 1 ? `${value} (${steps.at(-1)?.label})` : `Magic ${value}` }
}

/** Why the drain is Physical, or null if it is Stun. */
function whyPhysical(play: Sr3Play, caster: Sr3Character, force: number): string | null {
  if (caster.status.plane !== 'physical') return 'Cast while projecting, so the drain is Physical.'
  const limit = stunLimit(play, caster)
  return force > limit.force ? `Force ${force} is above ${limit.words}, so the drain is Physical.` : null
}

export function sustainedDrainTerm(play: Sr3Play, caster: Sr3Character, spells: number): Term {
  return figure(play, caster, SUSTAINING.drain, `Sustaining ${plural(spells, 'spell')}`, spells)
}

/** Stages drain down by the successes that resisted it, applies what is left, and says so. */
export function sufferDrain(play: Sr3Play, caster: Sr3Character, level: Level, track: Track, successes: number): void {
  const taken = staged(play, level, -successes)
  logStaging(play, level, -successes, 'successes', 'no drain')
  const before = caster.status.physical
  if (taken) applyWound(play, caster, taken, track, true)
  caster.status.drainBoxes += Math.max(0, caster.status.physical - before)
  if (isOut(play, caster)) dropSpells(play, caster)
  const harm = taken ? `${LEVEL_NAMES[taken]} ${track === 'stun' ? 'Stun' : 'Physical'} drain` : 'no drain'
  report(play, caster, withFall(play, `${caster.name} takes ${harm}`, caster))
  if (taken) raise(play, EVENTS.drained, caster, { values: { level: levelNumber(taken) } })
}

export const drainSchema = z.object({
  casterId: idSchema,
  force: z.int(),
  category: z.string().default(''),
  modifier: z.int(),
  level: z.enum(LEVELS),
  pastDeadly: z.int(),
  otherSpells: z.int(),
  allOnes: z.boolean(),
  /** Spell Pool dice that went into the casting. */
  poolUsed: z.int(),
  /** Spells that were being sustained before this one. */
  sustained: z.int().default(0),
})

export const drain = step({
  id: 'sr3.drain',
  state: drainSchema,
  skip: (play, { casterId }) => isGone(play, casterId),
  ask(
    play,
    form,
    { casterId, force, category, modifier, level, pastDeadly, otherSpells, allOnes, poolUsed, sustained },
  ) {
    const caster = play.character(casterId)
    const physical = whyPhysical(play, caster, force)
    form.heading(`${caster.name} resists ${LEVEL_NAMES[level]} drain`, 'Resist')
    if (physical) form.note(physical)
    // Outside a fight nothing is marked as spent, but the casting and its drain still share one pool.
    const left = Math.max(0, poolLeft(play, caster, 'spell').value - (play.combatant(casterId) ? 0 : poolUsed))
    const pool = askPool(play, form, caster, 'spell', {
      use: 'resistance',
      limit: { dice: left, reason: `The casting left ${left} of the Spell Pool.` },
    })
    const halved = dividedBy(explain({ ...term('Force', force), name: DRAIN.power.name }), 2)
    const tn = bareTargetNumber(
      play,
      caster,
      ...ruled(play, DRAIN.power, caster, halved, { values: { force, category } }).steps,
      term('The spell’s drain modifier', modifier),
      term('Levels past Deadly', SURCHARGE * pastDeadly),
      term('Other spells cast at once', SURCHARGE * otherSpells),
      sustainedDrainTerm(play, caster, sustained),
      allOnes && term('The casting came up all ones', SURCHARGE),
      askGmModifier(form),
    )
    const dice = explain(attributeTerm(play, caster, 'wil'), term('Spell Pool', pool.dice))
    const about = { values: { force, category, level: levelNumber(level) } }
    const roll = askSuccessTest(play, form, caster, { label: 'Drain', kind: 'drain', about, dice, tn })
    return () => {
      const { successes } = roll()
      pool.spend()
      if (physical) play.log(physical)
      sufferDrain(play, caster, level, physical ? 'physical' : 'stun', successes)
    }
  },
})

/** What the caster risks, to read before casting. */
export function drainForecast(play: Sr3Play, cost: z.infer<typeof drainSchema>): string {
  const test = rehearse(play, drain, cost)
  const spared = sum(chancesOf(test).filter((_, successes) => !staged(play, cost.level, -successes)))
  const odds = `${test?.summary} ${spared > 0 ? `shake it all off ${percent(spared)} of the time` : 'cannot shake it all off'}`
  const physical = whyPhysical(play, play.character(cost.casterId), cost.force) ?? ''
  return `${LEVEL_NAMES[cost.level]} drain follows: ${odds}. ${physical}`.trim()
}
