// Skill and program.
import type { Term } from '@shared/model/explanation'
import { explain, type MaybeTerm } from '../../core/explain'
import type { Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { asTerm } from '../../effects/ruled'
import { skillNamed, skillTerms, sustainingTerm, woundTerm } from '../character/pools'
import { askTest, type TestRequest } from '../dice/ask-test'
import { poolTest, type Hits } from '../dice/pool-test'
import { readingOf, ruledPool } from '../dice/ruled-test'
import type { Sr4Character, Sr4Play } from '../kit'
import { figureTerm } from '../numbers/figures'
import { MATRIX_FIGURES } from './numbers'
import { constructRating, programTerm, threadingTerm } from './persona'

/** A construct uses its rating for every skill. */
export function matrixSkill(play: Sr4Play, icon: Sr4Character, name: string, specialised = false): Term[] {
  if (icon.sheet.construct) return [asTerm(`${name}: its rating`, constructRating(play, icon))]
  return skillTerms(play, icon, skillNamed(icon, name), name, specialised)
}

/** What helps or hinders every Matrix test but resistance. */
export function matrixModifiers(play: Sr4Play, icon: Sr4Character, program?: string): MaybeTerm[] {
  return [
    icon.status.plane === 'hot-sim' && figureTerm(play, icon, MATRIX_FIGURES.hotSim),
    woundTerm(play, icon),
    sustainingTerm(play, icon),
    threadingTerm(play, icon, program),
  ]
}

export function matrixPool(
  play: Sr4Play,
  icon: Sr4Character,
  skill: string,
  program: string,
  specialised = false,
): MaybeTerm[] {
  return [
    ...matrixSkill(play, icon, skill, specialised),
    programTerm(play, icon, program),
    ...matrixModifiers(play, icon, program),
  ]
}

type MatrixTest = { skill: string; program: string } & Omit<TestRequest, 'label' | 'terms'>

export function askMatrixTest(
  play: Sr4Play,
  form: Form,
  icon: Sr4Character,
  { skill, program, ...more }: MatrixTest,
): Roll<Hits> {
  const known = skillNamed(icon, skill)?.specialisation
  const specialised =
    !!known && form.toggle('specialised', `Specialisation: ${known}`, { initial: known.includes(program) })
  if (programTerm(play, icon, program).amount === 0) play.raiseObjection(`${icon.name} has no ${program} program.`)
  const terms = matrixPool(play, icon, skill, program, specialised)
  return askTest(play, form, icon, { label: `${skill} + ${program}`, kind: 'matrix', terms, ...more })
}

/** The other side of an opposed test, on the same form. A node has no `roller`. */
export function askOpposition(
  play: Sr4Play,
  form: Form,
  roller: Sr4Character | null,
  label: string,
  terms: MaybeTerm[],
  needed = 1,
): Roll<Hits> {
  const key = 'otherDice'
  const pool = roller ? ruledPool(play, roller, { label, kind: 'matrix', terms }, { form, key }) : explain(...terms)
  const dice = Math.max(0, form.show(`${label}: dice`, pool))
  if (roller) form.rolledBy(roller)
  return form.roll(key, label, poolTest(dice, { ...readingOf(play, roller, dice), needed }))
}
