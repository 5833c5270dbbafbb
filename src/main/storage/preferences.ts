import { join } from 'node:path'
import { DEFAULT_PREFERENCES, preferencesSchema, type Preferences } from '@shared/preferences'
import { readOptionalJson, writeWhole } from './files'

const FILE = 'preferences.json'

export function readPreferences(dataDir: string): Preferences {
  return { ...DEFAULT_PREFERENCES, ...readOptionalJson(join(dataDir, FILE), preferencesSchema.partial()) }
}

export function changePreferences(dataDir: string, changes: Partial<Preferences>): Preferences {
  const preferences = { ...readPreferences(dataDir), ...changes }
  writeWhole(join(dataDir, FILE), JSON.stringify(preferences, null, 2))
  return preferences
}
