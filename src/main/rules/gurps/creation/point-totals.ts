import type { Figure } from '@shared/api/views'
import type { Explained, Term } from '@shared/model/explanation'
import { clamp } from '@shared/numbers'
import { keysOf } from '@shared/systems/gurps/body'
import { SCORES, type Score, type Sheet } from '@shared/systems/gurps/sheet'
import { capitalised, signed } from '@shared/text'
import { explain, term } from '../../core/explain'
import { constantTerm } from '../../effects/constants'
import { asTerm, ruled } from '../../effects/ruled'
import { sizeModifier } from '../character/modifiers'
import type { GurpsCharacter, GurpsPlay } from '../kit'
import { BUILD, LEVEL_COSTS, SPENT } from '../numbers/points'

const AVERAGE = 10
const MOST_TENTHS_OFF = 8

export function isAttribute(key: Score): key is keyof Sheet['attributes'] {
  return key === 'st' || key === 'dx' || key === 'iq' || key === 'ht'
}

export function levelsBought({ sheet }: GurpsCharacter, key: Score): number {
  return isAttribute(key) ? sheet.attributes[key] - AVERAGE : sheet.bought[key]
}

/** What so many levels of a score cost. The large pay less for ST and HP. */
export function scoreCost(
  play: GurpsPlay,
  character: GurpsCharacter,
  key: Score,
  levels = levelsBought(character, key),
): Term {
  const size = key === 'st' || key === 'hp' ? sizeModifier(play, character).value : 0
  const tenthsOff = levels > 0 ? clamp(size, 0, MOST_TENTHS_OFF) : 0
  const label = `${SCORES[key]} ${signed(key === 'speed' ? levels / 4 : levels)}`
  const each = constantTerm(play, LEVEL_COSTS[key], label, { character })
  const cost = Math.ceil((levels * each.amount * (10 - tenthsOff)) / 10)
  return { ...each, label: tenthsOff > 0 ? `${label}, less ${tenthsOff}0% for size` : label, amount: cost || 0 }
}

function added(terms: Term[]): Explained {
  const counted = terms.filter(({ amount }) => amount !== 0)
  return counted.length > 0 ? explain(...counted) : explain(term('None', 0))
}

function costs(items: { name: string; points: number }[]): Term[] {
  return items.map(({ name, points }) => term(name, points))
}

function scoreCosts(play: GurpsPlay, character: GurpsCharacter): Term[] {
  return keysOf(SCORES).map((key) => scoreCost(play, character, key))
}

/** A quirk is a disadvantage worth one point. */
export function quirksOf({ sheet }: GurpsCharacter): Term[] {
  return costs(sheet.traits).filter(({ amount }) => amount === -1)
}

/** What counts against the limit on disadvantages: lowered scores do, and quirks do not. */
export function pointsFromFlaws(play: GurpsPlay, character: GurpsCharacter): Explained {
  const lowered = scoreCosts(play, character).filter(({ amount }) => amount < 0)
  const flaws = added([...lowered, ...costs(character.sheet.traits).filter(({ amount }) => amount < -1)])
  return ruled(play, BUILD.flaws, character, flaws)
}

export function pointsByKind(play: GurpsPlay, character: GurpsCharacter): Figure[] {
  const { traits, contacts, skills, techniques, spells } = character.sheet
  const kinds = {
    attributes: scoreCosts(play, character),
    advantages: [...costs(traits).filter(({ amount }) => amount > 0), ...costs(contacts)],
    disadvantages: costs(traits).filter(({ amount }) => amount < -1),
    quirks: quirksOf(character),
    skills: costs([...skills, ...techniques]),
    spells: costs(spells),
  }
  return keysOf(kinds).map((kind) => ({
    label: capitalised(kind),
    explained: ruled(play, SPENT[kind], character, added(kinds[kind])),
  }))
}

export function pointTotal(play: GurpsPlay, character: GurpsCharacter): Explained {
  return ruled(
    play,
    SPENT.total,
    character,
    added(pointsByKind(play, character).map(({ label, explained }) => asTerm(label, explained))),
  )
}
