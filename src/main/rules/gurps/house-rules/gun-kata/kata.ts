import { z } from 'zod'
import type { Explained } from '@shared/model/explanation'
import { idSchema } from '@shared/model/schema'
import { techniqueSchema, type Technique } from '@shared/systems/gurps/combat'
import { FACINGS, facingSchema, type Facing, type FacingPicker } from '@shared/systems/gurps/kata'
import type { Weapon } from '@shared/systems/gurps/weapons'
import { listOf, plural } from '@shared/text'
import { tokenOf } from '../../../campaign/floor/measure'
import { atLeast, dividedBy, explain, term } from '../../../core/explain'
import type { Form } from '../../../core/form'
import type { Commit, Step } from '../../../core/game'
import { characterState } from '../../../core/procedure'
import { hasFreeHand } from '../../close/holds'
import { weaponChoice } from '../../combat/attack-form'
import { currentMove } from '../../combat/figures'
import { isSameWeapon, techniqueLevel } from '../../combat/skills'
import { whyStillLoading } from '../../combat/usual-weapon'
import { turnTo } from '../../floor/arcs'
import { canUseArm } from '../../injury/body'
import { isAlreadyOut } from '../../injury/checks'
import { isOut } from '../../injury/health'
import { hasWorkingHand } from '../../injury/limbs'
import { step, type Gurps, type GurpsCharacter, type GurpsPlay, type GurpsProcedure } from '../../kit'
import { askManeuver, joinManeuver, mayManeuver, whyUnable } from '../../turn/maneuver'
import { ammunitionWarning } from './ammunition'
import { askComrades, isPerforming } from './group'
import { continueKata, kataAttackSteps, type Direction } from './kata-attacks'
import { facingsOnPlan, LONG_ARM_SHOTS, showFacings } from './on-plan'
import { passiveLevel } from './passive-defence'
import { activeBattlemind, clericTurn } from './state'
import { ID, katasOf, objectIfUntaught, weaponsFor } from './style'
import { ruled } from '../../../effects/ruled'
import { KATA } from '../../numbers/scenes'

const USUAL_BURST = 3
/** One extra attack for each `every` full levels over `above`. */
const EXTRA_ATTACKS = { above: 12, every: 3 }

function isShot(character: GurpsCharacter, kata: Technique): boolean {
  return weaponsFor(character, kata).some((weapon) => 'recoil' in weapon)
}

function askFacings(play: GurpsPlay, form: Form, cleric: GurpsCharacter, weapon: Weapon): Facing[] {
  const longArm = 'longArm' in weapon && weapon.longArm
  const others = play.present.filter(({ id }) => id !== cleric.id)
  const foes = others.filter((each) => each.kind !== cleric.kind && !isOut(each))
  const targets = others.map(({ id, name, kind }) => ({ id, name, friend: kind === cleric.kind }))
  const initial =
    facingsOnPlan(play, cleric, weapon) ??
    FACINGS.map((_, side) => ({
      targetId: foes[side]?.id ?? null,
      butt: longArm && side >= LONG_ARM_SHOTS,
    }))
  const widget = { name: 'gurps-facings', data: { targets, longArm } satisfies FacingPicker }
  const facings = form.widget(
    'facings',
    'The nearest in each direction',
    widget,
    z.array(facingSchema).length(FACINGS.length),
    initial,
  )
  const ids = facings.flatMap(({ targetId }) => targetId ?? [])
  if (ids.some((id) => !others.some((each) => each.id === id)))
    form.reject('facings', 'One of these is no longer in the fight.')
  if (new Set(ids).size < ids.length) form.reject('facings', 'Nobody stands in two directions at once.')
  if (longArm && facings.filter(({ butt }) => !butt).length > LONG_ARM_SHOTS)
    form.reject('facings', `A long arm fires in ${LONG_ARM_SHOTS} directions at most. Use the butt for the rest.`)
  return facings.map((facing) => ({ ...facing, butt: longArm && facing.butt }))
}

