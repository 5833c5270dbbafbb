import { isUtf8 } from 'node:buffer'
import iconv from 'iconv-lite'
import { messageOf, Refusal } from '@shared/model/result'

/** A JSON object with one very long list in it, read so that the list's items can be parsed one at a time. */
export class JsonOutline {
  private readonly decode: (bytes: Buffer) => string

  /** `marks` are where the list's opening bracket, its commas and its closing bracket are. */
  constructor(
    private readonly bytes: Buffer,
    private readonly marks: number[],
    private readonly name: string,
  ) {
    this.decode = isUtf8(bytes) ? String : (piece) => iconv.decode(piece, 'cp1252')
  }

  /** For a list that never closes. Whatever threw the count of brackets out is in the last item. */
  refuseUnclosed(listName: string): never {
    this.parse([(this.marks.at(-1) ?? 0) + 1, this.bytes.length])
    throw new Refusal(`${this.name} is damaged or cut short: it ends in the middle of its ${listName}.`)
  }

  get itemCount(): number {
    const [first = 0, second = 0] = this.marks
    const isEmpty =
      this.marks.length === 2 && second - first < 1000 && !this.bytes.toString('utf8', first + 1, second).trim()
    return isEmpty ? 0 : Math.max(0, this.marks.length - 1)
  }

  /** The whole object, with its long list left empty. */
  rest(): unknown {
    const [first, last] = [this.marks[0], this.marks.at(-1)]
    const { length } = this.bytes
    return first === undefined || last === undefined
      ? this.parse([0, length])
      : this.parse([0, first + 1], [last, length])
  }

  item(index: number): unknown {
    return this.parse([(this.marks[index] as number) + 1, this.marks[index + 1] as number])
  }

  private parse(...spans: [number, number][]): unknown {
    if (spans.reduce((total, [start, end]) => total + end - start, 0) > 500 * 2 ** 20)
      throw new Refusal(`${this.name} holds more than 500 MB in one place.`)
    const texts = spans.map(([start, end]) => this.decode(this.bytes.subarray(start, end)))
    try {
      return JSON.parse(texts.join(''))
    } catch (error) {
      const [cause = '', position] = messageOf(error).split(/ (?:in JSON )?at position (\d+)/)
      const [[start] = [0], [resumed] = [0]] = spans
      const [head = '', tail = ''] = texts
      const offset = Number(position ?? head.search(/\S|$/))
      const at =
        offset <= head.length
          ? start + Buffer.byteLength(head.slice(0, offset))
          : resumed + Buffer.byteLength(tail.slice(0, offset - head.length))
      const where = position === undefined && start === 0 ? '' : ` at line ${this.lineAt(at)}`
      throw new Refusal(`${this.name} is damaged or cut short${where}: ${cause.replace(/\s+/g, ' ')}.`)
    }
  }

  private lineAt(position: number): number {
    let line = 1
    for (let at = 0; at < position; at++) if (this.bytes[at] === 0x0a) line++
    return line
  }
}
