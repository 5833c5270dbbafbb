import type { Term } from '@shared/explanation'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr3/sheet'
import { term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import { augmented } from '../character/attributes'
import type { Sr3Character, Sr3Play } from '../kit'

/** Whom a test is aimed at. Null for a passer-by who has no sheet. */
export function askOtherParty(play: Sr3Play, form: Form, actor: Sr3Character, label: string): Sr3Character | null {
  const others = play.present.filter(({ id }) => id !== actor.id)
  const stranger = { value: 'stranger', label: 'Someone without a sheet', item: null }
  const initial = others.find(({ kind }) => kind !== actor.kind)?.id ?? stranger.value
  return form.choice<Sr3Character | null>('other', label, [...named(others), stranger], { initial })
}

/** The other party's attribute: from their sheet, or else from the GM. */
export function askTheirAttribute(form: Form, other: Sr3Character | null, attribute: Attribute, ruleId?: string): Term {
  if (other) return term(`${other.name}’s ${ATTRIBUTES[attribute]}`, augmented(other.sheet, attribute).value, ruleId)
  const label = `Their ${ATTRIBUTES[attribute]}`
  return term(label, form.number('theirRating', label, { initial: 3, min: 1, max: 30 }), ruleId)
}
