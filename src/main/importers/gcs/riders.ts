// How an affliction, a binding or further damage reaches its victim: by a hit, by an aura, or by an action.
import { MISSILE_SKILL } from '@rules/gurps/character/common-skills'
import { effectsSchema, MAX_EFFECTS, type WrittenEffect } from '@shared/model/effects'
import { meleeWeaponSchema, rangedWeaponSchema, type Weapon } from '@shared/systems/gurps/weapons'
import { affliction, binding, cyclic, harm, namesCondition, type Rider } from './afflictions'
import type { Reading } from './reading'
import { filled, modifierNames, type Row } from './rows'
import { damageAsWritten, isRider, isUnused } from './unused-weapons'
import { nodesOf, numberOf, qualified, textOf, type Node } from './values'

const PAST_DR = /follow-?up|agent|maledic|-based|aura|resistible|cosmic/i
const NEEDS_NO_HIT = /aura|area effect|emanation|maledic|cone|agent/i

function modifiersOf(row: Row): string[] {
  return row.modifiers.map((each) => `${filled(row, each.name)} ${textOf(each.levels)}`.trim())
}

/** A modifier's notes, such as “HT-4 to resist”. */
const notesOn = (row: Row, modifier: Node): string => filled(row, modifier.local_notes ?? modifier.notes)

function modifierCalled(row: Row, name: RegExp): Node | undefined {
  return row.modifiers.find((each) => name.test(filled(row, each.name)))
}

/** Damage with whatever the trait's modifiers say of resisting it and of its cycles. */
function harmWith(row: Row, words: string, isInside: boolean): Rider | null {
  const [resistible, cycles] = [modifierCalled(row, /^resistible/i), modifierCalled(row, /^cyclic/i)]
  const wordsOf = (each: Node): string => `${filled(row, each.name)} ${textOf(each.levels)}, ${notesOn(row, each)}`
  const once = harm(`${words} ${resistible ? wordsOf(resistible) : ''}`, isInside)
  return once && cycles ? cyclic(once, row.name, wordsOf(cycles), numberOf(cycles.levels) ?? 0) : once
}

/** What the trait itself inflicts. */
function riderOf(row: Row): Rider | null {
  const parts = modifiersOf(row)
  if (row.isContainer) return null
  if (/^(binding|web\b)/i.test(row.name) && row.levels >= 1) return binding(row.levels, parts.join())
  if (!/^(affliction|paralytic)/i.test(row.name)) return null
  return affliction([row.name, ...parts], { levels: row.levels, meetsDr: !PAST_DR.test(parts.join()) })
}

/** The damage of each use that is never rolled to hit, or else that in a name such as “Innate Attack (Toxic) 1 point”. */
function harmsOf(row: Row, isInside: boolean): Rider[] {
  const [, type, amount] = /\((\w+)\) (\d+) points?/.exec(row.name) ?? []
  const listed = nodesOf(row.node.weapons).filter((node) => isRider(row, node))
  const words = [...listed.map(damageAsWritten), ...(amount ? [`${amount} ${type}`] : [])]
  return words.flatMap((each) => harmWith(row, each, isInside) ?? [])
}

