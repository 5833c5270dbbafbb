<script setup lang="ts">
import { computed } from 'vue'
import type { Drawing } from '@shared/api/floor'
import { straightLength } from '@shared/floor/grid'
import type { Point } from '@shared/model/floor-plans'
import { linePath } from './drawing/paths'
import type { Figure } from './figures'
import { placeLabels } from './labels'
import PlanLabel from './PlanLabel.vue'

/** `scale` is pixels to the plan's unit. */
const { drawings, figures, scale } = defineProps<{ drawings: Drawing[]; figures: Figure[]; scale: number }>()

const LEAST_RADIUS = 11

function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  return [mean(0), mean(1)]
}

function pointOf(drawing: Drawing): Point {
  if (drawing.kind === 'area') return middleOf(drawing.corners)
  return drawing.kind === 'line' ? middleOf([drawing.from, drawing.to]) : drawing.at
}

const labels = computed(() => {
  const inPixels = ([x, y]: Point): Point => [x * scale, y * scale]
  const radius = Math.max(LEAST_RADIUS, scale / 2)
  const wanted = drawings.flatMap((each) =>
    each.label ? { ...each, text: each.label, at: inPixels(pointOf(each)) } : [],
  )
  const tokens = figures.flatMap(({ token }) => (token ? [inPixels(token.at)] : []))
  return placeLabels(wanted, tokens, radius).map((middle, index) => {
    const { text, tone, kind, at } = wanted[index] as (typeof wanted)[number]
    // A thread from the token's edge says whose words they are.
    const share = (0.8 * radius) / straightLength(at, middle)
    const edge: Point = [at[0] + (middle[0] - at[0]) * share, at[1] + (middle[1] - at[1]) * share]
    return {
      text,
      middle,
      style: { '--tone': `var(--${tone ?? 'accent-text'})` },
      thread: kind === 'mark' ? linePath([edge, middle]) : '',
    }
  })
})
</script>

<template>
  <g class="labels" :transform="`scale(${1 / scale})`">
    <path :d="labels.map(({ thread }) => thread).join('')" />
    <PlanLabel
      v-for="({ text, middle, style }, index) in labels"
      :key="index"
      :at="middle"
      :scale="1"
      :rise="0"
      :style="style"
    >
      {{ text }}
    </PlanLabel>
  </g>
</template>

<style scoped>
.labels {
  pointer-events: none;
}
path {
  stroke: var(--text);
}
</style>
