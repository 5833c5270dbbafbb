import type { Explained } from '@shared/model/explanation'
import { explain, term, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { askGmModifier } from '../../core/procedure'
import { ruled } from '../../effects/ruled'
import { isVehicle } from '../character/attributes'
import { objectToHardDefault, type SkillUse } from '../character/skills'
import { objectIfDown } from '../character/wounds'
import { askEffects, askSuccessTest, successesText, targetNumber, type TestRequest } from '../dice/success-test'
import type { Successes } from '../dice/successes'
import type { Sr3Character, Sr3Play, Sr3Procedure } from '../kit'
import { TEST_RESULTS } from '../numbers/tests'

export const TN_FIELD = { initial: 4, min: 2, max: 99 }

/** Puts a procedure in every character's Skills menu, which a vehicle does not have. */
export function inSkillsMenu(label: string): Sr3Procedure['offers'] {
  return { character: (_play, character) => !isVehicle(character) && { label, group: 'Skills' } }
}

/** A headline that the players read too if it is a player character's own roll. */
export function report(play: Sr3Play, roller: Sr3Character, summary: string): void {
  if (roller.kind === 'pc') play.announce(summary, [roller])
  else play.say(summary)
}

export function resultText({ successes, allOnes }: Successes): string {
  return allOnes ? 'critical failure' : successesText(successes)
}

export interface SkillTest extends Pick<TestRequest, 'kind' | 'about'> {
  skill: SkillUse
  /** The base target number first. Defaulting, injuries and the GM's modifier are added here. */
  terms: MaybeTerm[]
  extraDice?: MaybeTerm[]
  /** The successes that it takes, where one is not enough. */
  needed?: number
}

/** A success test with a skill, or with whatever stands in for it. */
export function askSkillTest(
  play: Sr3Play,
  form: Form,
  roller: Sr3Character,
  { skill, terms, extraDice = [], needed, kind, about }: SkillTest,
): { roll: Roll<Successes>; dice: number; tn: Explained } {
  const { label } = skill.dice
  const base = targetNumber(play, roller, ...terms, skill.defaulting, askGmModifier(form))
  objectIfDown(play, roller)
  objectToHardDefault(play, skill, base)
  const own = askEffects(play, form, roller, { label, kind, about, dice: explain(skill.dice, ...extraDice) })
  const [dice, tn] = [own.dice, own.tn(base)]
  return { roll: askSuccessTest(play, form, roller, { label, dice, tn, needed, isRuled: true }), dice: dice.value, tn }
}

/** Writes the successes that count once a threshold is taken off. The test succeeds if there is at least one. */
export function aboveThreshold(
  play: Sr3Play,
  roller: Sr3Character,
  successes: number,
  threshold: number,
  ruleId?: string,
): number {
  if (threshold === 0) return successes
  const net = explain(term('Successes', successes), term('Threshold', -threshold, ruleId))
  return play.show(
    'Successes above the threshold',
    ruled(play, TEST_RESULTS.aboveThreshold, roller, net, { values: { successes, threshold } }),
  )
}

/** Writes the net successes of an opposed test, and says who won. A tie does nothing. */
export function opposedOutcome(
  play: Sr3Play,
  [roller, other]: [Sr3Character, Sr3Character],
  [successes, against]: [number, number],
): { net: number; outcome: string } {
  const usual = explain(term(roller.name, successes), term(other.name, -against))
  const net = play.show(
    'Net successes',
    ruled(play, TEST_RESULTS.net, roller, usual, { other, values: { successes, against } }),
  )
  const winner = net > 0 ? roller : other
  return { net, outcome: net === 0 ? 'a tie, so nothing happens' : `${winner.name} wins by ${Math.abs(net)}` }
}
