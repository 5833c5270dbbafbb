import { describe, expect, it } from 'vitest'
import { activeBattlemind } from '@rules/gurps/house-rules/gun-kata/state'
import { field, said, shown } from '../../../support/table'
import { gifted } from '../traits'
import { duel, objection, optionLabels, PISTOL } from './duel'

/** Battlemind 12, Karate 14, Acrobatics 13 and Guns 14. Five points raise each maneuver by 4. */
const CLERIC = {
  attributes: { dx: 14, iq: 12 },
  skills: [
    { id: 'mind', name: 'Battlemind', base: 'iq', difficulty: 'very-hard', points: 8 },
    { id: 'karate', name: 'Karate (Grammaton)', difficulty: 'hard', points: 4 },
    { id: 'acrobatics', name: 'Acrobatics', difficulty: 'hard', points: 2 },
    { id: 'guns', name: 'Guns (Pistol)', difficulty: 'easy' },
  ],
  techniques: ['static-kata', 'mobile-group-kata', 'acrobatic-shot', 'spinning-shot', 'standing-pick-up'].map(
    (kind) => ({ id: kind, name: kind, kind, skill: 'Guns (Pistol)', points: 5 }),
  ),
}
const SLOW = { attributes: { dx: 8 } }

function cleric({ sheet = {}, others = { Cy: SLOW }, focused = true, together = false } = {}) {
  const fight = duel(['gun-kata'], { ada: { ...CLERIC, ...sheet }, others, start: false })
  const { table, ada, bo, rest } = fight
  const her = { characterId: ada }
  if (focused) table.run('gurps.battlemind', her, { dice: 10 })
  if (together) for (const characterId of rest) table.run('gurps.battlemind', { characterId }, { dice: 10 })
  table.fight(bo, ...rest)
  const facing = (ids) => Array.from({ length: 6 }, (_, side) => ({ targetId: ids[side] ?? null, butt: false }))
  return {
    ...fight,
    her,
    facing,
    kata: (ids, values) => table.run('gurps.kata', her, { facings: facing(ids), burst: 1, ...values }),
  }
}

describe('Battlemind', () => {
  it('is at +4 undistracted and −4 in combat', () => {
    const { table, her } = cleric({ focused: false })
    const level = (values) => shown(table.form('gurps.battlemind', her, values), 'Battlemind')
    expect([level({}), level({ setting: 'before' }), level({ setting: 'alone' })]).toEqual([8, 12, 16])
  })

  it('is told to the players, like any other roll of theirs', () => {
    const { table, her } = cleric({ focused: false })
    expect(table.run('gurps.battlemind', her, { dice: 8 }).sharedSummary).toBe('Ada is in Battlemind')
  })

  it('gives Combat Reflexes and Single-Minded', () => {
    const { ada, figure, shotForm } = cleric()
    expect([figure(ada, 'Dodge'), shown(shotForm(), 'Attack')]).toEqual([9 + 1 + 3, 14 + 3])
  })

  it('needs upkeep after as many seconds as its level', () => {
    const { table, ada, pass, chips } = cleric({ others: {} })
    pass(21)
    expect(table.step).toBeNull()
    pass()
    table.next({ dice: 12 })
    expect(chips(ada)).toContain('Battlemind 12 s')
  })

  it('needs upkeep after a wound, at a penalty of the injury', () => {
    const { table, ada, hurt } = cleric()
    hurt(3, {}, ada)
    expect(shown(table.next({ dice: 10 }), 'Battlemind')).toBe(9)
    expect(activeBattlemind(table.records.characters[ada])).toBeNull()
  })

  it('lasts the fight on a critical success, and is barred for it on a critical failure', () => {
    const [lucky, unlucky] = [cleric({ focused: false }), cleric({ focused: false })]
    lucky.table.run('gurps.battlemind', lucky.her, { dice: 3 })
    lucky.hurt(3, {}, lucky.ada)
    expect([lucky.table.step, activeBattlemind(lucky.table.records.characters[lucky.ada])]).toEqual([
      null,
      { seconds: null },
    ])
    const { table, her, pass } = unlucky
    table.run('gurps.battlemind', her, { dice: 18 })
    pass(3)
    expect(objection(table.form('gurps.battlemind', her))).toContain('until the fight is over')
    table.run('encounter.end')
    expect(objection(table.form('gurps.battlemind', her))).toBe('')
  })
})

