import type { Explained } from '@shared/model/explanation'
import { sum } from '@shared/numbers'
import { MANEUVERS } from '@shared/systems/gurps/fight'
import { sameName } from '@shared/text'
import type { Vocabulary } from '../../core/game'
import { usesAnyOf } from '../../effects/test-numbers'
import { knownSkill, scoreAbility, skillAbility, skillOrDefault } from '../character/abilities'
import { commonSkill } from '../character/common-skills'
import { basicLift, encumbrance, liftingSt, load } from '../character/load'
import { has, shieldBonus, sizeModifier } from '../character/modifiers'
import { basicMove, basicSpeed, score, strikingSt } from '../character/scores'
import { currentDodge, currentMove } from '../combat/figures'
import { shockOf } from '../combat/modifiers'
import { pointTotal } from '../creation/point-totals'
import { damageResistance } from '../injury/armour'
import { fpLeft, hpLeft, hpLost, isOut, isReeling, isVeryTired } from '../injury/health'
import type { Gurps, GurpsCharacter, GurpsPlay } from '../kit'
import { spellsOn } from '../magic/spells-on'
import { SCORE } from '../numbers/sheet'

type Variable = Vocabulary<Gurps>['variables'][string]
type Reader<T> = (play: GurpsPlay, character: GurpsCharacter) => T

const number = (label: string, of: Reader<number>): Variable => ({ label, type: 'number', of })
const figure = (label: string, of: Reader<Explained>): Variable =>
  number(label, (play, character) => of(play, character).value)
const flag = (label: string, of: Reader<boolean>): Variable => ({ label, type: 'flag', of })
const byName = (label: string, of: (play: GurpsPlay, character: GurpsCharacter, name: string) => number): Variable => ({
  label,
  type: 'number',
  takes: 'text',
  of,
})

function levelIn(play: GurpsPlay, character: GurpsCharacter, name: string): number {
  const spell = character.sheet.spells.find((each) => sameName(each.name, name))
  const ability = spell ? skillAbility(play, character, spell) : knownSkill(play, character, name)
  const usual = commonSkill(name)
  return (ability ?? (usual && skillOrDefault(play, character, name, usual)))?.level.value ?? 0
}

export const variables: Record<string, Variable> = {
  ...Object.fromEntries(
    (['st', 'dx', 'iq', 'ht', 'will', 'per', 'hp', 'fp'] as const).map((key) => [
      key,
      figure(SCORE[key].label, (play, character) => score(play, character, key)),
    ]),
  ),
  speed: figure('Basic Speed', basicSpeed),
  htRoll: figure('HT, with whatever helps HT rolls', (play, character) => scoreAbility(play, character, 'ht').level),
  move: figure('Basic Move', basicMove),
  currentMove: figure('Move, after load and wounds', currentMove),
  dodge: figure('Dodge', currentDodge),
  size: figure('Size Modifier', sizeModifier),
  strikingSt: number('Striking ST', strikingSt),
  liftingSt: figure('Lifting ST', liftingSt),
  basicLift: figure('Basic Lift', basicLift),
  load: figure('Pounds carried', load),
  encumbrance: number('Level of encumbrance, from 0 to 4', (play, character) => encumbrance(play, character).level),
  shield: number('Shield’s Defence Bonus', shieldBonus),
  torsoDr: figure('DR of the torso', (play, character) => damageResistance(play, character, 'torso', 'cr')),
  skill: byName('Level in the skill or spell of this name', levelIn),
  skillPoints: byName('Points in the skill, spell or technique of this name', (_play, { sheet }, name) => {
    const isIt = (each: { name: string }): boolean => usesAnyOf([each.name])(name)
    return Math.max(
      0,
      ...[...sheet.skills, ...sheet.spells, ...sheet.techniques].filter(isIt).map(({ points }) => points),
    )
  }),
  traitLevels: byName('Levels of the trait of this name', (_play, { sheet }, name) =>
    sum(sheet.traits.filter((each) => each.active && usesAnyOf([each.name])(name)).map(({ levels }) => levels)),
  ),
  pointTotal: figure('Character points spent', pointTotal),
  hpLeft: figure('HP left', hpLeft),
  hpLost: number('HP lost', hpLost),
  fpLeft: number('FP left', fpLeft),
  fpLost: number('FP lost', (_play, { status }) => status.fatigue),
  shock: number('Shock', (play, { id }) => shockOf(play, id)),
  spellsOn: number('Spells that they keep on', (play, character) => spellsOn(play, character).length),
  maneuver: {
    label: 'Their latest maneuver',
    type: 'text',
    options: { ...MANEUVERS, none: 'None yet' },
    of: (play, { id }) => play.combatant(id)?.state.turn.maneuver ?? 'none',
  },
  wounded: flag('Wounded', (play, character) => hpLost(play, character) > 0),
  reeling: flag('Under a third of HP', isReeling),
  tired: flag('Under a third of FP', isVeryTired),
  stunned: flag('Stunned', (_play, { status }) => status.stunned),
  disarmed: flag('Disarmed', (_play, { status }) => status.disarmed),
  kneeling: flag('Kneeling', (_play, { status }) => status.posture === 'kneeling'),
  lying: flag('Lying down', (_play, { status }) => status.posture === 'lying'),
  down: flag('Unconscious, dying or dead', (_play, character) => isOut(character)),
  dead: flag('Dead', (_play, { status }) => status.dead),
  hasBlood: flag(
    'Has blood to lose',
    (play, character) => !has(play, character, 'noBlood') && !has(play, character, 'diffuse'),
  ),
}
