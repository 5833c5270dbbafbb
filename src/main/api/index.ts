import { join } from 'node:path'
import { API_METHODS, type Handlers } from '@shared/api'
import { attempt, Refusal, type Result } from '@shared/model/result'
import { parseOrRefuse } from '@shared/model/schema'
import { Campaigns } from '../campaign/campaigns'
import { Tasks } from '../jobs/tasks'
import { BackupKeeper } from '../storage/backups/keeper'
import { CampaignStore } from '../storage/campaign-store'
import { CATALOGUES, CatalogueStore } from '../storage/catalogue-store'
import { catalogues } from './catalogues'
import { documents } from './documents'
import type { Host } from './feature'
import { lab } from './lab'
import { play } from './play'
import { players } from './players'
import { storage } from './storage'

export type Dispatch = (method: unknown, request: unknown) => Promise<Result<unknown>>

const requests = {
  ...play.requests,
  ...storage.requests,
  ...documents.requests,
  ...players.requests,
  ...lab.requests,
  ...catalogues.requests,
}

/** The one door into the main process, for both hosts. It validates every request and never throws. */
export function createDispatch(host: Host): Dispatch {
  const store = new CampaignStore(join(host.dataDir, 'campaigns'))
  const context = {
    ...host,
    store,
    catalogues: new CatalogueStore(join(host.dataDir, CATALOGUES)),
    tasks: new Tasks(),
    campaigns: new Campaigns(store),
    keeper: new BackupKeeper(host.dataDir, store, host.runJob),
  }
  const handlers = {
    ...play.handlers(context),
    ...storage.handlers(context),
    ...documents.handlers(context),
    ...players.handlers(context),
    ...lab.handlers(context),
    ...catalogues.handlers(context),
  } satisfies Handlers
  return (method, request) =>
    attempt<unknown>(() => {
      const name = API_METHODS.find((each) => each === method)
      if (!name) throw new Refusal('There is no such method.')
      return handlers[name](parseOrRefuse<unknown>(requests[name], request, `Bad request to ${name}`) as never)
    })
}
