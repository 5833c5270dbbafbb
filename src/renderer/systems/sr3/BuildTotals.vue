<script setup lang="ts">
import { computed } from 'vue'
import { BUILD_TOTAL } from '@shared/systems/sr3/build'
import FigureStrip from '../../features/characters/FigureStrip.vue'
import { useSheet } from '../../features/characters/sheet-context'

const { view } = useSheet()
const figures = computed(() =>
  Object.entries(view.value?.items ?? {}).flatMap(([key, { figure }]) => (key.startsWith(BUILD_TOTAL) && figure) || []),
)
</script>

<template>
  <section class="totals card" aria-label="Left to spend">
    <h2>Left to spend</h2>
    <FigureStrip :figures="figures" />
  </section>
</template>

<style scoped>
.totals {
  position: sticky;
  top: -14px;
  z-index: 2;
  padding-block: 8px;
  border-color: var(--accent);
}
.totals > dl {
  column-gap: 16px;
}
</style>
