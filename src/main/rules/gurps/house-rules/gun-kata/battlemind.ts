import { z } from 'zod'
import { plural } from '@shared/text'
import { COMBATANT_MENU } from '../../../campaign/fighters'
import { plus, term } from '../../../core/explain'
import { labelled } from '../../../core/form'
import type { OfferSpec, SlotsOf } from '../../../core/game'
import type { Overlay } from '../../../core/house-rule'
import { askGmModifier, characterState } from '../../../core/procedure'
import { levelNow } from '../../character/abilities'
import { has } from '../../character/modifiers'
import { askSuccessRoll } from '../../dice/ask-roll'
import { dueOffers, isAlreadyOut, settleDue } from '../../injury/checks'
import { isOut } from '../../injury/health'
import { step, type Gurps, type GurpsCharacter, type GurpsPlay, type GurpsProcedure, type TurnCheck } from '../../kit'
import { askBriefConcentration, mayManeuver } from '../../turn/maneuver'
import { activeBattlemind, clericStatus, setBattlemind } from './state'
import { battlemindSkill, ID } from './style'

const SETTINGS = { alone: 'Undistracted', before: 'Before a fight', combat: 'In combat' }
const SETTING_MODIFIERS = { alone: 4, before: 0, combat: -4 }

const activate = step({
  id: 'gurps.battlemind',
  state: characterState,
  ask(play, form, { characterId }) {
    const cleric = play.character(characterId)
    form.heading(`${cleric.name} enters Battlemind`, 'Concentrate')
    const [skill, fighting] = [battlemindSkill(play, cleric), !!play.combatant(characterId)]
    const setting = form.choice('setting', 'Where', labelled(SETTINGS), { initial: fighting ? 'combat' : 'before' })
    const level = plus(
      levelNow(play, cleric, skill),
      term(SETTINGS[setting], SETTING_MODIFIERS[setting], ID),
      askGmModifier(form),
    )
    const roll = askSuccessRoll(play, form, cleric, { label: 'Battlemind', level })
    const take = askBriefConcentration(play, cleric)
    if (!skill.trained) play.raiseObjection('Battlemind has no default.', ID)
    if (clericStatus.read(cleric.status).battlemindBarred)
      play.raiseObjection('After a critical failure, it cannot be tried again until the fight is over.', ID)
    return () => {
      const { success, critical } = roll()
      take()
      clericStatus.edit(cleric.status).battlemindBarred = fighting && critical && !success
      if (!success) return play.announce(`${cleric.name} fails to enter Battlemind`, [cleric])
      const seconds = critical ? null : Math.max(1, skill.level.value)
      setBattlemind(cleric, { seconds })
      play.say(
        `${cleric.name} is in Battlemind for ${seconds === null ? 'the whole fight' : plural(seconds, 'second')}`,
      )
      play.share(`${cleric.name} is in Battlemind`, [cleric])
    }
  },
})

function needsUpkeep(cleric: GurpsCharacter): boolean {
  return typeof activeBattlemind(cleric)?.seconds === 'number'
}

const upkeep = step({
  id: 'gurps.battlemind-upkeep',
  state: characterState.extend({ injury: z.int().optional() }),
  skip: (play, state) => isAlreadyOut(play, state) || !needsUpkeep(play.character(state.characterId)),
  ask(play, form, { characterId, injury = 0 }) {
    const cleric = play.character(characterId)
    form.heading(`${cleric.name} holds on to Battlemind`, 'Roll')
    const skill = battlemindSkill(play, cleric)
    // The wound's own penalty stands in for its shock.
    const base = injury > 0 ? plus(skill.level, term('Injury taken', -injury, ID)) : levelNow(play, cleric, skill)
    const roll = askSuccessRoll(play, form, cleric, {
      label: 'Battlemind',
      level: plus(base, askGmModifier(form)),
      defence: true,
    })
    return () => {
      const { success } = roll()
      settleDue(play, characterId, 'gurps.battlemind-upkeep')
      if (!success) setBattlemind(cleric, null)
      else if (activeBattlemind(cleric)?.seconds === 0)
        setBattlemind(cleric, { seconds: Math.max(1, skill.level.value) })
      play.announce(`${cleric.name} ${success ? 'stays in' : 'loses'} Battlemind`, [cleric])
    }
  },
})

