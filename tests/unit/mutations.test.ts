// The short version of `npm run torture parsers`.
import { expect, test } from 'vitest'
import { mutationTrial } from '../torture/support/mutations'
import { PARSERS } from '../torture/support/parsers'

test.each(Object.keys(PARSERS))('%s: a damaged input is used whole or refused, with no crash or hang', async (name) => {
  const { faults, accepted, refused } = await mutationTrial(name, 100)
  expect(faults.map(({ error }) => error)).toEqual([])
  expect(Math.min(accepted, refused)).toBeGreaterThan(0)
})
