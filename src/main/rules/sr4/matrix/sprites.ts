// Compiling, registering and decompiling, and a sprite's tasks.
import { ownerOf } from '@shared/model/companions'
import type { Borne } from '@shared/model/effects'
import { Refusal } from '@shared/model/result'
import { clamp } from '@shared/numbers'
import { MOST_IC_RATING } from '@shared/systems/matrix'
import { MAX_RATING } from '@shared/systems/sr4/items'
import type { Construct } from '@shared/systems/sr4/matrix'
import { plural } from '@shared/text'
import { bringIntoFight, companionsOf, dismissCompanion, makeCompanion } from '../../campaign/companions'
import { enterHost, leaveHost } from '../../campaign/matrix/icons'
import { atLeast, explain, term, type MaybeTerm } from '../../core/explain'
import { named, type Form } from '../../core/form'
import { characterState } from '../../core/procedure'
import { bear } from '../../effects/events'
import { ruled } from '../../effects/ruled'
import { ratingOf } from '../character/ratings'
import { isOut } from '../character/wounds'
import { showNetHits } from '../checks/verdict'
import { askTest } from '../dice/ask-test'
import { step, type Sr4Character, type Sr4Play } from '../kit'
import { figureTerm } from '../numbers/figures'
import { askAction } from '../turn/actions'
import { report } from './leaving'
import { MATRIX, MATRIX_FIGURES } from './numbers'
import { constructRating } from './persona'
import { askOpposition } from './pools'
import { SPRITE_KINDS, spriteSheet } from './sheets'
import { fading, fadingTrack, resonancePool } from './threading'

const LEAST_FADING = 2

export const isSprite = ({ companion, sheet }: Sr4Character): boolean =>
  companion?.kind === 'sprite' && !!sheet.construct

function constructOf({ name, sheet }: Sr4Character): Construct {
  if (!sheet.construct) throw new Refusal(`${name} is not a sprite.`)
  return sheet.construct
}

export function spritesOf(play: Sr4Play, { id }: Sr4Character): Sr4Character[] {
  return companionsOf(play, id, 'sprite').filter(isSprite)
}

/** Those of others that are in the fight or the same node, or with no fight any at all. */
export function foreignSprites(play: Sr4Play, { id, status }: Sr4Character): Sr4Character[] {
  const isNear = (each: Sr4Character): boolean =>
    !play.encounter || !!play.combatant(each.id) || (!!status.run && each.status.run?.hostId === status.run.hostId)
  return play.all(
    'characters',
    (each) => isSprite(each) && !each.retired && each.companion?.ownerId !== id && isNear(each),
  )
}

function stopClock(owner: Sr4Character | null, sprite: Sr4Character): void {
  if (owner) owner.borne = owner.borne.filter(({ sourceId }) => sourceId !== sprite.id)
}

function release(play: Sr4Play, sprite: Sr4Character): void {
  stopClock(ownerOf(play.records, sprite), sprite)
  if (sprite.status.run) leaveHost(play, sprite)
  dismissCompanion(play, sprite)
}

/** An unregistered sprite's hours are counted on its owner. */
export function spriteTimeUp(play: Sr4Play, { sourceId }: Borne): void {
  const sprite = play.records.characters[sourceId ?? '']
  if (!sprite || !isSprite(sprite) || constructOf(sprite).registered) return
  play.log(`${sprite.name} fades away.`)
  release(play, sprite)
}