/** A second weapon, whose kata is of the same kind. Guns go with guns, and melee weapons with their like. */
function askCombination(
  play: GurpsPlay,
  form: Form,
  cleric: GurpsCharacter,
  { kind }: Technique,
  first: Weapon,
): { technique: Technique; weapon: Weapon } | null {
  const isOneHanded = (weapon: Weapon): boolean => !('longArm' in weapon && weapon.longArm)
  const choices = katasOf(cleric)
    .filter((each) => each.kind === kind)
    .flatMap((technique) => weaponsFor(cleric, technique).map((weapon) => ({ technique, weapon })))
    .filter(
      ({ weapon }) => !isSameWeapon(weapon, first) && isOneHanded(weapon) && 'recoil' in weapon === 'recoil' in first,
    )
    .map((item) => ({ ...weaponChoice(play, cleric, item.weapon), item }))
  if (choices.length === 0 || !isOneHanded(first)) return null
  const second = form.choice('second', 'Combined with', [{ value: 'none', label: 'Nothing', item: null }, ...choices], {
    ruleId: ID,
  })
  if (second && !(canUseArm(cleric, 'left') && canUseArm(cleric, 'right')))
    play.raiseObjection('A combined kata takes two sound arms.', ID)
  return second
}

function askExtraAttacks(
  play: GurpsPlay,
  form: Form,
  cleric: GurpsCharacter,
  level: number,
  facings: Direction[],
  comrades: GurpsCharacter[],
): Direction[] {
  const { above, every } = EXTRA_ATTACKS
  const over = atLeast(explain(term('Kata', level), term(`Less ${above}`, -above, ID)), 0)
  const count = form.show(
    'Extra attacks',
    ruled(play, KATA.extraAttacks, cleric, dividedBy(over, every, ID), { values: { level } }),
  )
  const targets = facings.flatMap((item) => {
    const target = play.present.find(({ id }) => id === item.targetId)
    return target && !comrades.includes(target) ? { value: target.id, label: target.name, item } : []
  })
  return Array.from({ length: Math.min(count, FACINGS.length) }).flatMap((_, index) => {
    const choices = [{ value: 'none', label: 'Not made', item: null }, ...targets]
    const again = form.choice(`extra${index + 1}`, `Extra attack ${index + 1}`, choices, { ruleId: ID })
    return again ? { ...again, name: `${again.name} again` } : []
  })
}

/** `group` is given to a comrade who joins a Group Kata that someone else has begun. */
const kataParams = characterState.extend({
  group: z.object({ kind: techniqueSchema.shape.kind, memberIds: z.array(idSchema) }).optional(),
})
type KataParams = z.infer<typeof kataParams>

