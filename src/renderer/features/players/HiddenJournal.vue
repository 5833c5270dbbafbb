<script setup lang="ts">
import { usePlayers } from './players-store'
import PlayersEvents from './PlayersEvents.vue'

const players = usePlayers()
</script>

<template>
  <aside aria-label="Journal">
    <h2 class="caption">What the players were told</h2>
    <PlayersEvents v-if="players.table?.events.length" class="events" :events="players.table.events" />
    <p v-else-if="players.table" class="events muted">Nothing yet this session.</p>
  </aside>
</template>

<style scoped>
aside {
  display: flex;
  flex-direction: column;
  width: clamp(240px, 22vw, 420px);
  border-left: 1px solid var(--line);
  background: var(--surface);
}
h2 {
  padding: 10px 12px 8px;
  border-bottom: 1px solid var(--line);
}
.events {
  flex: 1;
  padding: 10px 12px;
}
</style>
