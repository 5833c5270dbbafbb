<script setup lang="ts">
import type { Offer, TableRow } from '@shared/views'
import { useApp } from '../../stores/app'
import { useQuery } from '../../stores/use-query'
import OfferBar from '../actions/OfferBar.vue'
import PanelCard from '../actions/PanelCard.vue'
import FigureStrip from '../characters/FigureStrip.vue'

const { row } = defineProps<{ row: TableRow; actorOffers: Offer[] }>()
const app = useApp()
const place = useQuery('place', () => ({ place: 'character' as const, subjectId: row.id }))
const sheet = useQuery('sheet', () => ({ id: row.id }))
</script>

<template>
  <section class="card stack" aria-label="Actions">
    <header class="row">
      <h2 class="clipped grow">
        {{ row.name }} <span class="caption">{{ row.active ? 'acts now · ' : '' }}{{ row.condition }}</span>
      </h2>
      <button type="button" class="button quiet compact" @click="app.showSheet(row.id)">Open sheet</button>
    </header>
    <FigureStrip v-if="sheet" :figures="sheet.figures" />
    <OfferBar :offers="actorOffers" />
    <OfferBar class="any-time" :offers="place?.offers ?? []" />
  </section>
  <PanelCard v-for="panel in place?.panels" :key="panel.title" :panel="panel" />
</template>

<style scoped>
.any-time {
  padding-top: 12px;
  border-top: 1px solid var(--line);
}
</style>
