<script setup lang="ts">
import { useId } from 'vue'
import type { Grid } from '@shared/model/floor-plans'

const EDGE = 1 / Math.sqrt(3)
/** One tile of each grid. The hexes' is a hex about the corner, and the sides that lead to the next. */
const TILES = {
  square: { width: 1, d: 'M0,0H1V1H0Z' },
  hex: {
    width: 3 * EDGE,
    d: `M0,.5H${EDGE / 2}L${EDGE},0H${2 * EDGE}L${2.5 * EDGE},.5H${3 * EDGE}M${EDGE / 2},.5L${EDGE},1H${2 * EDGE}L${2.5 * EDGE},.5`,
  },
}

/** A plan's floor, for an `svg` whose units are the plan's. A null `grid` draws none. */
defineProps<{ width: number; height: number; grid: Grid | null; pictureUrl?: string }>()
const id = useId()
</script>

<template>
  <g>
    <rect class="floor" :width="width" :height="height" />
    <image v-if="pictureUrl" :href="pictureUrl" :width="width" :height="height" preserveAspectRatio="none" />
    <slot />
    <template v-if="grid">
      <pattern :id="id" :width="TILES[grid].width" height="1" patternUnits="userSpaceOnUse">
        <path class="grid" :class="{ firm: grid === 'hex' && (pictureUrl || $slots.default) }" :d="TILES[grid].d" />
      </pattern>
      <rect :width="width" :height="height" :fill="`url(#${id})`" />
    </template>
  </g>
</template>

<style scoped>
.floor {
  fill: var(--surface);
  stroke: var(--line-strong);
  vector-effect: non-scaling-stroke;
}
.grid {
  fill: none;
  stroke: var(--line-strong);
  stroke-opacity: 0.45;
  stroke-width: 0.04;
}
/* Hexes must be counted, and a picture has squares of its own. */
.firm {
  stroke-opacity: 1;
}
</style>
