import { POSTURES } from '@shared/systems/gurps/combat'
import { formatNumber } from '@shared/text'
import type { Chip, Offer, Params, SheetView, Vitals } from '@shared/views'
import { ammunitionChips } from '../../campaign/ammunition'
import type { PanelSource } from '../../core/procedure'
import { shieldBonus } from '../character/modifiers'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { nameOf } from './body'
import { bodyDiagram } from './diagram'
import { block, currentDodge, currentMove, parry } from './figures'
import { conditionOf, fpLeft, hpLeft, isOut, isReeling, isVeryTired, maxFp, maxHp } from './health'
import { crippledParts, reduceWound, woundedLocations } from './recovery'
import { meleeWeaponsOf, techniqueLevel, weaponSkill } from './skills'

function chipsOf(play: GurpsPlay, character: GurpsCharacter): Chip[] {
  const { status } = character
  const [hp, fp] = [hpLeft(play, character).value, fpLeft(character)]
  const health: Chip = {
    label: `HP ${formatNumber(hp)}/${maxHp(character)}`,
    ...(isReeling(play, character) && { tone: hp <= 0 ? 'bad' : 'warn' }),
  }
  if (isOut(character)) return [health, { label: conditionOf(play, character), tone: 'bad' }]
  const chips: (Chip | false)[] = [
    health,
    status.fatigue > 0 && {
      label: `FP ${formatNumber(fp)}/${maxFp(character)}`,
      ...(isVeryTired(character) && { tone: 'warn' }),
    },
    { label: `Dodge ${currentDodge(play, character).value}` },
    ...ammunitionChips(character),
    status.stunned && { label: 'Stunned', tone: 'bad' },
    status.posture !== 'standing' && { label: POSTURES[status.posture], tone: 'warn' },
    status.disarmed && { label: 'Disarmed', tone: 'warn' },
    ...crippledParts(character).map(({ location }): Chip => ({ label: `Crippled ${nameOf(location)}`, tone: 'bad' })),
    ...play.rules.combatChips.flatMap((source) => source(character)),
  ]
  return chips.filter((chip) => !!chip)
}

function hpLost(play: GurpsPlay, character: GurpsCharacter): number {
  return maxHp(character) - hpLeft(play, character).value
}

export function combatVitals(play: GurpsPlay, character: GurpsCharacter): Vitals {
  return {
    monitors: [
      { key: 'injury', label: 'HP lost', boxes: maxHp(character), filled: hpLost(play, character) },
      { key: 'fatigue', label: 'FP lost', boxes: maxFp(character), filled: character.status.fatigue },
    ],
    chips: chipsOf(play, character),
    condition: conditionOf(play, character),
    out: isOut(character),
  }
}

/** More injury goes to the worst wound, or else the torso. Less comes off the worst wounds first. */
export function setMonitor(play: GurpsPlay, character: GurpsCharacter, key: string, filled: number): void {
  const { status } = character
  if (key !== 'injury') return void (status.fatigue = filled)
  const excess = (): number => hpLost(play, character) - filled
  const [{ location, injury } = { location: 'torso' as const, injury: 0 }] = woundedLocations(character)
  if (excess() < 0) status.wounds[location] = injury - excess()
  for (const part of woundedLocations(character))
    reduceWound(character, part.location, play.rules.keepsWoundsApart ? Math.max(0, part.injury - filled) : excess())
}

export function combatSheetView(play: GurpsPlay, character: GurpsCharacter): Omit<SheetView, 'vitals'> {
  const { weapons, meleeWeapons, techniques } = character.sheet
  const offer = (procedure: string, label: string, params: Params): Offer => ({
    procedure,
    label,
    params: { characterId: character.id, ...params },
  })
  const [bestParry] = meleeWeaponsOf(character)
    .filter(({ parryStyle }) => parryStyle !== 'none')
    .map((weapon) => parry(play, character, weapon))
    .sort((a, b) => b.value - a.value)
  const items: SheetView['items'] = {}
  for (const weapon of [...weapons, ...meleeWeapons])
    items[weapon.id] = {
      figure: { label: weapon.name, explained: weaponSkill(character, weapon) },
      offer: offer('recoil' in weapon ? 'gurps.shoot' : 'gurps.strike', `Attack with ${weapon.name}`, {
        weaponId: weapon.id,
      }),
    }
  for (const technique of techniques)
    items[technique.id] = {
      figure: { label: technique.name, explained: techniqueLevel(play, character, technique) },
      offer: offer('gurps.technique', `Roll ${technique.name}`, { techniqueId: technique.id }),
    }
  return {
    figures: [
      { label: 'Move', explained: currentMove(play, character) },
      { label: 'Dodge', explained: currentDodge(play, character) },
      ...(bestParry ? [{ label: 'Parry', explained: bestParry }] : []),
      ...(shieldBonus(character) > 0 ? [{ label: 'Block', explained: block(play, character) }] : []),
    ],
    items,
  }
}

export const woundsPanel: PanelSource<Gurps> = {
  character: (play, character) =>
    woundedLocations(character).length +
      crippledParts(character).length +
      Object.keys(character.status.lodgedBullets).length >
      0 && {
      title: 'Wounds',
      widget: bodyDiagram(character),
      lines: [{ kind: 'value', label: 'HP left', explained: hpLeft(play, character) }],
      offers: [],
    },
}
