import type { Shown } from '@shared/floor/shown'
import type { Point } from '@shared/model/floor-plans'
import { base64Of } from '../../ui/local-files'

/** In pixels: sharp on a TV, and quick to send. */
const LONGEST_SIDE = 2560
const QUALITY = 0.9

function blobOf(dataUrl: string): Blob {
  const text = atob(dataUrl.slice(dataUrl.indexOf(',') + 1))
  const bytes = new Uint8Array(text.length)
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index)
  return new Blob([bytes])
}

/** An image of the frame, in base64, that holds the uncovered parts of a plan's picture and is clear elsewhere. */
export async function cutPicture(dataUrl: string, { plan, parts, frame }: Shown): Promise<string> {
  const whole = await createImageBitmap(blobOf(dataUrl))
  const pixelAt = ([x, y]: Point): Point => [
    Math.round((x * whole.width) / plan.width),
    Math.round((y * whole.height) / plan.height),
  ]
  const [first, last] = [pixelAt(frame[0]), pixelAt(frame[1])]
  const scale = Math.min(1, LONGEST_SIDE / Math.max(last[0] - first[0], last[1] - first[1]))
  const placeOf = ([x, y]: Point): Point => [Math.round((x - first[0]) * scale), Math.round((y - first[1]) * scale)]
  const canvas = new OffscreenCanvas(...(placeOf(last).map((side) => Math.max(1, side)) as Point))
  const context = canvas.getContext('2d') as OffscreenCanvasRenderingContext2D
  context.imageSmoothingQuality = 'high'
  for (const part of parts) {
    const [from, to] = [pixelAt(part[0]), pixelAt(part[1])]
    const [[left, top], [right, bottom]] = [placeOf(from), placeOf(to)]
    if (left === right || top === bottom) continue
    // It is cut out before it is shrunk, which would otherwise blend in what lies beyond its edges.
    const piece = await createImageBitmap(whole, ...from, to[0] - from[0], to[1] - from[1])
    context.drawImage(piece, left, top, right - left, bottom - top)
    piece.close()
  }
  whole.close()
  return base64Of(await canvas.convertToBlob({ type: 'image/webp', quality: QUALITY }))
}
