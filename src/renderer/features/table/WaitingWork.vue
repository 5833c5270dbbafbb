<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import type { TableView } from '@shared/api/views'
import { inOrder } from '@shared/model/lookups'
import { listOf } from '@shared/text'
import { useActions } from '../../stores/actions'
import { useCampaign } from '../../stores/campaign'
import OfferBar from '../actions/OfferBar.vue'
import { showFloorOf } from '../floor/show-plan'

const { prepared, hosts } = defineProps<{ prepared: TableView['prepared']; hosts: TableView['hosts'] }>()
const actions = useActions()
const campaign = useCampaign()

const suspended = computed(() => {
  const target = actions.onTable?.request.target
  return inOrder(campaign.records.flows).filter(({ id }) => !(target && 'flowId' in target && target.flowId === id))
})

// With a long party above it, what has just been prepared would be out of sight.
const cards = useTemplateRef('cards')
watch(
  () => [...prepared, ...hosts].map(({ id }) => id),
  (ids, before) => {
    const added = ids.find((id) => !before.includes(id))
    if (added) cards.value?.find(({ dataset }) => dataset.id === added)?.scrollIntoView({ block: 'nearest' })
  },
  { flush: 'post' },
)
</script>

<template>
  <section v-for="flow in suspended" :key="flow.id" class="card row">
    <p class="grow"><span class="caption">Suspended</span> {{ flow.title }}</p>
    <button type="button" class="button compact" @click="actions.resume(flow.id)">Resume</button>
    <button type="button" class="button compact quiet" @click="actions.cancel(flow.id)">Cancel</button>
  </section>
  <template v-if="!campaign.encounter">
    <section
      v-for="fight in prepared"
      :key="fight.id"
      ref="cards"
      :data-id="fight.id"
      class="card stack prepared"
      :aria-label="fight.name"
    >
      <header class="row">
        <h2 class="grow">
          {{ fight.name }} <span class="caption">{{ fight.paused ? 'Paused fight' : 'Prepared fight' }}</span>
        </h2>
        <button type="button" class="button compact quiet" @click="showFloorOf(fight.id)">
          {{ campaign.records.encounters[fight.id]?.floor ? 'Floor plan' : 'Add a floor plan' }}
        </button>
      </header>
      <p class="muted">{{ listOf(fight.combatants) || 'No opponents yet.' }}</p>
      <OfferBar :offers="fight.offers" compact />
    </section>
    <section
      v-for="host in hosts"
      :key="host.id"
      ref="cards"
      :data-id="host.id"
      class="card stack prepared"
      :aria-label="host.name"
    >
      <h2>
        {{ host.name }} <span class="caption">{{ host.kind }}</span>
      </h2>
      <p v-for="line in host.lines" :key="line" class="muted">{{ line }}</p>
      <OfferBar :offers="host.offers" compact />
    </section>
  </template>
</template>

<style scoped>
.prepared {
  gap: 6px;
}
h2.grow {
  flex-basis: 150px;
}
</style>
