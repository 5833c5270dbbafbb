// Works formulas out for a character. Resources and tables are here because they are formulas that formulas read.
import { asType, evaluate, withValues } from '@shared/effects/evaluate'
import { FormulaError, parseFormula, type Value, type ValueType } from '@shared/effects/formula'
import { formulaName, type Names } from '@shared/effects/vocabulary'
import type { EffectOf } from '@shared/model/effects'
import type { Character } from '@shared/model/records'
import { listOf, sameName } from '@shared/text'
import { undrafted } from '../core/copy'
import type { D6 } from '../core/dice'
import type { GameTypes, Play } from '../core/game'
import { borneInForce, carried, type Carried, type Carrier } from './carriers'

/** Whom and what a formula is about. */
export interface Situation<G extends GameTypes = GameTypes> {
  character?: Character<G> | null
  other?: Character<G> | null
  /** The number's or the event's own variables. A function is for one that is called, such as `uses`. */
  values?: Record<string, Value | ((argument: never) => Value) | undefined>
  /** Those that have no value here count as 0, no or empty. */
  declared?: Names
  d6?: D6
}

const MOST_DEPTH = 20
const MOST_FORMULAS = 2000
const MOST_WORDS = 3
const NOTHING: Record<ValueType, Value> = { number: 0, flag: false, text: '' }

/** Not the fault of the formula that meets it, so it goes all the way out. */
class TangleError extends FormulaError {}

/** The formulas that are being worked out, outermost first. One may read a number that another changes. */
const open: { text: string; carrier: Carrier; characterId: string | undefined }[] = []
let formulasWorkedOut = 0

const isInsideFormula = (): boolean => open.length > 0

function enter(text: string, carrier: Carrier, characterId: string | undefined): void {
  formulasWorkedOut = open.length === 0 ? 1 : formulasWorkedOut + 1
  const start = open.findIndex(
    (each) => each.text === text && each.carrier.name === carrier.name && each.characterId === characterId,
  )
  if (start >= 0) {
    const names = [...new Set(open.slice(start).map((each) => `“${each.carrier.name}”`))]
    throw new TangleError(
      names.length > 1 ? `${listOf(names)} refer to each other in a circle.` : 'It refers to itself.',
    )
  }
  if (open.length >= MOST_DEPTH || formulasWorkedOut > MOST_FORMULAS)
    throw new TangleError('It rests on too many other formulas.')
  open.push({ text, carrier, characterId })
}

function hasNamed<G extends GameTypes>(play: Play<G>, character: Character<G>, name: string): boolean {
  const items = Object.values(
    play.game.vocabulary.itemsInUse(undrafted(character.sheet as object) as G['sheet']),
  ).flat()
  return [...borneInForce(play, character), ...items].some((each) => sameName(each.name, name))
}

function aboutCharacter<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  name: string,
  argument?: Value,
): Value | undefined {
  const { variables } = play.game.vocabulary
  const variable = Object.hasOwn(variables, name) ? variables[name] : undefined
  if (variable)
    return variable.of(play, character, (variable.takes ? asType(argument ?? false, variable.takes) : '') as never)
  if (name === 'isPlayer') return character.kind === 'pc'
  if (name === 'fighting') return !!play.combatant(character.id)
  if (name === 'turn') return play.encounter?.round ?? 0
  if (name === 'name') return character.name
  if (name === 'has') return hasNamed(play, character, asType(argument ?? false, 'text'))
  if (name === 'strengthOf')
    return character.borne.find((each) => sameName(each.name, asType(argument ?? false, 'text')))?.values.strength ?? 0
  const resource = carried(play, character, 'resource').find(({ effect }) => formulaName(effect.name) === name)
  return resource && resourceLeft(play, character, resource)
}

function lookUp<G extends GameTypes>(
  play: Play<G>,
  situation: Situation<G>,
  name: string,
  argument?: Value,
): Value | undefined {
  const table = carried(play, situation.character, 'table').find(({ effect }) => formulaName(effect.name) === name)
  if (!table || argument === undefined) return undefined
  const value = asType<number>(argument, 'number')
  const row = table.effect.rows[rowAt(table.effect, value)]
  return numberFrom(play, table.carrier, row?.value ?? '0', { character: situation.character, values: { value } })
}

/** Where `values` keeps the answer to a call that was made earlier. */
export const callKey = (name: string, argument: Value): string => `${name}(${argument})`

/** A table's rows may read an event's variables, which count as 0, no or empty when it is rolled by hand. */
function outsideItsEvent<G extends GameTypes>({ game }: Play<G>, name: string): Value {
  const known = game.vocabulary.events.map(({ variables = {} }) => variables).find((each) => Object.hasOwn(each, name))
  if (!known) throw new FormulaError(`Nothing is called “${name}” here.`)
  return NOTHING[known[name]?.type ?? 'number']
}

