<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { computed, onUnmounted, ref, watch } from 'vue'
import { runningEncounterOf } from '@shared/lookups'
import type { Query } from '@shared/queries'
import type { Offer } from '@shared/views'
import { useActions } from '../../stores/actions'
import { foresights, type Foresight } from '../../stores/answers'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { useQuery } from '../../stores/use-query'
import EmptyState from '../../ui/EmptyState.vue'
import { isFreeKey } from '../../ui/keyboard'
import OfferBar from '../actions/OfferBar.vue'
import PanelCard from '../actions/PanelCard.vue'
import StepForm from '../actions/StepForm.vue'
import { useOfferKeys } from '../actions/use-offer-keys'
import CombatantCard from './CombatantCard.vue'
import CombatantRow from './CombatantRow.vue'
import { tableOffers } from './table-offers'
import WaitingWork from './WaitingWork.vue'

const NO_OFFERS: Offer[] = []

const app = useApp()
const actions = useActions()
const campaign = useCampaign()
const table = useQuery('table', () => ({}))
const place = useQuery('place', () => ({ place: 'table' as const, subjectId: null }))

const pickedId = ref<string | null>(null)
const rows = computed(() => table.value?.rows.filter(({ id }) => id in campaign.records.characters) ?? [])
/** Whoever was clicked, or else whoever acts. */
const shownId = computed(() => {
  const picked = rows.value.find(({ id }) => id === pickedId.value)
  return picked?.id ?? campaign.encounter?.activeId ?? rows.value[0]?.id
})
const shown = computed(() => rows.value.find(({ id }) => id === shownId.value))
const toolbar = computed(() => [...(table.value?.turn ?? []), ...(place.value?.offers ?? [])])

watch(
  () => campaign.encounter?.activeId,
  () => (pickedId.value = null),
  { flush: 'sync' },
)

const foresight: Foresight = (records) => {
  const actorId = runningEncounterOf(records)?.activeId
  const id = actorId && actorId !== campaign.encounter?.activeId ? actorId : shownId.value
  const card: Query[] = id
    ? [
        { name: 'place', input: { place: 'character', subjectId: id } },
        { name: 'sheet', input: { id } },
      ]
    : []
  return [{ name: 'table', input: {} }, { name: 'place', input: { place: 'table', subjectId: null } }, ...card]
}
foresights.add(foresight)
onUnmounted(() => foresights.delete(foresight))

// The launch benchmark's finishing line.
watch(table, () => requestAnimationFrame(() => performance.mark('usable')), { once: true, flush: 'post' })

useOfferKeys(() => tableOffers(shownId.value))

useEventListener('keydown', (event) => {
  if (!isFreeKey(event)) return
  if (event.key === 'Escape') actions.close()
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
  if (!step || !shown.value) return
  event.preventDefault()
  pickedId.value = rows.value.at((rows.value.indexOf(shown.value) + step) % rows.value.length)?.id ?? null
})
</script>

<template>
  <div v-if="table" class="table">
    <header class="row">
      <div class="title grow">
        <h1 class="clipped">{{ table.fight?.heading ?? 'The party' }}</h1>
        <p class="caption clipped">{{ table.fight?.name ?? 'No fight is running' }}</p>
      </div>
      <OfferBar :offers="toolbar" />
    </header>

    <div class="column stack">
      <ol v-if="rows.length" class="order" aria-label="Turn order">
        <CombatantRow
          v-for="row in rows"
          :key="row.id"
          :row="row"
          :is-shown="row === shown"
          @pick="pickedId = row.id"
        />
      </ol>
      <EmptyState
        v-else
        title="Nobody is at the table yet"
        text="Enter the players’ characters, and they appear here ready for a fight."
      >
        <button type="button" class="button primary" @click="app.showSheet(null)">Add a character</button>
      </EmptyState>
      <PanelCard v-for="panel in place?.panels" :key="panel.title" :panel="panel" />
      <WaitingWork :prepared="table.prepared" />
    </div>

    <div class="column stack">
      <StepForm v-if="actions.onTable" :key="actions.onTable.key" class="card current" :form="actions.onTable" />
      <div v-if="shown" v-show="!actions.onTable" class="stack">
        <CombatantCard :row="shown" :actor-offers="shown.active ? table.actor : NO_OFFERS" />
      </div>
    </div>
  </div>
</template>

<style scoped>
.table {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 10fr) minmax(0, 11fr);
  gap: 10px 12px;
  height: 100%;
  padding: 10px 14px 12px;
}
header {
  grid-column: span 2;
}
.title {
  min-width: 150px;
}
.column {
  position: relative;
  overflow: auto;
  contain: strict;
}
.order {
  display: grid;
  grid-template-columns: minmax(0, 1fr);
  gap: 4px;
}
.current {
  border-color: var(--accent);
}
</style>
