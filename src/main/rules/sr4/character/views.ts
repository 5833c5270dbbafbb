import type { Term } from '@shared/explanation'
import { ATTRIBUTES, type Attribute } from '@shared/systems/sr4/sheet'
import { CONDITIONS, PLANES } from '@shared/systems/sr4/status'
import { formatNumber } from '@shared/text'
import type { Chip, Figure, Params, SheetView, Vitals } from '@shared/views'
import { ammunitionChips } from '../../campaign/ammunition'
import { setTrack, trackMonitors } from '../../campaign/damage-tracks'
import { atLeast, explain, plus, term } from '../../core/explain'
import { meleePool } from '../combat/melee-weapons'
import { equipmentTerms, shootingPool } from '../combat/ranged-weapons'
import type { Sr4Character, Sr4Play } from '../kit'
import { castingPool } from '../magic/cast'
import { initiativeAttribute, passesOf } from '../turn/fighters'
import { advance } from '../turn/order'
import { armourRating } from './armour'
import { edgeLeft } from './edge'
import { attributeTerms, hindrances, skillTerms } from './pools'
import { BOXES_PER_DIE, conditionOf, isOut, tracksOf, woundModifier } from './wounds'

const LONGEST_TRACK = 24

/** Each third box is marked with the dice that it costs. */
const MARKS = Object.fromEntries(
  Array.from({ length: LONGEST_TRACK / BOXES_PER_DIE }, (_, index) => [(index + 1) * BOXES_PER_DIE, String(index + 1)]),
)

function chipsOf(character: Sr4Character): Chip[] {
  const { sheet, status } = character
  const wounds = woundModifier(character)
  const warnings = [
    ...(wounds < 0 ? [`Wounds ${formatNumber(wounds)}`] : []),
    ...status.conditions.map((condition) => CONDITIONS[condition]),
    ...(status.plane === 'physical' ? [] : [PLANES[status.plane]]),
    ...(status.sustained.length > 0 ? [`Sustaining ${status.sustained.length}`] : []),
  ]
  return [
    ...warnings.map((label): Chip => ({ label, tone: 'warn' })),
    ...(sheet.attributes.edg > 0 ? [{ label: `Edge ${edgeLeft(character)}/${sheet.attributes.edg}` }] : []),
    ...ammunitionChips(character),
  ]
}

export function vitals(_play: Sr4Play, character: Sr4Character): Vitals {
  const [out, condition] = [isOut(character), conditionOf(character)]
  const chips: Chip[] = out ? [{ label: condition, tone: 'bad' }] : chipsOf(character)
  return { monitors: trackMonitors(tracksOf(character), MARKS), chips, condition, out }
}

export function setMonitor(play: Sr4Play, character: Sr4Character, key: string, filled: number): void {
  if (key === 'physical' && filled > character.status.physical) character.status.stabilised = false
  setTrack(tracksOf(character), key, filled)
  // The pass may have been waiting for this character's initiative alone.
  if (play.encounter) advance(play, play.encounter)
}

function figuresOf(play: Sr4Play, character: Sr4Character): Figure[] {
  const { bonuses } = character.sheet
  const ranged = explain(...attributeTerms(character, 'rea'), term('Defence bonus', bonuses.defence))
  return [
    { label: 'Initiative', explained: initiativeAttribute(character) },
    { label: 'Passes', explained: passesOf(character) },
    { label: 'Ranged defence', explained: atLeast(plus(ranged, ...hindrances(play, character)), 0) },
    { label: 'Ballistic', explained: armourRating(character, 'ballistic') },
    { label: 'Impact', explained: armourRating(character, 'impact') },
  ]
}

export function sheetView(play: Sr4Play, character: Sr4Character): Omit<SheetView, 'vitals'> {
  const { sheet } = character
  const items: SheetView['items'] = {}
  const add = (id: string, label: string, procedure: string, params: Params, pool: Term[]): void => {
    items[id] = {
      figure: { label: 'Dice pool', explained: atLeast(explain(...pool, ...hindrances(play, character)), 0) },
      offer: { label, procedure, params: { characterId: character.id, ...params } },
    }
  }
  for (const attribute of Object.keys(ATTRIBUTES) as Attribute[]) {
    if (sheet.attributes[attribute] === 0) continue
    add(attribute, `Roll ${ATTRIBUTES[attribute]}`, 'sr4.test', { attribute }, attributeTerms(character, attribute))
  }
  for (const skill of sheet.skills) {
    const pool = [...attributeTerms(character, skill.attribute), ...skillTerms(skill, skill.name)]
    add(skill.id, `Roll ${skill.name}`, 'sr4.test', { skillId: skill.id }, pool)
  }
  for (const weapon of sheet.weapons) {
    const pool = [...shootingPool(character, weapon), ...equipmentTerms(weapon)]
    add(weapon.id, `Shoot with ${weapon.name}`, 'sr4.shoot', { weaponId: weapon.id }, pool)
  }
  for (const weapon of sheet.meleeWeapons)
    add(weapon.id, `Strike with ${weapon.name}`, 'sr4.strike', { weaponId: weapon.id }, meleePool(character, weapon))
  for (const spell of sheet.spells)
    add(spell.id, `Cast ${spell.name}`, 'sr4.cast', { spellId: spell.id }, castingPool(character))
  return { figures: figuresOf(play, character), items }
}
