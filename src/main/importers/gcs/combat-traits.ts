// Traits that change a fight in ways that no feature in the file describes.
import type { WrittenEffect } from '@shared/model/effects'
import { listOf } from '@shared/text'
import { monsterEffects } from './monster-traits'
import type { Reading } from './reading'
import { filled, modifierNames, type Row } from './rows'
import { boxFor } from './situations'
import { numberOf } from './values'

type Change = Extract<WrittenEffect, { kind: 'change' }>

interface Trait {
  /** Its name and its modifiers'. */
  words: string
  /** A formula. */
  levels: string
  row: Row
}

function add(target: string, amount: string | number, more: Partial<Change> = {}): Change {
  return { kind: 'change', target, amount: String(amount), ...more }
}

function set(target: string, amount: string | number, more: Partial<Change> = {}): Change {
  return add(target, amount, { way: 'replace', ...more })
}

function onAttacks(amount: string | number, box: string, against = false): Change[] {
  return ['melee.level', 'ranged.level'].map((target) => add(target, amount, { box, against }))
}

function resistance({ words, row }: Trait): WrittenEffect[] {
  const isMetabolic = /metabolic|poison|toxi/i.test(words)
  if (/immun/i.test(words)) return isMetabolic ? [set('injury.blow', 0, { when: 'damageType = "tox"' })] : []
  const amount = numberOf(/\+(\d+)/.exec(words)?.[1]) ?? row.levels
  const hazards = [row.name.replace(/^\w+( to)?/, ''), ...modifierNames(row).filter((name) => !/\+\d/.test(name))]
  const box = boxFor(
    `against ${listOf(hazards.map((each) => each.trim()).filter(Boolean)).toLowerCase() || 'what it resists'}`,
  )
  return amount
    ? [add('other.level', /^susc/i.test(words) ? -amount : amount, { box, when: 'uses("HT") or uses("Will")' })]
    : []
}

/** Seconds for each tenth of HP. */
const REGENERATION: [RegExp, number][] = [
  [/extreme/i, 0.1],
  [/very fast/i, 1],
  [/fast/i, 60],
  [/slow/i, 43_200],
  [/./, 3600],
]

/** One with a bane or a condition is a button, since only the GM knows when it works. */
function regeneration({ words, row }: Trait): WrittenEffect[] {
  const [, seconds = 3600] = REGENERATION.find(([pattern]) => pattern.test(words)) ?? []
  const heal = (times: string | number): Extract<WrittenEffect, { kind: 'action' }>['outcomes'] => [
    { do: 'heal', track: 'hp', amount: `${times} * max(1, floor(hp / 10))` },
  ]
  const when = 'wounded and not dead'
  const isLimited = /bane|limited|only|not vs/i.test(`${words} ${filled(row, row.node.local_notes ?? row.node.notes)}`)
  if (isLimited) return [{ kind: 'action', name: 'Regenerate', when, outcomes: heal(Math.max(1, 1 / seconds)) }]
  const effects: (WrittenEffect | false)[] = [
    seconds <= 1 && { kind: 'trigger', event: 'turnStarts', when, outcomes: heal(1 / seconds) },
    seconds <= 60 && {
      ...{ kind: 'trigger', event: 'minutePasses', outcomes: heal(60 / seconds) },
      when: seconds <= 1 ? `${when} and not fighting` : when,
    },
    { kind: 'trigger', event: 'daysPass', when, outcomes: heal(`days * ${86_400 / seconds}`) },
  ]
  return effects.filter((effect) => effect !== false)
}

const FEELS_NOTHING = [add('unstoppable', 1), set('injury.shockTaken', 0)]

function berserk({ row }: Trait): WrittenEffect[] {
  const effects = [...FEELS_NOTHING.slice(1), add('consciousness', 4), add('survival', 4)]
  return [
    {
      ...{ kind: 'action', name: 'Resist going berserk' },
      outcomes: [
        { do: 'roll', rating: String(numberOf(row.node.cr) || 12) },
        { do: 'give', condition: 'Going berserk', when: 'not succeeded' },
      ],
    },
    { kind: 'condition', name: 'Going berserk', lasts: 'fight', effects },
  ]
}

/** For a trait that most sheets spell out in features, and some only name. */
function unlessSpeltOut(effects: (trait: Trait) => WrittenEffect[]): (trait: Trait) => WrittenEffect[] {
  return (trait) => (trait.row.features.length > 0 ? [] : effects(trait))
}

