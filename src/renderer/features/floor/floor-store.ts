import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import type { Drawing } from '@shared/api/floor'
import type { TableView } from '@shared/api/views'
import type { Point } from '@shared/model/floor-plans'
import { useCampaign } from '../../stores/campaign'

/** What the open form shows on the plan, and asks of it. */
export interface FormOnFloor {
  drawings: Drawing[]
  /** The field that a click on the plan answers. With `takesTokens`, so does a click on a token. */
  spot: { label: string; at: Point | null; takesTokens: boolean; answer(at: Point): void } | null
}

/** What the Table and its form share with the floor plan, whose own code is loaded only when it is shown. */
export const useFloor = defineStore('floor', () => {
  const campaign = useCampaign()
  const table = shallowRef<{ view: TableView; pick(id: string): void } | null>(null)
  const form = shallowRef<FormOnFloor | null>(null)
  /** The waiting fight whose plan the GM has asked for. */
  const waitingId = ref<string | null>(null)
  const isLarge = ref(false)

  /** The running fight, or else one that waits. */
  const fight = computed(() => {
    const waiting = table.value?.view.prepared ?? []
    const { id = '' } = waiting.find((each) => each.id === waitingId.value) ?? waiting[0] ?? {}
    return campaign.encounter ?? campaign.records.encounters[id] ?? null
  })
  const plan = computed(() => campaign.records.floorPlans[fight.value?.floor?.planId ?? ''] ?? null)

  watch(
    () => fight.value?.id,
    () => (isLarge.value = false),
  )

  return { table, form, waitingId, isLarge, fight, plan }
})
