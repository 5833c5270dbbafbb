<script setup lang="ts">
import { computed } from 'vue'
import type { Drawing } from '@shared/api/floor'
import { linePath } from './drawing/paths'

const DOT = 0.1

const { drawings } = defineProps<{ drawings: Drawing[] }>()

function pathOf(drawing: Drawing): string {
  if (drawing.kind === 'area') return `${linePath(drawing.corners)}Z`
  if (drawing.kind === 'line') return linePath([drawing.from, drawing.to])
  const radius = drawing.kind === 'circle' ? drawing.radius : DOT
  const half = (way: number): string => `a${radius},${radius} 0 0 1 0,${2 * radius * way}`
  return `M${drawing.at}m0,${-radius}${half(1)}${half(-1)}`
}

const shapes = computed(() => drawings.map((each) => ({ ...each, d: pathOf(each) })))
</script>

<template>
  <g class="drawings">
    <path class="halo" :d="shapes.map(({ d }) => d).join('')" />
    <path
      v-for="({ kind, tone, d }, index) in shapes"
      :key="index"
      :class="kind"
      :style="{ color: `var(--${tone ?? 'accent-text'})` }"
      :d="d"
    />
  </g>
</template>

<style scoped>
path {
  fill: currentColor;
  fill-opacity: 0.14;
  stroke: currentColor;
  stroke-width: 2px;
  vector-effect: non-scaling-stroke;
  pointer-events: none;
}
.halo {
  fill: none;
  stroke: var(--surface);
  stroke-opacity: 0.7;
  stroke-width: 5px;
}
.line {
  stroke-dasharray: 7 4;
}
</style>
