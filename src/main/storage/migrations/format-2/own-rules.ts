import { rulesFromFormat1 } from '@rules/effects/format-1'
import { gameOf } from '@rules/games'
import type { Old } from './step'

/** Own rules become effects, and each character bears their own conditions. */
export function ownRulesAsEffects({ campaign: { campaign }, characters, encounters }: Old): void {
  const { secondsPerTurn } = gameOf(campaign.system).vocabulary
  for (const { ruleId, characterId, encounterId, lastRound } of campaign.ownConditions) {
    const [rule, bearer] = [campaign.ownRules.find(({ id }: Old) => id === ruleId), characters[characterId]]
    if (!rule || !bearer) continue
    const turnsLeft =
      lastRound === null ? rule.turns : Math.max(1, lastRound - (encounters[encounterId]?.round ?? lastRound) + 1)
    const secondsLeft = rule.duration === 'turns' ? turnsLeft * secondsPerTurn : null
    const borne = {
      id: ruleId,
      name: rule.name,
      ruleId,
      values: { strength: 1 },
      secondsLeft,
      endsWithFight: rule.duration !== 'removed',
    }
    bearer.borne = [...(bearer.borne ?? []), borne]
  }
  delete campaign.ownConditions
  campaign.ownRules = rulesFromFormat1(campaign.ownRules)
}
