import type { Value } from '@shared/effects/formula'
import type { Score } from '@shared/model/beats'
import type { Attack } from '@shared/systems/sr4/attack'
import { raise } from '../../effects/events'
import { conditionOf } from '../character/wounds'
import { EVENTS } from '../events'
import type { Sr4Character, Sr4Play } from '../kit'
import { ATTACK } from '../numbers/combat'
import { isThrown } from './ranged-weapons'

export function partiesTo({ attacker, targetId }: Attack): { id: string }[] {
  return [...(attacker ? [attacker] : []), { id: targetId }]
}

/** Null for a hazard, or an attacker who has since been deleted. */
export function attackerOf(play: Sr4Play, { attacker }: Attack): Sr4Character | null {
  return (attacker && play.records.characters[attacker.id]) ?? null
}

/** What formulas know of an attack. */
export function attackValues({
  kind,
  source,
  dv,
  ap,
  damage,
  hits,
  resistedBy,
}: Attack): Record<keyof typeof ATTACK, Value> {
  return {
    attack: kind,
    weapon: source,
    baseDv: dv,
    ap,
    damageType: damage,
    attackHits: hits,
    halfImpact: resistedBy === 'half-impact',
  }
}

export function raiseAttack(play: Sr4Play, event: 'attacks' | 'misses', attack: Attack): void {
  const attacker = attackerOf(play, attack)
  if (attacker)
    raise(play, EVENTS[event], attacker, { other: play.character(attack.targetId), values: attackValues(attack) })
}

export function raiseHit(
  play: Sr4Play,
  attack: Attack,
  result: { netHits: number; boxes: number; metres?: number },
): void {
  const [attacker, target] = [attackerOf(play, attack), play.character(attack.targetId)]
  const values = { ...attackValues(attack), metres: 0, ...result }
  if (attacker) raise(play, EVENTS.hits, attacker, { other: target, values })
  raise(play, EVENTS.isHit, target, { other: attacker, values })
}

/** One action may make several attacks on one target, as with two guns. */
export function tallyAttack(play: Sr4Play, { attacker, targetId }: Attack, score: Score): void {
  if (attacker) play.tally(attacker, play.character(targetId), score)
}

export function isGone(play: Sr4Play, characterId: string): boolean {
  return !(characterId in play.records.characters)
}

/** Nothing is left for them to resist. */
export function isDeadOrGone(play: Sr4Play, characterId: string): boolean {
  return isGone(play, characterId) || conditionOf(play, play.character(characterId)) === 'Dead'
}

export function storyOf(play: Sr4Play, { kind, attacker, targetId, source, magical, glitched }: Attack): string {
  const { name } = play.character(targetId)
  const weapons = (attacker && play.records.characters[attacker.id]?.sheet.weapons) ?? []
  const thrown = weapons.some((each) => each.name === source && isThrown(each.kind))
  const verbs = {
    shot: thrown ? `throws ${source} at` : 'shoots at',
    melee: 'strikes at',
    spell: `casts ${source} at`,
    suppression: 'hits',
  }
  if (kind === 'hazard' && magical) return `${name} is caught in ${source}`
  return kind === 'hazard'
    ? `${name} takes damage`
    : `${attacker?.name} ${verbs[kind]} ${name}${glitched ? ' with a glitch' : ''}`
}
