// The powers and frailties that monsters have, as effects.
import { change, end, give, lose, on, roll } from '@rules/gurps/tables/written'
import type { WrittenEffect } from '@shared/model/effects'
import { toOther } from './afflictions'
import { modifierNames, type Row } from './rows'
import { asLabel } from './values'

type Reader = (row: Row, words: string) => WrittenEffect[]

const levelsOf = ({ levels }: Row): string => (levels >= 1 ? 'levels' : '1')

/** A third of what is drained heals, so what is left over counts in the seconds that follow. */
function drain(name: string, amount: string, words: string): WrittenEffect[] {
  const third = `floor(${amount} * turn / 3) - floor(${amount} * (turn - 1) / 3)`
  const gain = { do: 'heal', track: 'hp', amount: /accelerated/i.test(words) ? amount : third } as const
  const outcomes = [toOther(lose(/steal fp/i.test(words) ? 'fp' : 'hp', amount)), gain]
  return [{ kind: 'action', name, about: 'character', outcomes }]
}

/** HP and FP stay as they were. The victim has a point back every 10 minutes, as with fatigue. */
function theft(row: Row, words: string): WrittenEffect[] {
  const score = /steal (st|dx|iq|ht)\b/i.exec(words)?.[1]?.toLowerCase()
  if (!score) return drain('Leech', levelsOf(row), words)
  const [name, amount] = [`${score.toUpperCase()} drained`, `min(${levelsOf(row)}, other.${score})`]
  const kept = score === 'st' ? 'hp' : score === 'ht' && 'fp'
  const outcomes = [
    { do: 'heal', track: 'hp', amount: kept ? amount : `2 * ${amount}` } as const,
    toOther(give(name, `other.strengthOf("${name}") + ${amount}`)),
  ]
  const effects = [
    change(score, '-strength'),
    ...(kept ? [change(kept, 'strength')] : []),
    on('ends', 'ranOut and strength > 1', give(name, 'strength - 1')),
  ]
  return [
    { kind: 'action', name: `Leech ${score.toUpperCase()}`, about: 'character', outcomes },
    { kind: 'condition', name, lasts: 'minutes', count: '10', effects },
  ]
}

const WEAKNESS = /(\d{1,2})d(?: damage)? (?:per|every) ([\w ]+)/i

/** One that works by the minute is a condition, and any other a button for each dose. */
function weakness(row: Row, words: string): WrittenEffect[] {
  const parts = [/\((.+)\)/.exec(row.name)?.[1] ?? '', ...modifierNames(row)]
  const [, dice, period] = parts.map((each) => WEAKNESS.exec(each)).find(Boolean) ?? []
  if (!dice || !period) return []
  const cause = parts.find((each) => each && !WEAKNESS.test(each) && !/rare|occasional|common|only|@/i.test(each))
  const name = `Exposed to ${asLabel(cause ?? 'its weakness').slice(0, 50)}`
  const hurt = lose(/fatigue only/i.test(words) ? 'fp' : 'hp', `${dice}d6`)
  if (!/^(1 )?min/i.test(period))
    return [{ kind: 'action', name: `${name} (${period.slice(0, 20)})`, outcomes: [hurt] }]
  return [
    { kind: 'action', name, when: `not has("${name.replace(/["“”\\]/g, '')}")`, outcomes: [give(name)] },
    { kind: 'condition', name, effects: [on('minutePasses', 'not dead', hurt)] },
  ]
}

const ON_FIRE = 'On fire'
const COMBUSTIBLE: WrittenEffect[] = [
  on('isWounded', `damageType = "burn" and injury >= 10 and not has("${ON_FIRE}")`, give(ON_FIRE)),
  on(
    'isWounded',
    `damageType = "burn" and major and injury < 10 and not has("${ON_FIRE}")`,
    roll('htRoll'),
    give(ON_FIRE, '1', 'not succeeded'),
  ),
  {
    kind: 'condition',
    name: ON_FIRE,
    lasts: 'fight',
    effects: [
      on('goStarts', 'not dead', lose('burnInside', 'max(1, 1d6 - 1)')),
      { kind: 'action', name: 'Beat out the flames', cost: 'ready', outcomes: [roll('dx'), end(ON_FIRE, 'succeeded')] },
    ],
  },
]

function obscure(row: Row, words: string): WrittenEffect[] {
  const targets = /vision/i.test(words) ? ['melee.level', 'ranged.level', 'other.level'] : ['other.level']
  const box = `Hindered by ${row.name}`.slice(0, 70)
  return targets.map((target) => ({ ...change(target, `-${levelsOf(row)}`), box, against: true }))
}

const OPEN = 'Open to its bane'
/** Only the GM knows which blow is the one that can kill. */
const BANE: WrittenEffect[] = [
  { kind: 'action', name: 'The next hit is its bane', when: `not has("${OPEN}")`, outcomes: [give(OPEN)] },
  {
    kind: 'condition',
    name: OPEN,
    effects: [
      change('unkillable', '0', 'atMost'),
      change('injury.fatal', '5', 'atMost'),
      ...['isWounded', 'isHit'].map((event) => on(event, '', end(OPEN))),
    ],
  },
]

const PLAYED: [RegExp, Reader][] = [
  [/^constriction attack/i, () => [change('constricts', '1')]],
  [/^doesn.t breathe(?!.*(gills|oxygen))/i, () => [change('breathless', '1')]],
  [/^recovery\b/i, () => [change('waking.minutes', 'max(1, value / 60)', 'replace')]],
  [
    /^terror\b/i,
    (row) => [
      { kind: 'action', name: 'Terror', about: 'character', outcomes: [toOther(lose('terror', levelsOf(row)))] },
    ],
  ],
  [/^leech\b/i, theft],
  [/^vampiric bite/i, ({ levels }, words) => drain('Drink blood', levels >= 1 ? '(1 + levels)' : '1', words)],
  [/^weakness/i, weakness],
  [/^fragile.*brittle/i, () => [change('brittle', '1')]],
  [/^fragile.*combustible/i, () => COMBUSTIBLE],
  [/^(supernatural durability|unkillable.*achilles)/i, () => BANE],
  [/^obscure/i, obscure],
]

export function monsterEffects(row: Row): WrittenEffect[] {
  const words = [row.name, ...modifierNames(row)].join(' ')
  return row.isContainer ? [] : PLAYED.flatMap(([pattern, read]) => (pattern.test(words) ? read(row, words) : []))
}
