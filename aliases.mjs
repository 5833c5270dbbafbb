import { fileURLToPath } from 'node:url'

const folder = (path) => fileURLToPath(new URL(path, import.meta.url))

// Keep in step with `paths` in tsconfig.base.json.
export const alias = {
  '@shared': folder('./src/shared'),
  '@main': folder('./src/main'),
  '@rules': folder('./src/main/rules'),
  '@renderer': folder('./src/renderer'),
}
