import type { Chip } from '@shared/api/views'
import type { Term } from '@shared/model/explanation'
import { fighterOf, seatedFighter } from '../../../campaign/fighters'
import { bringAlong } from '../../../campaign/floor/ground'
import { explain, term } from '../../../core/explain'
import type { Form } from '../../../core/form'
import type { Commit } from '../../../core/game'
import { asTerm, ruled } from '../../../effects/ruled'
import { skillNamed } from '../../character/skills'
import { askReading } from '../../dice/reading'
import { askEffects, successTest } from '../../dice/success-test'
import { isBeside } from '../../floor/reach'
import { houseRule, type Sr3Character, type Sr3Play } from '../../kit'
import { houseFigure } from '../../numbers/figure'
import { GUARD, GUARD_FIGURES } from '../../numbers/house-rules'
import { GUIDE } from '../../paper/guide-titles'
import type { Body, Fighter, Move, Watcher } from '../../slots'
import { countMove, movementLeft } from '../../turn/movement'
import { guardProcedures } from './declare'
import { BODYGUARD_SKILL, BODYGUARDS, changeGuard, guardsOf, guardState, postOf, standDown, type Post } from './guards'
import { pastGuards, reverseDodge } from './reverse-dodge'

function gainFrom(
  play: Sr3Play,
  guard: Sr3Character,
  key: 'cover' | 'alertness',
  usual: Term,
  successes: number,
): Term {
  return asTerm(usual.label, ruled(play, GUARD[key], guard, explain(usual), { values: { successes } }))
}

function guardingBodies(play: Sr3Play, ward: Sr3Character): Body[] {
  return guardsOf(play, ward).map(({ character, guard }) => ({
    character,
    sizes: guard.sizes,
    leapsIn: true,
    ruleId: BODYGUARDS,
    manner:
      guard.form === 'pool'
        ? houseFigure(play, character, GUARD_FIGURES.active, BODYGUARDS)
        : gainFrom(play, character, 'cover', term('Bodyguard successes', guard.dice, BODYGUARDS), guard.dice),
  }))
}

/** The posts that this fighter is part of, as guard or as ward. */
function postsAround(play: Sr3Play, fighter: Fighter): Post[] {
  const own = postOf(play, fighter)
  return [...(own ? [own] : []), ...guardsOf(play, fighter.character)]
}

const watcher: Watcher = {
  turn(play, fighter) {
    const post = postOf(play, fighter)
    if (!post) guardState.reset(fighter.state)
    else if (post.guard.form === 'skill') changeGuard(post, { dice: 0, lapsed: true })
    else if (post.guard.keep) post.character.status.combatPoolSpent += post.guard.dice
    else standDown(play, post, 'the pool has refreshed')
  },
  action(play, fighter) {
    for (const post of postsAround(play, fighter))
      if (post.guard.form === 'skill') standDown(play, post, `${fighter.character.name} has done something else`)
  },
  knockdown(play, fighter) {
    const post = postOf(play, fighter)
    if (post?.guard.form === 'skill') standDown(play, post, 'knocked down')
  },
}

function askKeepingClose(play: Sr3Play, form: Form, mover: Fighter, { metres, path }: Move): Commit {
  const commits = postsAround(play, mover).map((post): Commit => {
    const guardMoves = post.character.id === mover.character.id
    const other = seatedFighter(play, guardMoves ? post.ward.id : post.character.id)
    const { id, name } = other.character
    const end = path?.at(-1)
    // With the skill, the two move as one.
    const isClose = end && post.guard.form === 'pool' ? isBeside(play, other.character, end) : null
    if (isClose !== null) form.measured(`${id}.close`, isClose)
    if (!form.toggle(`${id}.close`, `Stays within 1 m of ${name}`, { initial: true, ruleId: BODYGUARDS }))
      return () => standDown(play, post, 'they are more than 1 m apart')
    if (post.guard.form === 'pool') return () => {}
    const left = movementLeft(play, other).value
    if (!guardMoves) play.raiseObjection(`${post.ward.name} moves in ${name}’s phase.`, BODYGUARDS)
    else if (metres > left)
      play.raiseObjection(`They move at the pace of the slower, and ${name} has ${left} m left.`, BODYGUARDS)
    return () => {
      countMove(other, metres, mover.state.turn.pace)
      if (path) bringAlong(play, id, path)
    }
  })
  return () => commits.forEach((commit) => commit())
}

