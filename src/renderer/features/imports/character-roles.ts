import { isStatBlock, type ImportedCharacter } from '@shared/api/character-import'

export const NEW_ROLES = { pc: 'New player character', npc: 'New NPC', template: 'Template in the library' } as const

export function isNewRole(as: string): as is keyof typeof NEW_ROLES {
  return Object.hasOwn(NEW_ROLES, as)
}

/** The first sheets that a campaign gets are its party. After those, a new one is secret unless it names a player. */
export function usualRole({ player, format }: ImportedCharacter, cast: unknown[]): 'pc' | 'npc' {
  return player || (cast.length === 0 && !isStatBlock(format)) ? 'pc' : 'npc'
}
