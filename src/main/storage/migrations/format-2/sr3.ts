import { adding } from '@shared/model/effects'
import { clamp } from '@shared/numbers'
import type { MigrationStep, Old } from './step'
import { vehicleKindOf, vehiclesAsCompanions, type VehicleSheet } from './vehicles'

const ACTION_POINTS = 'layflat.action-points'
const QUICK_STRIKE = 'layflat.quick-strike'
const SUPPRESSION = 'heavy-fire.suppression'

/** Hands `state` to a house rule, leaving out whatever is blank. */
function keepFor(ruleId: string, holder: Old, state: Old): void {
  const kept = Object.entries(state).filter(([, value]) => (Array.isArray(value) ? value.length > 0 : value))
  if (kept.length > 0) (holder.ruleStates ??= {})[ruleId] = Object.fromEntries(kept)
}

function take(holder: Old, ...fields: string[]): Old {
  const taken = Object.fromEntries(fields.map((field) => [field, holder[field]]))
  for (const field of fields) delete holder[field]
  return taken
}

function moveStatus(status: Old): void {
  keepFor('layflat.called-shots', status, take(status, 'limbs').limbs ?? {})
  keepFor('heavy-fire.impersonation', status, take(status, 'studies', 'studying'))
  if (status.run) keepFor('layflat.improvised-utilities', status.run, take(status.run, 'improvised'))
}

/** A run held its own host. It was of no colour, and had no sheaf. */
function prepareHosts({ campaign, characters }: Old): void {
  for (const { id, status } of Object.values<Old>(characters)) {
    if (!status.run) continue
    const hosts: Old[] = ((campaign.campaign.world ??= {}).hosts ??= [])
    const { host, tally, ...ratings } = take(status.run, 'host', 'tally', 'securityValue', 'subsystems')
    const name = hosts.some((each) => each.name === host) ? `${host.slice(0, 60)} ${hosts.length + 1}` : host
    hosts.push({ id: `${id}-host`, name, ...ratings, count: tally, fired: tally })
    Object.assign(status.run, { hostId: `${id}-host`, loggedOn: true })
  }
}

function moveFighter(state: Old): void {
  const { turn, pass, phase } = state
  keepFor('layflat.adrenaline-surge', state, take(state, 'surging'))
  keepFor('layflat.meatshields', state, take(state, 'shields'))
  keepFor('layflat.bodyguards', state, take(state, 'guard'))
  keepFor(SUPPRESSION, state, take(state, 'zone'))
  keepFor(SUPPRESSION, phase, take(phase, 'lost'))
  keepFor(ACTION_POINTS, turn, { ...take(state, 'surprised'), ...take(turn, 'usedAp') })
  keepFor(ACTION_POINTS, pass, take(pass, 'delayed', 'apSpent', 'apLost'))
  keepFor('layflat.delay', turn, take(turn, 'delays'))
  keepFor(QUICK_STRIKE, turn, { used: take(turn, 'usedQuickStrike').usedQuickStrike })
  keepFor(QUICK_STRIKE, pass, { used: take(pass, 'uninterruptible').uninterruptible })
}

/** The last attack had a field for each answer that it kept, and a spell was written as a blast. */
function keepAnswers(attack: Old, spells: Old[]): void {
  const { pool, mode, string, aim } = take(attack, 'pool', 'mode', 'string', 'aim')
  if (spells.some(({ id }) => id === attack.weaponId)) attack.kind = 'spell'
  const byKind: Old = {
    shot: { mode, aim, ...(mode === 'FA' ? { bursts: string.join(' ') } : { shots: Math.max(1, string.length) }) },
    melee: { intent: aim },
    spell: { force: string[0] ?? 1, level: aim },
  }
  attack.answers = { pool, ...byKind[attack.kind] }
}

/** The kinds of modifier that any amount above 0 granted. */
const FEATURES =
  /^(lowLight|thermographic|natural|dermalArmour|cyber|combatSense|quickStrike|multitasking|adrenalineSurge|ambidextrous)/

/** Each kind of modifier is now the name of a number. */
function modifiersToEffects(item: Old): void {
  const amounts: Record<string, number> = {}
  for (const { kind = 'bod', amount = 1 } of take(item, 'modifiers').modifiers ?? [])
    amounts[kind] = FEATURES.test(kind) ? Number(amount > 0 || amounts[kind] === 1) : (amounts[kind] ?? 0) + amount
  item.effects = adding(amounts)
}

