<script setup lang="ts">
import OfferBar from '../actions/OfferBar.vue'
import PanelCard from '../actions/PanelCard.vue'
import { usePlace } from '../actions/use-place'
import DiceTray from './DiceTray.vue'

const place = usePlace('tools')
</script>

<template>
  <div v-if="place" class="screen stack">
    <header class="row">
      <h1 class="grow">Tools</h1>
      <OfferBar :offers="place.offers" />
    </header>
    <PanelCard v-for="panel in place.panels" :key="panel.title" :panel="panel" />
    <DiceTray />
  </div>
</template>
