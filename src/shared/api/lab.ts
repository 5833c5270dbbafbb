export type LabHandlers = Record<never, never>

export const LAB_METHODS = [] as const satisfies (keyof LabHandlers)[]
