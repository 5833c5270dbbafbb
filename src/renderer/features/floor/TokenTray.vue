<script setup lang="ts">
import type { Figure } from './figures'
import FigureToken from './FigureToken.vue'

/** Those who are not on the plan yet. */
defineProps<{ figures: Figure[]; heldId: string | null }>()
const emit = defineEmits<{ hold: [id: string]; placeAll: [] }>()
</script>

<template>
  <section class="tray" aria-label="Not on the plan">
    <button type="button" class="button compact primary" @click="emit('placeAll')">Place everyone</button>
    <button
      v-for="figure in figures"
      :key="figure.id"
      type="button"
      class="button compact"
      :aria-label="`Place ${figure.name}`"
      :aria-pressed="figure.id === heldId"
      @mousedown.prevent="emit('hold', figure.id)"
      @click="emit('hold', figure.id)"
    >
      <svg viewBox="-.5 -.5 1 1" width="20" height="20" aria-hidden="true">
        <FigureToken :figure="{ ...figure, isActive: false }" :at="[0, 0]" />
      </svg>
      {{ figure.name }}
    </button>
  </section>
</template>

<style scoped>
.tray {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  gap: 4px;
  max-height: 66px;
  padding: 6px 8px;
  overflow: auto;
  border-top: 1px solid var(--line);
}
.button:has(svg) {
  gap: 4px;
  padding-left: 2px;
}
[aria-pressed='true'] {
  border-color: var(--accent);
  background: var(--accent-wash);
}
</style>
