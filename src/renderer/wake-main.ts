import { api } from './host'

// Reaching IndexedDB takes one step on main's thread, which must come before the engine holds that up.
void indexedDB.databases().catch(() => {})

/** Main loads the engine at the first request. Asked ahead of every other import, it does so while those run. */
export const startingUp = api.startup({})