function followedBy(row: Row): string | undefined {
  const usages = nodesOf(row.node.weapons).flatMap((node) => (isRider(row, node) ? filled(row, node.usage) : []))
  const said = [...modifierNames(row), ...usages].filter((each) => /follow-?up/i.test(each))
  const carriers = said.map((each) => each.replace(/[\s,;:(]*follow-?up[\s,;:(]*|\)/gi, ''))
  return carriers.find(Boolean) ?? (usages.some((each) => /follow-?up/i.test(each)) ? row.name : undefined)
}

const isAura = (row: Row): boolean => modifierNames(row).some((name) => /^aura/i.test(name))

/** For a trait that needs no hit: a button, and for an aura whoever strikes it bare-handed too. */
export function riderEffects(row: Row): WrittenEffect[] {
  const own = riderOf(row)
  if (followedBy(row) || !NEEDS_NO_HIT.test(modifiersOf(row).join())) return []
  const struck = nodesOf(row.node.weapons).flatMap((node) => harmWith(row, damageAsWritten(node), false) ?? [])
  const rider = own ?? (isAura(row) ? struck[0] : undefined)
  if (!rider) return []
  const { outcomes, conditions } = rider
  const name = qualified(row.name, conditions[0]?.name.toLowerCase() ?? '')
  return [
    { kind: 'action', name, about: 'character', cost: isAura(row) ? '' : 'attack', outcomes },
    ...(isAura(row) ? [{ kind: 'trigger' as const, event: 'isHit', when: 'unarmed', outcomes }] : []),
    ...conditions,
  ]
}

/** A follow-up needs its carrier to injure. A name that no formula can quote takes nothing. */
function attach(weapon: Weapon, { outcomes, conditions }: Rider, isFollowUp: boolean): void {
  if (/["“”\\]/.test(weapon.name) || weapon.effects.length + conditions.length >= MAX_EFFECTS) return
  const when = `weapon = "${weapon.name}"${isFollowUp ? ' and injury > 0' : ''}`
  const effects = effectsSchema.parse([{ kind: 'trigger', event: 'hits', when, outcomes }, ...conditions])
  // A sheet may give one follow-up twice: as a trait, and in its carrier's notes.
  if (!weapon.effects.some((each) => JSON.stringify(each) === JSON.stringify(effects[0])))
    weapon.effects.push(...effects)
}

/** Gives a weapon what its own trait, damage or notes say follows a hit. `extra` is what its damage leaves over. */
export function addOwnRider(
  weapon: Weapon,
  row: Row,
  node: Node,
  { isHarmless, extra }: { isHarmless: boolean; extra: string },
): void {
  const [written, notes] = [damageAsWritten(node), filled(row, node.usage_notes)]
  if (isHarmless) {
    const rider = riderOf(row) ?? (namesCondition(written) && affliction([written]))
    return void (rider && attach(weapon, rider, false))
  }
  const modifier = modifierCalled(row, /^follow-?up$/i)
  const follows =
    /follow-?up: *([^\n.]*)/i.exec(notes)?.[1] ??
    /^\[(.*)\]$/.exec(extra)?.[1] ??
    (modifier ? notesOn(row, modifier) : '')
  const rider =
    harmWith(row, follows, true) ??
    (extra === '+ fat' && {
      outcomes: [{ do: 'damage' as const, who: 'other' as const, track: 'fp', amount: 'injury' }],
      conditions: [],
    })
  const chill = /-1 per 2 points/.test(notes) && namesCondition(notes) && affliction([notes])
  for (const each of [rider, chill]) if (each) attach(weapon, each, true)
}

/** For a trait that must hit, and for which the file lists no attack. */
function addAttack({ sheet, idFor }: Reading, row: Row, rider: Rider): void {
  const common = { id: idFor(`${row.name} attack`), name: row.name, damage: '0d', type: 'cr', natural: true }
  const weapon = /melee attack/i.test(modifierNames(row).join())
    ? meleeWeaponSchema.parse({ ...common, skill: '', reach: 'C', parryStyle: 'none' })
    : rangedWeaponSchema.parse({
        ...{ ...common, skill: MISSILE_SKILL, firearm: false, accuracy: 3, halfDamage: 0, maxRange: 100 },
        ...{ rateOfFire: 1, magazine: 0, bulk: 0, recoil: 1 },
      })
  attach(weapon, rider, false)
  if ('recoil' in weapon) sheet.weapons.push(weapon)
  else sheet.meleeWeapons.push(weapon)
}

const hasOwnAttack = (row: Row): boolean => nodesOf(row.node.weapons).some((node) => !isUnused(row, true, false, node))

/** Comes after the weapons, which carry the follow-ups. */
export function readRiders(reading: Reading, rows: Row[]): void {
  const { weapons, meleeWeapons } = reading.sheet
  for (const row of rows.filter(({ disabled }) => !disabled)) {
    const [own, carrier] = [riderOf(row), followedBy(row)?.toLowerCase()]
    if (!carrier) {
      if (own && !hasOwnAttack(row) && !NEEDS_NO_HIT.test(modifiersOf(row).join())) addAttack(reading, row, own)
      continue
    }
    const riders = own ? [own] : harmsOf(row, true)
    const words = carrier.split(' ').map((word) => word.replace(/s$/, ''))
    const carriers = [...weapons, ...meleeWeapons]
      .filter(({ name }) => words.every((word) => name.toLowerCase().includes(word)))
      .filter((each, at, all) => all.findIndex(({ name }) => name === each.name) === at)
    for (const weapon of carriers) for (const rider of riders) attach(weapon, rider, true)
    const isLost =
      riders.length > 0
        ? carriers.length === 0
        : nodesOf(row.node.weapons).some((node) => isRider(row, node) || !hasOwnAttack(row))
    const unplayed = modifierNames(row).filter((name) => /^(onset|symptom)/i.test(name))
    if (isLost) reading.warn(`${row.name}: its follow-up to “${carrier}” is left to you.`)
    else for (const name of unplayed) reading.warn(`${row.name}: “${name}” is left to you.`)
  }
}
