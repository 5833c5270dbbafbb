import { AMMUNITION, type Weapon, type WeaponKind } from '@shared/systems/sr4/weapons'
import { partlyEmpty, refill } from '../../campaign/ammunition'
import { seatedFighter } from '../../campaign/fighters'
import { askLoading, stocksFor } from '../../campaign/spare-rounds'
import { characterState } from '../../core/procedure'
import { step, type Sr4Character, type Sr4Procedure } from '../kit'
import { askAction } from '../turn/actions'
import { lastAnswers } from './last-answers'
import { askWeapon, isThrown } from './ranged-weapons'

const WITHOUT_ROUNDS: WeaponKind[] = [
  'taser',
  'assault-cannon',
  'grenade-launcher',
  'missile-launcher',
  'bow',
  'pistol-crossbow',
  'light-crossbow',
  'medium-crossbow',
  'heavy-crossbow',
]

function hasSpare(shooter: Sr4Character, gun: Weapon): boolean {
  const takesRounds = gun.magazine > 0 && !isThrown(gun.kind) && !WITHOUT_ROUNDS.includes(gun.kind)
  return takesRounds && stocksFor(shooter, gun).length > 0
}

/** The guns that are not full, and then those that could take another kind of round. */
function reloadable(shooter: Sr4Character): Weapon[] {
  const mayChange = (gun: Weapon): boolean =>
    hasSpare(shooter, gun) &&
    stocksFor(shooter, gun).some(({ rounds, quantity }) => rounds !== gun.ammunition && quantity > 0)
  return [
    ...new Set([
      ...partlyEmpty(shooter).filter(({ kind }) => !isThrown(kind)),
      ...shooter.sheet.weapons.filter(mayChange),
    ]),
  ]
}

const reload = step({
  id: 'sr4.reload',
  state: characterState,
  ask(play, form, { characterId }) {
    const shooter = play.character(characterId)
    form.heading(`${shooter.name} reloads`, 'Reload')
    const last = lastAnswers(play, shooter, 'shot').weapon
    const lastFired = partlyEmpty(shooter).some(({ id }) => id === last) ? last : undefined
    const weapon = askWeapon(form, shooter, reloadable(shooter), lastFired)
    const load = hasSpare(shooter, weapon)
      ? askLoading(play, form, shooter, weapon, AMMUNITION)
      : () => refill(shooter, weapon)
    const payAction = askAction(play, shooter, 'simple')
    return () => {
      load()
      payAction()
      play.announce(form.title, [shooter])
    }
  },
})

const aim = step({
  id: 'sr4.aim',
  state: characterState,
  ask(play, form, { characterId }) {
    const { character, state } = seatedFighter(play, characterId)
    const bonus = state.aim + 1
    form.heading(`${character.name} takes aim: +${bonus}`, 'Aim')
    const payAction = askAction(play, character, 'simple')
    return () => {
      payAction()
      state.aim = bonus
    }
  },
})

export const gunHandling: Sr4Procedure[] = [
  {
    steps: [aim],
    offers: { actor: (_play, { sheet }) => sheet.weapons.length > 0 && { label: 'Aim', key: 'z', instant: true } },
  },
  {
    steps: [reload],
    offers: {
      actor: (_play, shooter) => reloadable(shooter)[0] && { label: 'Reload', key: 'r' },
      character: (play, shooter) => !play.combatant(shooter.id) && reloadable(shooter)[0] && { label: 'Reload' },
    },
  },
]
