import type { Explained } from '@shared/explanation'
import { BASES, type Base } from '@shared/systems/gurps/sheet'
import { sameName } from '@shared/text'
import { secretCheck } from '../../campaign/secret-check'
import { plus } from '../../core/explain'
import type { Choice } from '../../core/form'
import { score, skillLevel } from '../character/scores'
import { judge, outcomeOf, successRoll, type SuccessRoll } from '../dice/success-roll'
import type { Gurps, GurpsCharacter } from '../kit'

interface Check {
  name: string
  sense: boolean
  /** Null for a character who lacks the skill. */
  levelOf(character: GurpsCharacter): Explained | null
}

function checksOpenTo(characters: GurpsCharacter[]): Choice<Check>[] {
  const scores = [...new Set<Base>(['per', ...(Object.keys(BASES) as Base[])])].map((base) => ({
    value: base,
    label: BASES[base],
    item: { name: BASES[base], sense: base === 'per', levelOf: (each: GurpsCharacter) => score(each, base) },
  }))
  const names = new Set(characters.flatMap(({ sheet }) => sheet.skills.map(({ name }) => name)))
  const skills = [...names].sort().map((name) => {
    const levelOf = (each: GurpsCharacter): Explained | null => {
      const skill = each.sheet.skills.find((known) => sameName(known.name, name))
      return skill ? skillLevel(each, skill) : null
    }
    return { value: `skill:${name}`, label: name, item: { name, sense: false, levelOf } }
  })
  return [...scores, ...skills]
}

export const secretCheckProcedure = secretCheck<Gurps, SuccessRoll>((play, form, choose) => {
  const { name, sense, levelOf } = choose(checksOpenTo(play.party))
  return {
    name,
    prepare(character, modifier) {
      const base = levelOf(character)
      if (!base) return null
      const level = form.show(`${character.name}: ${name}`, plus(base, modifier))
      return {
        level,
        test: successRoll(level, play.rules.colouredDice),
        fromPreRoll: ({ total, highest, lowest }) => judge({ total, faces: [], highest, lowest }, level),
        report(result) {
          play.lines.push(...play.rules.rollReadings.flatMap((read) => read(play, result, sense) ?? []))
          return outcomeOf(result)
        },
      }
    },
  }
})
