import { sum } from '@shared/numbers'
import { formatNumber, plural } from '@shared/text'
import { rollDice } from '../../core/dice'
import { atMost, explain, plus, term } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { percent } from '../../core/odds'
import { asTerm, ruled } from '../../effects/ruled'
import { usesAnyOf } from '../../effects/test-numbers'
import { scoreAbility } from '../character/abilities'
import { has } from '../character/modifiers'
import { edgesFor } from '../dice/edges'
import { judge, successChances, type SuccessTest } from '../dice/success-roll'
import { askMending } from '../injury/crippling'
import { hpLeft, maxHp } from '../injury/health'
import { canBeRevived, healHp, revive, woundedLocations } from '../injury/recovery'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { RECOVERY } from '../numbers/sheet'

function injuryOf(patient: GurpsCharacter): number {
  return sum(woundedLocations(patient).map(({ injury }) => injury))
}

/** Rolls day by day until the wounds are gone, and returns how many days went well. */
function rollDays(
  play: GurpsPlay,
  { name }: GurpsCharacter,
  { level, edges }: Pick<SuccessTest, 'level' | 'edges'>,
  days: number,
  needed: number,
): number {
  const totals: number[] = []
  let good = 0
  while (totals.length < days && good < needed) {
    const total = sum(rollDice(play.d6, 3))
    totals.push(total)
    if (judge({ total, faces: [] }, level, edges).success) good++
  }
  play.log(`${name} rolls against ${level} each day: ${totals.join(', ')}.`)
  return good
}

/** Each point goes to whichever wound is then the worst. */
function healWorstFirst(play: GurpsPlay, patient: GurpsCharacter, amount: number): void {
  const wounds = woundedLocations(patient).map((wound) => ({ ...wound, healed: 0 }))
  for (let point = 0; point < amount; point++)
    wounds.reduce((worst, each) => (each.injury - each.healed > worst.injury - worst.healed ? each : worst)).healed++
  for (const { location, healed } of wounds) if (healed > 0) healHp(play, patient, healed, location)
}

function askHealing(play: GurpsPlay, form: Form, patient: GurpsCharacter, days: number): Commit | null {
  const { id, name } = patient
  const injury = injuryOf(patient)
  form.section(`${name}: ${injury} HP of wounds`)
  const hindrance = patient.status.mortallyWounded
    ? 'is mortally wounded'
    : has(play, patient, 'unhealing') && 'does not heal'
  if (hindrance) form.note(`${name} ${hindrance}, so rest alone does nothing.`)
  if (hindrance || !form.toggle(`${id}.rests`, 'Rests', { initial: true })) return null
  const care = form.toggle(`${id}.physician`, 'Has a physician') && term('A physician’s care', 1)
  const level = form.show(
    `${name}: daily HT roll`,
    ruled(play, RECOVERY.healing, patient, plus(scoreAbility(play, patient, 'ht').level, care), {
      values: { physician: !!care },
    }),
  )
  const edges = edgesFor(play, patient, level, {
    uses: usesAnyOf(['HT']),
    show: (label, total) => form.show(label, total),
  })
  const usual = explain(term('A tenth of HP', Math.max(1, Math.floor(maxHp(play, patient) / 10))))
  const rate = ruled(play, RECOVERY.healedEachDay, patient, usual)
  const eachDay = rate.value
  const needed = Math.ceil(injury / eachDay)
  const typed = form.more(() => form.toggle(`${id}.typed`, `${name} rolled real dice`))
    ? form.number(`${id}.successes`, 'Days that succeeded', { max: days })
    : null
  const chance = successChances(level, edges).success
  const likely = Math.min(injury, (typed ?? Math.round(days * chance)) * eachDay)
  form.note(
    `${percent(chance)} to succeed each day. Each success heals ${eachDay} HP: ${typed === null ? 'about ' : ''}${formatNumber(likely)} in all.`,
  )
  return () => {
    const good = Math.min(needed, typed ?? rollDays(play, patient, { level, edges }, days, needed))
    const healed = { ...explain(asTerm(`${plural(good, 'good day')} × ${eachDay}`, rate, good)), name: rate.name }
    healWorstFirst(play, patient, play.show(`${name}: HP healed`, atMost(healed, injury, 'No wounds left')))
    play.show(`${name}: HP left`, hpLeft(play, patient))
  }
}

export function healOverTime(play: GurpsPlay, form: Form, days: number): Commit {
  const living = play.present.filter(({ status }) => !status.dead)
  const tired = living.filter(({ status }) => status.fatigue > 0)
  for (const { name, status } of tired) form.note(`${name} recovers ${status.fatigue} FP.`)
  const commits = [
    ...living.flatMap((each) => askMending(play, form, each, days)),
    ...living.filter((each) => injuryOf(each) > 0).map((each) => askHealing(play, form, each, days)),
  ]
  return () => {
    for (const { name, status } of tired) {
      play.log(`${name} recovers ${status.fatigue} FP.`)
      status.fatigue = 0
    }
    for (const commit of commits) commit?.()
    for (const each of living)
      if (canBeRevived(each) && hpLeft(play, each).value > 0 && !has(play, each, 'staysOut')) revive(play, each)
  }
}
