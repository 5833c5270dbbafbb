import { expect, test } from 'vitest'
import { projectTable } from '@rules/engine/players/table'
import { Refusal } from '@shared/model/result'
import { musterTeam, startTheFight } from '../../../support/shadowrun-team'
import { skirmish } from '../../../support/skirmish'
import { layFloor, line } from '../../support/floor'
import { Restless } from './restless'
import { MARK, WatchedTable } from './watched-table'

const SEEDS = Number(process.env.TABLEWRIGHT_PLAY_SEEDS ?? 1)
const MOVES = 80
const WALLS = [
  line('wall', 6, 0, 6, 4),
  line('door', 6, 4, 6, 6),
  line('good', 3, 3, 4, 3),
  line('partial', 8, 1, 8, 9),
]

/** One who also drags tokens, picks spots and meddles with the plan. */
class RestlessOnFloor extends Restless {
  spot() {
    return [this.d6() + this.d6() - 1.5, this.d6() + 0.5]
  }

  answer(form) {
    const spots = form.items.filter(({ field }) => field?.kind === 'spot' && this.oneIn(2))
    return { ...super.answer(form), ...Object.fromEntries(spots.map(({ field }) => [field.key, this.spot().join()])) }
  }

  decide() {
    const { id: encounterId, floor, activeId, combatants } = this.table.encounter ?? {}
    if (!floor || combatants.length === 0 || !this.oneIn(4)) return super.decide()
    const { id } = this.pick(combatants)
    const drag = (characterId) => [
      'step.submit',
      { target: { procedure: 'floor.move', params: { characterId, path: [this.spot()] } }, values: {} },
      true,
    ]
    const wallId = Object.keys(this.table.records.floorPlans[floor.planId].walls)[1]
    return this.pick([
      drag(activeId ?? id),
      drag(activeId ?? id),
      drag(id),
      ['floor.place', { encounterId, tokens: [{ id, at: this.oneIn(3) ? null : this.spot() }] }],
      ['floor.door', { encounterId, wallId, isOpen: this.oneIn(2) }],
    ])
  }
}

function fightIn(system, seed) {
  const table = new WatchedTable(system, seed % 2 ? [] : 'all', seed)
  if (system === 'gurps') {
    const made = skirmish(system)
    table.records = made.table.records
    table.journal.splice(0, Infinity, ...made.table.journal)
    table.run('encounter.start', { encounterId: made.encounterId })
    table.run('encounter.add-extras', {}, { name: MARK, hidden: true })
  } else startTheFight(table, musterTeam(table, system, MARK))
  return table
}

const cases = ['sr3', 'sr4', 'gurps'].flatMap((system) => Array.from({ length: SEEDS }, (_, seed) => [system, seed]))

test.each(cases)(
  '%s, seed %i: any play on a floor plan is done or refused, keeps secrets, and undoes',
  (system, seed) => {
    const table = fightIn(system, seed)
    const gm = new RestlessOnFloor(table, seed)
    const { id: encounterId, combatants } = table.encounter
    layFloor(table, Object.fromEntries(combatants.map(({ id }) => [id, gm.spot()])), WALLS)
    table.command('floor.uncover', {
      encounterId,
      corners: [
        [0, 0],
        [9, 9],
      ],
      isUncovered: true,
    })
    table.command('floor.show', { encounterId, isShown: true })
    const [start, { length }] = [table.records, table.journal]
    for (let move = 0; move < MOVES; move++) {
      try {
        const command = gm.decide()
        const taken = command && table.watched(...command)
        if (taken && taken.entry.flowId in table.records.flows && gm.oneIn(6)) table.tryCancelling(taken.entry.flowId)
      } catch (error) {
        if (!(error instanceof Refusal) || /damaged|wrong details/.test(error.message)) throw error
      }
      const { rows, floor } = projectTable(table.records, table.journal)
      const hidden = table.encounter?.combatants.filter((each) => each.hidden).length ?? 0
      if (floor) expect(rows).toHaveLength(table.encounter.combatants.length - hidden)
    }
    expect(table.journal.length - length).toBeGreaterThan(MOVES / 4)
    while (table.reverse('undo').reverses.action > length);
    table.reverse('redo')
    expect(table.records).toEqual(start)
  },
)
