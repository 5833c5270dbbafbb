import { literalPattern } from '@shared/text'

/** Finds people in a sentence, so that nobody called “Dying Swan” is dying, and “Mr. Grey” does not end it. */
export class Names {
  private readonly pattern: RegExp

  constructor(names: string[]) {
    const longestFirst = [...new Set(names)].filter(Boolean).sort((a, b) => b.length - a.length)
    const any = longestFirst.map(literalPattern).join('|') || '(?!)'
    this.pattern = new RegExp(`(?<![\\p{L}\\p{N}])(?:${any})(?![\\p{L}\\p{N}])`, 'gu')
  }

  /** In the order that they come. */
  in(text: string): string[] {
    return text.match(this.pattern) ?? []
  }

  blanked(text: string): string {
    return text.replace(this.pattern, (name) => '_'.repeat(name.length))
  }

  /** Splits everywhere but inside a name. */
  split(text: string, separator: string): string[] {
    let end = -separator.length
    return this.blanked(text)
      .split(separator)
      .map(({ length }) => text.slice((end += separator.length), (end += length)))
  }
}
