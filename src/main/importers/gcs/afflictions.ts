// What an attack does to its victim besides its own damage, read from the words that a sheet has for it.
import { change, end, give, lose, on, roll, type WrittenOutcome } from '@rules/gurps/tables/written'
import type { WrittenEffect } from '@shared/model/effects'
import { leadingType } from '@shared/systems/gurps/written-damage'
import { capitalised } from '@shared/text'
import { asLabel } from './values'

type Condition = Extract<WrittenEffect, { kind: 'condition' }>
type Inner = NonNullable<Condition['effects']>

/** Its outcomes happen to `other`, and its formulas read them so. */
export interface Rider {
  outcomes: WrittenOutcome[]
  conditions: Condition[]
}

export const toOther = (outcome: WrittenOutcome): WrittenOutcome => ({ ...outcome, who: 'other' })
const attacks = (amount: number): Inner => ['melee.level', 'ranged.level'].map((each) => change(each, String(amount)))
const LIMP = [change('unable', '1'), change('helpless', '1')]
const FALLS = on('begins', '', give('lying'))
const REELS = [change('unable', '1'), change('defence.level', '-4')]

const CONDITIONS: [RegExp, string, Inner][] = [
  [/paraly|frozen/i, 'Paralysed', [...LIMP, FALLS]],
  [/\bsleep/i, 'Asleep', [...LIMP, FALLS, on('isWounded', '', end('Asleep'))]],
  [/\bKO\b|unconscious/i, 'Knocked out', [...LIMP, FALLS]],
  [/seizure/i, 'In a seizure', [...REELS, FALLS]],
  [/agony/i, 'In agony', [...REELS, FALLS]],
  [/\bdaze/i, 'In a daze', [...REELS, on('isHit', '', end('In a daze'))]],
  [/nause/i, 'Nauseated', [...attacks(-2), change('other.level', '-2'), change('defence.level', '-1')]],
  [/cough|sneez/i, 'Coughing', [...attacks(-3), change('other.level', 'if(uses("DX"), -3, -1)')]],
  [/\bblind/i, 'Blinded', [...attacks(-10), change('defence.level', '-4'), change('vision', '0', 'atMost')]],
]

function conditionIn(words: string): { name: string; effects: Inner } | null {
  const [, name, effects] = CONDITIONS.find(([pattern]) => pattern.test(words)) ?? []
  if (name && effects) return { name, effects }
  const [, score, loss] = /penalty\W+(ST|DX|IQ|HT) ?[-−] ?(\d{1,2})/i.exec(words) ?? []
  if (score && loss) {
    // A passing loss leaves HP and Basic Speed as they were.
    const key = score.toLowerCase()
    const lowered = key === 'st' ? ['strikingSt', 'liftingSt'] : [key]
    const speed = key === 'dx' || key === 'ht' ? [change('speed', `${loss} / 4`)] : []
    return {
      name: `${score.toUpperCase()} −${loss}`,
      effects: [...lowered.map((each) => change(each, `-${loss}`)), ...speed],
    }
  }
  const other = /^(?:dis)?advantage[,;:] *(\S.*)/i.exec(words)?.[1]
  return other ? { name: capitalised(asLabel(other)), effects: [] } : null
}

/** The victim's level, where the words give one. */
function resistanceIn(words: string, levels = 1): string {
  const base = /based on will|\bwill ?[-+−] ?\d/i.test(words) ? 'other.will' : 'other.htRoll'
  if (/-1 per 2 points/i.test(words)) return `${base} - floor(injury / 2)`
  const stated = /\b(?:HT|Will) ?([-+−]) ?(\d{1,2})\b/.exec(words)
  const resistible = /resistible (\d)\b/i.exec(words)?.[1]
  const modifier = stated
    ? Number(stated[2]) * (stated[1] === '+' ? 1 : -1)
    : resistible
      ? Number(resistible) - 6
      : 1 - Math.max(1, Math.floor(levels))
  return modifier === 0 ? base : `${base} ${modifier > 0 ? '+' : '-'} ${Math.abs(modifier)}`
}

/**
 * A resistance roll, and then each condition that `parts` name, for a minute for each point of failure. With none
 * named, it stuns. `meetsDr` adds the victim's DR to the roll.
 */
export function affliction(parts: string[], { levels = 1, meetsDr = false } = {}): Rider {
  const words = parts.join('; ')
  const named = parts.flatMap((part) => {
    const found = conditionIn(part)
    return found
      ? { ...found, when: /^secondary/i.test(part) ? 'not succeeded and result <= -5' : 'not succeeded' }
      : []
  })
  const distinct = named.filter((each, at) => at < 8 && named.findIndex(({ name }) => name === each.name) === at)
  const times = /extended duration\W+(\d{1,4}) ?[x×]/i.exec(words)?.[1]
  const minutes = /20 ?- ?HT/.test(words) ? 'max(1, 20 - other.ht)' : `max(1, -result)${times ? ` * ${times}` : ''}`
  const given = distinct.map(({ name, when }) => give(name, minutes, when))
  return {
    outcomes: [
      roll(`${resistanceIn(words, levels)}${meetsDr ? ' + other.torsoDr' : ''}`),
      ...(given.length > 0 ? given : [give('stunned', '1', 'not succeeded')]),
    ].map(toOther),
    conditions: distinct.map(({ name, effects }) => ({
      kind: 'condition',
      name,
      lasts: 'minutes',
      count: 'strength',
      effects,
    })),
  }
}

