import type { GuideFigures, GuideStep, PaperPart } from '../../core/paper'
import { house, lookupTable, steps, usual } from '../../core/paper-parts'
import { guideFigures } from '../../effects/guide-figures'
import type { Sr4Play } from '../kit'
import { BASE_DEFENCE, BLOW, COVER_DICE, DAMAGE, DEFENCE_DICE, RANGE_DICE, RANGED, SHOT_DICE } from '../numbers/combat'
import { WOUNDS } from '../numbers/sheet'
import { READING } from '../numbers/tests'

type Figures = GuideFigures<Sr4Play['rules']>

const roll = (n: Figures): GuideStep =>
  usual('Roll', `Each 5 or 6 is a hit.${n.changed(READING.hitOn, READING.limit, READING.ruleOfSix)}`)

function wounds(n: Figures): GuideStep {
  const boxes = n.plain({ ...WOUNDS.boxesPerDie, usual: 3 })
  return usual(
    'Wounds',
    `−1 die for every ${boxes} boxes on either track.${n.changed(WOUNDS.ignored, WOUNDS.modifier)}`,
  )
}

const netHits = (n: Figures): GuideStep =>
  usual('Net hits', `Your hits less the defender’s. With none left, you miss.${n.changed(DAMAGE.netHits)}`)

function armourStep({ rules }: Sr4Play, n: Figures): GuideStep {
  return rules.equalArmourStuns
    ? usual(
        'Physical or Stun',
        `Physical only if the modified DV beats armour + AP. A tie is Stun.${n.changed(DAMAGE.physical, DAMAGE.armour)}`,
      )
    : house(
        'Physical or Stun',
        `Physical if the modified DV equals or beats armour + AP.${n.changed(DAMAGE.physical, DAMAGE.armour)}`,
      )
}

function shooting(play: Sr4Play, n: Figures): PaperPart {
  const { coverChanges } = play.rules.edition
  const [short, medium, long, extreme] = Object.values(RANGE_DICE).map((band) => n.modifier(band))
  const cover =
    coverChanges === 'attack'
      ? ` Partial cover ${n.modifier(COVER_DICE.partial, -1)}, good cover ${n.modifier(COVER_DICE.good, -1)}.`
      : ''
  return steps(
    'Shooting',
    usual('Weapon', `Note its DV and AP, with its ammunition.${n.changed(RANGED.dv, RANGED.ap)}`),
    usual('Fire mode', 'A single shot, or a burst that is narrow or wide.'),
    usual('Pool', 'Agility + the weapon’s skill.'),
    usual(
      'Gear and range',
      `Smartlink ${n.modifier(SHOT_DICE.smartlink)} or laser ${n.modifier(SHOT_DICE.laser)}. ${short === '0' ? 'Medium' : `Short ${short}, medium`} range ${medium}, long ${long}, extreme ${extreme}.${cover}`,
    ),
    wounds(n),
    usual(
      'Recoil',
      `Rounds this phase − (compensation + 1). Doubled for a heavy weapon or a shotgun’s burst.${n.changed(RANGED.recoil, RANGED.compensation)}`,
    ),
    usual('Take it off', 'Each point of recoil above 0 costs a die.'),
    roll(n),
    usual('Wide burst', `The defender loses a die for each round after the first.${n.changed(RANGED.wideBurst)}`),
    netHits(n),
    usual('Modified DV', `The weapon’s DV + net hits.${n.changed(DAMAGE.modified)}`),
    armourStep(play, n),
    usual('Narrow burst', `Only now add 1 to the DV for each round after the first.${n.changed(RANGED.narrowBurst)}`),
    usual('Resistance', 'Over to the defender, at Defending 12.'),
  )
}

function melee(play: Sr4Play, n: Figures): PaperPart {
  return steps(
    'Melee',
    usual(
      'Weapon',
      `Note its DV and AP. Bare hands do half Strength, rounded up, as Stun.${n.changed(BLOW.dv, BLOW.ap)}`,
    ),
    usual('Pool', 'Agility + the weapon’s skill.'),
    usual(
      'Reach',
      `The longer side adds the difference to its own pool, or takes it from the foe’s.${n.changed(BLOW.reach)}`,
    ),
    wounds(n),
    roll(n),
    netHits(n),
    usual('Modified DV', `The weapon’s DV + net hits.${n.changed(DAMAGE.modified)}`),
    armourStep(play, n),
    usual('Resistance', 'Over to the defender, at Defending 12.'),
  )
}

function defending(play: Sr4Play, n: Figures): PaperPart {
  const cover =
    play.rules.edition.coverChanges === 'defence'
      ? `, partial cover ${n.modifier(COVER_DICE.partial)}, good cover ${n.modifier(COVER_DICE.good)}`
      : ''
  return steps(
    'Defending',
    usual('Full defence?', 'It costs this Complex Action, or your next.'),
    usual('Pool', `Reaction. If you are unaware, there is no roll.${n.changed(BASE_DEFENCE)}`),
    usual('Against melee', 'Add Dodge, a weapon’s skill to parry, or Unarmed Combat to block.'),
    usual('On full defence', 'Also add Dodge or Gymnastics, or in melee the parrying skill.'),
    wounds(n),
    usual('Earlier defences', `${n.modifier(DEFENCE_DICE.earlier)} for each since your last phase began.`),
    usual(
      'Situation',
      `Prone and close ${n.modifier(DEFENCE_DICE.prone)}. Against shots: running ${n.modifier(DEFENCE_DICE.running)}, in melee ${n.modifier(DEFENCE_DICE.melee)}${cover}.`,
    ),
    roll(n),
    usual('Net hits', `The attacker’s hits less yours. With none left, you are missed.${n.changed(DAMAGE.netHits)}`),
    usual('Modified DV', `Their weapon’s DV + net hits.${n.changed(DAMAGE.modified)}`),
    armourStep(play, n),
    usual('Resistance pool', 'Body + armour + AP. Wounds do not count.'),
    roll(n),
    usual(
      'Boxes',
      `The DV less your hits. As many as your Body knock you down.${n.changed(DAMAGE.boxes, DAMAGE.knockdown)}`,
    ),
  )
}

function bursts(n: Figures): PaperPart {
  const rows = [
    ['Short', 'Simple', 3],
    ['Long', 'Simple', 6],
    ['Full', 'Complex', 10],
  ] as const
  return lookupTable(
    'Bursts',
    'wlccc',
    ['Burst', 'Action', 'Rounds', 'Narrow', 'Wide'],
    rows.map(([name, action, rounds]) => [
      name,
      action,
      rounds,
      `+${n.plain({ ...RANGED.narrowBurst, usual: rounds - 1 }, { rounds })} DV`,
      `−${n.plain({ ...RANGED.wideBurst, usual: rounds - 1 }, { rounds })} dice`,
    ]),
  )
}

export function guide(play: Sr4Play): PaperPart[][] {
  const n = guideFigures(play)
  const facts = [
    { label: 'AP', value: 'is signed: −2 turns armour 8 into 6.' },
    {
      label: 'Glitch',
      value: `when half the dice or more show 1. With no hits, it is critical.${n.changed(READING.badFaces, READING.glitchAt)}`,
    },
    { label: 'Edition', value: play.rules.edition.name },
  ]
  return [
    [shooting(play, n)],
    [melee(play, n), bursts(n), { kind: 'facts', title: 'Remember', facts }],
    [defending(play, n)],
  ]
}
