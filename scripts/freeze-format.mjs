// Writes the JSON Schemas and the frozen fixtures of the current format. See docs/file-format.md.
import { ensureInstalled, root } from './setup.mjs'

ensureInstalled()
process.chdir(root)
const { runnerImport } = await import('vite')
const { alias } = await import('../aliases.mjs')
const { module } = await runnerImport('./tests/support/frozen-format.ts', { resolve: { alias } })
console.log(`Wrote ${(await module.freezeFormat()).join(', ')}.`)
