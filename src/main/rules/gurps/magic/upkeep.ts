// Maintaining and dropping spells.
import { z } from 'zod'
import type { Chip } from '@shared/api/views'
import type { Borne } from '@shared/model/effects'
import type { Explained } from '@shared/model/explanation'
import { Refusal } from '@shared/model/result'
import { idSchema } from '@shared/model/schema'
import { plural } from '@shared/text'
import { becomes } from '../../core/explain'
import type { OfferSpec } from '../../core/game'
import { characterState } from '../../core/procedure'
import { fpLeft, isOut } from '../injury/health'
import { loseFatigue } from '../injury/injure'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'
import { secondsOf, upkeepCost } from './spell-numbers'
import { allSubjects, endSpell, spellsOn, type SpellOn } from './spells-on'

const MENU = 'Spells on'
/** A spell that ran out longer ago than this has simply lapsed: its caster has slept since. */
const LONGEST_WATCH = 12 * 3600

const spellState = z.object({ subjectId: idSchema, borneId: idSchema })

function spellAt(play: GurpsPlay, { subjectId, borneId }: z.infer<typeof spellState>): SpellOn | undefined {
  const subject = play.records.characters[subjectId]
  const borne = subject?.borne.find(({ id }) => id === borneId)
  return subject && borne && { subject, borne }
}

/** Null if it cannot be maintained, or its caster can no longer do so. */
function upkeepOf(
  play: GurpsPlay,
  { giverId, sourceId, values }: Borne,
): { caster: GurpsCharacter; cost: Explained; seconds: number } | null {
  const caster = play.records.characters[giverId ?? '']
  const spell = caster?.sheet.spells.find(({ id }) => id === sourceId)
  if (!caster || !spell || isOut(caster)) return null
  const casting = { caster, spell, energy: values.energy ?? 0, level: values.spellLevel ?? 0, radius: values.radius }
  const [cost, seconds] = [upkeepCost(play, casting), secondsOf(play, casting)]
  return cost && seconds ? { caster, cost, seconds } : null
}

const maintain = step({
  id: 'gurps.maintain',
  /** `secondsOver` have passed since it ran out. */
  state: spellState.extend({ secondsOver: z.number().min(0) }),
  skip: (play, state) => spellAt(play, state)?.borne.secondsLeft !== 0,
  ask(play, form, state) {
    const on = spellAt(play, state)
    if (!on) throw new Refusal('That spell has already ended.')
    const { subject, borne } = on
    form.heading(`${borne.name} runs out on ${subject.name}`, 'Let it end')
    const upkeep = upkeepOf(play, borne)
    if (!upkeep) return () => endSpell(play, on)
    const { caster, cost, seconds } = upkeep
    const times = Math.floor(state.secondsOver / seconds) + 1
    const total = becomes(cost, cost.value * times, `× ${times}, to last until now`)
    const initial = total.value === 0 || (times === 1 && total.value < fpLeft(play, caster))
    if (!form.toggle('maintain', `${caster.name} maintains it, for ${total.value} FP`, { initial }))
      return () => endSpell(play, on)
    form.submitLabel = 'Maintain'
    form.show('FP', total)
    return () => {
      for (const each of allSubjects(play, on)) each.borne.secondsLeft = times * seconds - state.secondsOver
      play.say(`${caster.name} maintains ${borne.name} on ${subject.name}, for ${total.value} FP`)
      if (total.value > 0) loseFatigue(play, caster, total.value)
    }
  },
})

export function offerUpkeep(play: GurpsPlay, subject: GurpsCharacter, borne: Borne, secondsOver: number): boolean {
  if (secondsOver > LONGEST_WATCH || !upkeepOf(play, borne)) return false
  play.queue(maintain, { subjectId: subject.id, borneId: borne.id, secondsOver })
  return true
}

const drop = step({
  id: 'gurps.drop-spell',
  state: spellState,
  ask(play, form, state) {
    const on = spellAt(play, state)
    if (!on) throw new Refusal('That spell has already ended.')
    form.heading(`${on.borne.name} ends on ${on.subject.name}`, 'End it')
    return () => endSpell(play, on)
  },
})

const dropMissile = step({
  id: 'gurps.drop-missile',
  state: characterState,
  ask(play, form, { characterId }) {
    const { name, status } = play.character(characterId)
    const held = status.missile ?? status.meleeSpell?.weapon
    if (!held) throw new Refusal(`${name} is holding no spell.`)
    form.heading(`${name} lets ${held.name} go out`, 'Drop it')
    return () => void Object.assign(status, { missile: null, meleeSpell: null })
  },
})

/** Nobody walks about with a spell in the hand once the fight is over, or time has passed. */
export function letHeldSpellsGo(play: GurpsPlay, casters: GurpsCharacter[]): void {
  for (const { name, status } of casters) {
    const held = status.missile ?? status.meleeSpell?.weapon
    if (!held) continue
    Object.assign(status, { missile: null, meleeSpell: null })
    play.log(`${name} lets ${held.name} go out.`)
  }
}

function endOffers(play: GurpsPlay, character: GurpsCharacter): OfferSpec[] {
  const offer = (label: string, { subject, borne }: SpellOn): OfferSpec => ({
    label,
    params: { subjectId: subject.id, borneId: borne.id },
    instant: true,
    group: MENU,
  })
  const own = character.sheet.spells.length > 0 ? spellsOn(play, character) : []
  const others = character.borne.filter(({ giverId, sourceId }) => sourceId !== null && giverId !== character.id)
  return [
    ...own.map((on) =>
      offer(`Drop ${on.borne.name}${on.subject.id === character.id ? '' : ` on ${on.subject.name}`}`, on),
    ),
    ...others.map((borne) => offer(`Dispel ${borne.name}`, { subject: character, borne })),
  ]
}

export function spellChips(play: GurpsPlay, caster: GurpsCharacter): Chip[] {
  const { missile, meleeSpell } = caster.status
  const on = caster.sheet.spells.length > 0 ? spellsOn(play, caster).length : 0
  return [
    ...(missile ? [{ label: `Holds ${missile.name} ${missile.damage}`, tone: 'good' as const }] : []),
    ...(meleeSpell ? [{ label: `Holds ${meleeSpell.weapon.name}`, tone: 'good' as const }] : []),
    ...(on > 0 ? [{ label: `${plural(on, 'spell')} on` }] : []),
  ]
}

export const upkeepProcedures: GurpsProcedure[] = [
  { steps: [drop, maintain], offers: { character: endOffers } },
  {
    steps: [dropMissile],
    offers: {
      character(_play, { status }) {
        const held = status.missile ?? status.meleeSpell?.weapon
        return held && { label: `Drop ${held.name}`, instant: true, group: MENU }
      },
    },
  },
]
