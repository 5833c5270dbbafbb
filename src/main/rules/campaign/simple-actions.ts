export const ACTION_NAMES = { simple: 'Simple Action', complex: 'Complex Action' } as const
export type ActionKind = keyof typeof ACTION_NAMES

/** What has been taken from a phase that holds two Simple Actions or one Complex, as in both Shadowrun games. */
export interface PhaseActions {
  simpleActions: number
  complexAction: boolean
}

export function hasTakenAction(phase: PhaseActions): boolean {
  return phase.simpleActions > 0 || phase.complexAction
}

export function simpleActionsLeft(phase: PhaseActions): number {
  return phase.complexAction ? 0 : Math.max(0, 2 - phase.simpleActions)
}

/** Why the action does not fit in what is left of the phase, or null if it does. */
export function phaseFull(phase: PhaseActions, action: ActionKind): string | null {
  const fits = simpleActionsLeft(phase) >= (action === 'complex' ? 2 : 1)
  return fits ? null : 'A phase holds two Simple Actions or one Complex Action.'
}

export function takeAction(phase: PhaseActions, action: ActionKind): void {
  if (action === 'complex') phase.complexAction = true
  else phase.simpleActions++
}
