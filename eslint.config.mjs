import { builtinModules } from 'node:module'
import { readdirSync } from 'node:fs'
import js from '@eslint/js'
import prettier from 'eslint-config-prettier'
import vue from 'eslint-plugin-vue'
import { defineConfig } from 'eslint/config'
import globals from 'globals'
import ts from 'typescript-eslint'
import { importRules } from './scripts/import-rules.mjs'

const games = readdirSync(new URL('./src/shared/systems', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name)

const folders = (names) => `(^@|/)(${names.join('|')})(/|$)`
const noMain = { regex: `^@rules/|${folders(['main', 'preload'])}`, message: 'Reach the main process through the Api.' }
const noRenderer = { regex: folders(['renderer']), message: 'Only the renderer imports the renderer.' }
const noPlatform = {
  regex: `^(node:.*|electron|${builtinModules.join('|')})$`,
  message: 'This code runs without Node and Electron.',
}
const noUi = { regex: '^(vue|pinia|dexie|reka-ui|@vueuse/.*)$', message: 'This code runs without Vue and Dexie.' }
const noHost = {
  regex: '^@main/|/(hosts|storage|jobs|documents|preload)(/|$)',
  message: 'The engine is pure: hosts call it, and it calls nothing of theirs.',
}
const noGames = (names) => ({ regex: folders(names), message: 'A game is imported only by itself and its registry.' })

/** Each layer bans `always`; on top of that, only a game's own folder and the registry may import that game. */
function borders({ root, gamesIn, registry, always }) {
  const ban = (files, patterns) => ({ files, rules: { 'no-restricted-imports': ['error', { patterns }] } })
  return [
    ban([`${root}/**/*.{ts,vue}`], [...always, noGames(games)]),
    ...games.map((game) =>
      ban([`${gamesIn}/${game}/**/*.{ts,vue}`], [...always, noGames(games.filter((other) => other !== game))]),
    ),
    ban([registry], always),
  ]
}

export default defineConfig(
  { ignores: ['out', 'dist', '.cache', 'test-results', 'playwright-report'] },
  js.configs.recommended,
  ts.configs.strict,
  vue.configs['flat/recommended'],
  prettier,
  { languageOptions: { globals: globals.node } },
  { files: ['src/renderer/**', 'tests/{e2e,bench,torture}/**'], languageOptions: { globals: globals.browser } },
  { files: ['**/*.vue'], languageOptions: { parserOptions: { parser: ts.parser } } },
  { files: ['bin/**', '**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  {
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
      'vue/no-v-html': 'error',
      'vue/require-default-prop': 'off',
    },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['src/**/*.{ts,vue}'],
    plugins: { imports: { rules: importRules } },
    rules: { 'imports/no-circles': 'error', 'imports/no-lab': 'error' },
  },
  {
    files: ['src/main/{jobs,cli}/**', 'src/main/api/lab.ts', 'src/main/rules/{lab,*/lab}/**'],
    rules: { 'imports/no-lab': 'off' },
  },
  {
    files: ['src/main/{*.ts,!(rules)/**/*.ts}', 'src/preload/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [noRenderer, noUi, noGames(games)] }] },
  },
  {
    // Each importer and each part of a migration is written for one game.
    files: ['src/main/importers/**', 'src/main/storage/migrations/format-*/**'],
    rules: { 'no-restricted-imports': ['error', { patterns: [noRenderer, noUi] }] },
  },
  borders({
    root: 'src/shared',
    gamesIn: 'src/shared/systems',
    registry: 'src/shared/systems/index.ts',
    always: [noMain, noRenderer, noPlatform, noUi],
  }),
  borders({
    root: 'src/main/rules',
    gamesIn: 'src/main/rules',
    registry: 'src/main/rules/{games,lab/labs}.ts',
    always: [noHost, noRenderer, noPlatform, noUi],
  }),
  borders({
    root: 'src/renderer',
    gamesIn: 'src/renderer/systems',
    registry: 'src/renderer/systems/index.ts',
    always: [noMain, noPlatform],
  }),
  {
    files: ['src/main/rules/**'],
    rules: {
      'no-restricted-globals': ['error', 'process', 'Date', 'crypto'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: 'Dice are injected.' }],
    },
  },
)