/** The commit queues the fading, win or lose, and returns the net hits. */
function askContest(
  play: Sr4Play,
  form: Form,
  technomancer: Sr4Character,
  skill: string,
  rating: number,
  against: MaybeTerm[],
): () => number {
  const roll = askTest(play, form, technomancer, {
    label: skill,
    kind: 'matrix',
    terms: resonancePool(play, technomancer, skill),
  })
  const track = fadingTrack(play, technomancer, rating)
  form.section('The sprite')
  form.note(`Fading is twice its hits, and ${track === 'stun' ? 'Stun' : 'Physical'}.`)
  const opposed = askOpposition(play, form, null, 'The sprite', against)
  return () => {
    const [{ hits }, own] = [opposed(), roll()]
    const usual = atLeast(explain(term('The sprite’s hits, twice', 2 * hits)), LEAST_FADING)
    const dv = play.show('Fading', ruled(play, MATRIX.spriteFading, technomancer, usual, { values: { hits, rating } }))
    if (dv > 0) play.queue(fading, { characterId: technomancer.id, dv, track })
    return showNetHits(play, technomancer, term('Hits', own.hits), term('The sprite', hits))
  }
}

export const compile = step({
  id: 'sr4.compile',
  state: characterState,
  ask(play, form, { characterId }) {
    const technomancer = play.character(characterId)
    const { name, status } = technomancer
    form.heading(`${name} compiles a sprite`, 'Roll')
    const kinds = Object.entries(SPRITE_KINDS).map(([value, item]) => ({ value, label: item.label, item }))
    const kind = form.choice('kind', 'Kind', kinds)
    const resonance = ratingOf(play, technomancer, 'res')
    const most = ruled(play, MATRIX.mostSprite, technomancer, explain(term('Resonance, twice', 2 * resonance))).value
    const rating = form.number('rating', 'Rating', {
      initial: clamp(resonance, 1, MOST_IC_RATING),
      min: 1,
      max: MOST_IC_RATING,
    })
    if (rating > most) play.raiseObjection(`${name} can compile a rating of ${most} at most.`)
    const loose = spritesOf(play, technomancer).find((each) => !constructOf(each).registered && !isOut(play, each))
    if (loose) play.raiseObjection(`${name} already has an unregistered sprite: ${loose.name}.`)
    const pay = askAction(play, technomancer, 'complex')
    const contest = askContest(play, form, technomancer, 'Compiling', rating, [term('Its rating', rating)])
    return () => {
      const tasks = Math.min(contest(), MAX_RATING)
      pay()
      if (tasks <= 0) return report(play, technomancer, `${name} fails to compile a sprite`)
      const sheet = spriteSheet(kind, rating, { tasks, registered: false })
      const sprite = makeCompanion(play, technomancer, {
        name: kind === SPRITE_KINDS.other ? 'Sprite' : `${kind.label} sprite`,
        kind: 'sprite',
        sheet,
      })
      const hours = figureTerm(play, technomancer, MATRIX_FIGURES.spriteHours).amount
      bear(play, technomancer, { name: sprite.name, sourceId: sprite.id, secondsLeft: Math.max(1, hours * 3600) })
      const { hostId, account, legitimate } = status.run ?? {}
      if (hostId && account) enterHost(play, sprite, { hostId, account, legitimate })
      if (play.combatant(characterId)) bringIntoFight(play, [sprite])
      report(play, technomancer, `${name} compiles ${sprite.name}, rating ${rating}, with ${plural(tasks, 'task')}`)
    }
  },
})

export const register = step({
  id: 'sr4.register',
  state: characterState,
  ask(play, form, { characterId }) {
    const technomancer = play.character(characterId)
    const { name } = technomancer
    form.heading(`${name} registers a sprite`, 'Roll')
    const own = spritesOf(play, technomancer).filter((each) => !isOut(play, each))
    const initial = own.find((each) => !constructOf(each).registered)?.id
    const sprite = form.choice('sprite', 'Sprite', named(own), { initial, none: `${name} has no sprite.` })
    const [construct, rating] = [constructOf(sprite), constructRating(play, sprite).value]
    const most = ruled(
      play,
      MATRIX.mostRegistered,
      technomancer,
      explain(term('Charisma', ratingOf(play, technomancer, 'cha'))),
    ).value
    if (!construct.registered && own.filter((each) => constructOf(each).registered).length >= most)
      play.raiseObjection(`${name} can keep ${plural(most, 'registered sprite')}.`)
    form.note(`It takes ${plural(rating, 'hour')}.`)
    if (play.combatant(characterId)) play.raiseObjection('Registering takes hours, and a fight is on.')
    const contest = askContest(play, form, technomancer, 'Registering', rating, [term('Its rating, twice', 2 * rating)])
    return () => {
      const net = contest()
      if (net <= 0) return report(play, technomancer, `${name} fails to register ${sprite.name}`)
      const tasks = explain(
        term('Before', construct.tasks),
        term('Net hits', net),
        !construct.registered && term('The first registers it', -1),
      )
      Object.assign(construct, { tasks: Math.min(play.show('Tasks', tasks), MAX_RATING), registered: true })
      stopClock(technomancer, sprite)
      report(play, technomancer, `${name} registers ${sprite.name}, with ${plural(construct.tasks, 'task')}`)
    }
  },
})

