import { describe, expect, test } from 'vitest'
import { expectAgreement } from '../../lab/agreement'
import { armed, duel, skill, wearing } from './support'

const WOUNDS = { 0: 'No damage', 1: 'Light', 3: 'Moderate', 6: 'Serious', 10: 'Deadly' }
const woundOf = ({ physical, stun }) => WOUNDS[physical + stun]
const annAtBob = (table) => ({ table, attacker: table.idOf('Ann'), target: table.idOf('Bob') })
const chancesOf = ({ forecast }) => Object.fromEntries(forecast.bars.map(({ label, chance }) => [label, chance]))

/** `missed` names an attack that never reaches Bob. */
const shotOutcome = (missed) => (status, _took, story) =>
  /Bob dodges Ann/.test(story) ? 'Dodged' : /Ann \w+ Bob:/.test(story) ? woundOf(status) : missed

describe('spells', () => {
  const caster = (spell) => ({
    magic: 6,
    skills: [skill('Sorcery', 6)],
    spells: [{ id: 'spell', name: 'Spell', force: 5, ...spell }],
  })

  test('a mana spell against Willpower', () => {
    const fight = duel([], caster({}), { attributes: { wil: 3 } })
    expect(fight.plans('Ann', 'cast').forecast.assumes).toBe('Bob resists with 3 dice at TN 5.')
    expectAgreement(annAtBob(fight), {
      procedure: 'sr3.cast',
      values: {},
      answers: {},
      outcomeOf: (status, took) =>
        !took('sr3.resist-spell') ? 'Fails' : status.physical ? woundOf(status) : 'Resisted',
    })
  })

  test('an elemental spell against a dodge and half of Impact', () => {
    const fight = duel([], caster({ kind: 'elemental', force: 6 }), wearing(9, 4))
    const values = { 'odds.defence': 2 }
    expect(fight.plans('Ann', 'cast', values).forecast.assumes).toContain('resists with 6 dice at TN 4')
    expectAgreement(annAtBob(fight), {
      procedure: 'sr3.cast',
      values,
      answers: { 'sr3.dodge': { pool: 2 } },
      outcomeOf: shotOutcome('Miss'),
    })
  })

  test('a spell that does no damage takes effect or not, and has no such line on a willing target', () => {
    const fight = duel(
      [],
      { ...caster({ effect: 'sustained', force: 4 }), skills: [skill('Sorcery', 1)] },
      { attributes: { wil: 1 } },
    )
    // One die at TN 2, against one die at TN 4.
    expect(chancesOf(fight.plans('Ann', 'cast', { target: 'Bob', resists: true }))).toEqual({
      Fails: expect.closeTo(1 / 6),
      Resisted: expect.closeTo(5 / 12),
      'Takes effect': expect.closeTo(5 / 12),
    })
    expect(fight.plans('Ann', 'cast', { target: 'Bob' }).forecast).toBeFalsy()
  })
})

describe('blasts', () => {
  const grenadier = () => duel([], armed({ kind: 'grenade', power: 10, level: 'S', falloff: 2 }), wearing(5, 3))

  test('a throw counts the scatter and the Power lost over it', () => {
    expectAgreement(annAtBob(grenadier()), {
      procedure: 'sr3.grenade',
      values: { modifier: 1, atOnce: true, 'odds.soak': 2 },
      answers: { 'sr3.soak': { pool: 2 } },
      outcomeOf: (status, took) => (took('sr3.soak') ? woundOf(status) : 'Out of reach'),
    })
  })

  test('once it has landed, the odds follow the distance that the GM gives', () => {
    const fight = grenadier()
    fight.does('Ann', 'grenade', { dice: '=1', scatter: '3', atOnce: true })
    const at = (metres) => fight.nextForm({ [`${fight.idOf('Bob')}.metres`]: metres })
    // 10 − 4 − Impact 3 is TN 3. Against one success, the wound stays Serious on 0 to 2 successes of 6 dice.
    expect(chancesOf(at(2)).Serious).toBeCloseTo((1 + 6 * 2 + 15 * 4) / 3 ** 6)
    expect(chancesOf(at(5))).toEqual({ 'Out of reach': 1 })
  })
})

test('a burst that would join the last one has the odds of both together', () => {
  const fight = duel(['heavy-fire.full-auto'], armed({ kind: 'smg', power: 6, modes: 'FA' }), wearing(4))
  fight.does('Ann', 'shoot', { mode: 'FA', bursts: '4 4', dice: '=2' })
  // 6M and 8 rounds are 14D, less 4 armour.
  const form = fight.nextForm()
  expect(form.forecast.assumes).toContain('resists with 6 dice at TN 10')
  // With 3 successes or more against it, it takes 5 of Bob’s 6 dice to stage it down.
  const chances = chancesOf(form)
  expect(chances.Deadly).toBeCloseTo(1 - chances.Miss, 4)
})

test('a lane of suppressive fire, where more rounds are harder to dodge and to resist', () => {
  const fight = duel(['heavy-fire.suppression'], armed({ kind: 'smg', power: 6, modes: 'FA' }), wearing(4))
  fight.does('Ann', 'suppress', { lanes: [4] })
  fight.endPhase()
  const params = { shooterId: fight.idOf('Ann') }
  fight.run('sr3.cross', params)
  const { forecast } = fight.nextForm({ skill: 4, 'odds.defence': 5 })
  fight.reverse('undo')
  expectAgreement(annAtBob(fight), {
    procedure: 'sr3.cross',
    params,
    forecast,
    answers: { 'sr3.lane': { skill: 4 }, 'sr3.dodge': { pool: 5 } },
    outcomeOf: shotOutcome('Gets through'),
  })
})

describe('a body in the way', () => {
  function shielded(weapon) {
    const rules = ['layflat.meatshields', 'layflat.shoot-through']
    const fight = duel(rules, armed({ power: 12, level: 'S', ...weapon }), wearing(2), { Cy: wearing(2) })
    fight.does('Bob', 'take-shield', { shield: 'Cy', kind: 'cowed', already: true })
    return fight
  }

  test('a plain shot may hit the shield', () => {
    const chances = chancesOf(shielded().plans('Ann', 'shoot', { target: 'Bob' }))
    // Six dice at TN 8, or TN 4 without the shield.
    expect(chances.Miss).toBeCloseTo((1 / 2) ** 6)
    expect(chances['Hits Cy']).toBeCloseTo((31 / 36) ** 6 - (1 / 2) ** 6)
  })

  test.each(['around', 'through'])('a shot %s the shield', (aim) => {
    const fight = shielded()
    expectAgreement(annAtBob(fight), {
      procedure: 'sr3.shoot',
      values: { target: fight.idOf('Bob'), aim, modifier: -6 },
      outcomeOf: shotOutcome('Miss'),
    })
  })

  test('a round that cannot penetrate never arrives', () => {
    const form = shielded({ ammunition: 'gel' }).plans('Ann', 'shoot', { target: 'Bob', aim: 'through' })
    expect(chancesOf(form)).toEqual({ 'Stopped short': 1 })
  })
})
