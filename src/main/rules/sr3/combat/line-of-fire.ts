import { z } from 'zod'
import { straightLength } from '@shared/floor/grid'
import { SHOULDER } from '@shared/floor/walls'
import type { Term } from '@shared/model/explanation'
import type { Metatype } from '@shared/systems/sr3/sheet'
import type { Ammunition } from '@shared/systems/sr3/weapons'
import { listOf } from '@shared/text'
import { tokenOf } from '../../campaign/floor/ground'
import { explain, term } from '../../core/explain'
import type { Form } from '../../core/form'
import { gather } from '../../core/gather'
import { armourRating } from '../character/armour'
import { leastOf, readingOf } from '../dice/reading'
import { successesText } from '../dice/success-test'
import { isBeside } from '../floor/reach'
import { standingInLine, type Line } from '../floor/sight'
import { step, type Sr3Character, type Sr3Play } from '../kit'
import type { Body, Fired } from '../slots'
import { damageCode } from './damage'
import { hasLapsed, queueDefence } from './defence'
import { hitSchema, shifted, type Hit } from './hit'

const STANDARD_COVER = 4
const MOST_FOR_BULK = 4
const MOST_COVER = 8
const SIZES: Record<Metatype, number> = { dwarf: 0, human: 1, elf: 1, ork: 1, troll: 2 }
const PENETRATING: Ammunition[] = ['regular', 'tracer', 'apds', 'av']

export function bodiesInTheWay(play: Sr3Play, target: Sr3Character): Body[] {
  const bodies = gather(play.rules.bodiesInTheWay, (find) => find(play, target))
  return bodies.filter(
    (body, index) => bodies.findIndex(({ character }) => character.id === body.character.id) === index,
  )
}

/** Whether `other` covers this character, or covers someone who does. */
export function isBehind(play: Sr3Play, character: Sr3Character, other: Sr3Character): boolean {
  const inFront = new Set([character.id])
  for (const id of inFront) for (const body of bodiesInTheWay(play, play.character(id))) inFront.add(body.character.id)
  return other.id !== character.id && inFront.has(other.id)
}

function sizesLarger(body: Sr3Character, covered: Sr3Character): number {
  return Math.max(0, SIZES[body.sheet.metatype] - SIZES[covered.sheet.metatype])
}

/** How many sizes larger `body` is than the one it covers, starting from their metatypes. */
export function askSizes(form: Form, body: Sr3Character, covered: Sr3Character): number {
  return form.number('sizes', 'Sizes larger', { initial: sizesLarger(body, covered), max: 5 })
}

/** A shield covers from beside its user, but not from beyond them. A guard leaps in from any side. */
function isInPlace(play: Sr3Play, { from, to, metres }: Line, { character, leapsIn }: Body): boolean {
  const at = tokenOf(play, character)?.at
  return !at || !!leapsIn || (!!isBeside(play, character, to) && straightLength(from, at) <= metres + SHOULDER)
}

/** Those who cover the target against this attacker. On a floor plan it asks, starting from who stands where. */
export function askBodies(
  play: Sr3Play,
  form: Form,
  attacker: Sr3Character,
  target: Sr3Character,
  line: Line | null,
): Body[] {
  const declared = bodiesInTheWay(play, target).filter(({ character }) => character.id !== attacker.id)
  if (!line) return declared
  const isAmong = (bodies: Body[], { id }: Sr3Character): boolean => bodies.some(({ character }) => character.id === id)
  const own = bodiesInTheWay(play, attacker)
  const between = standingInLine(play, attacker, target, line).before.filter((each) => !isAmong(own, each))
  const others = between.filter((each) => !isAmong(declared, each))
  const ruleId = play.rules.bystandersCover ? play.ruleBehind('bystandersCover') : undefined
  if (!ruleId && others.length > 0) form.note(`In the line of fire: ${listOf(others.map(({ name }) => name))}.`)
  const bystanders = ruleId
    ? others.map((character) => ({ character, sizes: sizesLarger(character, target), manner: null, ruleId }))
    : []
  const all: Body[] = [...bystanders, ...declared]
  if (all.length === 0) return all
  const covering = all.filter(
    (body) => between.some(({ id }) => id === body.character.id) || isInPlace(play, line, body),
  )
  form.measured(
    'between',
    covering.map(({ character }) => character.id),
  )
  const choices = all.map((item) => ({ value: item.character.id, label: item.character.name, item }))
  const bodies = form.many('between', 'In the line of fire', choices, { ruleId: all[0]?.ruleId })
  for (const { character } of bodies) {
    const at = tokenOf(play, character)?.at
    if (at) form.drawings.push({ kind: 'mark', at, label: 'In the way', tone: 'warn' })
  }
  return bodies
}

/** What bodies add to the cover that `scenery` already gives. The one who covers best sets the manner. */
export function livingCoverTerms(bodies: Body[], scenery: number): Term[] {
  const amountOf = ({ manner }: Body): number => (manner ? manner.amount : 0)
  const [best] = [...bodies].sort((a, b) => amountOf(b) - amountOf(a))
  if (!best) return []
  const { ruleId } = best
  const size = 2 * Math.max(...bodies.map(({ sizes }) => sizes))
  const bulk = size + bodies.length - 1
  const { value, steps } = explain(
    term(`Behind ${best.character.name}`, STANDARD_COVER, ruleId),
    best.manner,
    term('Larger body', size, ruleId),
    term('Further bodies', bodies.length - 1, ruleId),
    term(`Size and numbers add ${MOST_FOR_BULK} at most`, Math.min(0, MOST_FOR_BULK - bulk), ruleId),
  )
  return [...steps, term(`Cover adds ${MOST_COVER} at most`, Math.min(0, MOST_COVER - scenery - value), ruleId)]
}