function askAlertness(play: Sr3Play, form: Form, { character }: Fighter, tn: number, key: string): (() => Term) | null {
  const skill = skillNamed(character.sheet, BODYGUARD_SKILL.name)
  if (!skill || !form.toggle(`${key}alert`, 'On alert as a bodyguard', { ruleId: BODYGUARDS })) return null
  const request = { label: `${character.name}: Bodyguard`, key: `${key}alertDice` }
  const own = askEffects(play, form, character, {
    ...request,
    dice: explain(term(skill.name, skill.rating, BODYGUARDS)),
  })
  const dice = form.show('Complementary dice', own.dice)
  const target = form.show('Complementary target number', own.tn(explain(term('As for the surprise', tn))))
  const roll = form.roll(request.key, request.label, successTest(dice, target, askReading(play, form, character, dice)))
  return () => {
    const { successes } = roll()
    const usual = term('One for every two Bodyguard successes', Math.floor(successes / 2), BODYGUARDS)
    return gainFrom(play, character, 'alertness', usual, successes)
  }
}

function chips(play: Sr3Play, fighter: Fighter): Chip[] {
  const post = postOf(play, fighter)
  if (post?.guard.lapsed) return [{ label: `Guards ${post.ward.name}: roll due`, tone: 'warn' }]
  if (post) return [{ label: `Guards ${post.ward.name} (${post.guard.dice})` }]
  return guardsOf(play, fighter.character).length > 0 ? [{ label: 'Guarded', tone: 'good' }] : []
}

export const bodyguards = houseRule({
  id: BODYGUARDS,
  name: 'Bodyguards',
  description:
    'As a Free Action, a guard sets Combat Pool dice aside for someone within a metre. That gives +6 cover and a reverse dodge against ranged hits, and puts the guard at +2 to target numbers. The Bodyguard skill is an exclusive Complex Action at TN 4: each success adds 1 to the +4 cover, and a die to every reverse dodge.',
  rulings: [
    'A reverse dodge wins ties, and then keeps the target wholly clear. Otherwise the successes that are left hit the target.',
    'A guard who rolls always resists the base damage. The +2 does not apply to the reverse dodge, the Bodyguard test or knockdown.',
    'Withheld dice may be kept into later turns, and that part of the pool does not refresh. They come back only at a refresh.',
    'Pool guards step in from the highest initiative down, then the one who uses the skill.',
    'The skill is rolled again in each turn without a further action. It ends when either party takes an action other than the plain Simple Action. Bad ground adds 2 to it.',
    'On alert, every two Bodyguard successes add one to the guard’s Surprise test, or with Action Points to a surprised initiative roll.',
  ],
  overlay: () => ({
    overrides: { deliver: pastGuards },
    adds: {
      procedures: [...guardProcedures, { steps: [reverseDodge], offers: {} }],
      bodiesInTheWay: [guardingBodies],
      actionModifiers: [
        (play, character) =>
          postOf(play, fighterOf(play, character.id)) &&
          houseFigure(play, character, GUARD_FIGURES.guarding, BODYGUARDS),
      ],
      guideLines: [
        (_, n) => ({
          title: GUIDE.defence,
          label: 'Bodyguard',
          after: 'Cover',
          value: `A guard within a metre gives +6 cover, and may take the hit with a reverse dodge.${n.changed(GUARD.cover, GUARD.left)}`,
        }),
      ],
      watchers: [watcher],
      moveQuestions: [askKeepingClose],
      surpriseAids: [askAlertness],
      fighterChips: [chips],
    },
  }),
})
