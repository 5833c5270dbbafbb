export { projectForPlayers } from '@rules/engine/players-view'
export { projectTable } from '@rules/engine/players/table'
export { playerPages } from './pages'
