<script setup lang="ts">
import { computed } from 'vue'
import { sizeInWords } from '@shared/floor/words'
import { inOrder } from '@shared/model/lookups'
import type { Encounter } from '@shared/model/records'
import { useCampaign } from '../../stores/campaign'
import { IMAGE_TYPES } from '../../stores/images'
import { useImports } from '../../stores/imports'
import EmptyState from '../../ui/EmptyState.vue'
import { pickFiles } from '../../ui/local-files'
import MenuButton from '../../ui/MenuButton.vue'
import { useNewPlan } from './use-new-plan'

const { fight } = defineProps<{ fight: Encounter }>()
const campaign = useCampaign()
const imports = useImports()
const newPlan = useNewPlan()

const plans = computed(() =>
  inOrder(campaign.records.floorPlans).map((plan) => ({
    id: plan.id,
    label: plan.name,
    caption: sizeInWords(plan),
    choose: () => campaign.act({ name: 'floor.use', input: { encounterId: fight.id, planId: plan.id } }),
  })),
)
const unused = computed(() => {
  const inUse = new Set(inOrder(campaign.records.encounters).map(({ floor }) => floor?.planId))
  return plans.value
    .filter(({ id }) => !inUse.has(id))
    .map((plan) => ({ ...plan, choose: () => campaign.act({ name: 'plan.delete', input: { planId: plan.id } }) }))
})
</script>

<template>
  <EmptyState
    :title="`${fight.name} has no floor plan`"
    text="With one, range, cover and blast are measured for you. You can also paste or drop a picture here."
  >
    <button type="button" class="button primary" @click="newPlan.blank(fight)">Draw on a blank grid</button>
    <button type="button" class="button" @click="pickFiles(IMAGE_TYPES, ([file]) => newPlan.fromPicture(fight, file))">
      Choose a picture…
    </button>
    <button type="button" class="button" @click="imports.open()">Import a map…</button>
    <MenuButton v-if="plans.length" label="Use a plan again" :items="plans" />
    <MenuButton v-if="unused.length" label="Delete an unused plan" :items="unused" />
  </EmptyState>
</template>
