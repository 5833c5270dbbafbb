<script setup lang="ts">
import type { Drawing } from '@shared/api/floor'
import type { Point } from '@shared/model/floor-plans'
import { linePath } from './drawing/paths'
import PlanLabel from './PlanLabel.vue'

/** The shapes go under the tokens and their words over them, so each `part` is drawn by itself. */
defineProps<{ drawings: Drawing[]; part: 'shapes' | 'words'; scale: number; tokenSize: number }>()

function middleOf(points: Point[]): Point {
  const mean = (axis: 0 | 1): number => points.reduce((sum, point) => sum + point[axis], 0) / points.length
  return [mean(0), mean(1)]
}

function labelPoint(drawing: Drawing): Point {
  if (drawing.kind === 'area') return middleOf(drawing.corners)
  if (drawing.kind === 'line') return middleOf([drawing.from, drawing.to])
  return drawing.kind === 'circle' ? [drawing.at[0], drawing.at[1] - drawing.radius] : drawing.at
}
</script>

<template>
  <g class="drawings">
    <g v-for="(each, index) in drawings" :key="index" :style="{ '--tone': `var(--${each.tone ?? 'accent-text'})` }">
      <template v-if="part === 'words'">
        <PlanLabel
          v-if="each.label"
          :at="labelPoint(each)"
          :scale="scale"
          :rise="4 + (each.kind === 'mark' ? (tokenSize * scale) / 2 : 0)"
          >{{ each.label }}</PlanLabel
        >
      </template>
      <circle v-else-if="each.kind === 'circle'" class="shape" :cx="each.at[0]" :cy="each.at[1]" :r="each.radius" />
      <path v-else-if="each.kind === 'area'" class="shape" :d="`${linePath(each.corners)}Z`" />
      <path v-else-if="each.kind === 'line'" class="shape line" :d="linePath([each.from, each.to])" />
      <circle v-else class="shape" :cx="each.at[0]" :cy="each.at[1]" :r="3 / scale" />
    </g>
  </g>
</template>

<style scoped>
.drawings {
  pointer-events: none;
}
.shape {
  fill: var(--tone);
  fill-opacity: 0.14;
  stroke: var(--tone);
  stroke-width: 2px;
  vector-effect: non-scaling-stroke;
}
.line {
  stroke-dasharray: 7 4;
}
</style>
