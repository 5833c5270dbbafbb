import { MAX_HISTORY_MEGABYTES, MAX_IMAGE_MEGABYTES } from '@shared/api'
import { Refusal } from '@shared/model/result'
import { formatNumber } from '@shared/text'

const MAX_NESTING = 100
/** In any list or object but the journal. */
const MAX_ITEMS = 100_000
/** In one entry, or in all the rest of the file together. The journal may have as many entries. */
const MAX_VALUES = 5_000_000
/** The largest image in base64, with room for the escapes that some editors add. */
const MAX_VALUE_MEGABYTES = Math.ceil(MAX_IMAGE_MEGABYTES * 1.4)

const [NEWLINE, SPACE, QUOTE, COMMA, COLON, OPEN_LIST, BACKSLASH, CLOSE_LIST, OPEN_OBJECT, CLOSE_OBJECT] = [
  0x0a, 0x20, 0x22, 0x2c, 0x3a, 0x5b, 0x5c, 0x5d, 0x7b, 0x7d,
]
const UTF8_MARK = Buffer.from('\uFEFF')

export function notACampaignFile(name: string): Refusal {
  return new Refusal(`${name} is not a Tablewright campaign file.`)
}

function utf16DecoderFor([first, second]: Buffer): InstanceType<typeof TextDecoder> | null {
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return new TextDecoder('utf-16le')
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? new TextDecoder('utf-16be') : null
}

/**
 * Takes a campaign file in chunks, and refuses it as soon as it passes a limit. Images are handed over one at a time and
 * left out of the text, so that they are never all in memory.
 */
export class FileScan {
  /** Where in the text the journal's opening bracket, its commas and its closing bracket are. */
  readonly marks: number[] = []
  /** The top-level value that the scan is in, if it is one of these. */
  section: 'journal' | 'images' | null = null
  hasBegun = false
  private decoder?: ReturnType<typeof utf16DecoderFor>
  private readonly itemsAt = new Int32Array(MAX_NESTING + 1)
  private depth = 0
  private line = 1
  private values = 0
  private entryValues = 0
  private isInString = false
  private isEscaped = false
  private lastSign = 0
  /** The start of the last top-level string. */
  private key = ''
  private image: Buffer[] | null = null
  private textBytes = 0
  private refusedImageBytes = 0
  private bytesSinceSign = 0

  /** `onImage` says whether it was an image. What is not counts against the limit on text. */
  constructor(
    private readonly name: string,
    private readonly onText: (text: Buffer) => void,
    private readonly onImage: (base64: string) => boolean,
  ) {}

  feed(bytes: Buffer): void {
    const chunk = this.asUtf8(bytes)
    for (let at = 0; at < chunk.length;) at = this.image ? this.scanImage(chunk, at, this.image) : this.scan(chunk, at)
    if (this.bytesSinceSign > MAX_VALUE_MEGABYTES * 2 ** 20)
      throw new Refusal(`${this.name} is too large: it holds more than ${MAX_VALUE_MEGABYTES} MB in one value.`)
    if (this.textBytes + this.refusedImageBytes > MAX_HISTORY_MEGABYTES * 2 ** 20)
      throw new Refusal(
        `${this.name} is too large: it holds more than ${formatNumber(MAX_HISTORY_MEGABYTES)} MB besides its images.`,
      )
  }

  private asUtf8(bytes: Buffer): Buffer {
    if (this.decoder === undefined) {
      this.decoder = utf16DecoderFor(bytes)
      if (UTF8_MARK.equals(bytes.subarray(0, 3))) return bytes.subarray(3)
    }
    return this.decoder ? Buffer.from(this.decoder.decode(bytes, { stream: true })) : bytes
  }

  private scanImage(chunk: Buffer, from: number, pieces: Buffer[]): number {
    const quote = chunk.indexOf(QUOTE, from)
    const end = quote < 0 ? chunk.length : quote
    pieces.push(chunk.subarray(from, end))
    this.bytesSinceSign += end - from
    if (quote < 0) return end
    const base64 = Buffer.concat(pieces).toString('latin1')
    if (!this.onImage(base64.replace(/\\[nr]?/g, ''))) this.refusedImageBytes += base64.length
    this.image = null
    return end
  }

  /** Reads to the end of the chunk, or to the start of an image. */
  private scan(chunk: Buffer, from: number): number {
    let at = from
    let lastSignAt = from - this.bytesSinceSign
    for (; at < chunk.length && !this.image; at++) {
      const byte = chunk[at] as number
      if (this.isInString) {
        if (this.isEscaped) this.isEscaped = false
        else if (byte === BACKSLASH) this.isEscaped = true
        else if (byte === QUOTE) this.isInString = false
        else if (this.depth === 1 && this.key.length < 10) this.key += String.fromCharCode(byte)
      } else if (byte === NEWLINE) this.line++
      else if (byte <= SPACE && byte !== 0) continue
      else if (!this.hasBegun && byte !== OPEN_OBJECT) throw notACampaignFile(this.name)
      else if (byte === QUOTE) this.openString()
      else if (byte === COLON) this.lastSign = byte
      else if (byte === CLOSE_LIST || byte === CLOSE_OBJECT) this.close(this.textBytes + at - from)
      else if (byte === COMMA || byte === OPEN_LIST || byte === OPEN_OBJECT) {
        lastSignAt = at
        this.startValue(byte, this.textBytes + at - from)
      }
    }
    this.bytesSinceSign = at - lastSignAt
    this.textBytes += at - from
    this.onText(chunk.subarray(from, at))
    return at
  }

  private openString(): void {
    this.isInString = true
    if (this.depth === 1) this.key = ''
    if (this.section === 'images' && this.depth === 2 && this.lastSign === COLON) this.image = []
  }

  private close(position: number): void {
    if (--this.depth !== 1) return
    if (this.section === 'journal') this.marks.push(position)
    this.section = null
  }

  private startValue(sign: number, position: number): void {
    const { name, itemsAt, marks } = this
    this.hasBegun = true
    this.lastSign = sign
    if (sign !== COMMA && ++this.depth > MAX_NESTING)
      throw new Refusal(`${name} is nested more than ${MAX_NESTING} deep.`)
    const { depth } = this
    if (depth === 2 && sign === OPEN_LIST && this.key === 'journal' && marks.length === 0) this.section = 'journal'
    if (depth === 2 && sign === OPEN_OBJECT && this.key === 'images') this.section = 'images'
    const isInJournal = this.section === 'journal'
    if (isInJournal && depth === 2) {
      marks.push(position)
      this.entryValues = 0
    } else if ((itemsAt[depth] = sign === COMMA ? (itemsAt[depth] ?? 0) + 1 : 1) > MAX_ITEMS)
      throw new Refusal(`${name} has a list of more than ${formatNumber(MAX_ITEMS)} items at line ${this.line}.`)
    if ((isInJournal ? Math.max(++this.entryValues, marks.length) : ++this.values) > MAX_VALUES)
      throw new Refusal(`${name} holds more than ${formatNumber(MAX_VALUES)} values in one place.`)
  }
}