const vehicleSheet: VehicleSheet = ({ name, skill, handling, speed, body, armour, price, notes = '' }) => {
  // An import left the ratings that a row had no place for in its notes.
  const pair = (label: string): (number | undefined)[] => {
    const [, ...found] = new RegExp(`${label}: (\\d\\d?|-)/(\\d\\d?|-)`).exec(notes) ?? []
    return found.map((each) => Number(each) || 0)
  }
  const [[pilot, sensor], [signature, autonav]] = [pair('Pilot/Sensor'), pair('Sig/Autonav')]
  const ratings = {
    skill,
    handling,
    speed,
    body,
    armour,
    price,
    pilot,
    sensor,
    signature,
    autonav: autonav && Math.min(autonav, 30),
  }
  const vehicle = Object.fromEntries(Object.entries(ratings).filter(([, value]) => value !== undefined))
  return { kind: pilot ? 'drone' : vehicleKindOf(name), sheet: { nature: 'vehicle', vehicle } }
}

/** A vehicle's own sheet used a person's Body, and their best piece of armour. */
function rateVehicle(sheet: Old): void {
  const { drivingSkill: skill = 'Car' } = take(sheet, 'drivingSkill')
  if (sheet.nature !== 'vehicle') return
  const worn = (sheet.armour ?? []).filter((each: Old) => each.worn !== false)
  const armour = Math.max(0, ...worn.map((each: Old) => each.ballistic ?? 0))
  sheet.vehicle = { skill, body: sheet.attributes?.bod ?? 3, armour }
}

/** A conjured spirit was a line in its summoner's status. Its kind was not kept, and it is bound so that no dawn takes it. */
function spiritsAsCompanions(characters: Old): void {
  for (const owner of Object.values<Old>(characters))
    for (const { id, name, force, services } of take(owner.status, 'spirits').spirits ?? []) {
      const rating = clamp(force, 1, 30)
      const attributes = Object.fromEntries(['bod', 'qui', 'str', 'cha', 'int', 'wil'].map((key) => [key, rating]))
      const skills = ['Unarmed Combat', 'Astral Combat'].map((skill) => ({
        id: `spirit-${skill.toLowerCase().replace(' ', '-')}`,
        name: skill,
        rating,
      }))
      const spirit = { kind: 'other', force: rating, services: Math.min(services, 99), bound: true }
      characters[id] = {
        ...{ id, name, kind: owner.kind, companion: { kind: 'spirit', ownerId: owner.id }, extraIn: owner.extraIn },
        ...{ playerId: null, met: false, portrait: null, upkeep: [], keptFromImport: [], gmNotes: '', notes: '' },
        ...{ sheet: { nature: 'spirit', spirit, attributes, skills }, status: { plane: 'astral' } },
      }
    }
}

export const sr3: MigrationStep = {
  sheet(sheet) {
    const { cyberware = [], powers = [], edges = [], gear = [], spells = [] } = sheet
    rateVehicle(sheet)
    for (const item of [...cyberware, ...powers, ...edges, ...gear]) modifiersToEffects(item)
    for (const spell of spells)
      spell.category =
        spell.kind !== 'elemental' && ['physical', 'stun', undefined].includes(spell.effect) ? 'combat' : 'manipulation'
  },
  stepState(step, state) {
    if (step === 'sr3.lane') state.waiting = take(state, 'toGo').toGo - 1
  },
  records(records) {
    const { characters, encounters } = records
    for (const each of Object.values<Old>(characters))
      if (each.kind === 'npc' && each.sheet.nature === 'vehicle') each.companion = { kind: 'vehicle', ownerId: null }
    for (const { status } of Object.values<Old>(characters)) moveStatus(status)
    for (const { combatants } of Object.values<Old>(encounters))
      for (const { id, state } of combatants) {
        moveFighter(state)
        if (state.lastAttack) keepAnswers(state.lastAttack, characters[id]?.sheet.spells ?? [])
      }
    prepareHosts(records)
    vehiclesAsCompanions(records, vehicleSheet)
    spiritsAsCompanions(characters)
  },
}