const leave = step({
  id: 'gurps.battlemind-end',
  state: characterState,
  ask(play, form, { characterId }) {
    const cleric = play.character(characterId)
    form.heading(`${cleric.name} leaves Battlemind`, 'Done')
    return () => {
      setBattlemind(cleric, null)
      settleDue(play, characterId, upkeep.id)
    }
  },
})

const expiry: TurnCheck = {
  label: 'Hold Battlemind',
  step: upkeep,
  isDue: (_play, cleric) => activeBattlemind(cleric)?.seconds === 0,
}

function activation(play: GurpsPlay, character: GurpsCharacter): OfferSpec | false {
  return (
    !isOut(character) &&
    !activeBattlemind(character) &&
    battlemindSkill(play, character).trained && { label: 'Battlemind', key: 'k' }
  )
}

export const battlemindProcedures: GurpsProcedure[] = [
  {
    steps: [activate],
    offers: {
      actor: (play, actor) => mayManeuver(play, actor) && activation(play, actor),
      character: (play, character) => !play.combatant(character.id) && activation(play, character),
    },
  },
  {
    steps: [upkeep],
    offers: {
      ...dueOffers(expiry),
      character: (_play, character) =>
        needsUpkeep(character) && { label: 'Distracted: hold Battlemind', group: COMBATANT_MENU },
    },
  },
  {
    steps: [leave],
    offers: {
      character: (_play, cleric) =>
        activeBattlemind(cleric) && { label: 'Leave Battlemind', instant: true, group: COMBATANT_MENU },
    },
  },
]

/** `focus` and `tunnelVision` are Single-Minded's bonus and its penalty to notice anything else. */
export function battlemindEffects(focus: number, tunnelVision: number): Overlay<SlotsOf<Gurps>>['adds'] {
  const singleMinded = 'Battlemind: Single-Minded'
  return {
    turnChecks: [expiry],
    levelModifiers: [
      (_play, cleric, base) =>
        activeBattlemind(cleric) && term(singleMinded, base === 'dx' ? focus : base === 'per' ? -tunnelVision : 0, ID),
    ],
    defenceBonuses: [
      (play, cleric) =>
        activeBattlemind(cleric) && !has(play, cleric, 'reflexes') && term('Battlemind: Combat Reflexes', 1, ID),
      (_play, cleric) => activeBattlemind(cleric) && term(singleMinded, focus, ID),
    ],
    frightTerms: [
      (play, cleric) =>
        activeBattlemind(cleric) && !has(play, cleric, 'reflexes') && term('Battlemind: Combat Reflexes', 2, ID),
    ],
    fearlessness: [(cleric) => activeBattlemind(cleric) && 'Battlemind’s Unfazeable'],
    onInjury: [
      (play, victim, _injury, lost) =>
        needsUpkeep(victim) && play.queue(upkeep, { characterId: victim.id, injury: lost }),
    ],
    onTurnStart: [
      (_play, cleric) => {
        const seconds = activeBattlemind(cleric)?.seconds
        if (seconds) setBattlemind(cleric, { seconds: seconds - 1 })
      },
    ],
    onFightEnd: [(cleric) => setBattlemind(cleric, null), ({ status }) => clericStatus.reset(status)],
    statusChips: [
      (_play, cleric) => {
        const active = activeBattlemind(cleric)
        return active
          ? [{ label: active.seconds === null ? 'Battlemind' : `Battlemind ${active.seconds} s`, tone: 'good' }]
          : []
      },
    ],
  }
}
