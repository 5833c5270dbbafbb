<script setup lang="ts">
import type { Point } from '@shared/model/floor-plans'

/** Words that are the same size at any zoom. `scale` is pixels to the plan's unit, and `rise` is in pixels. */
defineProps<{ at: Point; scale: number; rise: number }>()
</script>

<template>
  <text :transform="`translate(${at}) scale(${1 / scale})`" :y="-rise"><slot /></text>
</template>

<style scoped>
text {
  fill: var(--tone, var(--text));
  stroke: var(--surface);
  stroke-linejoin: round;
  stroke-width: 5px;
  font-size: 13px;
  font-weight: 700;
  paint-order: stroke;
  text-anchor: middle;
  dominant-baseline: central;
}
</style>
