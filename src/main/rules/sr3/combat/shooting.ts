import { z } from 'zod'
import type { Term } from '@shared/explanation'
import { Refusal } from '@shared/result'
import { idSchema } from '@shared/schema'
import type { Weapon } from '@shared/systems/sr3/weapons'
import { askRounds, roundsLeft } from '../../campaign/ammunition'
import { seatedFighter } from '../../campaign/fighters'
import { askTarget } from '../../campaign/targets'
import { term } from '../../core/explain'
import { characterState } from '../../core/procedure'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { actionHint, askAction } from '../turn/actions'
import { defenceSteps } from './defence'
import { standingFighter } from './engagement'
import type { Hit } from './hit'
import { recount } from './line-of-fire'
import { attackState, repeatOffer } from './repeat'
import { askShot, stringSchema, type ShotRequest } from './shot'
import type { Arm } from './slots'
import { askVolley } from './volley'
import { askWeapon, familyOf, isExplosive } from './weapons'

const SECOND_GUN = 2

function gunsOf({ sheet }: Sr3Character): Weapon[] {
  return sheet.weapons.filter((weapon) => !isExplosive(weapon))
}

function handgunsOf({ sheet }: Sr3Character): Weapon[] {
  return sheet.weapons.filter((weapon) => familyOf(weapon) === 'handgun' && weapon.modes !== 'FA')
}

function weaponOf({ sheet, name }: Sr3Character, id: string): Weapon {
  const weapon = sheet.weapons.find((each) => each.id === id)
  if (!weapon) throw new Refusal(`That weapon is no longer on ${name}’s sheet.`)
  return weapon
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

export function publishedTwoGuns(): () => Record<Arm, Term[]> {
  return () => ({ mainArm: [term('Two guns', SECOND_GUN)], offArm: [term('Two guns', SECOND_GUN)] })
}

const twoGuns = step({
  id: 'sr3.two-guns',
  state: characterState,
  ask(play, form, { characterId }) {
    const { character } = seatedFighter(play, characterId)
    form.heading(`${character.name} fires two guns`, 'Go on')
    const guns = handgunsOf(character)
    const mainArm = askWeapon(form, character, guns, { key: 'main', label: 'Good hand' })
    const others = guns.filter(({ id }) => id !== mainArm.id)
    const offArm = askWeapon(form, character, others, { key: 'off', label: 'Off hand' })
    askRounds(form, 'main', character, mainArm, 1)
    askRounds(form, 'off', character, offArm, 1)
    const penalties = play.rules.askTwoGuns(play, form, character)
    const pay = askAction(play, character, 'simple')
    return () => {
      const terms = penalties()
      pay()
      play.queue(oneHand, { characterId, weaponId: mainArm.id, arm: 'mainArm', terms: terms.mainArm })
      play.queue(oneHand, { characterId, weaponId: offArm.id, arm: 'offArm', terms: terms.offArm })
    }
  },
})

const oneHand = step({
  id: 'sr3.one-hand',
  state: characterState.extend({
    weaponId: idSchema,
    arm: z.enum(['mainArm', 'offArm']),
    terms: z.array(
      z.object({ label: z.string(), amount: z.int(), ruleId: z.string().optional(), applied: z.boolean() }),
    ),
  }),
  skip: (play, { characterId }) => !standingFighter(play, characterId),
  ask(play, form, { characterId, weaponId, arm, terms }) {
    const shooter = seatedFighter(play, characterId)
    const { character, state } = shooter
    const weapon = weaponOf(character, weaponId)
    form.heading(`${character.name}: ${arm === 'mainArm' ? 'good' : 'off'} hand, ${weapon.name}`, 'Fire')
    const own = state.phase.attacks.findLast((attack) => attack.weaponId === weaponId)
    const target = askTarget(play, form, character, { lastId: (own ?? state.lastAttack)?.targetId })
    const volley = askVolley(play, form, shooter, weapon, { again: null, paired: true })
    const fire = askShot(play, form, {
      shooter,
      target,
      weapon,
      volley,
      index: 0,
      held: null,
      again: null,
      hand: { arm, terms },
    })
    return () => void fire()
  },
})

export const shootingProcedures: Sr3Procedure[] = [
  {
    steps: [shoot, nextShot, recount, ...defenceSteps],
    offers: {
      actor: (play, character) =>
        gunsOf(character).length > 0 && [
          { label: 'Shoot', key: 's', hint: actionHint(play, character, 'simple') },
          ...repeatOffer(play, character, 'shot'),
        ],
    },
  },
  {
    steps: [twoGuns, oneHand],
    offers: {
      actor: (play, character) =>
        handgunsOf(character).length > 1 && { label: 'Two guns', hint: actionHint(play, character, 'simple') },
    },
  },
]
