import type { PanelSource } from '../../core/procedure'
import type { Gurps, GurpsProcedure, GurpsSlots } from '../kit'
import { nextTurn } from '../turn/order'
import type { CombatSlots } from './slots'

export const combatProcedures: GurpsProcedure[] = [nextTurn]

export const combatPanels: PanelSource<Gurps>[] = []

export const combatLevelModifiers: GurpsSlots['levelModifiers'] = []

export const publishedCombat: CombatSlots = { healsOneLocation: false }
