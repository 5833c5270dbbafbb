import { rivalsTrial } from './support/rivals'
import { onEachHost } from './support/run'

void onEachHost(rivalsTrial, { electron: { rounds: 5, atOnce: 6 }, browser: { rounds: 5, atOnce: 6 } })
