import type { Scope } from '../../needs'

/** The scenes in progress, which belong to the whole campaign. */
export const sceneWorldFields = {}

export const SCENE_NEEDS: Record<string, Scope[]> = {}
