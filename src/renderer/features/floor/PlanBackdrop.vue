<script setup lang="ts">
import { computed, useId } from 'vue'
import { isOpen } from '@shared/floor/walls'
import type { Floor, FloorPlan } from '@shared/model/floor-plans'
import { useImages } from '../../stores/images'
import { rectanglesPath } from './drawing/paths'
import PlanGround from './drawing/PlanGround.vue'
import PlanWalls from './drawing/PlanWalls.vue'

/** In pixels. A finer grid is only a haze. */
const SMALLEST_CELL = 7

/** All that stays still while a token moves. With `uncovered`, the rest is hatched. */
const { plan, doors, uncovered } = defineProps<{
  plan: FloorPlan
  doors: Floor['doors']
  uncovered: Floor['uncovered'] | null
  scale: number
}>()
const images = useImages()
const id = useId()
const walls = computed(() =>
  Object.entries(plan.walls).map(([wallId, wall]) => ({ ...wall, isOpen: isOpen(plan, { doors }, wallId) })),
)
const covered = computed(() => uncovered && `M0,0H${plan.width}V${plan.height}H0Z${rectanglesPath(uncovered)}`)
</script>

<template>
  <PlanGround
    :width="plan.width"
    :height="plan.height"
    :grid="scale < SMALLEST_CELL ? null : plan.grid"
    :picture-url="plan.picture ? images.urlOf(plan.picture) : undefined"
  />
  <template v-if="covered">
    <pattern :id="id" width="10" height="10" patternUnits="userSpaceOnUse" :patternTransform="`scale(${1 / scale})`">
      <rect width="10" height="10" />
      <path d="M0,10L10,0" />
    </pattern>
    <path class="covered" :d="covered" :fill="`url(#${id})`" fill-rule="evenodd" />
  </template>
  <PlanWalls :walls="walls" />
</template>

<style scoped>
pattern rect {
  fill: var(--page);
  fill-opacity: 0.6;
}
pattern path {
  stroke: var(--line-strong);
}
</style>
