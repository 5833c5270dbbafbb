const escaped = (text) => String(text).replace(/&/g, '&amp;').replace(/</g, '&lt;')

/** Elements from an object. An array repeats its element, and booleans are written as Chummer writes them. */
function xml(fields, depth = 1) {
  const indent = '\t'.repeat(depth)
  return Object.entries(fields)
    .flatMap(([name, values]) =>
      [values].flat().flatMap((value) => {
        if (value === undefined) return []
        if (typeof value === 'object') return `${indent}<${name}>\r\n${xml(value, depth + 1)}${indent}</${name}>\r\n`
        const text = typeof value === 'boolean' ? (value ? 'True' : 'False') : escaped(value)
        return `${indent}<${name}>${text}</${name}>\r\n`
      }),
    )
    .join('')
}

/** The text of a Chummer 4 save. An attribute is a rating or `[natural, total]`, and is 3 if it is left out. */
export function chummerFile({ attributes = {}, ...fields } = {}) {
  const names = ['BOD', 'AGI', 'REA', 'STR', 'CHA', 'INT', 'LOG', 'WIL', 'EDG', 'MAG', 'RES']
  const attribute = names.map((name) => {
    const [value, totalvalue = value] = [attributes[name] ?? 3].flat()
    return { name, value, totalvalue }
  })
  const body = xml({ appversion: 490, metatype: 'Human', name: 'Tester', attributes: { attribute }, ...fields })
  return `<?xml version="1.0" encoding="utf-16"?>\r\n<character>\r\n${body}</character>`
}

/** As Chummer saves it: UTF-16 with a byte-order mark. */
export const chummerBytes = (text) => Buffer.from(`\ufeff${text}`, 'utf16le')

export const improvement = (improvementttype, sourcename, fields = {}) => ({
  sourcename,
  improvementttype,
  rating: 1,
  ...fields,
})

export const gun = (fields = {}) => ({
  name: 'Harbour Special',
  category: 'Heavy Pistols',
  type: 'Ranged',
  damage: '5P',
  ap: '-1',
  mode: 'SA',
  rc: '0',
  ammo: '12(c)',
  ...fields,
})

/** A small, whole character. */
export const courier = ({ pistols = 4, ...fields } = {}) =>
  chummerFile({
    name: 'Zoë Ångström',
    playername: 'Player 1',
    background: 'Carries parcels, and doesn’t ask.',
    karma: 7,
    nuyen: 1200,
    totaless: '4,4',
    attributes: { BOD: 4, AGI: 5, REA: [4, 5] },
    skills: {
      skill: [
        { name: 'Pistols', rating: pistols, attribute: 'AGI', totalvalue: 5 + pistols },
        { name: 'Blades', rating: 0, attribute: 'AGI', totalvalue: 4 },
        { name: 'Svenska', rating: 0, attribute: 'INT', knowledge: true, skillcategory: 'Language' },
      ],
    },
    weapons: { weapon: gun() },
    armors: { armor: { name: 'Courier’s coat', b: 6, i: 4, equipped: true } },
    cyberwares: {
      cyberware: { guid: 'wires', name: 'Nerve wiring', rating: 1, ess: 'FixedValues(2,3,5)', grade: 'Alphaware' },
    },
    improvements: {
      improvement: [
        improvement('Attribute', 'wires', { improvedname: 'REA', aug: 1 }),
        improvement('InitiativePass', 'wires', { val: 1 }),
      ],
    },
    lifestyles: { lifestyle: { name: 'Low', cost: 2000, months: 1 } },
    ...fields,
  })
