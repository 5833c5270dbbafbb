import { fullDiskTrial } from './support/full-disk'
import { onEachHost } from './support/run'

void onEachHost(fullDiskTrial, { electron: { rounds: 10 }, browser: { rounds: 4 } })
