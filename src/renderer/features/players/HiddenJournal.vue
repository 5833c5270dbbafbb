<script setup lang="ts">
import JournalFrame from '../journal/JournalFrame.vue'
import { usePlayers } from './players-store'
import PlayersEvents from './PlayersEvents.vue'

const players = usePlayers()
</script>

<template>
  <JournalFrame heading="What the players were told">
    <PlayersEvents v-if="players.table?.events.length" class="events" :events="players.table.events" />
    <p v-else-if="players.table" class="events muted">Nothing yet this session.</p>
  </JournalFrame>
</template>

<style scoped>
.events {
  flex: 1;
  padding: 10px 12px;
}
</style>
