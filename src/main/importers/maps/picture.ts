import { MAX_IMAGE_MEGABYTES } from '@shared/api'
import type { MapPreview } from '@shared/api/map-import'
import { Refusal } from '@shared/model/result'
import { excessOf, pixelsOf, typeOf } from '../../storage/images'

const SMALLER = 'Export it with fewer pixels to a square'

const IS_WHOLE: Record<string, (bytes: Buffer) => boolean> = {
  'image/png': (bytes) => bytes.lastIndexOf('IEND') >= 0,
  'image/jpeg': (bytes) => bytes.lastIndexOf('ffd9', undefined, 'hex') >= 0,
  'image/webp': (bytes) => bytes.readUInt32LE(4) + 8 <= bytes.length,
}

/** A map's `image`, once it is known to be one that a campaign can keep. */
export function checkedPicture(written: string): MapPreview['picture'] {
  const base64 = written.replace(/^data:[^,]{0,50},/, '').replace(/\s+/g, '')
  if (!base64) throw new Refusal('it has no picture')
  if (Buffer.byteLength(base64, 'base64') > MAX_IMAGE_MEGABYTES * 2 ** 20)
    throw new Refusal(`its picture is over ${MAX_IMAGE_MEGABYTES} MB. ${SMALLER}`)
  if (/[^\w+/=-]|=[^=]/.test(base64)) throw new Refusal('its picture is not valid base64')
  const bytes = Buffer.from(base64, 'base64')
  const type = typeOf(bytes)
  if (!type) throw new Refusal('its picture is not a PNG, JPEG or WebP')
  const pixels = IS_WHOLE[type]?.(bytes) && pixelsOf(bytes)
  if (!pixels || !pixels.width || !pixels.height) throw new Refusal('its picture is damaged or cut short')
  const excess = excessOf(pixels)
  if (excess) throw new Refusal(`its picture is ${excess}. ${SMALLER}`)
  return { type, base64: bytes.toString('base64') }
}
