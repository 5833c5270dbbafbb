import { extractText } from 'unpdf'

/** A PDF's text with all white space folded to single spaces. */
export async function pdfText(bytes) {
  const { text } = await extractText(new Uint8Array(bytes), { mergePages: true })
  return text.replace(/\s+/g, ' ')
}
