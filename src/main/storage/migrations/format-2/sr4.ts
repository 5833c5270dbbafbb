import { adding, type Effect } from '@shared/model/effects'
import { MAIN_ATTRIBUTE_KEYS } from '@shared/systems/sr4/attributes'
import { pilotSkillFor } from '@shared/systems/sr4/items'
import { addingFor } from '@shared/systems/sr4/skill-effects'
import type { MigrationStep, Old } from './step'
import { vehicleKindOf, vehiclesAsCompanions, type VehicleSheet } from './vehicles'

const LISTS = ['armour', 'qualities', 'implants', 'gear', 'powers', 'metamagics']

/** The number that each kind of modifier added to. */
const TARGETS: Record<string, string> = {
  ...Object.fromEntries(MAIN_ATTRIBUTE_KEYS.map((key) => [key, `attribute.${key}`])),
  passes: 'initiative.extraPasses',
  initiative: 'initiative.attribute',
  skillDice: 'skill.dice',
  maximum: 'maximum',
  defence: 'defence.base',
  resistance: 'resistance.dice',
  drain: 'drain.dice',
  healing: 'healing.dice',
  ballistic: 'armour.ballistic',
  impact: 'armour.impact',
  armourAllowance: 'armour.allowance',
  physicalBoxes: 'boxes.physical',
  stunBoxes: 'boxes.stun',
  overflowBoxes: 'boxes.overflow',
  ignoredBoxes: 'wounds.ignored',
  boxesPerDie: 'wounds.boxesPerDie',
  reach: 'melee.reach',
  unarmedDamage: 'melee.dv',
  unarmedPhysical: 'has.killingHands',
  recoil: 'ranged.compensation',
  smartlink: 'has.smartlink',
  magnification: 'has.magnification',
  lowLight: 'has.lowLight',
  thermographic: 'has.thermographic',
  ultrasound: 'has.ultrasound',
}

function modifiersAsEffects(item: Old): void {
  const { modifiers = [], skills = '' } = item
  const totals = new Map<string, number>()
  for (const { kind = 'passes', amount = 1 } of modifiers)
    totals.set(
      kind,
      kind === 'passes' ? Math.max(totals.get(kind) ?? amount, amount) : (totals.get(kind) ?? 0) + amount,
    )
  const isAimed = (kind: string): boolean => kind === 'skillDice' || kind === 'maximum'
  item.effects = [...totals].flatMap(([kind, amount]): Effect[] => {
    const target = TARGETS[kind] ?? kind
    if (isAimed(kind)) return addingFor(target, amount, skills.split(','))
    return adding({ [target]: amount }, kind === 'unarmedDamage' ? 'unarmed' : '')
  })
  // With no modifier to use them, they were only the GM's words.
  if (skills.trim() && ![...totals.keys()].some(isAimed)) item.notes ||= skills
  delete item.modifiers
  delete item.skills
}

/** The few answers that were kept of a last attack join all the others. */
function moveAnswers(state: Old): void {
  const last = state.lastAttack
  if (!last) return
  const range = last.metres === null ? {} : { range: last.metres }
  const shot = { ...range, weapon: last.weaponId, mode: last.mode, burst: last.wide ? 'wide' : 'narrow' }
  state.answers = last.kind === 'shot' ? { shot } : { shot: range, melee: { weapon: last.weaponId } }
  state.lastAttack = { kind: last.kind, targetId: last.targetId, weaponId: last.weaponId }
}

const vehicleSheet: VehicleSheet = ({
  name,
  handling,
  acceleration,
  speed,
  pilot,
  body,
  armour,
  sensor,
  price,
  availability,
}) => {
  const vehicle = { handling, acceleration, speed, pilot, body, armour, sensor, price, availability }
  return { kind: vehicleKindOf(name), sheet: { vehicle: { ...vehicle, skill: pilotSkillFor(name) } } }
}

/** A rig and hot sim did nothing, and so were known only by name. */
function riggersWare(item: Old): void {
  const [hasRig, hasHotSim] = [
    /^control rig(?! booster)/i.test(item.name),
    /sim module \(hot/i.test(`${item.name} ${item.notes}`),
  ]
  item.effects.push(...adding({ 'has.controlRig': Number(hasRig), 'has.hotSim': Number(hasHotSim) }))
}

export const sr4: MigrationStep = {
  sheet(sheet) {
    for (const list of LISTS) for (const item of sheet[list] ?? []) modifiersAsEffects(item)
    for (const item of [...(sheet.implants ?? []), ...(sheet.gear ?? [])]) riggersWare(item)
  },
  records(records) {
    const { encounters } = records
    vehiclesAsCompanions(records, vehicleSheet)
    for (const { combatants } of Object.values<Old>(encounters)) for (const { state } of combatants) moveAnswers(state)
  },
}
