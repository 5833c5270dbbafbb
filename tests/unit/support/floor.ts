/** A wall, door or length of cover from one point to another. */
export const line = (kind, ax, ay, bx, by) => ({ kind, from: [ax, ay], to: [bx, by] })

/** Puts tokens down. `places` is `[x, y]` or `[x, y, facing]` by character. */
export function place(table, places, encounterId = table.encounter.id) {
  const tokens = Object.entries(places).map(([id, [x, y, facing]]) => ({ id, at: [x, y], facing }))
  return table.command('floor.place', { encounterId, tokens })
}

/** Gives a fight a blank plan with these walls and tokens, and returns the plan. */
export function layFloor(table, places, walls = [], encounterId = table.encounter.id) {
  table.command('plan.create', { name: 'Warehouse', width: 100, height: 100, picture: null, walls, encounterId })
  if (Object.keys(places).length > 0) place(table, places, encounterId)
  return table.records.floorPlans[table.records.encounters[encounterId].floor.planId]
}

/** Drags a token through these points. */
export function drag(table, characterId, path, { facing, overrule } = {}) {
  return table.run('floor.move', { characterId, path, ...(facing !== undefined && { facing }) }, {}, overrule)
}
