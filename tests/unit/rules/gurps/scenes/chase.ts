import { TestTable } from '../../../support/table'
import { panel, skill } from './support'

export const RULE = 'daniverse.chases'
const PISTOL = { id: 'pistol', name: 'Pistol' }

/** Everyone's chase skill is 12. The first is in front, and the others start `behind`. */
export function chase({ names = ['Hare', 'Hound'], behind = [3], seed = 1, ...values } = {}) {
  const table = new TestTable('gurps', [RULE], seed)
  const sheet = { skills: [skill('Driving', 14), skill('Tactics', 10), skill('Guns (Pistol)', 12)], weapons: [PISTOL] }
  const ids = names.map((name) => table.npc(name, sheet))
  const gaps = Object.fromEntries(behind.map((gap, index) => [`behind.${ids[index + 1]}`, gap]))
  table.run('gurps.chase.start', {}, { who: ids, randomEvents: false, ...gaps, ...values })
  return { table, ids }
}

/** Each roll is a total, or the values of that runner's form. Returns the entry that settles the turn. */
export function playTurn(table, rolls, values = {}) {
  const begun = table.run('gurps.chase.turn', {}, values)
  return rolls.map((roll) => table.next(typeof roll === 'number' ? { dice: roll } : roll)).at(-1) ?? begun
}

export function lanes(table) {
  return panel(table, RULE).widget.data.lanes.map(({ name, behind }) => `${name} ${behind}`)
}

export function attacks(table) {
  return panel(table, RULE)
    .offers.filter(({ procedure }) => procedure === 'gurps.chase.attack')
    .map(({ label, hint }) => `${label}: ${hint}`)
}
