// The short version of `npm run torture`. Each trial throws at the first thing that is lost or out of order.
import { expect, test } from '@playwright/test'
import { fastKeysTrial } from '../torture/support/fast-keys'
import { fullDiskTrial } from '../torture/support/full-disk'
import { killTrial, restoreTrial } from '../torture/support/kills'
import { rivalsTrial } from '../torture/support/rivals'

// A loss that happens only sometimes is still a loss.
test.describe.configure({ retries: 0 })

const host = () => test.info().project.name

test('kills during play lose nothing that was confirmed', async () => {
  expect((await killTrial(host(), { kills: 3 })).confirmed).toBeGreaterThanOrEqual(3)
})

test('nor do they when the database is then deleted or overwritten, and the GM is told', async () => {
  expect((await killTrial(host(), { kills: 3, spoil: true })).rebuilt).toBeGreaterThanOrEqual(2)
})

test('a kill during a restore leaves the old campaign or the restored one', async () => {
  const { untouched, restored } = await restoreTrial(host(), { kills: 1 })
  expect(untouched + restored).toBe(1)
})

test('a full disk is reported at once, and play goes on when there is room', async () => {
  const figures = await fullDiskTrial(host(), { rounds: 2 })
  test.skip(!figures, 'Mounting a small disk needs root on Linux.')
  expect(figures.confirmed).toBeGreaterThanOrEqual(2)
})

test('a hundred keys pressed at once all land, in order', async () => {
  expect((await fastKeysTrial(host(), { keys: 100 })).keys).toBe(100)
})

test('a second instance, tab or host gives way', async () => {
  expect((await rivalsTrial(host(), { rounds: 1, atOnce: 3 })).confirmed).toBeGreaterThan(0)
})
