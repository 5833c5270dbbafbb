import type { Explained, Term } from '@shared/model/explanation'
import { isPlayerCharacter } from '@shared/model/lookups'
import type { Json } from '@shared/model/schema'
import { sum } from '@shared/numbers'
import { plural } from '@shared/text'
import { post } from '../../campaign/ledger'
import { explain, plus, term } from '../../core/explain'
import { named, type Form } from '../../core/form'
import type { GurpsCharacter, GurpsPlay, Purchase, Purse } from '../kit'
import { characterPointsLeft, POINTS, promise, promisedIn, type Payment } from './purse'
import { ownPoints, partyPoints, POINT_SPENDING, type PointSpend } from './state'

/** A session's temporary points that the character has still to get, having joined since it opened. */
function undealt(play: GurpsPlay, character: GurpsCharacter): Term[] {
  const { session } = play
  const isOwed = session && isPlayerCharacter(character) && ownPoints.read(character.status).dealtIn !== session.id
  return isOwed && !character.status.dead ? play.rules.sessionPoints(play, character) : []
}

export function temporaryPointsOf(play: GurpsPlay, character: GurpsCharacter): Explained {
  const { temporary } = ownPoints.read(character.status)
  return explain(temporary > 0 && term('Held', temporary), ...undealt(play, character))
}

export function setTemporaryPoints(play: GurpsPlay, { status }: GurpsCharacter, temporary: number): void {
  Object.assign(ownPoints.edit(status), { temporary, dealtIn: play.session?.id ?? null })
}

export function livingParty(play: GurpsPlay): GurpsCharacter[] {
  return play.party.filter(({ status }) => !status.dead)
}

function sharedLeft(play: GurpsPlay, form: Form): number {
  const changes = promisedIn(form).map(({ payerId, shared }) => (payerId === null ? shared : -shared))
  return partyPoints.read(play.campaign.world).shared + sum(changes)
}

function showLeft(form: Form, label: string, held: number, change: number): void {
  if (change !== 0) form.show(label, explain(term('Before', held), term('This spend', change, POINT_SPENDING)))
}

/** The GM has no limit, but each point goes to the players' shared pool. */
export function askGmPayment(play: GurpsPlay, form: Form, cost: number): Payment {
  showLeft(form, 'Shared points', sharedLeft(play, form), cost)
  return { payerId: null, temporary: 0, shared: cost, character: 0 }
}

function askPlayerPayment(play: GurpsPlay, form: Form, key: string, payer: GurpsCharacter, cost: number): Payment {
  const owed = promisedIn(form).filter(({ payerId }) => payerId === payer.id)
  const held = temporaryPointsOf(play, payer).value - sum(owed.map((each) => each.temporary))
  const pool = sharedLeft(play, form)
  const temporary = Math.min(cost, held)
  const drawn = temporary < cost && pool > 0 && form.toggle(`${key}shared`, `Use the shared pool (${pool})`)
  const shared = drawn ? Math.min(cost - temporary, pool) : 0
  const character = cost - temporary - shared
  showLeft(form, 'Temporary points left', held, -temporary)
  showLeft(form, 'Shared points left', pool, -shared)
  if (character > 0) {
    const left = form.show(
      'Character points left',
      plus(characterPointsLeft(play, form, payer), term('This spend', -character)),
    )
    if (left < 0) form.note(`${payer.name} will owe ${plural(-left, 'point')} when the session closes.`, POINT_SPENDING)
  }
  return { payerId: payer.id, temporary, shared, character }
}

/** Null for the GM. */
function askPayer(play: GurpsPlay, form: Form, key: string, { character, personal }: Purchase): GurpsCharacter | null {
  if (isPlayerCharacter(character)) return character
  if (personal) return null
  return form.choice(
    `${key}payer`,
    'Paid by',
    [{ value: 'gm', label: 'The GM', item: null }, ...named(livingParty(play))],
    {
      initial: character.companion?.ownerId,
    },
  )
}

/** Takes a payment from where it came, or with a `direction` of -1 puts it back. */
export function movePoints(play: GurpsPlay, payment: Payment, direction: 1 | -1, reason: string): void {
  const { payerId, temporary, shared, character } = payment
  partyPoints.edit(play.campaign.world).shared += direction * (payerId === null ? shared : -shared)
  if (payerId === null) return
  const payer = play.character(payerId)
  setTemporaryPoints(play, payer, temporaryPointsOf(play, payer).value - direction * temporary)
  post(play, payer, { currency: POINTS, amount: -direction * character, kind: 'spend', reason })
}

export function copyOfStatus({ status }: GurpsCharacter): Record<string, Json> {
  return JSON.parse(JSON.stringify(status)) as Record<string, Json>
}

/** Has the purchase's effect, and notes what that changed so that a veto can put it back. */
function deliver({ character, effect }: Purchase): PointSpend['change'] {
  if (!effect) return null
  const before = copyOfStatus(character)
  effect()
  const after = copyOfStatus(character)
  const changed = Object.keys(after).filter((key) => JSON.stringify(before[key]) !== JSON.stringify(after[key]))
  const only = (status: Record<string, Json>): Record<string, Json> =>
    Object.fromEntries(changed.map((key) => [key, status[key] ?? null]))
  return { characterId: character.id, before: only(before), after: only(after) }
}

/** Temporary points, then the shared pool if chosen, then character points, even into debt. */
export const threePools: Purse = {
  maySpend: () => true,
  shortfall: () => undefined,
  askPayment(play, form, key, purchase) {
    const { what, occasion, cost } = purchase
    const payer = askPayer(play, form, key, purchase)
    const payment = payer ? askPlayerPayment(play, form, key, payer, cost) : askGmPayment(play, form, cost)
    const helped = `Helped ${purchase.character.kind === 'pc' ? purchase.character.name : 'an NPC'}`
    return promise(form, payment, () => {
      movePoints(play, payment, 1, isPlayerCharacter(purchase.character) ? what : helped)
      const record = { id: play.newId(), what: occasion ? `${what} on ${occasion}` : what, ...payment }
      const change = deliver(purchase)
      partyPoints.edit(play.campaign.world).spends.push({ ...record, change })
    })
  },
  inAction: { priceTimes: 2, criticals: true },
}
