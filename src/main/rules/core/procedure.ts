import { z } from 'zod'
import type { Term } from '@shared/explanation'
import type { Character, Encounter } from '@shared/records'
import { idSchema } from '@shared/schema'
import type { Offer, Panel, Params, Place } from '@shared/views'
import { term } from './explain'
import type { Form } from './form'
import type { GameTypes } from './game'
import type { Play } from './play'

/** Makes a step's changes. It runs only once every answer is valid and no objection stands. */
export type Commit = () => void

/** One form and one journal entry. `ask` runs on every keystroke for the preview, so it must change nothing. */
export interface Step<G extends GameTypes, State = unknown> {
  id: string
  /** What the step is told: the offer's params for a first step, else what an earlier step queued. */
  state: z.ZodType<State>
  ask(play: Play<G>, form: Form, state: State): Commit
  /** Drops a queued step that events have overtaken, such as a second soak for someone already dead. */
  skip?(play: Play<G>, state: State): boolean
}

/** What each place's offers and panels are about. */
export type Subject<G extends GameTypes, Where extends Place> = Where extends 'actor' | 'row' | 'character' | 'sheet'
  ? Character<G>
  : Where extends 'encounter'
    ? Encounter<G>
    : null

/** The subject's id is added to `params` as `characterId` or `encounterId`. */
export type OfferSpec = Omit<Offer, 'procedure' | 'params'> & { params?: Params }

export type AtPlaces<G extends GameTypes, T> = {
  [Where in Place]?: (play: Play<G>, subject: Subject<G, Where>) => T | T[] | false | null | undefined
}

/** Something that the GM can do. It takes the id of its first step. */
export interface Procedure<G extends GameTypes> {
  /** The first step, then any that it may queue and that no other procedure lists. */
  steps: [Step<G>, ...Step<G>[]]
  offers: AtPlaces<G, OfferSpec>
}

export type PanelSource<G extends GameTypes> = AtPlaces<G, Panel>

export const noState = z.object({})
export const characterState = z.object({ characterId: idSchema })

/** The free modifier that every test takes. */
export function askGmModifier(form: Form, key = 'modifier', label = 'GM modifier'): Term {
  return term('GM modifier', form.number(key, label, { min: -99, max: 99 }))
}
