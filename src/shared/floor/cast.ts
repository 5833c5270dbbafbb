import { isInMatrix } from '../model/companions'
import { partyOf } from '../model/lookups'
import type { Character, Encounter, Records } from '../model/records'
import { toldApart } from '../model/told-apart'

/** Those who can stand on a fight's plan, oldest first, with copies numbered. A prepared fight has yet to seat the party. */
export function castOf(records: Records, { state, combatants }: Encounter): Character[] {
  const ids = new Set([...(state === 'prepared' ? partyOf(records) : []), ...combatants].map(({ id }) => id))
  const all = [...ids].sort().flatMap((id) => records.characters[id] ?? [])
  const names = toldApart(all)
  return all.filter((each) => !isInMatrix(each)).map((each) => ({ ...each, name: names.get(each.id) ?? each.name }))
}
