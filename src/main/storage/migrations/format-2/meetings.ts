import type { Old } from './step'

/** The players have met whoever stood in the open in a fight that began, or is in the chase. One who left is known by name. */
export function markMet({ campaign, characters, encounters }: Old): void {
  const fought = Object.values<Old>(encounters).filter(({ state }) => state !== 'prepared')
  const seen = (list: 'combatants' | 'outcome'): Old[] =>
    fought.flatMap((fight) => fight[list]).filter(({ hidden }) => !hidden)
  const runners: Old[] = campaign.campaign.world.chase?.runners ?? []
  const ids = new Set([...seen('combatants'), ...runners].map(({ id }) => id))
  const names = new Set(seen('outcome').map(({ name }) => name))
  for (const character of Object.values<Old>(characters))
    character.met = ids.has(character.id) || (character.extraIn === null && names.has(character.name))
}
