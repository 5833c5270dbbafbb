import { isFirearm, AMMUNITION, type Weapon } from '@shared/systems/sr3/weapons'
import { partlyEmpty, refill } from '../../campaign/ammunition'
import { seatedFighter } from '../../campaign/fighters'
import { askLoading, keepsSpareRounds } from '../../campaign/spare-rounds'
import { characterState } from '../../core/procedure'
import { step, type Sr3Character, type Sr3Procedure } from '../kit'
import { actionHint, askAction } from '../turn/actions'
import { askWeapon, fateOf } from './weapons'

function loadable({ sheet }: Sr3Character): Weapon[] {
  return sheet.weapons.filter((each) => !fateOf(each))
}

const reload = step({
  id: 'sr3.reload',
  state: characterState,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name} reloads`, 'Reload')
    const used = partlyEmpty(character).filter((each) => !fateOf(each))
    const lastId = play.combatant(characterId)?.state.lastAttack?.weaponId
    const initial = (used.find(({ id }) => id === lastId) ?? used[0])?.id
    const weapon = askWeapon(form, character, loadable(character), { initial })
    const load = isFirearm(weapon)
      ? askLoading(play, form, character, weapon, AMMUNITION)
      : () => refill(character, weapon)
    const pay = askAction(play, character, 'simple')
    return () => {
      pay()
      load()
      play.announce(form.title, [character])
    }
  },
})

const takeAim = step({
  id: 'sr3.aim',
  state: characterState,
  ask(play, form, { characterId }) {
    const { character, state } = seatedFighter(play, characterId)
    form.heading(`${character.name} takes aim`, 'Aim')
    const pay = askAction(play, character, 'simple', 'aim')
    return () => {
      pay()
      state.aiming++
    }
  },
})

function needsReloading(character: Sr3Character): boolean {
  return partlyEmpty(character).some((each) => !fateOf(each))
}

export const readyingProcedures: Sr3Procedure[] = [
  {
    steps: [reload],
    offers: {
      actor: (play, character) =>
        loadable(character).length > 0 && {
          label: 'Reload',
          key: 'r',
          hint: actionHint(play, character, 'simple'),
          ...(!needsReloading(character) && { group: 'More actions' }),
        },
      character: (play, character) =>
        !play.combatant(character.id) &&
        (needsReloading(character) || keepsSpareRounds(character)) && { label: 'Reload' },
    },
  },
  {
    steps: [takeAim],
    offers: {
      actor: (play, character) =>
        character.sheet.weapons.length > 0 && {
          label: 'Aim',
          key: 'z',
          hint: actionHint(play, character, 'simple'),
          instant: true,
          group: 'More actions',
        },
    },
  },
]
