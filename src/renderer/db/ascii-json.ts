/** One dash in a collection would double its size once decoded, and slow the reading of all of it. */
export function inAscii(json: string): string {
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`
  return json.replace(/[\u0080-\uffff]/g, escaped)
}

const decoder = new TextDecoder()

export function parseBytes(bytes: Uint8Array): unknown {
  return JSON.parse(decoder.decode(bytes))
}
