import { partlyEmpty, refill } from '../../campaign/ammunition'
import { named } from '../../core/form'
import { characterState } from '../../core/procedure'
import { step, type GurpsCharacter, type GurpsProcedure } from '../kit'
import { askManeuver, mayManeuver } from '../turn/maneuver'

const reload = step({
  id: 'gurps.reload',
  state: characterState,
  ask(play, form, { characterId }) {
    const [character, state] = [play.character(characterId), play.combatant(characterId)?.state]
    form.heading(`${character.name} reloads`, 'Reload')
    const weapon = form.choice('weapon', 'Weapon', named(partlyEmpty(character)), {
      initial: (state?.reloading ?? state?.lastAttack)?.weaponId,
      none: `${character.name}’s weapons are all full.`,
    })
    const seconds = 1 + (state?.reloading?.weaponId === weapon.id ? state.reloading.seconds : 0)
    if (state) form.note(`Ready maneuver ${seconds} of ${weapon.reloadSeconds}.`)
    const done = !state || seconds >= weapon.reloadSeconds || form.toggle('finish', 'Finishes now, as with Fast-Draw')
    const take = askManeuver(play, character, 'ready')
    return () => {
      take()
      if (state) state.reloading = done ? null : { weaponId: weapon.id, seconds }
      if (!done) return play.say(`${character.name} is reloading: second ${seconds} of ${weapon.reloadSeconds}`)
      refill(character, weapon)
      play.announce(form.title, [character])
    }
  },
})

function needsReloading(character: GurpsCharacter): boolean {
  return partlyEmpty(character).length > 0
}

export const reloadProcedure: GurpsProcedure = {
  steps: [reload],
  offers: {
    actor: (play, actor) => mayManeuver(play, actor) && needsReloading(actor) && { label: 'Reload', key: 'r' },
    character: (play, character) => !play.combatant(character.id) && needsReloading(character) && { label: 'Reload' },
  },
}
