import type { PlayersHandlers } from '@shared/api'
import type { Feature } from './feature'

export const players: Feature<PlayersHandlers> = { requests: {}, handlers: () => ({}) }
