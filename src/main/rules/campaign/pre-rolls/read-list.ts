import { dieColourSchema, type DieColour, type PreRoll } from '@shared/records'

export type ListedRoll = Pick<PreRoll, 'total' | 'highest' | 'lowest'>

export interface RollList {
  rolls: ListedRoll[]
  /** Lines that could not be read, each with its reason. */
  problems: string[]
}

function colourOf(word: string): DieColour | undefined {
  return dieColourSchema.options.find((colour) => colour === word || colour[0] === word)
}

/** Reads 3d6 totals, each optionally followed by the colours of its highest and lowest die: `11 R/W, 7 black red`. */
export function readRollList(text: string): RollList {
  const list: RollList = { rolls: [], problems: [] }
  text.split(/\r\n?|\n/).forEach((line, index) => {
    const unnumbered = line.toLowerCase().replace(/^\s*\d+[.)]\s+/, '')
    for (const [, digits = '', rest = ''] of unnumbered.matchAll(/(\d+)(\D*)/g)) {
      const total = Number(digits)
      const colours = rest.split(/[^a-z]+/).flatMap((word) => colourOf(word) ?? [])
      const [highest = null, lowest = null] = /low.*high/.test(rest) ? [...colours].reverse() : colours
      if (total < 3 || total > 18) list.problems.push(`Line ${index + 1}: three dice cannot come to ${total}.`)
      else if (colours.length % 2 || colours.length > 2) {
        list.problems.push(`Line ${index + 1}: ${total} needs two colours, the highest die’s and the lowest’s.`)
      } else list.rolls.push({ total, highest, lowest })
    }
  })
  return list
}
