import { isInMatrix } from '@shared/model/companions'
import type { Character } from '@shared/model/records'
import { named, type Choice, type Form } from '../core/form'
import type { GameTypes, Play } from '../core/game'
import { firstInSight, SPOT } from './floor/ground'
import { isBodiless } from './spirits/planes'

/** Those whom a bullet or a blast could strike. A magician who is projecting has left a body behind. */
export function bodiesIn<G extends GameTypes>(play: Play<G>): Character<G>[] {
  return play.present.filter((each) => !isBodiless(each))
}

/** Foes, then friends, then whoever is down. */
export function likeliestFirst<C extends Character>(
  others: C[],
  { kind }: C,
  stands: (each: C) => boolean,
): Choice<C>[] {
  const standing = others.filter(stands)
  return [
    ...named(standing.filter((each) => each.kind !== kind)),
    ...named(standing.filter((each) => each.kind === kind)),
    ...named(others.filter((each) => !stands(each))).map((each) => ({ ...each, label: `${each.label} (down)` })),
  ]
}

/**
 * The last target if they still stand, or else the first foe who does. With every foe down it is still one of them, so
 * that one Enter too many does not hit a friend.
 */
function likelyTarget<C extends Character>(
  others: C[],
  { kind }: C,
  stands: (each: C) => boolean,
  lastId?: string | null,
): C | undefined {
  const candidates = [...others.filter(({ id }) => id === lastId), ...others.filter((each) => each.kind !== kind)]
  return candidates.find(stands) ?? candidates[0]
}

/** As `likelyTarget`, but on a floor plan the last target only if they can be seen, or else the nearest foe who can. */
export function likelyInSight<G extends GameTypes>(
  play: Play<G>,
  attacker: Character<G>,
  others: Character<G>[],
  lastId?: string | null,
): Character<G> | undefined {
  const stands = (each: Character<G>): boolean => !play.game.isOut(play, each)
  const isLikely = (each: Character<G>): boolean => (each.id === lastId || each.kind !== attacker.kind) && stands(each)
  const seen = play.encounter?.floor && firstInSight(play, attacker, others.filter(isLikely), lastId)
  return seen ?? likelyTarget(others, attacker, stands, lastId)
}

/**
 * Leaves the choice `key` open if the target of a string or a repeat has fallen or left, and returns the message for its
 * `mustChoose`. That target is `keptId`, or else the one that the form was started from.
 */
export function keepTarget<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  key: string,
  keptId?: string | null,
): string | false {
  const id = keptId ?? form.answers()[key]
  // What is aimed at a spot needs nobody.
  if (typeof id !== 'string' || form.isFilled(SPOT)) return false
  const target = play.present.find((each) => each.id === id)
  const stands = target && !play.game.isOut(play, target)
  form.startFrom({ [key]: stands ? id : '' })
  return !stands && `${target ? `${target.name} is down` : 'The last target has left'}. Choose a target.`
}

/** A group of up to this many starts out as caught by one blast. */
export const MOST_IN_A_HUDDLE = 6
/** How much further than its target a blast is taken to be from the rest of them, in metres or yards. */
export const HUDDLE_SPREAD = 2

/** The rest of a foe's numbered squad who still stand, such as the other guards, unless they are too many to huddle. */
export function squadWith<G extends GameTypes>(
  play: Play<G>,
  target: Character<G>,
  attackerId?: string,
): Character<G>[] {
  if (!play.encounter || play.records.characters[attackerId ?? '']?.kind === target.kind) return []
  const squadOf = ({ name }: Character<G>): string => name.replace(/ \d+$/, '')
  const squad = play.present.filter(
    (each) =>
      each.id !== target.id &&
      each.kind === target.kind &&
      squadOf(each) === squadOf(target) &&
      !play.game.isOut(play, each),
  )
  return squad.length < MOST_IN_A_HUDDLE ? squad : []
}

interface TargetRequest {
  lastId?: string | null
  /** In a string or a repeat: nobody is chosen in place of `lastId`. */
  keepsLast?: boolean
  /** Whom it can reach. Unless told, anyone who is not just an icon in the Matrix or an astral spirit. */
  among?: (other: Character) => boolean
  key?: string
  label?: string
  /** Why there is nobody to choose. */
  none?: string
}

/** Asks whom an attack is aimed at. */
export function askTarget<G extends GameTypes>(
  play: Play<G>,
  form: Form,
  attacker: Character<G>,
  {
    lastId,
    keepsLast = false,
    key = 'target',
    label = 'Target',
    none = `There is nobody here but ${attacker.name}.`,
    among = (other) => !isInMatrix(other) && !isBodiless(other),
  }: TargetRequest = {},
): Character<G> {
  const others = play.present.filter((each) => each.id !== attacker.id && among(each))
  const stands = (each: Character<G>): boolean => !play.game.isOut(play, each)
  const likely = likelyInSight(play, attacker, others, lastId) ?? others[0]
  const choices = form.use === 'preview' ? likeliestFirst(others, attacker, stands) : named(others)
  const mustChoose = keepTarget(play, form, key, keepsLast ? lastId : null)
  return form.choice(key, label, choices, { initial: likely?.id, mustChoose, none })
}
