import type { Chip, Figure } from '@shared/api/views'
import { signed } from '@shared/text'
import { ammunitionChips } from '../../campaign/ammunition'
import { armourRating } from '../character/armour'
import { explainInitiativeDice, initiativeReaction, isVehicle } from '../character/attributes'
import { combatPool } from '../character/pools'
import { injuryModifier } from '../character/wounds'
import type { Sr3Character, Sr3Play } from '../kit'
import { MODIFIERS } from '../numbers/combat'
import { figure } from '../numbers/figure'
import type { Fighter } from '../slots'
import { planeOf } from '../spirits/force'
import { immunityOf } from '../spirits/immunity'
import { PLANE_BONUS, publishedInitiative } from '../turn/published-initiative'
import { movementRate } from '../turn/movement'

/** By the injury modifier: what a vehicle's damage takes off its Speed. */
const SPEED_LOST = ['', '', 'Speed −25%', 'Speed −50%']

function chips(tone: Chip['tone'], ...labels: (string | false | undefined)[]): Chip[] {
  return labels.flatMap((label) => (label ? { label, ...(tone && { tone }) } : []))
}

/** What holds for the length of the fight at most. */
export function conditionChips(play: Sr3Play, fighter: Fighter): Chip[] {
  const { prone, cornered, cover, aiming, turn } = fighter.state
  return [
    ...chips(
      'warn',
      turn.surprisedBy.length > 0 && 'Surprised',
      prone && 'Prone',
      cornered && `Cornered ${signed(figure(play, fighter.character, MODIFIERS.cornered).amount)}`,
    ),
    ...chips(
      undefined,
      cover !== 'none' && (cover === 'partial' ? 'In cover' : 'Out of sight'),
      aiming > 0 && `Aiming ${aiming}`,
      turn.moved > 0 && `${turn.pace === 'running' ? 'Ran' : 'Moved'} ${turn.moved} m`,
      !!turn.movedAstrally && `Moved ${turn.movedAstrally} m astrally`,
    ),
  ]
}

/** What stays on the character. */
export function combatChips(play: Sr3Play, character: Sr3Character): Chip[] {
  return [
    ...ammunitionChips(character),
    ...chips('warn', isVehicle(character) && SPEED_LOST[injuryModifier(play, character)]),
  ]
}

export function combatFigures(play: Sr3Play, character: Sr3Character): Figure[] {
  const dice = explainInitiativeDice(play, character)
  const added = play.rules.initiative === publishedInitiative ? PLANE_BONUS[planeOf(character)] : 0
  const [walk, run] = [movementRate(play, character, 'walking'), movementRate(play, character, 'running')]
  return [
    { label: 'Reaction', explained: initiativeReaction(play, character) },
    { label: 'Initiative', explained: dice, text: `${dice.value}d6${added > 0 ? `+${added}` : ''}` },
    { label: 'Combat Pool', explained: combatPool(play, character) },
    ...(character.sheet.spirit
      ? [{ label: 'Immunity', explained: immunityOf(play, character) }]
      : [
          { label: 'Ballistic', explained: armourRating(play, character, 'ballistic') },
          { label: 'Impact', explained: armourRating(play, character, 'impact') },
        ]),
    { label: 'Walk/run', explained: run, text: `${walk.value}/${run.value}` },
  ]
}
