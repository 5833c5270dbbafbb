import { z } from 'zod'
import type { Term } from '@shared/model/explanation'
import type { Point } from '@shared/model/floor-plans'
import { plural } from '@shared/text'
import { explain, plus, term } from '../../core/explain'
import { askGmModifier, characterState } from '../../core/procedure'
import { asTerm, ruled } from '../../effects/ruled'
import { knownSkill, levelNow, scoreAbility } from '../character/abilities'
import { has } from '../character/modifiers'
import { score } from '../character/scores'
import { askSuccessRoll } from '../dice/ask-roll'
import { pushAway } from '../floor/pushes'
import { step, type GurpsCharacter, type GurpsPlay } from '../kit'
import { BLOW } from '../numbers/combat'
import { FOOTING } from '../numbers/fighting'
import { isOut, maxHp } from './health'

export const keepFooting = step({
  id: 'gurps.keep-footing',
  /** With no `yards`, they were slammed, and only DX helps. */
  state: characterState.extend({ yards: z.int().min(0).default(0) }),
  skip: (play, { characterId }) => {
    const character = play.records.characters[characterId]
    return !character || isOut(character) || character.status.posture === 'lying'
  },
  ask(play, form, { characterId, yards }) {
    const character = play.character(characterId)
    form.heading(`${character.name} is knocked ${yards > 0 ? `back ${plural(yards, 'yard')}` : 'off balance'}`, 'Roll')
    const skills = yards > 0 ? ['Acrobatics', 'Judo'].flatMap((name) => knownSkill(play, character, name) ?? []) : []
    const best = skills.reduce((a, b) => (b.level.value > a.level.value ? b : a), scoreAbility(play, character, 'dx'))
    const published = plus(levelNow(play, character, best), term('Each yard after the first', -Math.max(0, yards - 1)))
    const level = plus(ruled(play, FOOTING.footing, character, published, { values: { yards } }), askGmModifier(form))
    const roll = askSuccessRoll(play, form, character, { label: best.name, level, action: true, defence: true })
    return () => {
      const { success } = roll()
      if (!success) character.status.posture = 'lying'
      play.announce(`${character.name} ${success ? 'stays up' : 'falls'}`, [character])
    }
  },
})

/** A thing with no ST goes by its HP. */
export function knockbackYards(
  play: GurpsPlay,
  target: GurpsCharacter,
  values: { location: string; damageType: string; basic: number; dr: number },
): Term {
  const { damageType, basic, dr } = values
  const pushes = (damageType === 'cr' || (damageType === 'cut' && basic <= dr)) && !has(play, target, 'diffuse')
  const mass = score(play, target, 'st').value || maxHp(play, target)
  const usual = pushes ? Math.floor(basic / Math.max(1, mass - 2)) : 0
  return asTerm('', ruled(play, BLOW.knockback, target, explain(term('As published', usual)), { values }))
}

/** `from` is where the blow came from on the floor plan, if that is plain. */
export function knockBack(
  play: GurpsPlay,
  target: GurpsCharacter,
  { amount: yards, ruleId }: Term,
  from?: Point,
): void {
  if (yards <= 0) return
  play.log(`${target.name} is knocked back ${plural(yards, 'yard')}.`, ruleId)
  pushAway(play, target, from, yards)
  play.queue(keepFooting, { characterId: target.id, yards })
}
