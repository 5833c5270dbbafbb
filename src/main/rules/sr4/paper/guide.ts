import { signed } from '@shared/text'
import type { GuideStep, PaperPart } from '../../core/paper'
import { house, lookupTable, steps, usual } from '../../core/paper-parts'
import type { Sr4Play } from '../kit'

const ROLL = usual('Roll', 'Each 5 or 6 is a hit.')
const WOUNDS = usual('Wounds', '−1 die for every 3 boxes on either track.')
const NET_HITS = usual('Net hits', 'Your hits less the defender’s. With none left, you miss.')

function armourStep({ rules }: Sr4Play): GuideStep {
  return rules.equalArmourStuns
    ? usual('Physical or Stun', 'Physical only if the modified DV beats armour + AP. A tie is Stun.')
    : house('Physical or Stun', 'Physical if the modified DV equals or beats armour + AP.')
}

function shooting(play: Sr4Play): PaperPart {
  const { rangeDice, coverChanges } = play.rules.edition
  const [, medium, long, extreme] = rangeDice.map(signed)
  const cover = coverChanges === 'attack' ? ' Partial cover −2, good cover −4.' : ''
  return steps(
    'Shooting',
    usual('Weapon', 'Note its DV and AP, with its ammunition.'),
    usual('Fire mode', 'A single shot, or a burst that is narrow or wide.'),
    usual('Pool', 'Agility + the weapon’s skill.'),
    usual(
      'Gear and range',
      `Smartlink +2 or laser +1. Medium range ${medium}, long ${long}, extreme ${extreme}.${cover}`,
    ),
    WOUNDS,
    usual('Recoil', 'Rounds this phase − (compensation + 1). Doubled for a heavy weapon or a shotgun’s burst.'),
    usual('Take it off', 'Each point of recoil above 0 costs a die.'),
    ROLL,
    usual('Wide burst', 'The defender loses a die for each round after the first.'),
    NET_HITS,
    usual('Modified DV', 'The weapon’s DV + net hits.'),
    armourStep(play),
    usual('Narrow burst', 'Only now add 1 to the DV for each round after the first.'),
    usual('Resistance', 'Over to the defender, at Defending 12.'),
  )
}

function melee(play: Sr4Play): PaperPart {
  return steps(
    'Melee',
    usual('Weapon', 'Note its DV and AP. Bare hands do half Strength, rounded up, as Stun.'),
    usual('Pool', 'Agility + the weapon’s skill.'),
    usual('Reach', 'The longer side adds the difference to its own pool, or takes it from the foe’s.'),
    WOUNDS,
    ROLL,
    NET_HITS,
    usual('Modified DV', 'The weapon’s DV + net hits.'),
    armourStep(play),
    usual('Resistance', 'Over to the defender, at Defending 12.'),
  )
}

function defending(play: Sr4Play): PaperPart {
  const cover = play.rules.edition.coverChanges === 'defence' ? ', partial cover +2, good cover +4' : ''
  return steps(
    'Defending',
    usual('Full defence?', 'It costs this Complex Action, or your next.'),
    usual('Pool', 'Reaction. If you are unaware, there is no roll.'),
    usual('Against melee', 'Add Dodge, a weapon’s skill to parry, or Unarmed Combat to block.'),
    usual('On full defence', 'Also add Dodge or Gymnastics, or in melee the parrying skill.'),
    WOUNDS,
    usual('Earlier defences', '−1 for each since your last phase began.'),
    usual('Situation', `Prone and close −2. Against shots: running +2, in melee −3${cover}.`),
    ROLL,
    usual('Net hits', 'The attacker’s hits less yours. With none left, you are missed.'),
    usual('Modified DV', 'Their weapon’s DV + net hits.'),
    armourStep(play),
    usual('Resistance pool', 'Body + armour + AP. Wounds do not count.'),
    ROLL,
    usual('Boxes', 'The DV less your hits. As many as your Body knock you down.'),
  )
}

const BURSTS = lookupTable(
  'Bursts',
  'wlccc',
  ['Burst', 'Action', 'Rounds', 'Narrow', 'Wide'],
  [
    ['Short', 'Simple', 3, '+2 DV', '−2 dice'],
    ['Long', 'Simple', 6, '+5 DV', '−5 dice'],
    ['Full', 'Complex', 10, '+9 DV', '−9 dice'],
  ],
)

export function guide(play: Sr4Play): PaperPart[][] {
  const facts = [
    { label: 'AP', value: 'is signed: −2 turns armour 8 into 6.' },
    { label: 'Glitch', value: 'when half the dice or more show 1. With no hits, it is critical.' },
    { label: 'Edition', value: play.rules.edition.name },
  ]
  return [[shooting(play)], [melee(play), BURSTS, { kind: 'facts', title: 'Remember', facts }], [defending(play)]]
}