export function canPenetrate({ ammunition, armour }: Hit): boolean {
  return armour === 'ballistic' && PENETRATING.includes(ammunition)
}

/** What is left of a hit that has gone through its target, or null if it falls below Light, with the arithmetic. */
export function passedThrough(
  play: Sr3Play,
  hit: Hit,
  nextId: string,
  ruleId: string,
): { onward: Hit | null; sum: string } {
  const body = play.character(hit.targetId)
  const { power, level } = damageCode(play, hit)
  const ballistic = armourRating(play, body, 'ballistic').value
  const keepsPower = hit.ammunition === 'apds' || hit.ammunition === 'av'
  const left = keepsPower ? power.value : Math.floor((power.value - ballistic) / 2)
  const lower = shifted(level, -1)
  if (!lower || left < 1) return { onward: null, sum: `${power.value}${level} is spent in ${body.name}.` }
  const halving = keepsPower ? 'keeps its Power' : `(${power.value} − Ballistic ${ballistic}) ÷ 2 = ${left}`
  const onward: Hit = {
    ...hit,
    targetId: nextId,
    power: left,
    level: lower,
    rounds: 1,
    staging: 'net',
    dodged: 0,
    onward: true,
    called: undefined,
    shielding: undefined,
    ruleId,
  }
  return {
    onward,
    sum: `Through ${body.name}: ${halving}, and loses a level: ${power.value}${level} → ${left}${lower}.`,
  }
}

const recountSchema = z.object({
  dice: z.int(),
  tn: z.int(),
  successes: z.int(),
  others: z.array(z.object({ hit: hitSchema, tn: z.int() })),
})

function land(play: Sr3Play, hit: Hit, tn: number, successes: number): void {
  play.log(`${play.character(hit.targetId).name}: ${successesText(successes)} at TN ${tn}.`, hit.ruleId)
  if (successes === 0) return
  if (hit.shielding) queueDefence(play, { ...hit, successes })
  else play.rules.deliver(play, { ...hit, successes })
}

/** Reads one roll against other target numbers, and sends each hit on that it makes. */
export function landAtOtherTns(play: Sr3Play, { roll, dice, tn }: Fired, others: { hit: Hit; tn: number }[]): void {
  const { successes, values, bought = 0 } = roll
  for (const other of others) if (other.tn === tn.value) land(play, other.hit, other.tn, successes)
  const open = others.filter((other) => other.tn < tn.value || (other.tn > tn.value && successes > 0))
  if (values.length === 0 && open.length > 0)
    return play.queue(recount, { dice, tn: tn.value, successes, others: open })
  for (const other of open)
    land(
      play,
      other.hit,
      other.tn,
      bought +
        values.filter(
          (value) => leastOf(value, readingOf(play, play.character(other.hit.attackerId), dice)) >= other.tn,
        ).length,
    )
}

/** It starts empty, since only the dice on the table can say. */
function askCount(form: Form, key: string, label: string, least: number, most: number): number {
  const typed = form.text(key, label, { hint: `${least} to ${most}` })
  const count = /^\d+$/.test(typed) ? Number(typed) : NaN
  if (count >= least && count <= most) return count
  form.reject(key, `Count the dice, and type a number from ${least} to ${most}.`)
  return least
}

/** Real dice that were given only as a number of successes have to be counted again by hand. */
export const recount = step({
  id: 'sr3.recount',
  state: recountSchema,
  skip: (play, { others }) => others.every(({ hit }) => hasLapsed(play, hit)),
  ask(play, form, { dice, tn, successes, others }) {
    form.heading('Count the same dice again', 'Go on')
    form.note(`The roll had ${successesText(successes)} at TN ${tn}.`)
    const live = others.filter(({ hit }) => !hasLapsed(play, hit))
    // They are the same dice, so one count does for everyone at a target number.
    const counts = new Map<number, number>()
    for (const [index, { tn: at }] of others.entries()) {
      const names = live.filter((each) => each.tn === at).map(({ hit }) => play.character(hit.targetId).name)
      if (names.length === 0 || counts.has(at)) continue
      const [least, most] = at < tn ? [successes, dice] : [0, successes]
      counts.set(at, askCount(form, `count${index + 1}`, `${listOf(names)}: dice at ${at} or more`, least, most))
    }
    return () => live.forEach((other) => land(play, other.hit, other.tn, counts.get(other.tn) ?? 0))
  },
})

/** A miss that would have hit but for the bodies in the way strikes the first of them. */
export function strayInto(play: Sr3Play, fired: Fired, { character, ruleId }: Body, tnWithout: number): void {
  const { hit } = fired
  const staging = canPenetrate(hit) ? 'none' : 'net'
  const stray: Hit = {
    ...hit,
    targetId: character.id,
    shielding: hit.targetId,
    mayDodge: false,
    called: undefined,
    staging,
    ruleId,
  }
  if (tnWithout < fired.tn.value) landAtOtherTns(play, fired, [{ hit: stray, tn: tnWithout }])
}
