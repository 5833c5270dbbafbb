// The parts from which each game writes its spirits' powers, in the effect language.
import { effectsSchema, type Effect, type WrittenEffect } from '@shared/model/effects'

export type WrittenOutcome = NonNullable<Extract<WrittenEffect, { kind: 'action' }>['outcomes']>[number]

export const GUARDED = 'Guarded'

/** In a fight, all that it does is one service. */
const SERVICE: WrittenOutcome = { do: 'spend', pool: 'services', amount: '1', when: 'servant and not fighting' }

/** A Complex Action on someone, by a spirit that has a body just now. */
export function usedOn(name: string, outcomes: WrittenOutcome[], ...more: WrittenEffect[]): Effect[] {
  const action = { kind: 'action', name, cost: 'complex', about: 'character', when: 'not astral' }
  return effectsSchema.parse([{ ...action, outcomes: [SERVICE, ...outcomes] }, ...more])
}

/** Gives the target a condition, and tells the table. */
export function leaves(condition: string, amount: string, when = ''): WrittenOutcome[] {
  return [
    { do: 'give', who: 'other', condition, amount, when },
    { do: 'tell', text: `{other.name} is ${condition.toLowerCase()}`, players: true, when },
  ]
}

/** Multiplies or divides the numbers that are a game's rates of movement. */
export function movement(rates: string[]): Effect[] {
  const way = (action: string, name: string, amount: string): Effect[] =>
    usedOn(action, leaves(name, 'spiritForce'), {
      kind: 'condition',
      name,
      effects: rates.map((target) => ({ kind: 'change', target, way: 'replace', amount })),
    })
  return [
    ...way('Movement: hasten', 'Hastened', 'value * strength'),
    ...way('Movement: slow', 'Slowed', 'value / strength'),
  ]
}

/** A generated item's id, by which it is told from those that the GM adds. */
export function spiritItemId(name: string): string {
  return `spirit-${name.toLowerCase().replaceAll(' ', '-')}`
}

/** A list as a new kind or Force makes it, with whatever the GM added. With `keeps`, their changes to an item stay too. */
export function regrown<Item extends { id: string }>(old: Item[], fresh: Item[], keeps = false): Item[] {
  const own = fresh.map((item) => (keeps && old.find(({ id }) => id === item.id)) || item)
  return [...own, ...old.filter(({ id }) => !id.startsWith('spirit-'))]
}
