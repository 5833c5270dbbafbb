// What a spirit owes, and what its powers leave on others.
import type { Chip } from '@shared/api/views'
import { aFlag, aNumber } from '@shared/effects/vocabulary'
import { ownerOf } from '@shared/model/companions'
import type { Borne } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { clamp } from '@shared/numbers'
import type { SpiritPart } from '@shared/systems/spirits'
import { plural } from '@shared/text'
import { explain, term } from '../../core/explain'
import type { Commit, Play, Vocabulary } from '../../core/game'
import { bear, endBorne } from '../../effects/events'
import { companionsOf } from '../new-character'
import type { Awakened } from './planes'

export const HOUR = 3600
const MOST_SERVICES = 99

/** The conditions that the rules themselves look for. */
export const ENGULFED = 'Engulfed'
export const FLEEING = 'Fleeing'
const FIGHTING = 'Serving'

export function partOf<Part extends SpiritPart>({
  name,
  sheet,
}: {
  name: string
  sheet: { spirit: Part | null }
}): Part {
  if (!sheet.spirit) throw new Refusal(`${name} is not a spirit.`)
  return sheet.spirit
}

export function spiritsOf<G extends Awakened>(play: Play<G>, { id }: Character<G>): Character<G>[] {
  return companionsOf(play, id).filter(({ sheet }) => sheet.spirit)
}

export function borneNamed({ borne }: Character, name: string): Borne | undefined {
  return borne.find((each) => each.name === name)
}

/** Something that the rules keep on a character and end, so that no menu offers to. */
export function mark<G extends Awakened>(
  play: Play<G>,
  character: Character<G>,
  name: string,
  fields: Partial<Pick<Borne, 'secondsLeft' | 'endsWithFight' | 'effects' | 'giverId'>>,
): void {
  unmark(character, name)
  bear(play, character, { name, sourceId: character.id, giverId: character.id, ...fields })
}

export function unmark(character: Character, name: string): void {
  if (borneNamed(character, name)) character.borne = character.borne.filter((each) => each.name !== name)
}

/** A watcher serves by the hour, and a spirit without a master serves nobody. */
export function countsServices<G extends Awakened>(play: Play<G>, spirit: Character<G>): boolean {
  const { spirit: part } = spirit.sheet
  return !!part && part.kind !== 'watcher' && !!ownerOf(play.records, spirit)
}

export function changeServices<G extends Awakened>(play: Play<G>, spirit: Character<G>, by: number, why: string): void {
  const part = partOf(spirit)
  const change = clamp(by, -part.services, MOST_SERVICES - part.services)
  part.services = play.show(`${spirit.name}: services`, explain(term('Owed', part.services), term(why, change)))
}

/** Objects if none is owed, and returns the commit that takes one. */
export function askService<G extends Awakened>(play: Play<G>, spirit: Character<G>, why: string): Commit {
  if (!countsServices(play, spirit)) return () => {}
  if (partOf(spirit).services === 0) play.raiseObjection(`${spirit.name} owes no more services.`)
  return () => changeServices(play, spirit, -1, why)
}

/** A whole fight is one service, which is taken when it is told to fight or first does. Nothing for anyone else. */
export function askFightService<G extends Awakened>(play: Play<G>, fighter: Character<G>): Commit {
  if (!countsServices(play, fighter) || borneNamed(fighter, FIGHTING)) return () => {}
  const pay = askService(play, fighter, 'This fight')
  return () => {
    pay()
    mark(play, fighter, FIGHTING, { endsWithFight: true })
  }
}

export function isEngulfedBy(victim: Character, spirit: Character): boolean {
  return victim.borne.some(({ name, giverId }) => name === ENGULFED && giverId === spirit.id)
}

/** Whoever leaves a fight is out of any spirit's hold, and lets go of their own victims. */
export function endEngulfing(play: Play, leaver: Character): void {
  for (const each of play.present)
    endBorne(play, each, ({ name, giverId }) => name === ENGULFED && [each.id, giverId].includes(leaver.id))
}

/** Lowers the values that a partly dispelled spell's subjects caught from it. */
export function weakenBorne<G extends Awakened>(play: Play<G>, spellId: string, keys: string[], by: number): void {
  const isOfSpell = ({ sourceId }: Borne): boolean => sourceId === spellId
  for (const { borne } of play.all('characters', (each) => each.borne.some(isOfSpell)))
    for (const { values } of borne.filter(isOfSpell))
      for (const key of keys) values[key] = Math.max(0, (values[key] ?? 0) - by)
}

/** Ends what its powers keep up on others: all of it, or only what needs its body. */
export function endPowers<G extends Awakened>(play: Play<G>, { id }: Character<G>, only?: string): void {
  const isItsOwn = ({ giverId, name }: Borne): boolean => giverId === id && (only ? name === only : name !== FLEEING)
  for (const subject of play.all('characters', (each) => each.id !== id && each.borne.some(isItsOwn)))
    endBorne(play, subject, isItsOwn)
}

export function astralChips<G extends Awakened>(play: Play<G>, character: Character<G>): Chip[] {
  const { sheet, status } = character
  const warded = status.protecting.filter((id) => id !== character.id && play.records.characters[id]).length
  const labels = [
    sheet.spirit && `Force ${sheet.spirit.force}`,
    sheet.spirit && countsServices(play, character) && plural(sheet.spirit.services, 'service'),
    sheet.spirit?.bound && 'Bound',
    status.perceiving && 'Astral perception',
    warded > 0 && `Protecting ${warded}`,
  ]
  return labels.flatMap((label) => (label ? { label } : []))
}

export function servicePool<G extends Awakened>(): Vocabulary<G>['pools'][string] {
  return {
    label: 'Services',
    left: (_play, { sheet }) => sheet.spirit?.services ?? 0,
    change(_play, { sheet: { spirit } }, by) {
      if (spirit) spirit.services = clamp(spirit.services + by, 0, MOST_SERVICES)
    },
  }
}

/** What formulas know of spirits. `forceOf` is the game's own reckoning. */
export function spiritVariables<G extends Awakened>(
  forceOf: (play: Play<G>, character: Character<G>) => number,
): Vocabulary<G>['variables'] {
  return {
    spiritForce: { ...aNumber('A spirit’s Force, or anyone else’s Magic'), of: forceOf },
    servant: { ...aFlag('Is a spirit whose services are counted'), of: countsServices },
    perceiving: { ...aFlag('Is using astral perception'), of: (_play, { status }) => status.perceiving },
  }
}
