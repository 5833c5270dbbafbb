import { z } from 'zod'
import { companionLabel, underOwners } from '@shared/model/companions'
import { inOrder } from '@shared/model/lookups'
import type { Character, Combatant, Encounter } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { idSchema, MAX_NAME_LENGTH } from '@shared/model/schema'
import { toldApart } from '@shared/model/told-apart'
import { listOf } from '@shared/text'
import { named, type Form } from '../core/form'
import type { Commit, GameTypes, Play } from '../core/game'
import { characterState } from '../core/procedure'
import { placeBesideOwner } from './floor/ground'
import { addFromTemplate, companionsOf, type Template } from './new-character'
import { COMBATANT_MENU } from './fighters'
import { step, type CommonProcedure } from './kit'
import { endEngulfing } from './spirits/services'

export const MAX_EXTRAS_AT_ONCE = 50

const encounterState = z.object({ encounterId: idSchema.optional() })

/** The encounter with this id, or with none the running one. */
export function encounterOf(play: Play, id: string | undefined): Encounter {
  const encounter = id === undefined ? play.encounter : play.records.encounters[id]
  if (!encounter || encounter.state === 'ended') throw new Refusal('That fight is not on.')
  return encounter
}

/** What to call each combatant, by id. Copies that share a name are numbered, the oldest first. */
export function namesInFight(play: Play, encounter = play.encounter): Map<string, string> {
  const ids = encounter?.combatants.map(({ id }) => id).sort() ?? []
  return toldApart(ids.map((id) => play.character(id)))
}

export function seat<G extends GameTypes>(play: Play<G>, encounter: Encounter<G>, id: string, hidden: boolean): void {
  if (encounter.combatants.some((each) => each.id === id)) return
  // One who left and comes back has no outcome yet. Format 1 noted only their name.
  const { name } = play.character(id)
  const left = encounter.outcome.findIndex((each) => (each.id ? each.id === id : each.name === name))
  if (left >= 0) encounter.outcome.splice(left, 1)
  encounter.combatants.push({ id, hidden, state: play.game.system.shapes.fighter.parse({}) })
  placeBesideOwner(play, encounter, id)
}

export function noteOutcome(play: Play, encounter: Encounter, { id, hidden }: Combatant): void {
  const character = play.character(id)
  const { condition } = play.game.vitals(play, character)
  encounter.outcome.push({ id, name: character.name, condition, hidden, isParty: character.kind === 'pc' })
}

export function leaveEncounter(play: Play, encounter: Encounter, id: string): void {
  if (encounter.floor?.tokens[id]) delete encounter.floor.tokens[id]
  const combatant = encounter.combatants.find((each) => each.id === id)
  if (!combatant) return
  if (encounter.state !== 'prepared') noteOutcome(play, encounter, combatant)
  encounter.combatants = encounter.combatants.filter((each) => each.id !== id)
  for (const flow of Object.values(play.records.flows)) if (flow.holderId === id) delete play.records.flows[flow.id]
  if (encounter.activeId === id) encounter.activeId = null
  settle(play, encounter)
}

function settle(play: Play, encounter: Encounter): void {
  if (encounter.state === 'running') play.game.turns.settle(play, encounter)
}

function askHidden(form: Form): boolean {
  return form.toggle('hidden', 'Hidden from the players')
}

/** “Guard 1”, “Guard 2”, … going on from those already seen. Hidden ones are passed over, since a gap would betray them. */
function numberedNames(play: Play, encounter: Encounter, name: string, count: number, hidden: boolean): string[] {
  const seen = encounter.combatants.filter((each) => hidden || !each.hidden)
  const gone = encounter.outcome.filter((each) => hidden || !each.hidden)
  const taken = new Set([...seen.map(({ id }) => play.character(id)), ...gone].map((each) => each.name))
  if (count === 1 && !taken.has(name) && !taken.has(`${name} 1`)) return [name]
  const names: string[] = []
  for (let number = 1; names.length < count; number++) {
    const numbered = `${name.slice(0, MAX_NAME_LENGTH - 5)} ${number}`
    if (!taken.has(numbered)) names.push(numbered)
  }
  return names
}

/** Opponents whom the players have yet to meet give way to newcomers of the same name, so that the journal tells them apart. */
function renumberHidden(play: Play, encounter: Encounter, newcomers: Character[]): string[] {
  const told = []
  for (const { id } of encounter.combatants.filter(({ hidden }) => hidden)) {
    const extra = play.character(id)
    const { name } = extra
    if (!extra.extraIn || extra.met || !newcomers.some((each) => each.name === name && each.id !== id)) continue
    extra.name = numberedNames(play, encounter, name.replace(/ \d+$/, ''), 2, true)[0] as string
    told.push(`The hidden ${name} is now ${extra.name}`)
  }
  return told
}

