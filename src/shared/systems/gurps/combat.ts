import { z } from 'zod'

/** The fighting part of a sheet. */
export const combatSheetFields = {}

/** What fighting leaves on a character. */
export const combatStatusFields = {
  injury: z.int().min(0).default(0),
  fatigue: z.int().min(0).default(0),
}
