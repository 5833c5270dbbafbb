import { killTrial } from './support/kills'
import { onEachHost } from './support/run'

void onEachHost(killTrial, { electron: { kills: 200 }, browser: { kills: 20 } })
