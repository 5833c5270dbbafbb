import { defineStore } from 'pinia'
import { computed, reactive, ref, shallowRef, watch } from 'vue'
import { MAX_DISTANCE, MAX_FIGHTS, MAX_SEED, type Comparison, type TrialResult } from '@shared/api/comparison'
import { castOf } from '@shared/floor/cast'
import { inOrder } from '@shared/model/lookups'
import type { RuleSet } from '@shared/model/records'
import { formatNumber, readNumber } from '@shared/text'
import { api } from '../../host'
import { useCampaign } from '../../stores/campaign'
import { useTask } from '../../stores/use-task'
import { plainCopy } from '../../stores/plain-copy'

export const PRESETS = { ours: 'This table’s rules', published: 'Published rules', custom: 'Chosen rules' } as const

const LIMITS = { fights: [2, MAX_FIGHTS], seed: [0, MAX_SEED], distance: [1, MAX_DISTANCE] } as const
export type NumberKey = keyof typeof LIMITS

export interface Side {
  /** `none` leaves the second rule set out. */
  preset: keyof typeof PRESETS | 'none'
  custom: RuleSet
}

/** How a fight's floor plan is used. */
export interface Placing {
  plan: string
  /** The names of those with no token, who fight at the typed range. */
  unplaced: string[]
}

/** A finished run, with all that it takes to replay one of its fights. */
export interface Run {
  name: string
  comparison: Comparison
  placing: Placing | null
  labels: string[]
  results: TrialResult[]
}

/** The Lab's settings and its last run, which go on while the GM is on another screen. */
export const useComparison = defineStore('comparison', () => {
  const campaign = useCampaign()
  const task = useTask()
  const pickedId = ref('')
  const typed = reactive<Record<NumberKey, string>>({ fights: '1000', seed: '1', distance: '10' })
  const sides = ref<Side[]>([])
  const run = shallowRef<Run | null>(null)
  const failure = ref<{ field?: string; message: string } | null>(null)

  const encounters = computed(() => inOrder(campaign.records.encounters).filter(({ state }) => state !== 'ended'))
  const encounter = computed(() => encounters.value.find(({ id }) => id === pickedId.value) ?? encounters.value[0])
  const placing = computed((): Placing | null => {
    const floor = encounter.value?.floor
    const plan = campaign.records.floorPlans[floor?.planId ?? '']
    if (!encounter.value || !floor || !plan) return null
    const fighters = castOf(campaign.records, encounter.value)
    const unplaced = fighters.filter(({ id }) => !(id in floor.tokens))
    return unplaced.length < fighters.length ? { plan: plan.name, unplaced: unplaced.map(({ name }) => name) } : null
  })
  const asksDistance = computed(() => placing.value?.unplaced.length !== 0)

  watch(
    () => campaign.head?.logId,
    () => {
      task.cancel()
      run.value = failure.value = null
      sides.value = [
        { preset: 'ours', custom: {} },
        { preset: 'published', custom: {} },
      ]
    },
    { immediate: true },
  )

  /** A rule that is missing from a set is off, and its settings are the usual ones. */
  function rulesOf({ preset, custom }: Side): RuleSet {
    return preset === 'custom' ? custom : preset === 'ours' ? campaign.settings.rules : {}
  }

  function change(side: Side, ruleId: string, changes: Partial<RuleSet[string]>): void {
    const rules = rulesOf(side)
    const { on = false, settings = {} } = rules[ruleId] ?? {}
    side.custom = { ...rules, [ruleId]: { on: changes.on ?? on, settings: { ...settings, ...changes.settings } } }
    side.preset = 'custom'
  }

  function readNumbers(): Record<NumberKey, number> | null {
    const numbers = { fights: 0, seed: 0, distance: 1 }
    for (const field of Object.keys(LIMITS) as NumberKey[]) {
      if (field === 'distance' && !asksDistance.value) continue
      const [value, [min, max]] = [readNumber(typed[field]), LIMITS[field]]
      if (value === null || !Number.isInteger(value) || value < min || value > max) {
        failure.value = { field, message: `A whole number from ${min} to ${formatNumber(max)}.` }
        return null
      }
      numbers[field] = value
    }
    return numbers
  }

  async function start(): Promise<void> {
    failure.value = null
    const [numbers, fight, placed] = [readNumbers(), encounter.value, placing.value]
    if (!numbers || !fight || !campaign.head) return
    const { campaignId, logId } = campaign.head
    const chosen = sides.value.filter(({ preset }) => preset !== 'none')
    const labels = chosen.map(({ preset }) => PRESETS[preset as keyof typeof PRESETS])
    // Through JSON, because a reactive object cannot be sent.
    const ruleSets = plainCopy(chosen.map(rulesOf))
    const comparison = { ...numbers, encounterId: fight.id, ruleSets }
    const reply = await task.run((taskId) => api.compareRules({ taskId, campaignId, comparison }))
    if (logId !== campaign.head?.logId) return
    if (reply.ok) run.value = { name: fight.name, comparison, placing: placed, labels, results: reply.value }
    else if (reply.error.code !== 'cancelled') failure.value = reply.error
  }

  // As a function, so that the store does not unwrap the task's ref.
  return {
    task: () => task,
    pickedId,
    typed,
    sides,
    run,
    failure,
    encounters,
    encounter,
    placing,
    asksDistance,
    rulesOf,
    change,
    start,
  }
})
