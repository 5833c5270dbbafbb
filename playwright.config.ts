import { defineConfig } from '@playwright/test'

// scripts/test.mjs finds the binaries. Every spec runs once on each host that has one.
const hosts = { electron: process.env.TABLEWRIGHT_TEST_ELECTRON, browser: process.env.TABLEWRIGHT_TEST_BROWSER }
const projects = Object.entries(hosts).flatMap(([name, binary]) => (binary ? [{ name }] : []))
if (projects.length === 0) throw new Error('No host to test on. Run `npm test`, which finds one.')

export default defineConfig({
  testDir: 'tests/e2e',
  projects,
  // Electron windows on one display would take the focus from each other.
  workers: 1,
  forbidOnly: !!process.env.CI,
  timeout: 240_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
})
