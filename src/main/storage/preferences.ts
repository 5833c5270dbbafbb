import { join } from 'node:path'
import { z } from 'zod'
import { PAPER_SIZES } from '@shared/api'
import { DEFAULT_PREFERENCES, type Preferences } from '@shared/api/preferences'
import { idSchema, keyOf } from '@shared/model/schema'
import { readOptionalJson, writeWhole } from './files'

const PREFERENCES_FILE = 'preferences.json'

export const preferencesSchema = z.object({
  theme: z.enum(['dark', 'light']),
  journalOpen: z.boolean(),
  secretsHidden: z.boolean(),
  campaignId: idSchema.nullable(),
  paper: keyOf(PAPER_SIZES),
}) satisfies z.ZodType<Preferences>

export function readPreferences(dataDir: string): Preferences {
  return { ...DEFAULT_PREFERENCES, ...readOptionalJson(join(dataDir, PREFERENCES_FILE), preferencesSchema.partial()) }
}

export function changePreferences(dataDir: string, changes: Partial<Preferences>): Preferences {
  const preferences = { ...readPreferences(dataDir), ...changes }
  writeWhole(join(dataDir, PREFERENCES_FILE), JSON.stringify(preferences, null, 2))
  return preferences
}
