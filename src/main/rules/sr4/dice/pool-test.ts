import { Refusal } from '@shared/model/result'
import { plural } from '@shared/text'
import { MAX_DICE, readTypedDice, rollDice, rollOpenDice, type DiceTest } from '../../core/dice'
import { atLeastBars, atLeastChances, percent } from '../../core/odds'
import { chanceOfCriticalGlitch, chanceOfGlitch, poolChances, USUAL_HIT, type Reading } from './odds'

export const CRITICAL_SUCCESS = 4

export interface Hits {
  hits: number
  /** Every face that fell, a six followed by its further roll. Empty when only the hits were given. */
  faces: number[]
  glitch: boolean
  /** Edge was burnt for a critical success, whatever stands against it. */
  burnt?: boolean
}

export interface TestShape extends Reading {
  /** The hits that the odds are given for. */
  needed?: number
}

/** The most that the GM may type as the hits alone. */
export function mostHits(dice: number, ruleOfSix: boolean): number {
  return ruleOfSix ? dice * 3 : dice
}

export function hitRule({ hitOn = USUAL_HIT }: Reading): string {
  return `Each ${hitOn === 6 ? '6' : hitOn === 5 ? '5 or 6' : `${hitOn} or more`} is a hit`
}

export function isCriticalGlitch({ hits, glitch }: Pick<Hits, 'hits' | 'glitch'>): boolean {
  return glitch && hits === 0
}

/** To follow a result in a sentence. Empty without a glitch. */
export function glitchSuffix(result: Hits): string {
  return result.glitch ? `, ${isCriticalGlitch(result) ? 'critical glitch' : 'glitch'}` : ''
}

/** The same, in a sentence that names more than one roller. */
export function glitchFor(name: string, result: Hits): string {
  return result.glitch ? `${glitchSuffix(result)} for ${name}` : ''
}

export function outcomeOf(result: Hits): string {
  return result.burnt ? 'critical success by burnt Edge' : `${plural(result.hits, 'hit')}${glitchSuffix(result)}`
}

export function netHits(roll: Pick<Hits, 'hits' | 'burnt'>, against: Pick<Hits, 'hits' | 'burnt'>): number {
  if (roll.burnt || against.burnt) return (Number(!!roll.burnt) - Number(!!against.burnt)) * CRITICAL_SUCCESS
  return roll.hits - against.hits
}

/** A die's total under the Rule of Six, as the faces that made it. */
function facesOf(total: number): number[] {
  const sixes = Math.floor((total - 1) / 6)
  return [...new Array<number>(sixes).fill(6), total - sixes * 6]
}

export function poolTest(dice: number, { needed = 1, ...reading }: TestShape = {}): DiceTest<Hits> {
  if (dice > MAX_DICE) throw new Refusal(`A roll takes ${MAX_DICE} dice at most.`)
  const {
    ruleOfSix = false,
    hitOn = USUAL_HIT,
    badFaces = 1,
    glitchAt = Math.ceil(dice / 2),
    limit = Infinity,
  } = reading
  const isHit = (face: number): boolean => face >= hitOn
  const fromTotals = (totals: number[]): Hits => {
    const faces = ruleOfSix ? totals.flatMap(facesOf) : totals
    const bad = totals.filter((total) => total <= badFaces).length
    return { hits: Math.min(faces.filter(isHit).length, limit), faces, glitch: dice > 0 && bad >= glitchAt }
  }
  return {
    summary: `${plural(dice, 'die', 'dice')}${ruleOfSix ? ', Rule of Six' : ''}`,
    odds() {
      const atLeast = atLeastChances(poolChances(dice, reading))
      const glitches = `${percent(chanceOfGlitch(dice, reading))} glitch (${percent(chanceOfCriticalGlitch(dice, reading))} critical)`
      return {
        text: `${percent(atLeast[Math.max(0, needed)] ?? 0)} for ${needed}+ hits · ${glitches}`,
        chart: { title: 'Chance of this many hits', bars: atLeastBars(atLeast) },
      }
    },
    chances: () => poolChances(dice, reading),
    placeholder: 'Faces, or hits (2g: glitch)',
    roll: (d6) => fromTotals((ruleOfSix ? rollOpenDice : rollDice)(d6, dice)),
    read(typed) {
      const glitched = /^\s*=?\s*(\d+)\s*g(litch)?\s*$/i.exec(typed)?.[1]
      const text = glitched === undefined ? typed.replace(/^\s*0\s*$/, '=0') : `=${glitched}`
      const read = readTypedDice(text, dice, { open: ruleOfSix })
      if ('faces' in read) {
        if (ruleOfSix && read.faces.some((total) => total % 6 === 0))
          throw new Refusal('Under the Rule of Six a 6 is rolled again. Type both faces, like 6+3.')
        return fromTotals(read.faces)
      }
      const glitch = glitched !== undefined || (dice > 0 && glitchAt === 0)
      const most = mostHits(dice, ruleOfSix) - (glitch && !ruleOfSix && badFaces < hitOn ? glitchAt : 0)
      if (read.result > most) {
        const given = `${plural(read.result, 'hit')}${glitch ? ' and a glitch' : ''}`
        throw new Refusal(`${plural(dice, 'die', 'dice')} cannot give ${given}.`)
      }
      return { hits: Math.min(read.result, limit), faces: [], glitch }
    },
    describe: (result) => ({
      dice: result.faces.map((value) => ({ value, hit: isHit(value) })),
      outcome: outcomeOf(result),
    }),
  }
}
