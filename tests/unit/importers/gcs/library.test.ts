import { execFileSync } from 'node:child_process'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, join } from 'node:path'
import { beforeAll, describe, expect, it } from 'vitest'
import { aloneInPlay } from '@main/importers/alone-in-play'
import { readCharacterFile } from '@main/importers/character-files'
import { currentDodge, currentMove, parry } from '@rules/gurps/combat/figures'
import { seededD6 } from '@rules/core/dice'
import { frozenWith } from '@rules/core/freeze'
import { termsOf } from '@rules/core/terms'
import { MemoryCampaign } from '@rules/engine/memory-campaign'
import { gurps } from '@rules/gurps'
import { basicLift } from '@rules/gurps/character/load'
import { describeDamage } from '@rules/gurps/combat/damage-dice'
import { effectiveDr, injuryFrom, landBlow } from '@rules/gurps/injury/wounding'
import { partStruck } from '@rules/gurps/injury/tolerance'
import { survey } from '@shared/effects/check'
import { currentFlowOf } from '@shared/model/lookups'
import { shown } from '../../support/table'
import { shieldBonus } from '@rules/gurps/character/modifiers'
import { damageResistance } from '@rules/gurps/injury/armour'
import { bodyOf } from '@rules/gurps/injury/body'
import { rollFor, rowsIn } from '@shared/systems/gurps/body-parts'
import { SPELL_KINDS } from '@shared/systems/gurps/sheet'
import { statusSchema } from '@shared/systems/gurps/status'

const ARCHIVE = '../shared/samples/libraries/libraries.tar.xz'
const TYPES = { crushing: 'cr', fire: 'burn', cutting: 'cut', piercing: 'pi' }
const { play } = aloneInPlay('gurps', { name: 'Ada', sheet: {} })

const enabled = (list = []) => list.flatMap((row) => (row.disabled ? [] : [row, ...enabled(row.children)]))
const filled = (row, text = '') => text.replace(/@(.+?)@/g, (whole, key) => row.replacements?.[key] || whole).trim()
const pounds = (text) => Number(text.replace(/,| lb/g, ''))
const squeezed = (text) => text.replace(/\s/g, '').replaceAll('−', '-').replaceAll('×', 'x')

/** GCS leaves out of its defences a shield whose bonus it gives only in words. */
const countedShield = ({ file, character }) =>
  enabled(file.equipment).some(
    ({ equipped, features = [] }) => equipped && features.some(({ attribute }) => attribute === 'block'),
  )
    ? shieldBonus(play, character)
    : 0

function readLibrary() {
  const folder = mkdtempSync(join(tmpdir(), 'tablewright-gcs-'))
  try {
    execFileSync('tar', ['-xJf', ARCHIVE, '-C', folder, 'gcs'])
    const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith('.gcs'))
    return paths.map((path) => {
      const text = readFileSync(join(folder, path), 'utf8')
      const { character, summary } = readCharacterFile(text, basename(path))
      const rested = { ...character, borne: [], status: statusSchema.parse({}) }
      return { path: path.replaceAll('\\', '/'), file: JSON.parse(text), summary, character: rested }
    })
  } finally {
    rmSync(folder, { recursive: true })
  }
}

/** Each use of a weapon that the file has to hand, with the rows of that name on the sheet. */
function usages({ file, summary, character: { sheet } }) {
  const carried = enabled(file.equipment)
  const held = [...sheet.weapons, ...sheet.meleeWeapons]
  // Missile spells come last.
  const weapons = summary.weapons.map((row, at) => ({ weapon: held[at] ?? {}, ...row }))
  return [...enabled(file.traits), ...enabled(file.skills), ...enabled(file.spells), ...carried].flatMap((row) =>
    (row.weapons ?? []).map((node) => {
      const [owner, usage] = [filled(row, row.name ?? row.description), filled(row, node.usage)]
      const name = !usage ? owner : owner === 'Natural Attacks' ? usage : `${owner} (${usage})`
      return { name, owner, node, rows: weapons.filter((each) => squeezed(each.name) === squeezed(name)) }
    }),
  )
}

