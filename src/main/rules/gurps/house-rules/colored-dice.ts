import type { DieColour } from '@shared/records'
import { COLOURS, type SuccessRoll } from '../dice/success-roll'
import { houseRule, type GurpsPlay } from '../kit'

const ID = 'daniverse.colored-dice'

const CAUSES: Record<DieColour, string> = { white: 'mental', red: 'physical', black: 'external' }
const SENSES: Record<DieColour, string> = { white: 'vision', red: 'hearing', black: 'taste or smell' }

function decidingColour(play: GurpsPlay, roll: SuccessRoll): DieColour | null {
  if (roll.faces.length === 0) return (roll.success ? roll.lowest : roll.highest) ?? null
  const face = roll.success ? Math.min(...roll.faces) : Math.max(...roll.faces)
  const tied = COLOURS.filter((_, index) => roll.faces[index] === face)
  // Six divides evenly by two and by three, so one die picks fairly.
  return tied[tied.length > 1 ? play.d6() % tied.length : 0] ?? null
}

export const coloredDice = houseRule({
  id: ID,
  name: 'Coloured dice',
  description:
    'The three dice are white (mental), red (physical) and black (external). The die that did most to decide the roll says what lay behind the result.',
  rulings: [
    'A success reads the lowest die and a failure the highest. A tie is settled at random.',
    'On a sense roll, white is vision, red is hearing, and black is taste or smell.',
    'The colour never changes the outcome.',
  ],
  overlay: () => ({
    overrides: { colouredDice: true },
    adds: {
      rollReadings: [
        (play, roll, sense) => {
          const colour = decidingColour(play, roll)
          if (!colour) return null
          const text = `The ${roll.success ? 'lowest' : 'highest'} die is ${colour}: ${(sense ? SENSES : CAUSES)[colour]}.`
          return { kind: 'text', text, ruleId: ID }
        },
      ],
    },
  }),
})
