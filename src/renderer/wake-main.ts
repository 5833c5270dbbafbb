import { api, bridge } from './host'

// Reaching IndexedDB takes one step on main's thread, which must come before the engine holds that up.
void indexedDB.databases().catch(() => {})

/** Main loads the engine at the first request. Asked ahead of every other import, it does so while those run. */
export const startingUp = api.startup({})

/** Not in a browser, where a tab may first have to wait for another to close. */
export const listingCampaigns = bridge && api.listCampaigns({})
