import { effectsFrom } from '@rules/gurps/character/usual-effects'
import { resistanceIn, spellKindIn } from '@shared/systems/gurps/written-spells'
import type { MigrationStep, Old } from './step'

const POINT_SPENDING = 'daniverse.point-spending'
const GUN_KATA = 'daniverse.gun-kata'

/** Moves fields out of `from` into a rule's own state on `to`. `names` gives each field's new name. */
function moveToRule(from: Old, to: Old, ruleId: string, names: Record<string, string>): void {
  for (const [old, name] of Object.entries(names)) {
    const value = from[old]
    delete from[old]
    if (value !== undefined && value !== null) ((to.ruleStates ??= {})[ruleId] ??= {})[name] = value
  }
}

function moveStatus({ kind, status }: Old, sessionId: string | undefined): void {
  if (kind === 'pc') status.dealtIn = sessionId
  moveToRule(status, status, POINT_SPENDING, { temporaryPoints: 'temporary', dealtIn: 'dealtIn' })
  moveToRule(status, status, 'daniverse.lodged-bullets', { lodgedBullets: 'bullets' })
  moveToRule(status, status, GUN_KATA, { battlemindBarred: 'battlemindBarred' })
  moveToRule(status, (status.whileConscious = { ruleStates: {} }), GUN_KATA, { battlemind: 'battlemind' })
}

function moveFighter(fighter: Old, sheet: Old): void {
  const { turn } = fighter
  // Format 1 did not keep what the parries were made with.
  if (turn.parries > 0) turn.parriesWith = { [sheet?.meleeWeapons[0]?.id ?? 'bare-hands']: turn.parries }
  delete turn.parries
  moveToRule(fighter, fighter, 'daniverse.swinging', { swingsUntil: 'until' })
  moveToRule(turn, turn, GUN_KATA, { passiveDefence: 'passiveDefence', stunt: 'stunt' })
}

function modifiersAsEffects(item: Old): void {
  const levels = item.pointsPerLevel ? item.levels : 0
  // Format 1 counted Basic Speed in quarters.
  item.effects = (item.modifiers ?? []).flatMap(({ kind, amount }: Old) =>
    effectsFrom({ [kind]: kind === 'speed' ? amount / 4 : amount }, levels),
  )
  delete item.modifiers
}

/** An import left a spell's class and resistance in its notes, each as a part of its own. */
function readSpellNotes(spell: Old): void {
  const parts: string[] = (spell.notes ?? '').split(/[;.\n]\s*/)
  spell.kind = spellKindIn(parts.find((part) => /^(blocking|missile)$/i.test(part)) ?? '')
  spell.resistedBy = resistanceIn(/\bresisted by (\w+)/.exec(spell.notes ?? '')?.[1] ?? '')
}

export const gurps: MigrationStep = {
  sheet({ traits = [], gear = [], spells = [] }) {
    for (const item of [...traits, ...gear]) modifiersAsEffects(item)
    for (const spell of spells) readSpellNotes(spell)
  },
  records({ campaign, characters, encounters, sessions }) {
    const { world } = campaign.campaign
    moveToRule(world, world, POINT_SPENDING, { sharedPoints: 'shared', pointSpends: 'spends' })
    moveToRule(world, world, 'daniverse.chases', { chase: 'scene' })
    moveToRule(world, world, 'daniverse.long-turns', { longTurns: 'scene' })
    moveToRule(world, world, 'daniverse.gambling', { casino: 'scene' })
    const open = Object.values<Old>(sessions).find(({ state }) => state === 'open')
    for (const character of Object.values(characters)) moveStatus(character, open?.id)
    for (const { combatants } of Object.values<Old>(encounters))
      for (const { id, state } of combatants) moveFighter(state, characters[id]?.sheet)
  },
}
