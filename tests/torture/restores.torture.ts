import { restoreTrial } from './support/kills'
import { onEachHost } from './support/run'

void onEachHost(restoreTrial, { electron: { kills: 20 }, browser: { kills: 5 } })
