const firstLetters = (word: string, count: number): string => [...word].slice(0, count).join('')

/** The number that tells copies apart, as in “Guard 2” or “Guard (2)”. */
export function numberIn(name: string): string {
  return /\S\s+[(#]?(\d{1,3})\)?$/.exec(name)?.[1] ?? ''
}

/** What a token with no portrait shows: “G2” for Guard 2, “MK” for Mara Kessler, and “Wh” for Whisper. */
export function initialsOf(name: string): string {
  const [first = name, ...others] = name.match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}'’]*/gu) ?? []
  const second = numberIn(name) || firstLetters(others.at(-1) ?? '', 1).toUpperCase()
  return firstLetters(first, 1).toUpperCase() + (second || ([...first][1] ?? ''))
}