describe('a kata’s form', () => {
  // Twelve rounds in bursts of 4 cover three directions. A reload costs the next two.
  it.each([
    [{}, 4, 'With 12 rounds left and no rig, running dry costs the rear, rear left and front left.'],
    [gifted({ reloadingRig: 1 }), 4, 'With 12 rounds left, reloading costs the rear and rear left.'],
    [{}, 2, undefined],
  ])('says which directions an empty gun will cost', (sheet, burst, warning) => {
    const { table, her } = cleric({ sheet })
    const { items } = table.form('gurps.kata', her, { burst })
    expect(/With \d+ rounds[^"]*/.exec(JSON.stringify(items))?.[0]).toBe(warning)
  })
})

describe('the style’s maneuvers', () => {
  it('take their defaults and limits from the rule', () => {
    const { table, ada } = cleric()
    const { items } = table.query('sheet', { id: ada })
    expect(CLERIC.techniques.map(({ id }) => items[id].figure.explained.value)).toEqual([12, 12, 10, 14, 14])
  })

  it('turn a stunt shot’s result against the foe’s defence or to the shooter’s own', () => {
    const stunt = (use) => {
      const fight = cleric({ focused: false })
      fight.table.run('gurps.stunt-shot', { ...fight.her, techniqueId: 'spinning-shot' }, { use, dice: 9 })
      fight.table.next({ range: 2, dice: 10 })
      return fight
    }
    expect(shown(stunt('foe').table.nextForm(), 'Dodge')).toBe(6)
    const { table, bo, pass } = stunt('own')
    table.next({ dice: 6 })
    pass()
    table.run('gurps.shoot', { characterId: bo }, { range: 2, dice: 9 })
    expect(shown(table.nextForm(), 'Dodge')).toBe(11)
  })

  it('make an Acrobatic Dodge worth half its margin, and at least 1', () => {
    const dodge = (dice) => {
      const { table, bo, pass } = cleric({ focused: false })
      pass()
      table.run('gurps.shoot', { characterId: bo }, { range: 2, dice: 9 })
      table.next({ acrobatic: true, dice })
      return shown(table.nextForm(), 'Dodge')
    }
    expect([dodge(7), dodge(13), dodge(14)]).toEqual([12, 10, 8])
  })

  it('parry a gun in close combat at −4, which fires anyway on a margin under 2', () => {
    const fired = (dice) => {
      const { table, ada, shoot } = cleric({ focused: false })
      shoot({ range: 1, dice: 10 })
      expect(shown(table.next({ defence: 'gun-parry', modifier: 4, dice }), 'Gun Parry')).toBe(8)
      return table.status(ada).roundsFired.pistol
    }
    expect([fired(7), fired(6)]).toEqual([1, 0])
  })

  it('flip a weapon up, at no cost on an exceptional success', () => {
    const after = (dice) => {
      const { table, ada, her, set, shotForm } = cleric({ focused: false })
      set(ada, 'disarmed')
      table.run('gurps.standing-pick-up', { ...her, techniqueId: 'standing-pick-up' }, { dice })
      return [table.status(ada).disarmed, shotForm().objections.length === 0, table.step]
    }
    expect([after(8), after(9), after(18)]).toEqual([
      [false, true, null],
      [false, false, null],
      [true, false, 'gurps.wound'],
    ])
  })
})

describe('a kata', () => {
  it('needs Battlemind', () => {
    const { table, her } = cleric({ focused: false })
    expect(objection(table.form('gurps.kata', her))).toContain('needs Battlemind')
  })

  it('starts on a gun where a melee kata is no better', () => {
    const kata = (skill) => ({ id: skill.slice(0, 4), name: skill, kind: 'static-kata', skill })
    const skills = [...CLERIC.skills, { id: 'blade', name: 'Broadsword', points: 2 }]
    const { table, her } = cleric({ sheet: { skills, techniques: [kata('Broadsword'), kata('Guns (Pistol)')] } })
    expect(optionLabels(table.form('gurps.kata', her), 'kata')).toEqual(['Guns (Pistol) 8', 'Broadsword 8'])
  })

  it('attacks each facing once against the maneuver, and loses the shots at empty ones', () => {
    const { table, ada, bo, rest, kata } = cleric()
    kata([bo, null, rest[0]])
    expect(shown(table.next({ dice: 16 }), 'Attack')).toBe(12 + 3)
    expect(table.nextForm().title).toBe('Ada’s kata, rear right: Cy')
    table.next({ dice: 16 })
    expect([table.step, table.status(ada).roundsFired.pistol]).toEqual([null, 6])
  })

  it('hits only the upper body', () => {
    const { table, bo, kata } = cleric()
    kata([bo])
    table.next({ dice: 12 })
    table.next({ defence: 'none' })
    expect(field(table.nextForm({ where: 13 }), 'where').error).toBe('13 is the left leg. Roll again.')
    table.rig(2, 2, 2, 4, 4, 4)
    table.next({ dice: 2 })
    expect(table.status(bo).wounds).toEqual({ 'left-arm': 2 })
  })

  it('gives up two attacks to reload with the rig, and stops without it', () => {
    const emptying = (reloadingRig) => {
      const fight = cleric({
        sheet: { weapons: [{ ...PISTOL, magazine: 2 }], ...gifted({ reloadingRig: Number(reloadingRig) }) },
      })
      fight.kata([null, null, fight.bo, null, fight.rest[0]])
      return fight.table
    }
    expect(emptying(true).nextForm().title).toBe('Ada’s kata, rear left: Cy')
    expect(emptying(false).step).toBeNull()
  })

  it('fires a long arm in three directions at most', () => {
    const { table, her, facing } = cleric({ sheet: { weapons: [{ ...PISTOL, longArm: true }] } })
    expect(field(table.form('gurps.kata', her), 'facings').error).toBeUndefined()
    expect(field(table.form('gurps.kata', her, { facings: facing([]) }), 'facings').error).toContain('3 directions')
  })

  it('replaces active defences with a Passive Defence of its level plus armour', () => {
    const { table, bo, kata, pass } = cleric({ sheet: { armour: [{ id: 'coat', name: 'Coat', passiveDefence: 1 }] } })
    kata([])
    pass()
    table.run('gurps.strike', { characterId: bo }, { deceptive: 1, dice: 9 })
    expect(optionLabels(table.nextForm(), 'defence')).toEqual(['Passive Defence 13', 'No defence'])
  })

  it('attacks friends, but spares comrades in a Group Kata until a critical failure breaks it off', () => {
    const others = { Cy: { ...CLERIC, ...SLOW, weapons: [PISTOL] } }
    const alone = cleric({ others })
    alone.kata([alone.rest[0]], { kata: 'static-kata' })
    expect(alone.table.nextForm().title).toContain('Cy')

    const { table, bo, rest, kata } = cleric({ others, together: true })
    expect(said(kata([rest[0], bo], { kata: 'mobile-group-kata', comrades: rest }))).toContain('Cy moves in concert')
    expect(said(table.next({ dice: 18 }))).toContain('breaks off the kata')
    table.next({ dice: 7 })
    table.next({ victim: rest[0] })
    expect(table.next({ where: 9, dice: 3 }).summary).toBe('Ada’s stray attack hits Cy in the torso: 3 HP')
    expect(table.status(rest[0]).wounds).toEqual({ torso: 3 })
    expect(table.nextForm().title).toBe('Cy holds on to Battlemind')
  })
})

describe('Grammaton training', () => {
  it('lists what a class lacks, and adds it', () => {
    const { table, ada } = duel(['gun-kata'], { start: false })
    const checklist = (values) => said(table.form('gurps.grammaton', { characterId: ada }, values))
    expect(checklist()).toContain('✗ Advantages: lacks Ambidexterity and Combat Reflexes.')
    table.run('gurps.grammaton', { characterId: ada }, { pistol: true })
    expect(checklist()).not.toContain('✗')
    const { techniques, weapons } = table.records.characters[ada].sheet
    expect([techniques.length, weapons.at(-1).magazine]).toEqual([24, 30])
    table.run('gurps.grammaton', { characterId: ada }, { class: '3' })
    expect(checklist({ class: '3' }).match(/✗.*/g)).toEqual([
      expect.stringMatching(/Primary skills average .* need 16/),
    ])
  })
})

describe('with the rule off', () => {
  it('there is no kata, Battlemind or Gun Parry', () => {
    const { table, shoot } = duel([], { ada: CLERIC })
    expect(table.query('table', {}).actor.filter(({ label }) => /Kata|Battlemind/.test(label))).toEqual([])
    shoot({ range: 1, dice: 10 })
    expect(optionLabels(table.nextForm(), 'defence')).toEqual(['Dodge 8', 'No defence'])
  })
})

describe('the Cleric’s further maneuvers', () => {
  const knowing = (...more) => ({ techniques: [...CLERIC.techniques, ...more] })

  it('spares a Cleric in Battlemind a Fright Check, or adds 2 to it', () => {
    const { table, her } = cleric()
    const check = { ...her, ability: 'fright' }
    expect(table.run('gurps.check', check).summary).toContain('no roll needed')
    expect(shown(table.form('gurps.check', check, { anyway: true, modifier: -3 }), 'Fright Check')).toBe(12 + 2 - 3)
  })

  it('allows a Riposte only after a Parry', () => {
    const sheet = knowing({ id: 'riposte', name: 'Riposte', skill: 'Guns (Pistol)', penalty: -4, points: 3 })
    const { table, bo, pass, shoot, shotForm } = cleric({ sheet, others: {}, focused: false })
    expect(field(shotForm(), 'riposte')).toBeUndefined()
    pass()
    table.run('gurps.strike', { characterId: bo }, { location: 'torso', dice: 11 })
    table.next({ defence: 'parry:bare-hands', dice: 6 })
    pass()
    expect(objection(shotForm({ riposte: true, range: 2 }))).toContain('within 1 yard')
    expect(shown(shoot({ riposte: true, range: 1, dice: 10 }), 'Attack')).toBe(14 - 4 + 2)
    expect(optionLabels(table.nextForm(), 'defence')).toContain('Dodge 6')
  })

  it('disarms on winning a contest, and not on a tie', () => {
    const disarms = (foeDice) => {
      const { table, her, bo } = cleric({
        sheet: knowing({ id: 'disarm', name: 'Disarm', skill: 'Karate' }),
        focused: false,
      })
      table.run('gurps.disarm', her, { target: bo, dice: 12, foeDice })
      return table.status(bo).disarmed
    }
    expect([disarms(9), disarms(8)]).toEqual([true, false])
  })

  it('goes from a critical Gun Parry to that contest', () => {
    const { table, bo, pass } = cleric({ focused: false })
    pass()
    table.run('gurps.shoot', { characterId: bo }, { range: 1, location: 'torso', dice: 9 })
    table.next({ defence: 'gun-parry', dice: 4 })
    table.next({ dice: 8, foeDice: 10 })
    expect(table.status(bo).disarmed).toBe(true)
  })

  it('combines two guns at the lower kata, changing hands', () => {
    const sheet = {
      ...knowing({ id: 'mp', name: 'mp', kind: 'static-kata', skill: 'Guns (SMG)', points: 3 }),
      skills: [...CLERIC.skills, { id: 'smg', name: 'Guns (SMG)', difficulty: 'easy' }],
      weapons: [PISTOL, { ...PISTOL, id: 'smg', skill: 'Guns (SMG)' }],
    }
    const { table, ada, bo, kata } = cleric({ sheet })
    expect(shown(kata([bo], { kata: 'static-kata', second: 'smg' }), 'Kata')).toBe(12 - 4 + 2)
    table.next({ dice: 15 })
    expect(table.status(ada).roundsFired).toEqual({ pistol: 3, smg: 3 })
  })

  it('earns an extra attack for 3 levels over 12, where the group allows it', () => {
    const { table, bo, kata } = cleric({ sheet: { techniques: [{ ...CLERIC.techniques[0], points: 8 }] } })
    table.command('rule.set', { ruleId: 'daniverse.gun-kata', key: 'extraAttacks', value: true })
    expect(shown(kata([bo], { extra1: bo }), 'Extra attacks')).toBe(1)
    table.next({ modifier: -8, dice: 12 })
    expect([table.nextForm().title, shown(table.nextForm(), 'Attack')]).toEqual([
      'Ada’s kata, front again: Bo',
      15 + 3 - 8,
    ])
  })
})

it('needs a free hand for a kata, which a grapple with both does not leave', () => {
  const { table, her, bo, pass } = cleric()
  table.run('gurps.close.grapple', her, { target: bo, dice: 10 })
  table.next({ defence: 'none' })
  pass(3)
  expect(objection(table.form('gurps.kata', her))).toContain('Ada has no free hand')
})
