import { fastKeysTrial } from './support/fast-keys'
import { onEachHost } from './support/run'

void onEachHost(fastKeysTrial, { electron: { keys: 1000 }, browser: { keys: 1000 } })
