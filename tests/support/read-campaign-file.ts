import type { CampaignFile } from '@main/storage/campaign-file'
import { openCampaignFile } from '@main/storage/campaign-file/reader'
import type { Images } from '@main/storage/images'

export function readCampaignFile(bytes: Uint8Array, name: string): CampaignFile {
  const images: Images = {}
  const { id, records, journal } = openCampaignFile(
    bytes,
    name,
    (hash, image) => (images[hash] = image.toString('base64')),
  )
  return { id, records, images, journal: [...journal] }
}
