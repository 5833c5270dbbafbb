import type { Weapon } from '@shared/systems/sr3/weapons'
import { roundsLeft } from '../../campaign/ammunition'
import { seatedFighter } from '../../campaign/fighters'
import { askTarget } from '../../campaign/targets'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { actionHint, askAction } from '../turn/actions'
import { defenceSteps } from './defence'
import { standingFighter } from './engagement'
import type { Hit } from './hit'
import { recount } from './line-of-fire'
import { attackState, repeatOffer } from './repeat'
import { askShot, stringSchema, type ShotRequest } from './shot'
import { askVolley } from './volley'
import { askWeapon, isExplosive, weaponOf } from './weapons'

function gunsOf({ sheet }: Sr3Character): Weapon[] {
  return sheet.weapons.filter((weapon) => !isExplosive(weapon))
}

function goOn(play: Sr3Play, { shooter, weapon, volley, index }: ShotRequest, held: Hit | null): void {
  if (index + 1 < volley.rounds.length && roundsLeft(shooter.character, weapon) > 0)
    play.queue(nextShot, { characterId: shooter.character.id, weaponId: weapon.id, volley, index: index + 1, held })
  else if (held) play.rules.deliver(play, held)
}

const shoot = step({
  id: 'sr3.shoot',
  state: attackState,
  ask(play, form, { characterId, repeat, weaponId }) {
    const shooter = seatedFighter(play, characterId)
    const { character, state } = shooter
    form.heading(`${character.name} shoots`, 'Fire')
    const again = repeat ? state.lastAttack : null
    const target = askTarget(play, form, character, { lastId: state.lastAttack?.targetId })
    const weapon = askWeapon(form, character, gunsOf(character), { initial: weaponId ?? state.lastAttack?.weaponId })
    const volley = askVolley(play, form, shooter, weapon, { again, paired: false })
    const request = { shooter, target, weapon, volley, index: 0, held: null, again, hand: null }
    const fire = askShot(play, form, request)
    const pay = askAction(play, character, volley.complex ? 'complex' : 'simple')
    return () => {
      goOn(play, request, fire())
      pay()
    }
  },
})

const nextShot = step({
  id: 'sr3.next-shot',
  state: stringSchema,
  skip: (play, { characterId, held }) => !held && !standingFighter(play, characterId),
  ask(play, form, { characterId, weaponId, volley, index, held }) {
    const shooter = seatedFighter(play, characterId)
    const { character, state } = shooter
    const noun = volley.mode === 'FA' ? 'burst' : 'shot'
    form.heading(`${character.name}: ${noun} ${index + 1} of ${volley.rounds.length}`, 'Fire')
    const target = askTarget(play, form, character, { lastId: state.lastAttack?.targetId })
    if (form.toggle('stop', 'Stop firing')) {
      form.submitLabel = 'Stop'
      return () => {
        play.say(`${character.name} stops firing`)
        if (held) play.rules.deliver(play, held)
      }
    }
    const request = {
      shooter,
      target,
      weapon: weaponOf(character, weaponId),
      volley,
      index,
      held,
      again: null,
      hand: null,
    }
    const fire = askShot(play, form, request)
    const pay = volley.complex ? null : askAction(play, character, 'simple')
    return () => {
      goOn(play, request, fire())
      pay?.()
    }
  },
})

export const shootingProcedure: Sr3Procedure = {
  steps: [shoot, nextShot, recount, ...defenceSteps],
  offers: {
    actor: (play, character) =>
      gunsOf(character).length > 0 && [
        { label: 'Shoot', key: 's', hint: actionHint(play, character, 'simple') },
        ...repeatOffer(play, character, 'shot'),
      ],
  },
}