export const decompile = step({
  id: 'sr4.decompile',
  state: characterState,
  ask(play, form, { characterId }) {
    const technomancer = play.character(characterId)
    form.heading(`${technomancer.name} decompiles a sprite`, 'Roll')
    const sprite = form.choice('sprite', 'Sprite', named(foreignSprites(play, technomancer)), {
      none: 'There is no other’s sprite here.',
    })
    const [construct, rating, owner] = [
      constructOf(sprite),
      constructRating(play, sprite).value,
      ownerOf(play.records, sprite),
    ]
    const pay = askAction(play, technomancer, 'complex')
    const against = [
      term('Its rating', rating),
      construct.registered && owner && term('Its owner’s Resonance', ratingOf(play, owner, 'res')),
    ]
    const contest = askContest(play, form, technomancer, 'Decompiling', rating, against)
    return () => {
      const net = Math.max(0, contest())
      pay()
      construct.tasks = play.show('Tasks', atLeast(explain(term('Before', construct.tasks), term('Net hits', -net)), 0))
      const isGone = net > 0 && construct.tasks === 0
      play.announce(
        `${technomancer.name} ${isGone ? 'decompiles' : net > 0 ? 'weakens' : 'fails to decompile'} ${sprite.name}`,
        [technomancer, sprite],
      )
      if (isGone) release(play, sprite)
    }
  },
})

export const giveTask = step({
  id: 'sr4.sprite-task',
  state: characterState,
  ask(play, form, { characterId }) {
    const owner = play.character(characterId)
    form.heading(`${owner.name} gives a sprite a task`, 'Command')
    const own = spritesOf(play, owner).filter((each) => !isOut(play, each))
    const choices = named(own).map((each) => ({
      ...each,
      label: `${each.label}: ${plural(constructOf(each.item).tasks, 'task')}`,
    }))
    const sprite = form.choice('sprite', 'Sprite', choices, { none: `${owner.name} has no sprite.` })
    const task = form.text('task', 'Task')
    const construct = constructOf(sprite)
    if (construct.tasks === 0) play.raiseObjection(`${sprite.name} owes no more tasks.`)
    const pay = askAction(play, owner, 'simple')
    return () => {
      pay()
      construct.tasks = Math.max(0, construct.tasks - 1)
      const { hostId, account, legitimate } = owner.status.run ?? {}
      if (hostId && account && !sprite.status.run) enterHost(play, sprite, { hostId, account, legitimate })
      if (play.combatant(characterId)) bringIntoFight(play, [sprite])
      report(
        play,
        owner,
        `${owner.name} sets ${sprite.name} to work${task && `: ${task}`}. ${plural(construct.tasks, 'task')} left`,
      )
    }
  },
})

export const dismiss = step({
  id: 'sr4.dismiss-sprite',
  state: characterState,
  ask(play, form, { characterId }) {
    const sprite = play.character(characterId)
    form.heading(`${sprite.name} is dismissed`, 'Dismiss')
    constructOf(sprite)
    return () => {
      report(play, sprite, form.title)
      release(play, sprite)
    }
  },
})
