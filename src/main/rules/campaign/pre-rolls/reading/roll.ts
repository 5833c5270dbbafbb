import { dieColourSchema, type DieColour, type PreRoll } from '@shared/model/records'
import { Refusal } from '@shared/model/result'
import { sum } from '@shared/numbers'

export type ListedRoll = Pick<PreRoll, 'total' | 'highest' | 'lowest'>

/** How many dice make one pre-roll. */
export type DicePerRoll = 1 | 3

/** Whatever a line said about one roll. */
export interface RollFacts {
  total?: number
  highest?: DieColour
  lowest?: DieColour
  dice?: { face: number; colour?: DieColour }[]
}

const COLOURS = dieColourSchema.options

const COLOUR_WORDS: Record<DieColour, string[]> = {
  white: ['white', 'wht', 'wh', 'w', '⚪', '⬜'],
  red: ['red', 'rd', 'r', '🔴', '🟥'],
  black: ['black', 'blk', 'bk', 'b', 'k', '⚫', '⬛'],
}

export function colourNamed(word: string): DieColour | undefined {
  return COLOURS.find((colour) => COLOUR_WORDS[colour].includes(word))
}

export function endNamed(word: string): 'highest' | 'lowest' | undefined {
  if (/^(highest|higher|high|hi|h|max|top)$/.test(word)) return 'highest'
  return /^(lowest|lower|low|lo|l|min|bottom)$/.test(word) ? 'lowest' : undefined
}

function checkFace(face: number): number {
  if (!Number.isInteger(face) || face < 1 || face > 6) throw new Refusal(`a die cannot show ${face}`)
  return face
}

/** Checks the facts against each other, and works out those that follow from the dice. */
export function rollsFrom(facts: RollFacts, perRoll: DicePerRoll): ListedRoll[] {
  if (perRoll === 3) return [threeDiceRoll(facts)]
  const faces = facts.dice?.map(({ face }) => face) ?? [...String(facts.total)].map(Number)
  // “355126” is six dice, but “11” may as well be a total as two ones.
  if (!facts.dice && (faces.length === 2 || faces.some(Number.isNaN)))
    throw new Refusal(`a die cannot show ${facts.total}`)
  return faces.map((face) => ({ total: checkFace(face), highest: null, lowest: null }))
}

function threeDiceRoll({ total, highest, lowest, dice }: RollFacts): ListedRoll {
  if (dice) {
    if (dice.length !== 3) throw new Refusal(`a roll has three dice, not ${dice.length}`)
    const faces = dice.map(({ face }) => checkFace(face))
    if (total !== undefined && total !== sum(faces)) throw new Refusal(`the dice come to ${sum(faces)}, not ${total}`)
    if (dice.every(({ colour }) => !colour)) return threeDiceRoll({ total: sum(faces), highest, lowest })
    if (new Set(dice.map(({ colour }) => colour)).size < 3) throw new Refusal('there is one die of each colour')
    const pick = (end: string, face: number, stated: DieColour | undefined): DieColour | null => {
      const tied = COLOURS.filter((colour) => dice.some((die) => die.face === face && die.colour === colour))
      if (stated && !tied.includes(stated)) throw new Refusal(`${stated} is not the ${end} of those dice`)
      return stated ?? tied[0] ?? null
    }
    return {
      total: sum(faces),
      highest: pick('highest', Math.max(...faces), highest),
      lowest: pick('lowest', Math.min(...faces), lowest),
    }
  }
  if (total === undefined) throw new Refusal('there is no total')
  if (!Number.isInteger(total) || total < 3 || total > 18) throw new Refusal(`three dice cannot come to ${total}`)
  if (highest && highest === lowest && total % 3 !== 0) {
    throw new Refusal(
      `${highest} is both highest and lowest only when all three dice match, and ${total} rules that out`,
    )
  }
  return { total, highest: highest ?? null, lowest: lowest ?? null }
}
