import { ESLint } from 'eslint'
import { expect, test } from 'vitest'

const eslint = new ESLint()

async function isRefused(filePath, source) {
  const [{ messages }] = await eslint.lintText(`import '${source}'\n`, { filePath })
  return messages.some(({ ruleId }) => ruleId === 'no-restricted-imports')
}

test.each([
  ['src/renderer/stores/a.ts', '@rules/core/dice', true],
  ['src/renderer/stores/a.ts', '../../main/api', true],
  ['src/renderer/features/table/a.ts', '@shared/systems/sr3/sheet', true],
  ['src/renderer/systems/sr3/a.ts', '@shared/systems/sr3/sheet', false],
  ['src/shared/a.ts', '@main/api', true],
  ['src/main/rules/core/a.ts', 'node:fs', true],
  ['src/main/rules/core/a.ts', 'electron', true],
  ['src/main/rules/core/a.ts', '../../storage/files', true],
  ['src/main/rules/core/a.ts', '../sr3/kit', true],
  ['src/main/rules/sr3/combat/a.ts', '../../gurps/kit', true],
  ['src/main/rules/sr3/combat/a.ts', '../../core/dice', false],
  ['src/main/rules/games.ts', './sr3', false],
  ['src/main/documents/a.ts', '@rules/gurps/kit', true],
  ['src/main/api.ts', 'vue', true],
])('%s importing %s is refused: %s', async (file, source, refused) =>
  expect(await isRefused(file, source)).toBe(refused),
)
