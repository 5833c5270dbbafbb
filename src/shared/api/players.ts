export type PlayersHandlers = Record<never, never>

export const PLAYERS_METHODS = [] as const satisfies (keyof PlayersHandlers)[]
