import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, statSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { imageSize } from 'image-size'
import { MAX_ALL_IMAGES_MEGABYTES, MAX_IMAGE_MEGABYTES } from '@shared/api'
import { Refusal } from '@shared/model/result'
import { imageHashSchema } from '@shared/model/schema'
import { formatNumber } from '@shared/text'
import { move, namesIn, onDisk, readWhole, syncFolder, writeWhole } from './files'

/** Each image in base64, by its hash. */
export type Images = Record<string, string>

const SIGNATURES = { 'image/png': /^\x89PNG/, 'image/jpeg': /^\xff\xd8\xff/, 'image/webp': /^RIFF[^]{4}WEBP/ }
/** Ends the name of an empty file that stands for an image which a backup named and did not bring. */
const AWAITED = '.awaited'
/** A small file can unpack to more than the window or a PDF can hold. */
const MAX_MEGAPIXELS = 270

interface Pixels {
  width: number
  height: number
}

const isHash = (name: string): boolean => imageHashSchema.safeParse(name).success
const hashOf = (bytes: Buffer): string => createHash('sha256').update(bytes).digest('hex')

export function typeOf(bytes: Buffer): string | undefined {
  return Object.entries(SIGNATURES).find(([, signature]) => signature.test(bytes.toString('latin1', 0, 12)))?.[0]
}

export function pixelsOf(bytes: Buffer): Pixels | null {
  try {
    return imageSize(bytes)
  } catch {
    return null
  }
}

/** In words, if they are too many. */
export function excessOf({ width, height }: Pixels): string | null {
  if (width * height <= MAX_MEGAPIXELS * 1e6) return null
  return `${formatNumber(width)} by ${formatNumber(height)} pixels, which is over ${MAX_MEGAPIXELS} million`
}

export function dataUrlOf(bytes: Buffer): string {
  return `data:${typeOf(bytes)};base64,${bytes.toString('base64')}`
}

/** The image's hash, or a refusal if it is no image that the app shows. */
export function hashOfImage(bytes: Buffer): string {
  if (bytes.length > MAX_IMAGE_MEGABYTES * 2 ** 20)
    throw new Refusal(`An image may be ${MAX_IMAGE_MEGABYTES} MB at most.`)
  if (!typeOf(bytes)) throw new Refusal('An image must be a PNG, JPEG or WebP.')
  return hashOf(bytes)
}

/**
 * One campaign's images. Each is stored once, by hash, before any entry names it, and is never removed: undo may want
 * it, and so may any backup.
 */
export class ImageStore {
  private readonly dir: string

  constructor(campaignsDir: string, campaignId: string) {
    this.dir = join(campaignsDir, campaignId, 'images')
  }

  /** For an image from the GM. */
  put(base64: string, mostMegabytes = MAX_ALL_IMAGES_MEGABYTES): string {
    const bytes = Buffer.from(base64, 'base64')
    const hash = hashOfImage(bytes)
    if (this.read(hash)) return hash
    const pixels = pixelsOf(bytes)
    const excess = pixels && excessOf(pixels)
    if (excess) throw new Refusal(`It is ${excess}.`)
    if (this.hashes().reduce((total, each) => total + this.sizeOf(each), bytes.length) > mostMegabytes * 2 ** 20)
      throw new Refusal(`A campaign’s images may come to ${formatNumber(mostMegabytes)} MB at most.`)
    this.write(hash, bytes)
    return hash
  }

  /** For one that has been checked. */
  write(name: string, bytes: Buffer): void {
    onDisk(`Could not create ${this.dir}`, () => mkdirSync(this.dir, { recursive: true }))
    writeWhole(join(this.dir, name), bytes)
  }

  /** Null for one that is missing, or that the disk has damaged. */
  read(hash: string): Buffer | null {
    if (!existsSync(join(this.dir, hash))) return null
    const bytes = this.readFile(hash)
    return hashOf(bytes) === hash ? bytes : null
  }

  base64(hash: string): string | null {
    return this.read(hash)?.toString('base64') ?? null
  }

  dataUrl(hash: string): string {
    return dataUrlOf(this.readFile(hash))
  }

  hashes(): string[] {
    return namesIn(this.dir).filter(isHash)
  }

  /** 0 for one that is missing. */
  sizeOf(hash: string): number {
    return statSync(join(this.dir, hash), { throwIfNoEntry: false })?.size ?? 0
  }

  markAwaited(hash: string): void {
    this.write(hash + AWAITED, Buffer.alloc(0))
  }

  /** Those that the campaign is known to lack. */
  awaited(): string[] {
    const marked = namesIn(this.dir).flatMap((name) => (name.endsWith(AWAITED) ? name.slice(0, -AWAITED.length) : []))
    return marked.filter((hash) => isHash(hash) && this.sizeOf(hash) === 0)
  }

  /** Moves in the images of another store on the same disk. */
  takeFrom(other: ImageStore): void {
    for (const name of namesIn(other.dir)) {
      mkdirSync(this.dir, { recursive: true })
      move(join(other.dir, name), join(this.dir, name))
    }
    syncFolder(this.dir)
  }

  private readFile(name: string): Buffer {
    return onDisk('Could not read an image', () => readWhole(join(this.dir, name)))
  }
}

/** Where a backup's images may be: beside it, as in a second folder, or beside its folder, as in a data folder. */
export function storesBeside(backupPath: string): ImageStore[] {
  return ['.', '..'].map((place) => new ImageStore(dirname(backupPath), place))
}
