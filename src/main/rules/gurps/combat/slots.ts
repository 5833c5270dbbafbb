export interface CombatSlots {
  healsOneLocation: boolean
}
