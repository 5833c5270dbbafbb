import type { Explained, Term } from '@shared/model/explanation'
import type { Sheet } from '@shared/systems/sr4/sheet'
import { knows, legwork, sheetOfContact } from '../../campaign/legwork'
import { atLeast, explain, plus, term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import type { Roll } from '../../core/form/rolls'
import { askGmModifier } from '../../core/procedure'
import { asTerm, ruled } from '../../effects/ruled'
import { finalRating, skillNamed } from '../character/pools'
import { isCriticalGlitch, outcomeOf, poolTest, type Hits } from '../dice/pool-test'
import { readingOf } from '../dice/ruled-test'
import type { Sr4, Sr4Character, Sr4Play } from '../kit'
import { STREET } from '../numbers/street'

export type Contact = Sheet['contacts'][number]

/** The Charisma and Negotiation of a contact who has no sheet. */
const USUAL_RATING = 3
const FEE_PER_CONNECTION = 5

type ContactNumber = 'searching' | 'legwork' | 'dice' | 'fee'

function publishedFor(play: Sr4Play, owner: Sr4Character, contact: Contact, number: ContactNumber): Explained {
  const { name, connection, loyalty } = contact
  if (number === 'dice') return explain(term('Loyalty', loyalty))
  if (number === 'fee') return explain(term(`${FEE_PER_CONNECTION} × Connection`, FEE_PER_CONNECTION * connection))
  const person = sheetOfContact(play, owner, contact)
  const negotiation = person ? (skillNamed(person, 'Negotiation')?.rating ?? -1) : USUAL_RATING
  return explain(
    term(`${name}’s Charisma`, person ? finalRating(play, person, 'cha') : USUAL_RATING),
    number === 'searching' && term(negotiation < 0 ? 'Defaulting' : 'Negotiation', negotiation),
    term('Connection', connection),
  )
}

export function contactNumber(play: Sr4Play, owner: Sr4Character, contact: Contact, number: ContactNumber): Explained {
  const values = { connection: contact.connection, loyalty: contact.loyalty }
  return ruled(play, STREET[number], owner, publishedFor(play, owner, contact, number), { values })
}

/** A contact's own roll, which the character's wounds and Edge do not touch. */
export function askContactRoll(
  play: Sr4Play,
  form: Form,
  label: string,
  pool: Explained,
  needed = 1,
): Roll<Hits> & { dice: number } {
  const dice = form.show('Dice pool', atLeast(plus(pool, askGmModifier(form)), 0))
  const roll = form.roll('dice', label, poolTest(dice, { ...readingOf(play, null, dice, { form }), needed }))
  return Object.assign(roll, { dice })
}

export interface Dealing {
  contact: Contact
  loyalty: Term
}

/** For a test with Charisma, by someone who has contacts. */
export function askDealing(play: Sr4Play, form: Form, roller: Sr4Character): Dealing | null {
  const { contacts } = roller.sheet
  const nobody = { value: 'none', label: 'No', item: null }
  const contact = contacts[0] && form.choice<Contact | null>('contact', 'With a contact', [nobody, ...named(contacts)])
  return contact
    ? { contact, loyalty: asTerm(`${contact.name}’s Loyalty`, contactNumber(play, roller, contact, 'dice')) }
    : null
}

export const legworkProcedure = legwork<Sr4, Contact>((play, form, asker, contact) => {
  const roll = askContactRoll(play, form, contact.name, contactNumber(play, asker, contact, 'legwork'))
  return () => {
    const result = roll()
    const slip = result.glitch ? ', with a fact or two wrong' : ''
    return `${isCriticalGlitch(result) ? 'has it wrong' : knows(result.hits) + slip} (${outcomeOf(result)})`
  }
})
