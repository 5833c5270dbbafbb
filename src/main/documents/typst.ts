import { join, resolve } from 'node:path'
import type { NodeCompiler, NodeTypstDocument } from '@myriaddreamin/typst-ts-node-compiler'
import type { DocumentPreview, PaperSize } from '@shared/api'
import { Refusal } from '@shared/model/result'
import { plural } from '@shared/text'
import type { Images } from '../storage/images'
import { glyphWarnings } from './missing-glyphs'
import type { Printable } from './printable'
import { svgPages } from './svg-pages'
import { whyTypstFailedToLoad } from './typst-failure'

const PREVIEW_PAGES = 12
const TYPST_PAPERS: Record<PaperSize, string> = { a4: 'a4', letter: 'us-letter' }

export interface Press {
  resourcesDir: string
  paper: PaperSize
  images: Images
  onLaidOut?(): void
}

interface LaidOut {
  compiler: NodeCompiler
  pages: NodeTypstDocument
  warnings: string[]
}

/** Control characters have no glyph, and half of a surrogate pair is not valid JSON to Typst. */
function settable(_key: string, value: unknown): unknown {
  if (typeof value !== 'string') return value
  return value.replace(/\t/g, '    ').replace(/(?!\n)[\p{Cc}\p{Cs}]/gu, '')
}

/** Gives the compiler the images that `text` names, and sorts out those that are damaged. */
function mountImages(compiler: NodeCompiler, workspace: string, images: Images, text: string): [string[], number] {
  const named = Object.entries(images).filter(([hash]) => text.includes(hash))
  const usable = named.filter(([hash, base64]) => {
    compiler.mapShadow(join(workspace, 'images', hash), Buffer.from(base64, 'base64'))
    const mainFilePath = join(workspace, 'image-check.typ')
    return compiler.compile({ mainFilePath, inputs: { hash } }).result !== null
  })
  return [usable.map(([hash]) => hash), named.length - usable.length]
}

/** Users' text goes in as JSON data, never as markup, so it prints as typed. Blocks until done: call it in a job. */
async function layOut(printable: Printable, { resourcesDir, paper, images, onLaidOut }: Press): Promise<LaidOut> {
  // Loaded late, so that nothing else depends on the native module being there.
  const { NodeCompiler } = await import('@myriaddreamin/typst-ts-node-compiler').catch((error: unknown) => {
    throw new Refusal(`The PDF could not be made: ${whyTypstFailedToLoad(error)}`, { code: 'internal' })
  })
  const workspace = resolve(resourcesDir, 'templates')
  const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontPaths: [join(resourcesDir, 'fonts')] }] })
  const text = JSON.stringify(printable, settable)
  const [usable, damaged] = mountImages(compiler, workspace, images, text)
  const compiled = compiler.compile({
    mainFilePath: join(workspace, `${printable.template}.typ`),
    inputs: { data: text, press: JSON.stringify({ paper: TYPST_PAPERS[paper], images: usable }) },
  })
  const pages = compiled.result
  if (!pages) {
    const causes = ((compiled.takeError()?.shortDiagnostics ?? []) as { message: string }[]).map((each) => each.message)
    throw new Refusal(`The PDF could not be made: ${causes.join('; ')}`, { code: 'internal' })
  }
  onLaidOut?.()
  const imageWarnings = damaged > 0 ? [`${plural(damaged, 'damaged image')} had to be left out.`] : []
  return { compiler, pages, warnings: [...glyphWarnings(compiler, text), ...imageWarnings] }
}

/** The same document always gives the same bytes. */
export async function makePdf(printable: Printable, press: Press): Promise<{ bytes: Uint8Array; warnings: string[] }> {
  const { compiler, pages, warnings } = await layOut(printable, press)
  return { bytes: compiler.pdf(pages), warnings }
}

export async function makePreview(printable: Printable, press: Press): Promise<DocumentPreview> {
  const { compiler, pages, warnings } = await layOut(printable, press)
  const pageCount = pages.numOfPages
  return { pages: svgPages(compiler.plainSvg(pages), PREVIEW_PAGES), pageCount, warnings }
}
