import type { CampaignData } from '@shared/api'
import { DAYS_PLAYED } from '../campaign/sample/story'
import { seededD6 } from '../core/dice'
import { gameOf } from '../games'
import { daysAfter, MemoryCampaign } from './memory-campaign'

/** Plays a game's sample script with fixed dice, so that the sample always matches today's rules and format. */
export function sampleCampaign(system: string, now: string): CampaignData {
  const { sample } = gameOf(system)
  const began = daysAfter(now, -DAYS_PLAYED)
  const campaign = new MemoryCampaign({ name: sample.name, system, books: sample.books }, seededD6(2060), began)
  sample.write(campaign)
  return { records: campaign.records, journal: campaign.journal }
}
