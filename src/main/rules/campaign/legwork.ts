import { contactsOf, type Contact } from '@shared/model/contacts'
import { isPlayerCharacter } from '@shared/model/lookups'
import type { Character } from '@shared/model/records'
import { idSchema } from '@shared/model/schema'
import { clamp } from '@shared/numbers'
import { sameName } from '@shared/text'
import { named, type Choice, type Form } from '../core/form'
import type { GameTypes, Play, Procedure, Step } from '../core/game'
import { characterState } from '../core/procedure'
import { moneyOf, post } from './ledger'
import { checkFunds, inMoney } from './shop/orders'

const KNOWLEDGE = ['nothing', 'what anyone might know', 'some useful details', 'a good deal', 'the inside story']

/** From nothing at 0 to all at 4. */
export function knows(degree: number): string {
  return `knows ${KNOWLEDGE[clamp(degree, 0, KNOWLEDGE.length - 1)]}`
}

/** A character's contacts, to follow other people in a choice of whom to deal with. */
export function contactChoices<C extends Contact>(contacts: C[]): Choice<{ contact: C }>[] {
  return contacts.map((contact) => ({
    value: `contact:${contact.id}`,
    label: `${contact.name} (contact)`,
    item: { contact },
  }))
}

/** The NPC of the cast who bears a contact's name, if there is one. */
export function sheetOfContact<G extends GameTypes>(
  play: Play<G>,
  owner: Character<G>,
  { name }: Contact,
): Character<G> | null {
  const isThem = (each: Character<G>): boolean =>
    each.kind === 'npc' && !each.extraIn && !each.retired && each.id !== owner.id && sameName(each.name, name)
  return play.all('characters', isThem)[0] ?? null
}

const legworkState = characterState.extend({ contactId: idSchema.optional() })

/** `askRoll` gives the commit that rolls, and says what the contact comes back with. */
export function legwork<G extends GameTypes, C extends Contact>(
  askRoll: (play: Play<G>, form: Form, asker: Character<G>, contact: C) => () => string,
): Procedure<G> {
  const ask: Step<G, { characterId: string; contactId?: string }> = {
    id: 'contact.legwork',
    state: legworkState,
    ask(play, form, { characterId, contactId }) {
      const asker = play.character(characterId)
      form.heading(`${asker.name} asks a contact`, 'Ask')
      const contact = form.choice('contact', 'Contact', named(contactsOf(asker) as C[]), {
        initial: contactId,
        none: `${asker.name} has no contacts.`,
      })
      const topic = form.text('topic', 'About')
      const fee = isPlayerCharacter(asker) ? form.amount('fee', 'Fee paid') : 0
      if (fee > 0) checkFunds(play, form, asker, fee)
      const roll = askRoll(play, form, asker, contact)
      form.startAt = 'topic'
      return () => {
        const asks = `${asker.name} asks ${contact.name}`
        // What it is about is in the GM's own words, which may hold a secret.
        play.say(`${asks}${topic && ` about ${topic}`}: ${contact.name} ${roll()}`)
        if (asker.kind === 'pc') play.share(`${asks} for legwork`, [asker])
        if (fee > 0) play.log(`${contact.name} is paid ${inMoney(play, fee)}.`)
        post(play, asker, {
          currency: moneyOf(play).id,
          amount: -fee,
          kind: 'spend',
          reason: `Legwork by ${contact.name}`,
        })
      }
    },
  }
  return {
    steps: [ask],
    offers: {
      character: (play, each) => contactsOf(each).length > 0 && !play.combatant(each.id) && { label: 'Legwork' },
    },
  }
}
