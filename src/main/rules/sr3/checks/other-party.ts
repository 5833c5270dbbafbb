import { isPerson } from '@shared/model/companions'
import type { Term } from '@shared/model/explanation'
import { ATTRIBUTES, sheetSchema, type Attribute, type Sheet } from '@shared/systems/sr3/sheet'
import { statusSchema } from '@shared/systems/sr3/status'
import { sameName } from '@shared/text'
import { contactChoices, sheetOfContact } from '../../campaign/legwork'
import { term } from '../../core/explain'
import { named, type Choice, type Form } from '../../core/form'
import { augmented } from '../character/attributes'
import type { Sr3Character, Sr3Play } from '../kit'

function askAmong<Other>(
  play: Sr3Play,
  form: Form,
  actor: Sr3Character,
  label: string,
  more: Choice<Other>[],
  key = 'other',
): Sr3Character | Other | null {
  const others = play.present.filter(({ id }) => id !== actor.id)
  const nobody = { value: 'stranger', label: 'Someone without a sheet', item: null }
  const initial = others.find((each) => each.kind !== actor.kind && isPerson(each))?.id ?? nobody.value
  return form.choice<Sr3Character | Other | null>(key, label, [...named(others), ...more, nobody], { initial })
}

/** Whom a test is aimed at. Null for a passer-by who has no sheet. */
export function askOtherParty(play: Sr3Play, form: Form, actor: Sr3Character, label: string): Sr3Character | null {
  return askAmong<never>(play, form, actor, label, [])
}

/** The same, with the actor's contacts on offer. A contact has the sheet of whoever in the cast bears their name. */
export function askPartyOrContact(
  play: Sr3Play,
  form: Form,
  actor: Sr3Character,
  label: string,
  key?: string,
): { other: Sr3Character | null; contact?: Sheet['contacts'][number] } {
  const { contacts } = actor.sheet
  const chosen = askAmong(play, form, actor, label, contactChoices(contacts), key)
  if (chosen && 'contact' in chosen) return { other: sheetOfContact(play, actor, chosen.contact), ...chosen }
  return { other: chosen, contact: contacts.find(({ name }) => chosen && sameName(name, chosen.name)) }
}

/** Stands in for someone without a sheet, so that the GM's own modifiers reach their roll as they would an unhurt NPC's. */
export function stranger(name: string): Sr3Character {
  const blank = {
    playerId: null,
    extraIn: null,
    met: true,
    portrait: null,
    upkeep: [],
    borne: [],
    spent: [],
    keptFromImport: [],
    notes: '',
    gmNotes: '',
  }
  // Everyone starts with a point of Karma Pool, and there is no sheet to spend it from.
  const status = statusSchema.parse({ karmaPoolBurned: 1 })
  return { id: 'stranger', name, kind: 'npc', ...blank, sheet: sheetSchema.parse({}), status }
}

/** The other party's attribute: from their sheet, or else from the GM. */
export function askTheirAttribute(
  play: Sr3Play,
  form: Form,
  other: Sr3Character | null,
  attribute: Attribute,
  ruleId?: string,
): Term {
  if (other) return term(`${other.name}’s ${ATTRIBUTES[attribute]}`, augmented(play, other, attribute).value, ruleId)
  const label = `Their ${ATTRIBUTES[attribute]}`
  return term(label, form.number('theirRating', label, { initial: 3, min: 1, max: 30 }), ruleId)
}
