import { z } from 'zod'
import { isPerson } from '@shared/model/companions'
import type { Character } from '@shared/model/records'
import { idSchema, nameSchema } from '@shared/model/schema'
import type { TestWords } from '@shared/text/written-rolls'
import { named } from '../../core/form'
import type { Play } from '../../core/game'
import { step, type CommonProcedure } from '../kit'
import { NO_PARTY } from '../party'

function rollers(play: Play): Character[] {
  return [...new Set([...play.attending, ...play.party, ...play.present.filter(isPerson)])]
}

export function testWords(play: Play): TestWords {
  const { number, names } = play.game.runSheet.tests
  return { number, names: [...new Set(names(rollers(play)))] }
}

/** A test that the GM wrote into a plan or a note. It asks who rolls, and is then the game's own test. */
const test = step({
  id: 'test.written',
  state: z.object({
    name: nameSchema,
    second: nameSchema.optional(),
    number: z.int().optional(),
    rollerId: idSchema.optional(),
  }),
  ask(play, form, { rollerId, ...written }) {
    const own = play.records.characters[rollerId ?? '']
    const choices = named([...new Set([...(own ? [own] : []), ...rollers(play)])]).map((each) => ({
      ...each,
      label: each.item.kind === 'npc' ? `NPC: ${each.label}` : each.label,
      ...(play.game.isDead(play, each.item) && { disabled: `${each.label} is dead.` }),
    }))
    const roller = form.choice('roller', 'Who rolls', choices, { none: NO_PARTY })
    const commit = play.game.runSheet.tests.ask(play, form, roller, written)
    form.startAt = own ? 'dice' : 'roller'
    return commit
  },
})

export const writtenTest: CommonProcedure = { steps: [test], offers: {} }
