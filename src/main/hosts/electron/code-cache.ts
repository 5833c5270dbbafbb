import { createHash } from 'node:crypto'
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import Module, { createRequire } from 'node:module'
import { basename, dirname, join } from 'node:path'
import { Script } from 'node:vm'

const DIGEST_BYTES = 20
/** By then the first screen has been drawn, so the cache holds all that a launch runs. */
const SAVE_AFTER_MS = 1500

type Compile = (this: Module, source: string, file: string) => unknown

/** V8 trusts what it is given. A chunk's name holds its source's hash, so only damage to the cache is left to catch. */
function digestOf(cache: Buffer): Buffer {
  return createHash('sha1').update(cache).digest()
}

function readCache(path: string): Buffer | undefined {
  try {
    const stored = readFileSync(path)
    const cache = stored.subarray(DIGEST_BYTES)
    return digestOf(cache).equals(stored.subarray(0, DIGEST_BYTES)) ? cache : undefined
  } catch {
    return undefined
  }
}

function saveCache(path: string, script: Script): void {
  const dir = dirname(path)
  try {
    mkdirSync(dir, { recursive: true })
    for (const name of readdirSync(dir)) if (!existsSync(join(__dirname, name))) rmSync(join(dir, name))
    const cache = script.createCachedData()
    writeFileSync(path, Buffer.concat([digestOf(cache), cache]))
  } catch {
    // Without it, the next launch is only slower.
  }
}

/** From now on, keeps in `dir` what V8 compiles of the app's own files, for the next launch. */
export function cacheCodeIn(dir: string): void {
  const prototype = Module.prototype as unknown as { _compile: Compile }
  const usual = prototype._compile
  prototype._compile = function (source, file) {
    if (dirname(file) !== __dirname) return usual.call(this, source, file)
    const path = join(dir, basename(file))
    const cachedData = readCache(path)
    const script = new Script(Module.wrap(source), { filename: file, cachedData })
    if (!cachedData || script.cachedDataRejected) setTimeout(() => saveCache(path, script), SAVE_AFTER_MS)
    return script.runInThisContext().call(this.exports, this.exports, createRequire(file), this, file, __dirname)
  }
}
