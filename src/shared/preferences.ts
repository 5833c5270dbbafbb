import { z } from 'zod'
import { idSchema } from './schema'

export const preferencesSchema = z.object({
  theme: z.enum(['dark', 'light']),
  journalOpen: z.boolean(),
  secretsHidden: z.boolean(),
  campaignId: idSchema.nullable(),
  paper: z.enum(['a4', 'letter']),
})
export type Preferences = z.infer<typeof preferencesSchema>

export const DEFAULT_PREFERENCES: Preferences = {
  theme: 'dark',
  journalOpen: true,
  secretsHidden: false,
  campaignId: null,
  paper: 'a4',
}