function valueNamed<G extends GameTypes>(
  play: Play<G>,
  carrier: Carrier,
  situation: Situation<G>,
  name: string,
  argument?: Value,
): Value {
  const { character, other, values = {}, declared = {} } = situation
  if (carrier.values && Object.hasOwn(carrier.values, name)) return carrier.values[name] as Value
  const key = argument === undefined || Object.hasOwn(values, name) ? name : callKey(name, argument)
  const own = Object.hasOwn(values, key) ? values[key] : undefined
  if (own !== undefined) return typeof own === 'function' ? own(asType(argument ?? false, 'text') as never) : own
  if (Object.hasOwn(declared, name)) return NOTHING[declared[name]?.type ?? 'number']
  const isOthers = name.startsWith('other.')
  const [whose, plain] = isOthers ? [other ?? character, name.slice('other.'.length)] : [character, name]
  const value =
    (whose ? aboutCharacter(play, whose, plain, argument) : undefined) ?? lookUp(play, situation, name, argument)
  if (value === undefined) return outsideItsEvent(play, name)
  // With nobody on the other side, the character's own value has served only to show the type.
  return isOthers && !other
    ? NOTHING[typeof value === 'number' ? 'number' : typeof value === 'boolean' ? 'flag' : 'text']
    : value
}

/** Throws a `FormulaError`. `seen` is told the value of each name that is read. */
export function valueFrom<G extends GameTypes>(
  play: Play<G>,
  carrier: Carrier,
  text: string,
  situation: Situation<G>,
  seen?: Map<string, Value>,
): Value {
  const formula = parseFormula(text)
  if (formula.kind === 'literal') return evaluate(formula, { valueOf: () => 0 })
  const valueOf = (name: string, argument?: Value): Value => {
    const value = valueNamed(play, carrier, situation, name, argument)
    if (argument === undefined) seen?.set(name, value)
    return value
  }
  enter(text, carrier, situation.character?.id)
  try {
    return evaluate(formula, { valueOf, d6: situation.d6 })
  } finally {
    open.pop()
  }
}

export function numberFrom<G extends GameTypes>(
  play: Play<G>,
  carrier: Carrier,
  text: string,
  situation: Situation<G>,
): number {
  return asType(valueFrom(play, carrier, text, situation), 'number')
}

export function holds<G extends GameTypes>(
  play: Play<G>,
  carrier: Carrier,
  when: string,
  situation: Situation<G>,
): boolean {
  return !when || asType(valueFrom(play, carrier, when, situation), 'flag')
}

/** A name's label if that is short enough to stand in a sum, or else the name with its words set apart. */
function wordsFor<G extends GameTypes>(play: Play<G>, carrier: Carrier, situation: Situation<G>, name: string): string {
  const plain = name.replace(/^other\./, '')
  const isLocal = [carrier.values, situation.values, situation.declared].some((own) => own && Object.hasOwn(own, name))
  const spec = isLocal ? situation.declared?.[name] : play.game.vocabulary.variables[plain]
  const label = spec?.label?.replace(/^(The|Its|Their) /, '')
  if (label && label.split(' ').length <= MOST_WORDS) return label
  return plain.replace(/(?<=\p{Ll})\p{Lu}/gu, (letter) => ` ${letter.toLowerCase()}`)
}

/** A number with its working, which is empty for a plain number. */
export function workedOut<G extends GameTypes>(
  play: Play<G>,
  carrier: Carrier,
  text: string,
  situation: Situation<G>,
): { value: number; working: string } {
  const seen = new Map<string, Value>()
  const value = asType<number>(valueFrom(play, carrier, text, situation, seen), 'number')
  if (/^[-+−]?[\d.]+$/.test(text)) return { value, working: '' }
  return { value, working: withValues(text, seen, (name) => wordsFor(play, carrier, situation, name)) }
}

/** A result that is off the table takes the row at that end. */
export function rowAt({ rows }: EffectOf<'table'>, result: number): number {
  const row = rows.findIndex(({ upTo }) => result <= upTo)
  return row < 0 ? rows.length - 1 : row
}

export function resourceSize<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  { carrier, effect }: Carried<'resource'>,
): number {
  return Math.max(0, Math.floor(numberFrom(play, carrier, effect.maximum, { character })))
}

export function resourceLeft<G extends GameTypes>(
  play: Play<G>,
  character: Character<G>,
  resource: Carried<'resource'>,
): number {
  const spent = character.spent.find(({ name }) => sameName(name, resource.effect.name))?.points ?? 0
  return Math.max(0, resourceSize(play, character, resource) - spent)
}

/** Runs `work`, and gives `onProblem` the cause instead if a formula fails. No rule may stop play. */
export function orProblem<T>(work: () => T, onProblem: (problem: string) => T): T {
  try {
    return work()
  } catch (error) {
    if (!(error instanceof FormulaError) || (error instanceof TangleError && isInsideFormula())) throw error
    return onProblem(error.message)
  }
}