/** One or two weapons are known by name. Which belong to a wider class is not in the file, so there all count. */
function mastery({ words, row }: Trait): WrittenEffect[] {
  const named = /\b(one|two) weapons?/i.test(words) ? /\(([\w ,&/'-]+)\)/.exec(row.name)?.[1] : undefined
  const weapons = named?.split(/,|&|\/| and /).filter((each) => each.trim()) ?? []
  const when = weapons.map((each) => `uses("${each.trim()}")`).join(' or ')
  return ['attack.rapid', 'defence.parries'].map((target) => set(target, 'ceil(value / 2)', { when }))
}

const STEADY_GUN =
  'movePenalty = 0 and (uses("Guns") or uses("Beam Weapons") or uses("Gunner") or uses("Liquid Projector"))'

const PLAYED: [RegExp, (trait: Trait) => WrittenEffect[]][] = [
  [/^night vision/i, ({ levels }) => [add('attack.darkness', `min(${levels}, -value)`, { when: 'value > -10' })]],
  [/^(dark ?vision|infravision)/i, () => [set('attack.darkness', 0)]],
  [
    /^blindness/i,
    ({ row }) => [
      set('attack.darkness', 0),
      ...(row.features.length > 0 ? [] : onAttacks(-6, 'Blind, with no other sense to aim by')),
    ],
  ],
  [/^(360|peripheral vision)/i, () => [set('defence.side', 0)]],
  [/^extra attack/i, ({ levels }) => [add('attack.extra', levels)]],
  [/^(trained by a master|weapon master)/i, mastery],
  [
    /^heroic archer/i,
    () => [
      add('attack.unaimed', 'accuracy', { when: 'uses("Bow") and movePenalty = 0' }),
      add('attack.unaimed', '-movePenalty', { when: 'uses("Bow") and movePenalty < 0' }),
      set('attack.longAim', 'min(2, seconds)', { when: 'uses("Bow")' }),
    ],
  ],
  [
    /^gunslinger/i,
    () => [
      add('attack.unaimed', 'accuracy', { when: `${STEADY_GUN} and not twoHanded and shots <= 3` }),
      add('attack.unaimed', 'ceil(accuracy / 2)', { when: `${STEADY_GUN} and (twoHanded or shots > 3)` }),
    ],
  ],
  [/^(resistant|immunity|susceptible)/i, resistance],
  [
    /^magic resistance/i,
    ({ levels, row }) =>
      row.features.length > 0
        ? []
        : [add('spell.resistance', levels), add('spell.casting', `-${levels}`, { against: true })],
  ],
  [
    /^bad grip/i,
    unlessSpeltOut(({ levels }) => [
      add('melee.level', `-2 * ${levels}`, { box: 'With a weapon that must be gripped' }),
    ]),
  ],
  [
    /^(one eye|no depth perception)/i,
    unlessSpeltOut(() => [
      add('melee.level', -1, { box: 'Judging depth' }),
      add('ranged.level', -3, { box: 'Not aimed first' }),
    ]),
  ],
  [/^bad sight/i, unlessSpeltOut(() => onAttacks(-2, 'Hindered by poor sight'))],
  [/^regeneration/i, regeneration],
  [/^fragile.*unnatural/i, () => [set('injury.fatal', 1)]],
  [/^unkillable/i, () => [add('unkillable', 1), set('injury.fatal', 10)]],
  [/^supernatural durability/i, () => [...FEELS_NOTHING, add('unkillable', 1), set('injury.fatal', 20)]],
  [/^not subject to fatigue/i, () => [add('tireless', 1)]],
  [/^berserk/i, berserk],
  [/^invisib/i, () => onAttacks(-6, 'The target is invisible', true)],
  [/^higher purpose/i, ({ levels, row }) => [add('test.level', levels, { box: boxFor(`for the ${row.name}`) })]],
  [/^daredevil/i, () => [add('test.level', 1, { box: 'Taking a needless risk' })]],
  [/^pacifism.*reluctant/i, () => onAttacks(-4, 'A deadly attack on a person')],
  [
    /^slippery/i,
    ({ levels }) => [
      add('other.level', levels, { box: 'Slipping free', when: 'uses("ST") or uses("DX") or uses("Escape")' }),
    ],
  ],
]

function wordsOf(row: Row): string {
  return [row.name, ...modifierNames(row)].join(' ')
}

export function combatEffects(row: Row): WrittenEffect[] {
  const words = wordsOf(row)
  const levels = row.levels >= 1 ? 'levels' : (/\d+/.exec(row.name)?.[0] ?? '1')
  return row.isContainer ? [] : (PLAYED.find(([pattern]) => pattern.test(words))?.[1]({ words, levels, row }) ?? [])
}

/** How the names start of those that rest on the GM's judgement, or on rules that the engine lacks. */
// prettier-ignore
const UNPLAYED = new RegExp(`^(${[
  'Altered Time Rate', 'Bad Back', 'Binding', 'Combat Paralysis', 'Compartmentalized Mind',
  'Decreased Time Rate', 'Enhanced Tracking', 'Extra Life', 'Fragile(?!.*Unnatural)', 
  'Hemophilia', 'Infectious Attack', 'Insubstantial', 'Lame', 'Magic Susceptibility',
  'Night Blindness', 'One Arm', 'One Hand', 'Slow Healing', 'Weakness',
].join('|')})`, 'i')
const TURNS_DAMAGE = /reflection/i

function unplayed(row: Row): string | null {
  const isPlayed = monsterEffects(row).length > 0 || (/^binding/i.test(row.name) && row.levels >= 1)
  if (UNPLAYED.test(wordsOf(row)) && !isPlayed) return row.levels > 0 ? `${row.name} ${row.levels}` : row.name
  const limits =
    row.features.some(({ type }) => type === 'dr_bonus') && modifierNames(row).filter((name) => TURNS_DAMAGE.test(name))
  return limits && limits.length > 0 ? `${row.name} (${limits.join(', ')})` : null
}

export function listUnplayedTraits({ warn }: Reading, rows: Row[]): void {
  const names = new Set(rows.flatMap((row) => (!row.disabled && unplayed(row)) || []))
  if (names.size > 0) warn(`These traits change combat, and are yours to play: ${listOf([...names])}.`)
}
