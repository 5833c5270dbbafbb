import { expect, test } from 'vitest'
import { usualRole } from '@renderer/features/imports/character-roles'

test.each([
  ['the first file of a campaign', { player: '', format: 'Chummer' }, [], 'pc'],
  ['a stat block, even then', { player: '', format: 'GURPS stat block' }, [], 'npc'],
  ['a later file', { player: '', format: 'Chummer' }, [{}], 'npc'],
  ['a later file that names its player', { player: 'Sam', format: 'Chummer' }, [{}], 'pc'],
])('the role that an import starts with: %s', (_, file, cast, role) => {
  expect(usualRole(file, cast)).toBe(role)
})
