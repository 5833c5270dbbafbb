<script setup lang="ts">
import { useApp } from '../../stores/app'
import EmptyState from '../../ui/EmptyState.vue'
import OfferBar from '../actions/OfferBar.vue'
import PanelCard from '../actions/PanelCard.vue'
import { usePlace } from '../actions/use-place'

const app = useApp()
const place = usePlace('tools')
</script>

<template>
  <div v-if="place" class="screen stack">
    <header class="row">
      <h1 class="grow">Tools</h1>
      <OfferBar :offers="place.offers" />
    </header>
    <PanelCard v-for="panel in place.panels" :key="panel.title" :panel="panel" />
    <EmptyState
      v-if="!place.offers.length && !place.panels.length"
      title="No tools are in use"
      text="Trackers and calculators appear here when a rule that has one is switched on."
    >
      <button type="button" class="button primary" @click="app.screen = 'rules'">Go to the rules</button>
    </EmptyState>
  </div>
</template>