export function seatExtras(
  play: Play,
  encounter: Encounter,
  { name, count, hidden }: { name: string; count: number; hidden: boolean },
  template: Template,
): Character[] {
  const names = numberedNames(play, encounter, name, count, hidden)
  const extras = names.map((each) => {
    const extra = addFromTemplate(play, each, template, encounter.id)
    const { id } = extra
    seat(play, encounter, id, hidden)
    for (const companion of companionsOf(play, id)) {
      companion.name = numberedNames(play, encounter, companion.name, count, hidden)[0] as string
      seat(play, encounter, companion.id, hidden)
    }
    return extra
  })
  play.say([`Added ${listOf(names)} to ${encounter.name}`, ...renumberHidden(play, encounter, extras)].join('. '))
  settle(play, encounter)
  return extras
}

/** Asks for a name and a number, and returns the commit that seats that many copies of a sheet. */
export function askExtras(
  play: Play,
  form: Form,
  encounter: Encounter,
  initial: string,
  askSheet: () => unknown,
  template: Omit<Template, 'sheet'> = {},
): Commit {
  const name = form.text('name', 'Name', { initial, required: true })
  const count = form.number('count', 'How many', { min: 1, max: MAX_EXTRAS_AT_ONCE })
  const sheet = askSheet()
  const hidden = askHidden(form)
  return () => void seatExtras(play, encounter, { name, count, hidden }, { ...template, sheet })
}

const addExtras = step({
  id: 'encounter.add-extras',
  state: encounterState,
  ask(play, form, { encounterId }) {
    form.heading('Add opponents', 'Add')
    return askExtras(play, form, encounterOf(play, encounterId), 'Guard', () => play.game.askQuickSheet(play, form))
  },
})

const addCast = step({
  id: 'encounter.add-cast',
  state: encounterState,
  ask(play, form, { encounterId }) {
    form.heading('Add from the cast', 'Add')
    const encounter = encounterOf(play, encounterId)
    const absent = inOrder(play.records.characters).filter(
      ({ id, extraIn, retired }) =>
        !retired &&
        (extraIn === null || extraIn === encounter.id) &&
        !encounter.combatants.some((each) => each.id === id),
    )
    if (absent.length === 0) throw new Refusal('Everyone on the Characters screen is already in this fight.')
    const choices = named(underOwners(absent)).map((each) =>
      each.item.companion ? { ...each, label: `${each.label} (${companionLabel(play.records, each.item)})` } : each,
    )
    const joining = form.many('characters', 'Who joins', choices, { required: true })
    const hidden = askHidden(form)
    return () => {
      for (const { id } of joining) seat(play, encounter, id, hidden)
      play.say(`Added ${listOf(joining.map(({ name }) => name))} to ${encounter.name}`)
      settle(play, encounter)
    }
  },
})

const remove = step({
  id: 'encounter.remove',
  state: characterState,
  ask(play, form, { characterId }) {
    const character = play.character(characterId)
    form.heading(`${character.name} leaves the fight`, 'Remove')
    const encounter = encounterOf(play, undefined)
    return () => {
      play.announce(form.title, [character])
      endEngulfing(play, character)
      leaveEncounter(play, encounter, characterId)
    }
  },
})

const toggleHidden = step({
  id: 'encounter.toggle-hidden',
  state: characterState,
  ask(play, form, { characterId }) {
    const { name } = play.character(characterId)
    const combatant = play.combatant(characterId)
    if (!combatant) throw new Refusal(`${name} is not in the fight.`)
    form.heading(`${name} is ${combatant.hidden ? 'revealed to' : 'hidden from'} the players`, 'Done')
    return () => {
      combatant.hidden = !combatant.hidden
    }
  },
})

export const rosterProcedures: CommonProcedure[] = [
  {
    steps: [addExtras],
    offers: {
      table: (play) => play.encounter && { label: 'Add opponents', key: 'g' },
      encounter: (_play, { combatants }) => ({ label: 'Add opponents', primary: combatants.length === 0 }),
    },
  },
  {
    steps: [addCast],
    offers: {
      table: (play) => play.encounter && { label: 'Add from the cast', group: 'Fight' },
      encounter: () => ({ label: 'Add from the cast' }),
    },
  },
  {
    steps: [toggleHidden],
    offers: {
      row: (play, { id }) =>
        play.encounter?.activeId === id && play.combatant(id)?.hidden && { label: 'Reveal', instant: true },
      character(play, { id }) {
        const combatant = play.combatant(id)
        const label = combatant?.hidden ? 'Reveal to the players' : 'Hide from the players'
        return combatant && { label, instant: true, group: COMBATANT_MENU }
      },
    },
  },
  {
    steps: [remove],
    offers: {
      character: (play, { id }) =>
        play.combatant(id) && { label: 'Leave the fight', instant: true, group: COMBATANT_MENU },
    },
  },
]
