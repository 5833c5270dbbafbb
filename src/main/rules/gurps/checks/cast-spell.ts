import { Refusal } from '@shared/result'
import { idSchema } from '@shared/schema'
import type { Spell } from '@shared/systems/gurps/sheet'
import type { Offer } from '@shared/views'
import { atLeast, explain, plus, term } from '../../core/explain'
import { askGmModifier, characterState } from '../../core/procedure'
import { levelNow, skillAbility } from '../character/abilities'
import { askSuccessRoll } from '../dice/ask-roll'
import { loseFatigue } from '../injury/injure'
import { step, type GurpsCharacter, type GurpsProcedure } from '../kit'
import { reportCheck } from './attempt'

const cast = step({
  id: 'gurps.cast',
  state: characterState.extend({ spellId: idSchema }),
  ask(play, form, { characterId, spellId }) {
    const caster = play.character(characterId)
    const spell = caster.sheet.spells.find(({ id }) => id === spellId)
    const ability = spell && skillAbility(caster, spell)
    if (!ability) throw new Refusal(`${caster.name} no longer knows that spell.`)
    form.heading(`${caster.name} casts ${spell.name}`, 'Cast')
    const listed = form.number('energy', 'Energy', {
      initial: Number(/\d{1,3}/.exec(spell.cost)?.[0] ?? 0),
      max: 999,
      hint: `The sheet says “${spell.cost}”.`,
    })
    const yards = form.number('yards', 'Yards away', { max: 999 })
    const modifier = askGmModifier(form)
    const saving = term(`Skill ${ability.level.value}`, -Math.max(0, Math.floor((ability.level.value - 10) / 5)))
    const energy = form.show('FP', atLeast(explain(term('Energy', listed), saving), 0))
    const level = plus(levelNow(play, caster, ability), term('Distance', -yards), modifier)
    const roll = askSuccessRoll(play, form, caster, { label: spell.name, level })
    return () => {
      const { success, critical, verdict } = roll()
      const paid = success ? (critical ? 0 : energy) : critical ? energy : Math.min(1, energy)
      if (paid > 0) loseFatigue(play, caster, paid)
      reportCheck(play, caster, `${caster.name}, ${spell.name}: ${verdict}, for ${paid} FP`)
    }
  },
})

export function castOffer({ id }: GurpsCharacter, spell: Spell): Offer {
  return { procedure: cast.id, params: { characterId: id, spellId: spell.id }, label: `Cast ${spell.name}` }
}

/** Reached from the spell's row on the sheet. */
export const castProcedure: GurpsProcedure = { steps: [cast], offers: {} }
