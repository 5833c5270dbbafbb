import { courier, gun, improvement } from './chummer-file'

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index))

const gear = (name, fields = {}) => ({
  guid: `guid-${name}`,
  name,
  category: 'Odds and Ends',
  rating: 3,
  qty: 1,
  avail: '(Rating * 2)R',
  cost: 'Rating * 100',
  equipped: true,
  notes: 'Bought second-hand, and it shows.',
  ...fields,
})

/** A Chummer 4 save of about a million characters, with far more of everything than a real one. */
export function largeSr4File(): string {
  return courier({
    skills: {
      skill: many(200, (n) => ({ name: `Skill ${n}`, rating: 1 + (n % 6), attribute: 'LOG', knowledge: n > 70 })),
    },
    weapons: {
      weapon: many(100, (n) =>
        gun({ name: `Gun ${n}`, accessories: { accessory: many(3, (m) => gear(`Fitting ${n}.${m}`)) } }),
      ),
    },
    gears: {
      gear: many(450, (n) => gear(`Case ${n}`, { children: { gear: many(4, (m) => gear(`Part ${n}.${m}`)) } })),
    },
    improvements: {
      improvement: many(200, (n) => improvement('Skill', `guid-Case ${n}`, { improvedname: `Skill ${n}`, val: 1 })),
    },
    expenses: {
      expense: many(600, (n) => ({ date: '2071-03-14T20:00:00', amount: -n, reason: `Expense ${n}`, type: 'Nuyen' })),
    },
  })
}
