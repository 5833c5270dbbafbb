<script setup lang="ts">
import { CircleCheck, TriangleAlert } from '@lucide/vue'
import type { BuildTotals } from '@shared/systems/sr4/build'
import FigureStrip from '../../features/characters/FigureStrip.vue'

defineProps<{ data: BuildTotals }>()
</script>

<template>
  <div class="sr4-build stack">
    <FigureStrip :figures="data.figures" />
    <ul v-if="data.problems.length" class="small" aria-label="Why the build is illegal" tabindex="0">
      <li v-for="problem in data.problems" :key="problem"><TriangleAlert :size="14" /> {{ problem }}</li>
    </ul>
    <p v-else class="small"><CircleCheck :size="14" /> The build is legal.</p>
  </div>
</template>

<style scoped>
.sr4-build {
  gap: 4px;
}
.sr4-build > dl {
  gap: 4px 14px;
}
ul {
  max-height: 60px;
  overflow: auto;
  color: var(--bad);
}
p {
  color: var(--good);
}
li,
p {
  display: flex;
  gap: 6px;
  align-items: center;
}
svg {
  flex: none;
}
</style>

<style>
/* The totals stay in sight while the sheet beneath them is filled in. */
.panel:has(.sr4-build) {
  position: sticky;
  z-index: 2;
  top: -12px;
  border-color: var(--accent);
}
</style>