function askKata(
  play: GurpsPlay,
  form: Form,
  { characterId, group }: KataParams,
  hasExtraAttacks: boolean,
  self: Step<Gurps, KataParams>,
): Commit {
  const cleric = play.character(characterId)
  form.heading(`${cleric.name}: Gun Kata`, 'Begin')
  const choices = katasOf(cleric)
    .filter(({ kind }) => !group || kind === group.kind)
    .map((item) => ({ item, level: techniqueLevel(play, cleric, item).value }))
    .sort((a, b) => b.level - a.level || Number(isShot(cleric, b.item)) - Number(isShot(cleric, a.item)))
    .map(({ item, level }) => ({ value: item.id, label: `${item.name.replace('Gun Kata: ', '')} ${level}`, item }))
  const technique = form.choice('kata', 'Kata', choices, {
    none: `${cleric.name} has no kata with a weapon to match.`,
  })
  const weapon = form.choice(
    'weapon',
    'Weapon',
    weaponsFor(cleric, technique).map((each) => weaponChoice(play, cleric, each)),
  )
  const second = askCombination(play, form, cleric, technique, weapon)
  const gun = 'recoil' in weapon ? weapon : null
  const rate = gun?.rateOfFire ?? 1
  const burst =
    rate > 1
      ? form.number('burst', 'Shots at each', { min: 1, max: rate, initial: rate > USUAL_BURST ? USUAL_BURST : 1 })
      : 1
  const footing = form.number('footing', 'Footing', { min: -99, max: 99 })
  const comrades = group
    ? play.present.filter(({ id }) => id !== characterId && group.memberIds.includes(id))
    : askComrades(play, form, cleric, technique)
  const facings = askFacings(play, form, cleric, weapon).map((facing, side): Direction => ({
    ...facing,
    name: FACINGS[side] ?? '',
    otherHand: !!second && side % 2 === 1,
  }))
  const token = tokenOf(play, cleric)
  const onPlan = token && showFacings(play, form, cleric, facings)
  const askEnd = (): (typeof FACINGS)[number] =>
    form.choice(
      'ends',
      'Ends facing',
      FACINGS.map((name) => ({ value: name, label: name, item: name })),
    )
  const ends = token ? askEnd() : form.more(askEnd)

  const friends = play.present.filter(
    (each) =>
      each.kind === cleric.kind && !comrades.includes(each) && facings.some(({ targetId }) => targetId === each.id),
  )
  if (friends.length > 0) form.note(`The kata attacks friends too: ${listOf(friends.map(({ name }) => name))}.`, ID)
  for (const each of second ? [weapon, second.weapon] : [weapon]) {
    if (!('recoil' in each)) continue
    const own = facings.map((facing) => ({ ...facing, butt: facing.butt || facing.otherHand === (each === weapon) }))
    const shortage = ammunitionWarning(play, cleric, each, Math.min(burst, each.rateOfFire), own, comrades)
    if (shortage) form.note(second ? `${each.name}: ${shortage}` : shortage, ID)
    const loading = whyStillLoading(play, cleric, each)
    if (loading) play.raiseObjection(loading)
  }
  const yards = technique.kind.startsWith('mobile') ? Math.floor(currentMove(play, cleric).value / 2) : 0
  const movement = yards > 0 ? `Moves up to ${plural(yards, 'yard')} in a line` : 'Stays in the hex'
  const levelOf = (each: Technique): Explained => techniqueLevel(play, cleric, each)
  const lowest = second && levelOf(second.technique).value < levelOf(technique).value ? second.technique : technique
  const level = form.show('Kata', levelOf(lowest))
  const extras = hasExtraAttacks ? askExtraAttacks(play, form, cleric, level, facings, comrades) : []
  form.show('Passive Defence', passiveLevel(play, cleric, level))
  if (yards > 0) form.note(`${movement}.`)

  const pace = technique.kind.startsWith('mobile') ? {} : { pace: 'none' as const }
  const take = group
    ? () => joinManeuver(play, cleric, 'all-out-attack')
    : askManeuver(play, cleric, 'all-out-attack', pace)
  if (!activeBattlemind(cleric)) play.raiseObjection('A Gun Kata needs Battlemind to be active.', ID)
  objectIfUntaught(play, cleric, lowest)
  if (!hasWorkingHand(cleric)) play.raiseObjection(`${cleric.name} has no working hand for a gun.`)
  else if (!hasFreeHand(play, cleric)) play.raiseObjection(`${cleric.name} has no free hand for a gun.`)
  if (cleric.status.disarmed) play.raiseObjection(`${cleric.name} has dropped the weapon, and must Ready it.`)

  return () => {
    take()
    const turn = play.combatant(characterId)?.state.turn
    if (turn) Object.assign(clericTurn.edit(turn), { passiveDefence: level, kata: technique.kind })
    play.announce(`${cleric.name} begins a Gun Kata`, [cleric])
    play.log(`${movement}, and ends facing ${ends.toLowerCase()}.`, ID)
    if (onPlan) play.log(onPlan, ID)
    if (token) turnTo(play, cleric, (token.facing + FACINGS.indexOf(ends)) % FACINGS.length)
    continueKata(play, {
      characterId,
      techniqueId: lowest.id,
      weaponId: weapon.id,
      secondWeaponId: second?.weapon.id,
      burst,
      footing,
      comradeIds: comrades.map(({ id }) => id),
      facings: [...facings, ...extras],
    })
    if (group) return
    const joined = { kind: technique.kind, memberIds: [characterId, ...comrades.map(({ id }) => id)] }
    for (const comrade of comrades)
      if (!isPerforming(play, comrade, technique.kind)) play.queue(self, { characterId: comrade.id, group: joined })
  }
}

export function kataProcedure(hasExtraAttacks: boolean): GurpsProcedure {
  const kata: Step<Gurps, KataParams> = step({
    id: 'gurps.kata',
    state: kataParams,
    skip: (play, state) => isAlreadyOut(play, state) || !!whyUnable(play, play.character(state.characterId)),
    ask: (play, form, params) => askKata(play, form, params, hasExtraAttacks, kata),
  })
  return {
    steps: [kata, ...kataAttackSteps],
    offers: {
      actor: (play, actor) =>
        mayManeuver(play, actor) &&
        katasOf(actor).length > 0 && { label: 'Gun Kata', ...(activeBattlemind(actor) && { key: 'k' }) },
    },
  }
}
