// Spirits' powers, as effects that a GM can read and change on the sheet.
import { adding, effectsSchema, type Effect, type WrittenEffect } from '@shared/model/effects'
import { sameName } from '@shared/text'
import { GUARDED, leaves, movement, usedOn, type WrittenOutcome } from '../../campaign/spirits/powers'
import { ENGULFED, FLEEING } from '../../campaign/spirits/services'
import { copyOf } from '../../core/copy'

export const ENGULF = 'Engulf'

/** Twice the Force against the target's dice. Afterwards `result` is below 0 by the spirit's net hits. */
function opposedBy(rating: string, when = ''): WrittenOutcome[] {
  return [
    { do: 'roll', rating: 'spiritForce * 2', when },
    { do: 'roll', who: 'other', rating, against: 'result', when: `${when && `${when} and `}result > 0` },
  ]
}

function breakingFree(condition: string, name: string): Extract<WrittenEffect, { kind: 'action' }> {
  const outcomes: WrittenOutcome[] = [
    { do: 'roll', rating: 'strength * 2' },
    { do: 'roll', rating: 'str + bod', against: 'result' },
    { do: 'end', condition, when: 'result > 0' },
    { do: 'tell', text: '{name} breaks free', players: true, when: 'result > 0' },
  ]
  return { kind: 'action', name, cost: 'complex', outcomes }
}

const STUCK = 'Stuck fast'
const JINXED = 'Jinxed'
const ON_FOOT = ['move.walking', 'move.running', 'move.sprint']
const UNGUARDED = `not other.has("${GUARDED}")`
const everyPool = Object.fromEntries(
  ['ranged', 'melee', 'defence', 'other'].map((kind) => [`${kind}.dice`, '-strength']),
)

export const POWERS = {
  Accident: usedOn(
    'Accident',
    [
      ...opposedBy('other.rea + other.int', UNGUARDED),
      ...leaves(JINXED, '1', `${UNGUARDED} and result < 0`),
      { do: 'tell', text: '{other.name} is guarded, so nothing happens', when: `not (${UNGUARDED})` },
    ],
    {
      kind: 'condition',
      name: JINXED,
      effects: [
        { kind: 'change', target: 'dice.glitchAt', way: 'replace', amount: '0' },
        { kind: 'trigger', event: 'rolls', outcomes: [{ do: 'end', condition: JINXED }] },
      ],
    },
  ),
  'Animal Control': usedOn('Animal Control', leaves('Controlled', '1'), { kind: 'condition', name: 'Controlled' }),
  Binding: usedOn('Binding', leaves(STUCK, 'spiritForce'), {
    kind: 'condition',
    name: STUCK,
    effects: [
      breakingFree(STUCK, 'Pull free'),
      ...ON_FOOT.map((target) => ({ kind: 'change', target, way: 'atMost', amount: '0' }) as const),
    ],
  }),
  Concealment: usedOn('Concealment', leaves('Concealed', 'spiritForce'), {
    kind: 'condition',
    name: 'Concealed',
    effects: [{ kind: 'change', target: 'other.dice', amount: '-strength', when: 'uses("Perception")', against: true }],
  }),
  Confusion: usedOn('Confusion', [...opposedBy('other.wil'), ...leaves('Confused', '-result', 'result < 0')], {
    kind: 'condition',
    name: 'Confused',
    lasts: 'fight',
    effects: adding(everyPool) as never,
  }),
  Engulf: effectsSchema.parse([
    {
      kind: 'trigger',
      event: 'hits',
      when: `weapon = "${ENGULF}" and not other.down`,
      outcomes: leaves(ENGULFED, 'spiritForce'),
    },
    {
      kind: 'condition',
      name: ENGULFED,
      lasts: 'fight',
      effects: [breakingFree(ENGULFED, 'Break free')],
    },
  ]),
  Fear: usedOn('Fear', [...opposedBy('other.wil + other.nerve'), ...leaves(FLEEING, '-result', 'result < 0')], {
    kind: 'condition',
    name: FLEEING,
    lasts: 'turns',
    count: 'strength',
  }),
  Guard: usedOn('Guard', leaves(GUARDED, '1'), {
    kind: 'condition',
    name: GUARDED,
    effects: [{ kind: 'change', target: 'dice.glitchAt', way: 'replace', amount: '999' }],
  }),
  Influence: usedOn('Influence', [
    ...opposedBy('other.wil'),
    { do: 'tell', text: '{other.name} takes the suggestion for their own idea', when: 'result < 0' },
  ]),
  Movement: movement([...ON_FOOT, 'vehicle.speed']),
  Search: usedOn('Search', [{ do: 'roll', rating: 'spiritForce * 2' }]),
} satisfies Record<string, Effect[]>

/** What a critter's power of this name does. Its Magic stands for Force. */
export function critterPowerEffects(title: string): Effect[] {
  if (/^(materiali[sz]ation|immunity.*normal weapons)/i.test(title))
    return effectsSchema.parse([
      { kind: 'change', target: 'spirit.immunity', way: 'atLeast', amount: 'spiritForce * 2' },
    ])
  // Engulf needs the attack that only a spirit's own sheet has.
  const known = Object.entries(POWERS).find(([name]) => name !== ENGULF && sameName(name, title.replace(/ ?\(.*/, '')))
  return copyOf(known?.[1] ?? [])
}

/** In plain words, for the sheet and for paper. */
export const POWER_NOTES: Record<string, string> = {
  Accident: 'Twice the Force against Reaction + Intuition: the victim’s next test glitches',
  'Animal Control': 'An ordinary animal does as the spirit wishes',
  Binding: 'The victim cannot move. Escape with Strength + Body against twice the Force',
  Concealment: 'Others lose Force dice to perceive the subject',
  Confusion: 'Twice the Force against Willpower: net hits come off the victim’s pools',
  Engulf: 'A melee hit holds, for Force DV each phase. Escape with Strength + Body against twice the Force',
  Fear: 'Twice the Force against Willpower: the victim flees a turn for each net hit',
  Guard: 'The subject has no glitches and no Accident',
  Influence: 'Twice the Force against Willpower: the victim follows a suggestion',
  Movement: 'Multiplies or divides the subject’s speed by the Force',
  Search: 'Twice the Force in dice to find someone',
}
