import { z } from 'zod'
import { idSchema } from '@shared/model/schema'
import { fighterOf, seatedFighter } from '../../campaign/fighters'
import { bringAlong } from '../../campaign/floor/ground'
import { explain, term, type MaybeTerm } from '../../core/explain'
import { named, type Form } from '../../core/form'
import type { Commit } from '../../core/game'
import { askGmModifier, characterState } from '../../core/procedure'
import { attribute, augmented } from '../character/attributes'
import { askOpenTest } from '../dice/open-test'
import { askSuccessTest, targetNumber } from '../dice/success-test'
import { step, type Sr3Character, type Sr3Play, type Sr3Procedure } from '../kit'
import { MODIFIERS } from '../numbers/combat'
import { figure } from '../numbers/figure'
import type { Fighter, Move, Purpose } from '../slots'
import { actionHint, askAction, objectIfRestrained } from '../turn/actions'
import { notify } from '../turn/events'
import { foesInMelee, heldBy, holdersOf, immobilises, namesOf, separate } from './engagement'

/** A hold that is already there keeps the better of its two results. */
export function takeHold(play: Sr3Play, holder: Fighter, held: Fighter, net: number): void {
  const { id, name } = held.character
  if (holder.state.grip?.id !== id) loosen(play, holder)
  holder.state.grip = { id, net: Math.max(net, holder.state.grip?.net ?? 0) }
  play.log(
    `The hold has ${holder.state.grip.net} net successes. It takes ${attribute(play, held.character, 'qui')}, ${name}’s Quickness, to subdue.`,
  )
  const verb = immobilises(play, holder, held) ? 'subdues' : 'gets hold of'
  play.announce(`${holder.character.name} ${verb} ${name}`, [holder.character, held.character])
}

function loosen(play: Sr3Play, holder: Fighter): void {
  notify(play, 'letGo', holder)
  holder.state.grip = null
}

export function holdingTerm(play: Sr3Play, { id }: Sr3Character): MaybeTerm {
  const holder = fighterOf(play, id)
  const held = holder && heldBy(play, holder)
  return held && figure(play, holder.character, MODIFIERS.holding, `Holding ${held.character.name}`)
}

export function restrainHeld(play: Sr3Play, fighter: Fighter, purpose: Purpose): void {
  const holders = holdersOf(play, fighter)
  if (purpose === 'escape' || holders.length === 0) return
  const { name } = fighter.character
  if (holders.some((holder) => immobilises(play, holder, fighter)))
    play.raiseObjection(`${name} is subdued, and can only try to escape.`)
  else if (purpose === 'move' || purpose === 'disengage') play.raiseObjection(`${name} is held by ${namesOf(holders)}.`)
}

/** On a floor plan, whoever is held goes where their holder goes. */
export function askTakingHeld(play: Sr3Play, _form: Form, holder: Fighter, { path }: Move): Commit | null {
  const held = heldBy(play, holder)
  return held && path && (() => bringAlong(play, held.character.id, path))
}

const escape = step({
  id: 'sr3.escape',
  state: characterState,
  ask(play, form, { characterId }) {
    const fighter = seatedFighter(play, characterId)
    const { name } = fighter.character
    form.heading(`${name} tries to break free`, 'Roll the hold')
    const holders = holdersOf(play, fighter).map(({ character }) => character)
    const holder = form.choice('holder', 'Held by', named(holders), { none: `Nobody holds ${name}.` })
    const dice = explain(term('Net successes of the hold', play.combatant(holder.id)?.state.grip?.net ?? 0))
    const penalties = [
      figure(play, holder, MODIFIERS.holding, 'Keeping the hold is no other action', -1),
      askGmModifier(form),
    ]
    const roll =
      dice.value > 0 ? askOpenTest(play, form, holder, { label: 'The hold', kind: 'melee', dice, penalties }) : null
    const pay = askAction(play, fighter.character, 'complex', 'escape')
    return () => {
      pay()
      play.queue(struggle, { characterId, holderId: holder.id, hold: roll?.() ?? 0 })
    }
  },
})

const struggle = step({
  id: 'sr3.struggle',
  state: characterState.extend({ holderId: idSchema, hold: z.int() }),
  skip: (play, { characterId, holderId }) => !fighterOf(play, characterId) || !fighterOf(play, holderId),
  ask(play, form, { characterId, holderId, hold }) {
    const [{ character }, holder] = [seatedFighter(play, characterId), seatedFighter(play, holderId)]
    form.heading(`${character.name} struggles`, 'Roll')
    const better = attribute(play, character, 'qui') > attribute(play, character, 'str') ? 'qui' : 'str'
    const tn = targetNumber(play, character, term('The hold’s open test', hold), askGmModifier(form))
    const dice = augmented(play, character, better)
    const roll = askSuccessTest(play, form, character, { label: 'Escape', kind: 'melee', dice, tn })
    return () => {
      const free = roll().successes > 0
      if (free) loosen(play, holder)
      const outcome = free ? 'breaks free of' : 'cannot get free of'
      play.announce(`${character.name} ${outcome} ${holder.character.name}`, [character, holder.character])
    }
  },
})

const letGo = step({
  id: 'sr3.let-go',
  state: characterState,
  ask(play, form, { characterId }) {
    const holder = seatedFighter(play, characterId)
    form.heading(`${holder.character.name} lets go`, 'Let go')
    return () => loosen(play, holder)
  },
})

const disengage = step({
  id: 'sr3.disengage',
  state: characterState,
  ask(play, form, { characterId }) {
    const fighter = seatedFighter(play, characterId)
    form.heading(`${fighter.character.name} breaks off the melee`, 'Break off')
    objectIfRestrained(play, fighter, 'disengage')
    return () => {
      for (const foe of foesInMelee(play, fighter)) separate(fighter, foe)
      fighter.state.engaged = []
      play.announce(form.title, [fighter.character])
    }
  },
})

export const holdProcedures: Sr3Procedure[] = [
  {
    steps: [escape, struggle],
    offers: {
      actor: (play, character) =>
        holdersOf(play, seatedFighter(play, character.id)).length > 0 && {
          label: 'Break free',
          hint: actionHint(play, character, 'complex'),
        },
    },
  },
  {
    steps: [letGo],
    offers: { actor: (play, { id }) => heldBy(play, seatedFighter(play, id)) && { label: 'Let go', instant: true } },
  },
  {
    steps: [disengage],
    offers: {
      actor(play, { id }) {
        const fighter = seatedFighter(play, id)
        const subdued = holdersOf(play, fighter).some((holder) => immobilises(play, holder, fighter))
        return !subdued && foesInMelee(play, fighter).length > 0 && { label: 'Disengage', instant: true }
      },
    },
  },
]