describe.skipIf(!existsSync(ARCHIVE))('every sheet in the GCS library', () => {
  let sheets
  beforeAll(() => void (sheets = readLibrary()), 120_000)

  /** `compare` yields a label, our figure or figures, and the file's. */
  function expectAgreement(least, compare) {
    const all = sheets.flatMap((each) => [...compare(each)].map((found) => [each.path, ...found]))
    const wrong = all.filter(([, , ours, theirs]) => ![ours].flat().includes(theirs))
    expect(wrong.map(([path, label, ours, theirs]) => `${path}: ${label} is ${ours}, not ${theirs}`)).toEqual([])
    expect(all.length).toBeGreaterThanOrEqual(least)
  }

  it('has its attributes, Move and Dodge', () =>
    expectAgreement(3500, function* ({ file, summary, character }) {
      for (const { attr_id: id, calc } of file.attributes) {
        const ours = summary.attributes[id.replace('basic_', '')]
        if (ours !== undefined && calc) yield [id, ours, calc.value]
      }
      const carried = (file.equipment ?? []).map(({ calc }) => pounds(calc.extended_weight))
      const lifts = carried.reduce((sum, each) => sum + each, 0) / pounds(file.calc.basic_lift)
      // GCS counts a creature with no FP as worn out.
      if (summary.attributes.fp <= 0 || Number.isNaN(lifts)) return
      yield ['Basic Lift', basicLift(play, character).value, pounds(file.calc.basic_lift)]
      const load = [1, 2, 3, 6].filter((most) => lifts > most).length
      yield ['Move', currentMove(play, character).value, Math.max(1, file.calc.move[load])]
      yield ['Dodge', currentDodge(play, character).value + countedShield({ file, character }), file.calc.dodge[load]]
    }))

  it('has its levels in skills, techniques and spells', () =>
    expectAgreement(1800, function* ({ file, summary }) {
      for (const row of [...enabled(file.skills), ...enabled(file.spells)].filter(({ calc }) => calc?.level > 0)) {
        const ours = summary.skills.filter(({ name }) => name.startsWith(filled(row, row.name)))
        yield [row.name, ours.map(({ rating }) => rating), row.calc.level]
      }
    }))

  it('has its locations, with their rolls, penalties and DR', () =>
    expectAgreement(10_000, function* ({ file, character }) {
      const rows = rowsIn(bodyOf(character).table)
      // GCS counts DR that a modifier limits against everything. Here it counts against what it names.
      const limited = enabled(file.traits).filter(
        (row) =>
          enabled(row.modifiers).some(({ name }) => /^(Limited|Directional)/.test(name)) &&
          row.features?.some((each) => !each.specialization),
      )
      const isLimited = ({ label, applied }) =>
        !applied && limited.some((row) => label.startsWith(filled(row, row.name)))
      for (const [index, { id, hit_penalty: penalty = 0, calc }] of file.settings.body_type.locations.entries()) {
        const { row, parts, from } = rows[index]
        if (from <= 18) yield [`${id} roll`, rollFor(rows[index]).replace('–', '-'), calc.roll_range]
        yield [`${id} penalty`, row.penalty, penalty]
        const { all = 0, ...kinds } = calc.dr ?? {}
        for (const [kind, more] of [['all', 0], ...Object.entries(kinds)]) {
          const { value, steps } = damageResistance(play, character, parts[0].id, TYPES[kind] ?? 'imp', [kind])
          const ours = steps.filter(isLimited).reduce((total, { amount }) => total + amount, value)
          const theirs = Math.max(0, all + more)
          // Some sheets leave the vitals out of torso armour, which covers them by the rules.
          yield [`${id} DR, ${kind}`, id === 'vitals' ? Math.min(ours, theirs) : ours, theirs]
        }
      }
    }))

  it('has each weapon that can be used, and keeps the others in its notes', () =>
    expectAgreement(1200, function* (sheet) {
      const { traits, gear, spells, skills, techniques } = sheet.character.sheet
      for (const { name, owner, node, rows } of usages(sheet)) {
        const own = [...traits, ...gear, ...spells, ...skills, ...techniques].filter(
          (each) => squeezed(each.name) === squeezed(owner),
        )
        const isUsable = !node.hide && node.calc?.level > 0
        const isKept = own.some(
          ({ notes, kind, damage, effects }) =>
            (kind in SPELL_KINDS && (damage || effects.length > 0)) || (!isUsable && notes.includes(': damage')),
        )
        yield [name, rows.length > 0 || isKept, true]
      }
    }))

  it('attacks with each weapon at its level, for its damage', () => {
    const table = new MemoryCampaign(
      { name: 'Arena', system: 'gurps', books: [] },
      seededD6(7),
      '2060-03-14T20:00:00.000Z',
    )
    const characterId = table.character('Beast', { player: 'Pat', sheet: {} })
    const targetId = table.character('Post', { player: 'Sam', sheet: {} })
    const empty = table.records
    expectAgreement(2000, function* ({ summary, character }) {
      const start = frozenWith(empty, [
        { op: 'replace', path: ['characters', characterId, 'sheet'], value: character.sheet },
      ])
      table.records = start
      for (const [at, weapon] of [...character.sheet.weapons, ...character.sheet.meleeWeapons].entries()) {
        const { level, damage } = summary.weapons[at]
        const [procedure, values] = 'recoil' in weapon ? ['gurps.shoot', { range: 1, shots: 1 }] : ['gurps.strike', {}]
        const answers = { ...values, location: 'torso', modifier: 15 - level, dice: 8 }
        const entry = table.run(procedure, { characterId, targetId, weaponId: weapon.id }, answers, true)
        // GCS gives only in words what these do to every attack.
        const { steps } = entry.lines.find(({ label }) => label === 'Attack').explained
        const worded = steps
          .filter(({ label }) => /^(Bad Sight|Heroic Archer)/.test(label))
          .reduce((total, { amount }) => total + amount, 0)
        yield [`${weapon.name} level`, shown(entry, 'Attack') - worded - 15 + level, level]
        const { state = {} } = currentFlowOf(table.records)?.pending[0] ?? {}
        const { damage: dice } = state.attack ?? state
        // This close, a shell's pellets strike as one.
        yield [
          `${weapon.name} damage`,
          dice ? describeDamage(weapon.pellets > 1 ? { ...dice, times: 1 } : dice, weapon) : entry.summary,
          damage,
        ]
        table.records = start
      }
    })
  }, 120_000)

  it(
    'is hit in each location, through its DR',
    () =>
      expectAgreement(4000, function* ({ character }) {
        const { play, character: victim } = aloneInPlay('gurps', {
          name: 'Beast',
          sheet: Object.freeze({ ...character.sheet }),
        })
        for (const { id } of bodyOf(victim).parts) {
          victim.status = statusSchema.parse({})
          const location = partStruck(play, victim, id)
          const blow = {
            type: 'cr',
            divisor: 1,
            location: id,
            cover: 0,
            explosive: false,
            exploits: [],
            fromFirearm: false,
          }
          const dr = effectiveDr(play, victim, blow).value
          const [step] = injuryFrom(play, victim, { ...blow, basic: dr + 1 }).steps.filter(
            ({ label }) => label === 'DR',
          )
          yield [`${id} DR`, 0 - (step?.amount ?? 0), damageResistance(play, victim, location, 'cr').value]
          const lost = landBlow(play, victim, { ...blow, basic: dr + 1 })
          yield [`${id} wound`, victim.status.wounds[location], Math.max(1, lost)]
        }
      }),
    60_000,
  )

  it('has only sound effects', () => {
    const terms = termsOf(gurps)
    expectAgreement(2000, function* ({ character: { sheet } }) {
      const others = sheet.traits.flatMap(({ effects }) => effects.filter(({ kind }) => kind === 'resource'))
      for (const list of ['traits', 'gear', 'weapons', 'meleeWeapons', 'spells'])
        for (const { name, effects } of sheet[list].filter(({ effects }) => effects.length > 0))
          yield [
            name,
            JSON.stringify(
              survey(effects, { terms, others: others.filter((each) => !effects.includes(each)), list }).problems,
            ),
            '[]',
          ]
    })
  })

  it('has its weapons’ levels, damage and Parry', () =>
    expectAgreement(2500, function* (sheet) {
      const { character } = sheet
      for (const { name, node, rows } of usages(sheet).filter((each) => each.rows.length > 0)) {
        const { level, damage = '', parry: stated = '' } = node.calc ?? {}
        if (level > 0) yield [`${name} level`, rows.map((row) => row.level), level]
        const dice = /^\d+d([+-]\d+)?(x\d+)?(\([\d.]+\))?(cr|cut|imp|pi[+-]*|burn|cor|tox|fat)?/
        const [theirs] = dice.exec(squeezed(damage)) ?? []
        const ours = rows.map((row) => squeezed(row.damage.replace(/\[.*\]/, '')).slice(0, theirs?.length))
        // A hold, a push or lost mana is no wound.
        if (theirs && !/ (ctrl|kb|mp)\b/.test(damage)) yield [`${name} damage`, ours, theirs]
        const melee = rows.filter(({ weapon }) => 'parry' in weapon && weapon.parryStyle !== 'none')
        const parries = melee.map(({ weapon }) => parry(play, character, weapon).value + countedShield(sheet))
        if (level > 0 && /^\d/.test(stated)) yield [`${name} Parry`, parries, parseInt(stated)]
      }
    }))

  it('uses a gun as a firearm, and a weapon with a skill that the character has', () =>
    expectAgreement(400, function* (sheet) {
      const studied = enabled(sheet.file.skills).filter(({ points }) => points > 0)
      for (const { name, node, rows } of usages(sheet).filter((each) => each.rows.length > 0)) {
        const text = (value) => value?.qualifier ?? value
        const defaults = node.defaults ?? []
        if (node.id.startsWith('W') && defaults.some((each) => text(each.name) === 'Guns'))
          yield [`${name} as a firearm`, rows.map(({ weapon }) => weapon.firearm), true]
        const isStudied = (each) =>
          !each.modifier &&
          studied.some(
            (skill) =>
              skill.name === text(each.name) &&
              skill.specialization === text(each.specialization) &&
              skill.calc.level === node.calc?.level,
          )
        if (defaults.some(isStudied)) yield [`${name} has a skill`, rows.map(({ skill }) => skill !== null), true]
      }
    }))

  it('plays each Injury Tolerance and Vulnerability, or names it in the preview', () =>
    expectAgreement(200, function* ({ file, character: { sheet, warnings } }) {
      const kinds = sheet.traits.flatMap(({ active, effects }) =>
        active ? effects.map(({ target = '' }) => target.toLowerCase()) : [],
      )
      for (const row of enabled(file.traits).filter(({ children }) => !children)) {
        if (row.name?.startsWith('Vulnerability'))
          yield [row.name, kinds.some((kind) => kind.startsWith('vulnerable')), true]
        if (!/^(Injury Tolerance|Diffuse|Homogenous|Unliving|No \w+$)/.test(row.name)) continue
        const words = [row, ...enabled(row.modifiers)].map(({ name }) => name).join()
        for (const kind of words.match(
          /Diffuse|Homogenous|Unliving|Damage Reduction|No (Blood|Brain|Eyes|Head|Neck|Vitals)/g,
        ) ?? [])
          yield [kind, kinds, squeezed(kind).toLowerCase()]
        if (words.includes('Independent')) yield [row.name, warnings.join().includes('Independent'), true]
      }
    }))

  it('keeps the hippogriff’s clawed kick, and the techniques of a sheet from current GCS', () => {
    const named = (end) => sheets.find(({ path }) => path.endsWith(end))
    expect(named('Banestorm/Animals/Hippogriff.gcs').summary.weapons).toContainEqual({
      name: 'Sharp Claws (Kick)',
      damage: '1d+2 cut',
      skill: 'Brawling',
      level: 11,
    })
    const { sheet, warnings } = named('Home Brew/Characters/Rudolf Vautour.gcs').character
    expect(sheet.skills.some(({ defaultsTo }) => defaultsTo)).toBe(true)
    expect(warnings.join()).not.toContain('no skill')
  })
})
