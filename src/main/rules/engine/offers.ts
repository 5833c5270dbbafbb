import type { Offer, Place, PlaceView } from '@shared/api/views'
import type { Character } from '@shared/model/records'
import { calendarProcedures } from '../campaign/calendar'
import { companionProcedures } from '../campaign/companions'
import { correctionProcedures } from '../campaign/ledger/corrections'
import { diceTray } from '../campaign/dice-tray'
import { discardFight, encounterProcedures } from '../campaign/encounters'
import { floorMove } from '../campaign/floor/move'
import { keptOpponentProcedures } from '../campaign/kept-opponents'
import { ledgerProcedures } from '../campaign/ledger/procedures'
import { libraryProcedures } from '../campaign/library'
import { payoutProcedures } from '../campaign/ledger/payouts'
import { playerProcedures } from '../campaign/players'
import { retirementProcedures } from '../campaign/retirement'
import { rosterProcedures } from '../campaign/roster'
import { dueProcedures } from '../campaign/run-sheet/dues'
import { writtenTest } from '../campaign/run-sheet/written-test'
import { sessionProcedures } from '../campaign/sessions'
import { orderPanels, orderProcedures } from '../campaign/shop/orders'
import type { AtPlaces, GameTypes, Play, Procedure, Step, Subject } from '../core/game'
import { ownRuleProcedures } from '../effects'

const COMMON_PROCEDURES = [
  ...encounterProcedures,
  ...rosterProcedures,
  ...companionProcedures,
  ...libraryProcedures,
  ...ledgerProcedures,
  ...payoutProcedures,
  ...dueProcedures,
  ...correctionProcedures,
  ...keptOpponentProcedures,
  ...retirementProcedures,
  ...sessionProcedures,
  ...playerProcedures,
  ...calendarProcedures,
  ...orderProcedures,
  floorMove,
  diceTray,
  writtenTest,
  ...ownRuleProcedures,
  discardFight,
]

function proceduresOf(play: Play): Procedure<GameTypes>[] {
  return [...play.rules.procedures, ...COMMON_PROCEDURES]
}

const stepsByRules = new WeakMap<object, Map<string, Step<GameTypes>>>()

/** Where two procedures list a step's id, the first has it. */
export function stepNamed(play: Play, id: string): Step<GameTypes> | undefined {
  let byId = stepsByRules.get(play.rules)
  if (!byId) {
    const steps = proceduresOf(play).flatMap((procedure) => procedure.steps)
    byId = new Map(steps.reverse().map((step) => [step.id, step]))
    stepsByRules.set(play.rules, byId)
  }
  return byId.get(id)
}

const placesByRules = new WeakMap<object, Partial<Record<Place, Procedure<GameTypes>[]>>>()

/** Few of the procedures offer anything on a row, and a fight may have fifty rows. */
function proceduresAt(play: Play, place: Place): Procedure<GameTypes>[] {
  const byPlace = placesByRules.get(play.rules) ?? {}
  placesByRules.set(play.rules, byPlace)
  return (byPlace[place] ??= proceduresOf(play).filter(({ offers }) => offers[place]))
}

/** Whether this is something to do with one's turn in a fight. */
export function isTurnAction(play: Play, procedure: string): boolean {
  return proceduresAt(play, 'actor').some(({ steps }) => steps[0].id === procedure)
}

function found<T, Where extends Place>(
  source: AtPlaces<GameTypes, T>,
  play: Play,
  place: Where,
  subject: Subject<GameTypes, Where>,
): T[] {
  const result = source[place]?.(play, subject)
  if (!result) return []
  return Array.isArray(result) ? result : [result]
}

function allOffersAt<Where extends Place>(play: Play, place: Where, subject: Subject<GameTypes, Where>): Offer[] {
  const about = subject && (place === 'encounter' ? { encounterId: subject.id } : { characterId: subject.id })
  const all: Offer[] = []
  for (const { steps, offers } of proceduresAt(play, place)) {
    for (const offer of found(offers, play, place, subject)) {
      const params = Object.assign({}, about, offer.params)
      all.push(Object.assign({}, offer, { procedure: steps[0].id, params }))
    }
  }
  return all
}

export function offersAt<Where extends Place>(play: Play, place: Where, subject: Subject<GameTypes, Where>): Offer[] {
  const all = allOffersAt(play, place, subject)
  if (!subject || place === 'encounter') return all
  const offersOf = (other: Character): Offer[] => allOffersAt<Place>(play, place, other)
  return play.rules.offerChanges.reduce(
    (offers, change) => change(play, subject as Character, { place, offers, offersOf }),
    all,
  )
}

export function placeView<Where extends Place>(
  play: Play,
  place: Where,
  subject: Subject<GameTypes, Where>,
): PlaceView {
  const panels = play.rules.panels.flatMap((source) => found(source, play, place, subject))
  if (place === 'sheet' && subject) panels.push(...orderPanels(subject))
  panels.sort((a, b) => Number(!!b.leading) - Number(!!a.leading))
  return { offers: offersAt(play, place, subject), panels }
}
