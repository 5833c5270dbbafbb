// Spirits' powers, as effects that a GM can read and change on the sheet.
import { adding, effectsSchema, type Effect } from '@shared/model/effects'
import { GUARDED, leaves, movement, usedOn } from '../../campaign/spirits/powers'
import { ENGULFED, FLEEING } from '../../campaign/spirits/services'

export const ENGULF = 'Engulf'

const UNGUARDED = `not other.has("${GUARDED}")`

export const POWERS = {
  Accident: usedOn('Accident', [
    { do: 'tell', text: '{other.name} is guarded, so nothing happens', when: `not (${UNGUARDED})` },
    { do: 'roll', who: 'other', rating: 'max(other.qui, other.int)', against: 'spiritForce', when: UNGUARDED },
    { do: 'give', who: 'other', condition: 'passLost', when: `${UNGUARDED} and result = 0` },
    {
      do: 'tell',
      text: '{other.name} has an accident, and loses a pass',
      players: true,
      when: `${UNGUARDED} and result = 0`,
    },
  ]),
  // A Stealth test's result is the target number to perceive them.
  Concealment: usedOn('Concealment', leaves('Concealed', 'spiritForce'), {
    kind: 'condition',
    name: 'Concealed',
    effects: adding({ 'other.tn': '-strength' }, 'uses("Stealth")') as never,
  }),
  Confusion: usedOn(
    'Confusion',
    [
      { do: 'roll', who: 'other', rating: 'other.wil', against: 'spiritForce' },
      ...leaves('Confused', 'spiritForce'),
      { do: 'tell', text: 'and can decide nothing', when: 'result = 0' },
    ],
    { kind: 'condition', name: 'Confused', lasts: 'fight', effects: adding({ 'test.tn': 'strength' }) as never },
  ),
  Engulf: effectsSchema.parse([
    {
      kind: 'trigger',
      event: 'hits',
      when: `weapon = "${ENGULF}" and not other.down`,
      outcomes: leaves(ENGULFED, 'spiritForce'),
    },
    { kind: 'condition', name: ENGULFED, lasts: 'fight' },
  ]),
  Fear: usedOn(
    'Fear',
    [
      { do: 'roll', rating: 'spiritForce', against: 'other.wil' },
      { do: 'roll', who: 'other', rating: 'other.wil', against: 'spiritForce', when: 'result > 0' },
      ...leaves(FLEEING, 'earlier - result', 'earlier > result'),
    ],
    { kind: 'condition', name: FLEEING, lasts: 'turns', count: 'strength' },
  ),
  Guard: usedOn('Guard', leaves(GUARDED, '1'), { kind: 'condition', name: GUARDED }),
  Movement: movement(['walk']),
  Search: usedOn('Search', [
    { do: 'roll', rating: 'spiritForce * 2', against: 'other.int' },
    { do: 'roll', who: 'other', rating: 'other.int', against: 'spiritForce', when: 'result > 0' },
    { do: 'tell', text: '{other.name} is found', when: 'earlier > result' },
  ]),
} satisfies Record<string, Effect[]>

/** In plain words, for the sheet and for paper. */
export const POWER_NOTES: Record<string, string> = {
  Accident: 'The victim rolls Quickness or Intelligence against the Force, or loses a pass',
  Concealment: 'The Force adds to the target number to perceive the subject',
  Confusion: 'The Force adds to the victim’s target numbers, and deciding takes Willpower against it',
  Engulf: 'A melee hit holds, and hurts again each phase. Escape with Strength opposed by the Force',
  Fear: 'The Force opposed by Willpower: the victim flees a turn for each net success',
  Guard: 'The subject is safe from Accident',
  Movement: 'Multiplies or divides the subject’s speed by the Force',
  Search: 'Twice the Force in dice, opposed by Intelligence',
}
