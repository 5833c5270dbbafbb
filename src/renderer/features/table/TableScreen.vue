<script setup lang="ts">
import { computed, onScopeDispose, ref, watch, watchEffect } from 'vue'
import { useEventListener } from '@vueuse/core'
import type { Offer } from '@shared/api/views'
import { useActions } from '../../stores/actions'
import { useApp } from '../../stores/app'
import { useCampaign } from '../../stores/campaign'
import { keepUnchanged } from '../../stores/keep-unchanged'
import { useScreenView } from '../../stores/use-query'
import { afterPaint } from '../../ui/after-paint'
import EmptyState from '../../ui/EmptyState.vue'
import { isFreeKey } from '../../ui/keyboard'
import OfferBar from '../actions/OfferBar.vue'
import PanelCard from '../actions/PanelCard.vue'
import StepForm from '../actions/StepForm.vue'
import { useOfferKeys } from '../actions/use-offer-keys'
import { useFloor } from '../floor/floor-store'
import CombatantCard from './CombatantCard.vue'
import ShownHandout from './ShownHandout.vue'
import { tableOffers } from './table-offers'
import TurnOrder from './TurnOrder.vue'
import WaitingWork from './WaitingWork.vue'

const NO_OFFERS: Offer[] = []

const app = useApp()
const actions = useActions()
const campaign = useCampaign()
const floor = useFloor()
const pickedId = ref<string | null>(null)
const { answer: table, latest } = useScreenView('table', () => ({ pickedId: pickedId.value ?? undefined }))
const rows = computed(() => table.value?.rows ?? [])
const shown = computed(() => rows.value.find(({ id }) => id === table.value?.card?.id))
const turnOffers = computed<Offer[]>((before) => keepUnchanged(before, table.value?.turn ?? []))
const otherOffers = computed<Offer[]>((before) => keepUnchanged(before, table.value?.around.offers ?? []))

const pick = (id: string): unknown => (pickedId.value = id)
watchEffect(() => (floor.table = table.value && { view: table.value, pick }))
onScopeDispose(() => (floor.table = null))

// A pick lasts until the turn moves on.
watch(
  () => campaign.encounter?.activeId,
  () => (pickedId.value = null),
  { flush: 'sync' },
)

// The launch benchmark's finishing line.
watch(table, () => afterPaint(() => performance.mark('usable')), { once: true })

useOfferKeys(async () => tableOffers(await latest()))

useEventListener('keydown', (event) => {
  if (!isFreeKey(event)) return
  if (event.key === 'Escape') actions.close()
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key]
  if (!step || !shown.value) return
  event.preventDefault()
  const picked = rows.value.find(({ id }) => id === pickedId.value) ?? shown.value
  pickedId.value = rows.value.at((rows.value.indexOf(picked) + step) % rows.value.length)?.id ?? null
})
</script>

<template>
  <div v-if="table" class="table" :class="{ asking: actions.onTable }">
    <header class="row">
      <div class="title grow">
        <h1 class="clipped">{{ table.fight?.heading ?? 'The party' }}</h1>
        <p class="caption clipped">{{ table.fight?.name ?? 'No fight is running' }}</p>
      </div>
      <OfferBar :offers="turnOffers" />
      <OfferBar class="others" :offers="otherOffers" />
    </header>

    <div class="column stack">
      <ShownHandout />
      <TurnOrder v-if="rows.length" :rows="rows" :shown="shown" :in-fight="!!table.fight" @pick="pick" />
      <EmptyState
        v-else
        title="Nobody is at the table yet"
        text="Enter the players’ characters, and they appear here ready for a fight."
      >
        <button type="button" class="button primary" @click="app.showSheet(null)">Add a character</button>
      </EmptyState>
      <PanelCard v-for="panel in table.around.panels" :key="panel.title" :panel="panel" />
      <WaitingWork :prepared="table.prepared" :hosts="table.hosts" />
    </div>

    <div class="column stack">
      <StepForm v-if="actions.onTable" :key="actions.onTable.key" class="card current" :form="actions.onTable" />
      <div v-if="shown && table.card" v-show="!actions.onTable" class="stack">
        <CombatantCard :row="shown" :card="table.card" :actor-offers="shown.active ? table.actor : NO_OFFERS" />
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
  grid-column: 1 / -1;
  gap: 6px;
}
.title {
  min-width: 150px;
}
.column {
  position: relative;
  overflow: auto;
  contain: strict;
  container: column / inline-size;
}
.current {
  border-color: var(--accent);
}
/* Beside a floor plan the form keeps its width, and the turn order gives way. */
@container shown (width < 800px) {
  .table {
    grid-template-columns: minmax(0, 2fr) minmax(0, 3fr);
    gap: 8px;
    padding: 4px 10px 6px;
  }
  .title {
    display: flex;
    flex-basis: 0;
    gap: 10px;
    align-items: baseline;
  }
  .others {
    flex-basis: 100%;
  }
  header {
    row-gap: 4px;
  }
  /* A third row of these would come out of the form's height. */
  header :deep(.button) {
    gap: 4px;
    padding-inline: 7px;
    font-size: 13px;
  }
}
@container shown (width < 560px) {
  .table {
    grid-template: auto minmax(0, 2fr) minmax(0, 3fr) / minmax(0, 1fr);
  }
  .asking {
    grid-template-rows: auto 72px minmax(0, 1fr);
  }
}
</style>
