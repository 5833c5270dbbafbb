import type { Technique, TechniqueKind } from '@shared/systems/gurps/combat'
import { listOf } from '@shared/text'
import type { Form } from '../../../core/form'
import { hasFreeHand } from '../../close/holds'
import type { GurpsCharacter, GurpsPlay } from '../../kit'
import { whyUnable } from '../../turn/maneuver'
import { activeBattlemind, clericTurn } from './state'
import { ID, katasOf } from './style'

const MOST_COMRADES = 3

export function isPerforming(play: GurpsPlay, cleric: GurpsCharacter, kind: TechniqueKind): boolean {
  const turn = play.combatant(cleric.id)?.state.turn
  return !!turn && clericTurn.read(turn).kata === kind && !whyUnable(play, cleric)
}

function whyCannotJoin(play: GurpsPlay, cleric: GurpsCharacter, kind: TechniqueKind): string | undefined {
  if (isPerforming(play, cleric, kind)) return undefined
  const { name, status } = cleric
  if (!activeBattlemind(cleric)) return `${name} is not in Battlemind.`
  if (status.disarmed || !katasOf(cleric).some((each) => each.kind === kind)) return `${name} holds no weapon for it.`
  if (!hasFreeHand(play, cleric)) return `${name} has no free hand.`
  if (play.combatant(cleric.id)?.state.actedEarly) return `${name}’s next turn is already used.`
  return whyUnable(play, cleric) ?? undefined
}

/** A comrade is either performing the same kata already, or performs it now. */
export function askComrades(
  play: GurpsPlay,
  form: Form,
  cleric: GurpsCharacter,
  { kind }: Technique,
): GurpsCharacter[] {
  if (!kind.includes('group')) return []
  const choices = play.present
    .filter((each) => each.id !== cleric.id && each.sheet.techniques.some((known) => known.kind === kind))
    .map((item) => ({ value: item.id, label: item.name, item, disabled: whyCannotJoin(play, item, kind) }))
  if (choices.length === 0) return []
  const initial = choices
    .filter(({ item, disabled }) => item.kind === cleric.kind && !disabled)
    .slice(0, MOST_COMRADES)
    .map(({ value }) => value)
  const comrades = form.many('comrades', 'In the same kata', choices, { initial })
  if (comrades.length > MOST_COMRADES)
    play.raiseObjection(`A Group Kata takes ${MOST_COMRADES} more Clerics at most.`, ID)
  const joining = comrades.filter((each) => !isPerforming(play, each, kind)).map(({ name }) => name)
  if (joining.length > 0) form.note(`Performing it now, in place of their next turn: ${listOf(joining)}.`, ID)
  return comrades
}
