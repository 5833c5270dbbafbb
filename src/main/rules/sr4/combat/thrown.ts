import type { Weapon } from '@shared/systems/sr4/weapons'
import { askRounds } from '../../campaign/ammunition'
import { askThrow, type Fate } from '../../campaign/thrown'
import type { Form } from '../../core/form'
import type { Commit } from '../../core/game'
import type { Sr4Character, Sr4Play } from '../kit'
import { isThrown } from './ranged-weapons'

export function fateOf({ kind }: Weapon): Fate {
  return kind === 'thrown-knife' ? 'dropped' : isThrown(kind) ? 'spent' : null
}

/** Takes one from what is thrown, or `rounds` from a gun. */
export function askToUse(play: Sr4Play, form: Form, user: Sr4Character, weapon: Weapon, rounds: number): Commit {
  const fate = fateOf(weapon)
  return fate ? askThrow(play, user, weapon, fate) : askRounds(form, 'weapon', user, weapon, rounds)
}
