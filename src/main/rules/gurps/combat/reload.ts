import type { RangedWeapon } from '@shared/systems/gurps/weapons'
import { partlyEmpty, refill, roundsLeft } from '../../campaign/ammunition'
import { named } from '../../core/form'
import { characterState } from '../../core/procedure'
import { objectIfHandless } from '../injury/limbs'
import { step, type GurpsCharacter, type GurpsProcedure } from '../kit'
import { askManeuver, mayManeuver } from '../turn/maneuver'
import { fateOf } from './thrown'

function reloadable(character: GurpsCharacter): RangedWeapon[] {
  return partlyEmpty(character).filter((weapon) => !fateOf(weapon))
}

const reload = step({
  id: 'gurps.reload',
  state: characterState,
  ask(play, form, { characterId }) {
    const [character, state] = [play.character(characterId), play.combatant(characterId)?.state]
    form.heading(`${character.name} reloads`, 'Reload')
    const weapon = form.choice('weapon', 'Weapon', named(reloadable(character)), {
      initial: (state?.reloading ?? state?.lastAttack)?.weaponId,
      none: `${character.name}’s weapons are all full.`,
    })
    const seconds = 1 + (state?.reloading?.weaponId === weapon.id ? state.reloading.seconds : 0)
    const loads = weapon.loadsSingly ? weapon.magazine - roundsLeft(character, weapon) : 1
    const inAll = loads * weapon.reloadSeconds
    const further = loads > 1 ? ` for this round, and ${inAll} for all ${loads}` : ''
    if (state) form.note(`Ready maneuver ${seconds} of ${weapon.reloadSeconds}${further}.`)
    const isLoaded = seconds >= weapon.reloadSeconds
    const done = !state || (isLoaded && loads === 1) || form.toggle('finish', 'Finishes now, as with Fast-Draw')
    objectIfHandless(play, character, weapon)
    const take = askManeuver(play, character, 'ready')
    return () => {
      take()
      if (state) state.reloading = done || isLoaded ? null : { weaponId: weapon.id, seconds }
      if (done) {
        refill(character, weapon)
        play.announce(form.title, [character])
      } else if (isLoaded) {
        character.status.roundsFired[weapon.id] = loads - 1
        play.say(`${character.name} loads a round: ${roundsLeft(character, weapon)} of ${weapon.magazine}`)
      } else play.say(`${character.name} is reloading: second ${seconds} of ${weapon.reloadSeconds}`)
    }
  },
})

export const reloadProcedure: GurpsProcedure = {
  steps: [reload],
  offers: {
    actor: (play, actor) => mayManeuver(play, actor) && reloadable(actor).length > 0 && { label: 'Reload', key: 'r' },
    character: (play, character) =>
      !play.combatant(character.id) && reloadable(character).length > 0 && { label: 'Reload' },
  },
}
