import { NPC_TEMPLATES, type CompanionKind } from '@shared/model/records'
import type { Old } from './step'

/** A row of the old list of vehicles, as a sheet of its own. */
export type VehicleSheet = (row: Old) => { kind: CompanionKind; sheet: Old }

/** It sorts just after its owner's, and follows from nothing else. */
function vehicleId(ownerId: string, index: number): string {
  return ownerId + String(index).padStart(3, '0')
}

/** Vehicles were rows on a sheet. They become companions of whoever had them, or templates in the library. */
export function vehiclesAsCompanions({ characters, library }: Old, convert: VehicleSheet): void {
  const rowsOf = (sheet: Old): Old[] => {
    const { vehicles = [] } = sheet
    delete sheet.vehicles
    return vehicles
  }
  for (const owner of Object.values<Old>(characters))
    rowsOf(owner.sheet).forEach((row, index) => {
      const { kind, sheet } = convert(row)
      const id = vehicleId(owner.id, index)
      characters[id] = {
        ...{ id, name: row.name, kind: owner.kind, companion: { kind, ownerId: owner.id }, extraIn: owner.extraIn },
        ...{ playerId: null, met: false, portrait: null, upkeep: [], keptFromImport: [], gmNotes: '' },
        ...{ notes: row.notes ?? '', sheet, status: {} },
      }
    })
  for (const entry of Object.values<Old>(library)) {
    if (entry.list === 'vehicles') {
      const { kind, sheet } = convert(entry.value)
      const texts = { notes: entry.value.notes ?? '', gmNotes: '' }
      Object.assign(entry, { list: NPC_TEMPLATES, value: sheet, companionKind: kind, texts })
    } else if (entry.list === NPC_TEMPLATES) {
      const companions = rowsOf(entry.value).map((row) => {
        const { kind, sheet } = convert(row)
        return { name: row.name, kind, sheet, notes: row.notes ?? '' }
      })
      if (companions.length > 0) entry.companions = companions
    }
  }
}

export function vehicleKindOf(name: string): CompanionKind {
  return /drone|\((micro|mini|small|medium|large)\)|\bRPV\b/i.test(name) ? 'drone' : 'vehicle'
}
