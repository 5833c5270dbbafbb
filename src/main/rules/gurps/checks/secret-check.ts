import { z } from 'zod'
import type { Explained, Term } from '@shared/explanation'
import { Refusal } from '@shared/result'
import { idSchema } from '@shared/schema'
import { BASES, type Base } from '@shared/systems/gurps/sheet'
import { sameName } from '@shared/text'
import { NO_PARTY } from '../../campaign/ledger-procedures'
import { markUsed, queueOf } from '../../campaign/pre-rolls/queue'
import { plus } from '../../core/explain'
import { named, type Choice, type Form } from '../../core/form'
import { askGmModifier } from '../../core/procedure'
import { score, skillLevel } from '../character/scores'
import { judge, outcomeOf, successRoll } from '../dice/success-roll'
import { step, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../kit'

interface Check {
  name: string
  sense: boolean
  /** Null for a character who lacks the skill. */
  levelOf(character: GurpsCharacter): Explained | null
}

function checksOpenTo(characters: GurpsCharacter[]): Choice<Check>[] {
  const scores = (Object.keys(BASES) as Base[]).map((base) => ({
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

/** Returns the commit, which gives the result in a few words. */
function askOne(play: GurpsPlay, form: Form, character: GurpsCharacter, check: Check, modifier: Term): () => string {
  const base = check.levelOf(character)
  if (!base) {
    form.note(`${character.name} does not have ${check.name}, and makes no roll.`)
    return () => `${character.name} has no such skill`
  }
  const level = form.show(`${character.name}: ${check.name}`, plus(base, modifier))
  const test = successRoll(level, play.rules.colouredDice)
  const [preRoll] = play.rules.preRolls ? queueOf(play, character.playerId) : []
  if (play.rules.preRolls && character.playerId && !preRoll) {
    form.note(
      `${character.name}’s player has no pre-rolls left, so this one is rolled live.`,
      play.ruleBehind('preRolls'),
    )
  }
  const roll = preRoll
    ? form.supplied(character.name, test, 'pre-roll', () => {
        // Read afresh: the same player's other character may just have used the first.
        const [next] = queueOf(play, character.playerId)
        if (!next) throw new Refusal(`${character.name}’s player has too few pre-rolls for all of their characters.`)
        const result = judge({ total: next.total, faces: [], highest: next.highest, lowest: next.lowest }, level)
        markUsed(play, next, character, { check: check.name, level, result: outcomeOf(result) })
        return result
      })
    : form.roll(`${character.id}.dice`, character.name, test)
  return () => {
    const result = roll()
    const readings = play.rules.rollReadings.flatMap((read) => read(play, result, check.sense) ?? [])
    play.lines.push(...readings)
    return `${character.name}: ${outcomeOf(result)}`
  }
}

const secretCheck = step({
  id: 'gurps.secret-check',
  state: z.object({ characterId: idSchema.optional() }),
  ask(play, form, { characterId }) {
    form.heading('Secret check', 'Check')
    if (play.party.length === 0) throw new Refusal(NO_PARTY)
    const check = form.choice('check', 'Check', checksOpenTo(play.party), { initial: 'per' })
    const modifier = askGmModifier(form)
    const initial = characterId ? [characterId] : play.party.map(({ id }) => id)
    const characters = form.many('characters', 'For', named(play.party), { initial, required: true })
    const checks = characters.map((character) => askOne(play, form, character, check, modifier))
    return () => play.say(`Secret ${check.name} check. ${checks.map((make) => make()).join('; ')}`)
  },
})

export const secretCheckProcedure: GurpsProcedure = {
  steps: [secretCheck],
  offers: {
    table: () => ({ label: 'Secret check', key: 'c' }),
    'pre-rolls': () => ({ label: 'Secret check', key: 'c' }),
    character: (_play, { kind }) => kind === 'pc' && { label: 'Secret check' },
  },
}
