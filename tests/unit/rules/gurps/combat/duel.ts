import { TestTable } from '../../../support/table'

export const PISTOL = { id: 'pistol', name: 'Pistol', damage: '2d', rateOfFire: 10, magazine: 12, recoil: 2 }
export const SWORD = { id: 'sword', name: 'Sword', damage: 'sw+1' }

/** Ada has Guns 14, Broadsword 14, Dodge 9 and Parry 10, and goes first. Bo has HP 12, HT 10, Dodge 8 and Parry 9. */
export function duel(rules = [], { ada: adaSheet = {}, bo: boSheet = {}, others = {}, start = true } = {}) {
  const table = new TestTable(
    'gurps',
    rules.map((id) => `daniverse.${id}`),
  )
  const skills = (points) => [
    { id: 'guns', name: 'Guns (Pistol)', difficulty: 'easy' },
    { id: 'blade', name: 'Broadsword', points },
  ]
  const armed = { weapons: [PISTOL], meleeWeapons: [SWORD] }
  const ada = table.pc('Ada', { attributes: { dx: 14 }, skills: skills(2), ...armed, ...adaSheet })
  const bo = table.npc('Bo', { attributes: { st: 12 }, skills: skills(8), ...armed, ...boSheet })
  const rest = Object.entries(others).map(([name, sheet]) => table.npc(name, sheet))
  if (start) table.fight(bo, ...rest)
  const byAda = { characterId: ada }
  const close = { range: 2, location: 'torso' }
  return {
    table,
    ada,
    bo,
    rest,
    /** From 2 yards at the torso, unless `values` say otherwise. */
    shoot: (values) => table.run('gurps.shoot', byAda, { ...close, ...values }),
    shotForm: (values, params = {}) => table.form('gurps.shoot', { ...byAda, ...params }, { ...close, ...values }),
    strike: (values) => table.run('gurps.strike', byAda, { location: 'torso', ...values }),
    strikeForm: (values) => table.form('gurps.strike', byAda, { location: 'torso', ...values }),
    hurt: (amount, values = {}, characterId = bo) => table.run('gurps.wound', { characterId }, { amount, ...values }),
    set: (characterId, condition) => table.run('gurps.condition', { characterId, condition, on: true }),
    pass(turns = 1) {
      for (let turn = 0; turn < turns; turn++) table.run('gurps.next')
    },
    chips: (id) => table.row(id).chips.map(({ label }) => label),
    figure: (id, label) => table.query('sheet', { id }).figures.find((each) => each.label === label).explained.value,
  }
}

export function optionLabels(form, key) {
  return form.items.find((item) => item.field?.key === key).field.options.map(({ label }) => label)
}

export function objection(form) {
  return form.objections.map(({ message }) => message).join(' ')
}
