import { join } from 'node:path'
import { Refusal } from '@shared/result'

/** Users' text goes in as JSON data, never as markup, so it prints as typed. Blocks until done: call it in a job. */
export async function compilePdf(resourcesDir: string, template: string, data: unknown): Promise<Uint8Array> {
  // Loaded late, so that nothing else depends on the native module being there.
  const { NodeCompiler } = await import('@myriaddreamin/typst-ts-node-compiler')
  const workspace = join(resourcesDir, 'templates')
  const compiler = NodeCompiler.create({ workspace, fontArgs: [{ fontPaths: [join(resourcesDir, 'fonts')] }] })
  const compiled = compiler.compile({
    mainFilePath: join(workspace, `${template}.typ`),
    inputs: { data: JSON.stringify(data) },
  })
  if (compiled.result) return compiler.pdf(compiled.result)
  const diagnostics = (compiled.takeError()?.shortDiagnostics ?? []) as { message: string }[]
  throw new Refusal(`The PDF could not be made: ${diagnostics.map(({ message }) => message).join('; ')}`, {
    code: 'internal',
  })
}
