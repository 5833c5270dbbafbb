export type CombatSlots = object
