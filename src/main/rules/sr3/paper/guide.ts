import { LEVELS } from '@shared/systems/sr3/weapons'
import type { GuideFigures, PaperPart } from '../../core/paper'
import { lookupTable, steps, usual } from '../../core/paper-parts'
import { guideFigures } from '../../effects/guide-figures'
import { LEVEL_NAMES } from '../character/wounds'
import type { Sr3Play } from '../kit'
import {
  BASE_TNS,
  DAMAGE,
  INITIATIVE,
  MELEE,
  SHOOTING,
  MODIFIERS,
  PASSES,
  RANGE_TNS,
  SIGHT_MODIFIERS,
  STAGING,
  TARGET_MOVING,
  TO_HOLD_GROUND,
  WOUND_BOXES,
} from '../numbers/combat'
import { DRAIN, SUSTAINING } from '../numbers/magic'
import { MONITORS } from '../numbers/sheet'
import { GUIDE } from './guide-titles'

type Figures = GuideFigures<Sr3Play['rules']>

function turn(n: Figures): PaperPart {
  return steps(
    GUIDE.turn,
    usual('Refresh', 'Dice pools come back in full.'),
    usual(
      'Initiative',
      `Reaction + initiative dice − injuries.${n.changed(INITIATIVE.initiative, MONITORS.woundModifier)}`,
    ),
    usual('Move', 'Walk Quickness metres a turn, or run three times that (dwarves twice).'),
    usual(
      'Act',
      `Highest first: two Simple Actions or one Complex, and one Free. Then take ${n.plain(PASSES.cost)} off every score; those above 0 go again.`,
    ),
  )
}

function shooting(n: Figures): PaperPart {
  const { short, medium, long, extreme } = RANGE_TNS
  return steps(
    GUIDE.shooting,
    usual(
      'Range',
      `Short TN ${n.plain(short)}, medium ${n.plain(medium)}, long ${n.plain(long)}, extreme ${n.plain(extreme)}.`,
    ),
    usual('Magnification', 'One band nearer for each rating.'),
    usual('Semi-auto', 'One shot for each Simple Action.'),
    usual('Burst', `Simple Action; 3 rounds. +3 Power, +1 level.${n.changed(DAMAGE.burstPower)}`),
    usual(
      'Full auto',
      `Complex Action; bursts of 3 or more. +1 Power a round, +1 level for each 3.${n.changed(DAMAGE.burstPower)}`,
    ),
    usual('Rounds a phase', `At most ${n.plain({ ...SHOOTING.autofire, usual: 10 })}.`),
    usual(
      'Recoil',
      `+1 for each earlier round this phase, and for each of a burst’s own, less compensation. Heavy weapons double the rest.${n.changed(SHOOTING.recoil)}`,
    ),
    usual('Two guns', `${n.modifier(MODIFIERS.twoGuns)}, and no bonus from sights.`),
    usual('Called shot', `${n.modifier(MODIFIERS.calledShot)}, for +1 level. Not on full auto.`),
    usual('Roll', 'Skill, plus Combat Pool up to the skill. No successes is a miss.'),
  )
}

function defence(n: Figures): PaperPart {
  const { L, M, S } = TO_HOLD_GROUND
  return steps(
    GUIDE.defence,
    usual('Cover', 'Raises the attack’s TN.'),
    usual(
      'Dodge',
      `Combat Pool at TN ${n.plain(BASE_TNS.dodge)} + injuries, +1 for each 3 rounds. More successes than the attack is a miss; otherwise they count below.`,
    ),
    usual('Resist', `Body + Combat Pool against Power − armour, at least 2.${n.changed(DAMAGE.power, DAMAGE.armour)}`),
    usual(
      'Stage',
      `Each ${n.plain(STAGING.successes)} net successes move the level one step toward the winner.${n.changed(DAMAGE.net, DAMAGE.wound)}`,
    ),
    usual(
      'Knockdown',
      `Body against half the Power. Hold your ground on ${n.plain(L)} successes for Light, ${n.plain(M)} for Moderate, ${n.plain(S)} for Serious. With none, fall.`,
    ),
  )
}

function melee(n: Figures): PaperPart {
  return steps(
    GUIDE.melee,
    usual(
      'Exchange',
      `Complex Action. Both roll skill + Combat Pool at TN ${n.plain(BASE_TNS.melee)}. The winner hits; a tie goes to the attacker.`,
    ),
    usual(
      'Modifiers',
      `The longer reach lowers its own TN or raises the foe’s. Each surplus friend ${n.modifier(MODIFIERS.friends)}, each surplus foe ${n.modifier(MODIFIERS.outnumbered)} (up to 4). Foe prone ${n.modifier(MODIFIERS.foeProne)}.`,
    ),
    usual(
      'Damage',
      `+1 level for each ${n.plain(STAGING.successes)} net successes. The loser rolls Body + Combat Pool against Power − Impact: −1 level for each ${n.plain(STAGING.successes)}.${n.changed(MELEE.power, MELEE.net)}`,
    ),
  )
}

function spells(n: Figures): PaperPart {
  return steps(
    'Spells',
    usual('Cast', 'Complex Action. Sorcery + Spell Pool against Willpower (mana), Body (physical) or 4 (elemental).'),
    usual(
      'Resist',
      'That attribute against the Force; a tie stops it. An elemental spell is a shot against half of Impact.',
    ),
    usual(
      'Drain',
      `Willpower + Spell Pool against Force ÷ 2 + its modifier, ${n.modifier(SUSTAINING.drain)} a sustained spell: −1 level for each 2.${n.changed(DRAIN.power, DRAIN.level)}`,
    ),
  )
}

function modifiers(n: Figures): PaperPart {
  const { smartlink, laser, goggles } = SIGHT_MODIFIERS
  const lesserSights = [...new Set([laser, goggles].map((sight) => n.modifier(sight)))].join(', ')
  return lookupTable(
    'Ranged target numbers',
    'wrwr',
    [],
    [
      ['Partial cover', n.modifier(MODIFIERS.partialCover), 'Smartlink', n.modifier(smartlink)],
      ['Blind fire', n.modifier(MODIFIERS.blindFire), 'Laser or goggles', lesserSights],
      ['Target running', n.modifier(TARGET_MOVING.running), 'Target stationary', n.modifier(TARGET_MOVING.still)],
      ['Attacker walking', n.modifier(MODIFIERS.walking), 'Each action aiming', n.modifier(MODIFIERS.aiming)],
      [
        'Attacker running',
        n.modifier(MODIFIERS.running),
        'Further target',
        n.changed(SHOOTING.furtherTarget) ? '◆' : '+2',
      ],
    ],
  )
}

function wounds({ rules }: Sr3Play, n: Figures): PaperPart {
  return lookupTable(
    `Wounds, on each track${n.changed(MONITORS.woundModifier)}`,
    'wccc',
    ['Level', 'Boxes', 'TN', rules.initiative.unit],
    LEVELS.map((level, index) => [
      LEVEL_NAMES[level],
      n.plain(WOUND_BOXES[level]),
      ...(level === 'D' ? ['Out', 'Out'] : [`+${index + 1}`, -index - 1]),
    ]),
  )
}

export function guide(play: Sr3Play): PaperPart[][] {
  const n = guideFigures(play)
  return [
    [turn(n), modifiers(n), wounds(play, n)],
    [shooting(n), spells(n)],
    [defence(n), melee(n)],
  ]
}
