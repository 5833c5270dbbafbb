import { formatNumber } from '@shared/text'
import type { GuideFigures, PaperPart } from '../../core/paper'
import { lookupTable, steps, usual } from '../../core/paper-parts'
import { guideFigures } from '../../effects/guide-figures'
import { groinMargin } from '../combat/random-location'
import { rangeTerm, rapidFireTerm } from '../combat/ranges'
import type { GurpsPlay } from '../kit'
import { ATTACK, ATTACK_MODIFIERS, BLOW, DEFENCE_MODIFIERS, INJURY, LOCATION_PENALTIES, ORDER } from '../numbers/combat'
import { EDGES } from '../numbers/rolls'

type Figures = GuideFigures<GurpsPlay['rules']>

const YARDS = [3, 5, 7, 10, 15, 20, 30, 50, 70, 100]
const SHOTS = [5, 9, 13, 17, 25, 50]

function attack(n: Figures): PaperPart {
  const by = (key: keyof typeof ATTACK_MODIFIERS): string => n.modifier(ATTACK_MODIFIERS[key])
  return steps(
    'Attacking',
    usual('Order', `Highest Basic Speed first. One maneuver each second.${n.changed(ORDER.score, ORDER.dice)}`),
    usual(
      'Maneuver',
      `Aim adds Acc. All-Out Attack is ${by('determined')} in melee or ${by('allOutShot')} at range, with no defence. Move and Attack is ${by('moving')} (${n.plain(ATTACK_MODIFIERS.movingCap)} at most), or at range the worse of ${by('movingShot')} and Bulk. The off hand is ${by('offHand')}.`,
    ),
    usual('Location', 'Name one and take its penalty, or roll for it.'),
    usual(
      'Roll',
      `3d, at or under the level. 3 and 4 are critical (5 too at level 15, and 6 at 16); 17 and 18 miss. A burst lands one more shot for each full Rcl of margin.${n.changed(ATTACK.hits, ...Object.values(EDGES))}`,
    ),
  )
}

function defence(n: Figures): PaperPart {
  const by = (key: keyof typeof DEFENCE_MODIFIERS): string => n.modifier(DEFENCE_MODIFIERS[key])
  return steps(
    'Defending',
    usual('Choose', 'Dodge, Parry or Block; only Dodge against bullets, and nothing against a critical hit.'),
    usual(
      'Modify',
      `Retreat ${by('nimbleRetreat')} to Dodge, ${by('retreat')} to the others. All-Out Defence ${by('allOut')}. Kneeling ${by('kneeling')}, lying ${by('lying')}, stunned ${by('stunned')}, each further Parry with the same hand or weapon ${by('parries')} (half for fencing).`,
    ),
    usual('Roll', 'Against a burst, a Dodge avoids one hit, and one more for each point of margin.'),
  )
}

function injury(n: Figures): PaperPart {
  return steps(
    'Injury',
    usual(
      'Damage',
      `Take off DR, divided by any armour divisor. Multiply the rest: pi− ×½; cut and pi+ ×1½; imp and pi++ ×2.${n.changed(BLOW.dr, BLOW.multiplier, BLOW.blow)}`,
    ),
    usual('Wounds', `All injury comes off HP. Only a single blow cripples.${n.changed(BLOW.crippling)}`),
    usual(
      'Shock',
      `−1 to DX and IQ for each HP lost, up to ${n.modifier(INJURY.shock, -1)}, for the next turn.${n.changed(BLOW.shockTaken)}`,
    ),
    usual(
      'Knockdown',
      `Roll HT on a blow over half HP, a crippling, or shock to the head or vitals. Failure stuns and floors; by ${n.plain(INJURY.knockout)} it knocks out.${n.changed(BLOW.major)}`,
    ),
    usual(
      'Low HP',
      'Under a third: half Move and Dodge. At 0: roll HT each turn to stay awake. At each multiple of −HP: roll HT or die.',
    ),
  )
}

function locations(play: GurpsPlay, n: Figures): PaperPart {
  const eleven = groinMargin(play).amount > 0
  return lookupTable(
    'Hit locations',
    'llrw',
    ['3d', 'Location', 'To hit', 'Effect'],
    [
      ['–', 'Eye', n.modifier(LOCATION_PENALTIES.eye), '×4'],
      ['3–4', 'Skull', n.modifier(LOCATION_PENALTIES.skull), '×4, DR 2 more'],
      ['5', 'Face', n.modifier(LOCATION_PENALTIES.face), ''],
      ['6–7', 'Right leg', n.modifier(LOCATION_PENALTIES.leg), 'Crippled over HP/2'],
      ['8', 'Right arm', n.modifier(LOCATION_PENALTIES.arm), 'Crippled over HP/2'],
      [eleven ? '9–11 ◆' : '9–10', 'Torso', n.modifier(LOCATION_PENALTIES.torso), ''],
      [eleven ? '–' : '11', 'Groin', n.modifier(LOCATION_PENALTIES.groin), eleven ? '11, if exceptional ◆' : ''],
      ['12', 'Left arm', n.modifier(LOCATION_PENALTIES.arm), 'Crippled over HP/2'],
      ['13–14', 'Left leg', n.modifier(LOCATION_PENALTIES.leg), 'Crippled over HP/2'],
      ['15', 'Hand', n.modifier(LOCATION_PENALTIES.hand), 'Crippled over HP/3'],
      ['16', 'Foot', n.modifier(LOCATION_PENALTIES.foot), 'Crippled over HP/3'],
      ['17–18', 'Neck', n.modifier(LOCATION_PENALTIES.neck), 'cr ×1½, cut ×2'],
      ['–', 'Vitals', n.modifier(LOCATION_PENALTIES.vitals), 'imp and piercing ×3'],
    ],
  )
}

function strip(title: string, heads: string[], amounts: number[]): PaperPart {
  return lookupTable(title, 'w'.repeat(heads.length), heads, [amounts.map((each) => (each > 0 ? `+${each}` : each))])
}

export function guide(play: GurpsPlay): PaperPart[][] {
  const n = guideFigures(play)
  return [
    [attack(n)],
    [defence(n), injury(n)],
    [
      locations(play, n),
      strip(
        'Range and speed, in yards up to',
        YARDS.map(formatNumber),
        YARDS.map((yards) => rangeTerm(play, null, yards).amount),
      ),
      strip(
        'Rapid fire, in shots from',
        SHOTS.map(formatNumber),
        SHOTS.map((shots) => rapidFireTerm(play, null, shots).amount),
      ),
    ],
  ]
}
