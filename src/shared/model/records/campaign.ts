import { z } from 'zod'
import { ownRuleSchema } from '../own-rules'
import { idSchema, jsonSchema, nameSchema } from '../schema'
import type { Shapes } from './shapes'

export const CAMPAIGN_KEY = 'campaign'

export const settingValueSchema = z.union([z.number(), z.boolean(), z.string()])
export type SettingValue = z.infer<typeof settingValueSchema>

/** A rule that is missing from the set is off, so a rule added by a later release never changes a running campaign. */
export const ruleSetSchema = z.record(
  idSchema,
  z.object({ on: z.boolean(), settings: z.record(idSchema, settingValueSchema) }),
)
export type RuleSet = z.infer<typeof ruleSetSchema>

/** What house rules keep, each under its own key. A game puts one in each part of its shapes that rules need it in. */
export const ruleStatesSchema = z.record(idSchema, z.record(z.string(), jsonSchema)).default(() => ({}))
export type RuleStates = z.infer<typeof ruleStatesSchema>

export const campaignSchema = z.object({
  id: z.literal(CAMPAIGN_KEY),
  name: nameSchema,
  system: idSchema,
  rules: ruleSetSchema,
  /** The GM's own rules, which `rules` switches like any other. */
  ownRules: z.array(ownRuleSchema),
  /** Today in the game's world. */
  date: z.iso.date().nullable(),
})
export type Campaign<S extends Shapes = Shapes> = z.infer<typeof campaignSchema> & { world: S['world'] }

export const playerSchema = z.object({ id: idSchema, name: nameSchema })
export type Player = z.infer<typeof playerSchema>