export function namesCondition(words: string): boolean {
  return CONDITIONS.some(([pattern]) => pattern.test(words))
}

const SQUEEZED = [roll('strength'), roll('max(liftingSt, htRoll)'), lose('cr', 'earlier - result', 'earlier > result')]

/** `words` are its modifiers. */
export function binding(st: number, words: string): Rider {
  const name = 'Bound'
  const effects: Inner = [
    ...attacks(-4),
    change('defence.level', 'if(defence = "dodge", -1, -2)'),
    change('currentMove', '0', 'atMost'),
    ...(/suffocating/i.test(words) ? [on('goStarts', 'not dead', lose('fp', '1'))] : []),
    ...(/constricting/i.test(words) ? [on('goStarts', 'not dead', ...SQUEEZED)] : []),
    {
      ...{ kind: 'action', name: 'Break the binding', cost: 'attack' },
      outcomes: [roll('max(liftingSt, skill("Escape"))'), roll('strength'), end(name, 'earlier > result')],
    },
  ]
  return { outcomes: [toOther(give(name, String(Math.floor(st))))], conditions: [{ kind: 'condition', name, effects }] }
}

const DICE = /^(?:(\d{1,2})d6?([+-]\d{1,2})?|(\d{1,3}))\s*(?:points?\s*)?(.*)$/is

/** From words such as “1d+1 tox (HT-4 to resist)”. `isInside` for a follow-up, which armour does not stop. */
export function harm(words: string, isInside: boolean): Rider | null {
  const [, dice, adds = '', fixed, rest = ''] = DICE.exec(words.trim()) ?? []
  const type = /^(fp|fat)/i.test(rest) ? 'fp' : /^(cold|freez)/i.test(rest) ? 'hp' : leadingType(rest).type
  if (!type || !['fp', 'hp', 'cr', 'burn', 'cor', 'tox'].includes(type)) return null
  const track = isInside && type !== 'fp' && type !== 'hp' ? `${type}Inside` : type
  const amount =
    fixed ?? (adds.startsWith('-') ? `max(${type === 'cr' ? 0 : 1}, ${dice}d6${adds})` : `${dice}d6${adds}`)
  const damage = { do: 'damage', track, amount } as const
  const outcomes = /resist/i.test(rest) ? [roll(resistanceIn(rest)), { ...damage, when: 'not succeeded' }] : [damage]
  return { outcomes: outcomes.map(toOther), conditions: [] }
}

const UNITS = { sec: 'turns', min: 'minutes', h: 'hours', day: 'days' } as const

/**
 * Makes harm come again, from a modifier such as “Cyclic, 1 minute, 10 cycles”. `levels` counts the cycles after the
 * first, where the words give no total. A roll to resist that succeeds ends them.
 */
export function cyclic(first: Rider, source: string, words: string, levels: number): Rider {
  const [, count = '1', unit] = /(\d{1,3}) ?(sec|min|h|day)/i.exec(words) ?? []
  const total = /(\d{1,3}) cycles/i.exec(words)?.[1]
  const repeats = total ? Number(total) - 1 : Math.floor(levels) || 1
  if (!unit || repeats < 1) return first
  const [name, lasts] = [`More of ${asLabel(source).slice(0, 100)}`, UNITS[unit.toLowerCase() as keyof typeof UNITS]]
  const isResisted = first.outcomes.some((each) => each.do === 'roll')
  const unresisted = isResisted ? 'not succeeded' : ''
  const again = first.outcomes.map((each): WrittenOutcome => ({
    ...each,
    who: 'self',
    ...(each.do === 'roll' && { rating: each.rating?.replace('other.', '') }),
  }))
  const renew = give(name, 'strength - 1', ['strength > 1', unresisted].filter(Boolean).join(' and '))
  // A condition of so many turns lasts one more, and ends with the fight.
  const timing =
    lasts !== 'turns'
      ? { count, effects: [on('ends', 'ranOut and not dead', ...again, renew)] }
      : count === '1'
        ? {
            count: 'strength',
            effects: [on('turnStarts', 'not dead', ...again, ...(isResisted ? [end(name, 'succeeded')] : []))],
          }
        : {
            count: `${count} - if(fighting, 1, 0)`,
            effects: [on('ends', '(ranOut or not fighting) and not dead', ...again, renew)],
          }
  return {
    outcomes: [...first.outcomes, toOther(give(name, String(repeats), unresisted))],
    conditions: [{ kind: 'condition', name, lasts, ...timing }],
  }
}
