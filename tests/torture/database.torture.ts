import { killTrial } from './support/kills'
import { onEachHost } from './support/run'

void onEachHost(killTrial, { electron: { kills: 200, spoil: true }, browser: { kills: 20, spoil: true } })
