<script setup lang="ts">
import { computed } from 'vue'
import type { SwingPicture } from '@shared/systems/gurps/scene-pictures'

const WIDTH = 480
const HEIGHT = 150
const MARGIN = 16

defineOptions({ inheritAttrs: false })
const { data } = defineProps<{ data: SwingPicture }>()

/** Pixels to the yard, the same both ways so that the arc is true. */
const scale = computed(() =>
  Math.min((HEIGHT - 2 * MARGIN) / Math.max(data.rope, data.anchorHeight), (WIDTH / 2 - 70) / data.reach),
)
const ground = computed(() => MARGIN + data.anchorHeight * scale.value)
const start = computed(() => pointAt(0))
const end = computed(() => pointAt(2 * data.reach))
const dots = computed(() => data.progress.map(pointAt))
const radius = computed(() => data.rope * scale.value)

function pointAt(covered: number): { x: number; y: number } {
  const across = covered - data.reach
  return {
    x: WIDTH / 2 + across * scale.value,
    y: MARGIN + Math.sqrt(Math.max(0, data.rope ** 2 - across ** 2)) * scale.value,
  }
}
</script>

<template>
  <svg :viewBox="`0 0 ${WIDTH} ${HEIGHT}`" role="img" aria-label="The arc of the swing, with a dot for each second">
    <rect class="ground" x="0" :y="ground" :width="WIDTH" :height="HEIGHT - ground" />
    <text x="6" :y="ground + 12">Ground</text>
    <path class="rope" :d="`M${start.x} ${start.y}L${WIDTH / 2} ${MARGIN}L${end.x} ${end.y}`" />
    <path class="arc" :d="`M${start.x} ${start.y}A${radius} ${radius} 0 0 0 ${end.x} ${end.y}`" />
    <circle class="anchor" :cx="WIDTH / 2" :cy="MARGIN" r="3" />
    <text :x="WIDTH / 2" :y="MARGIN - 6" text-anchor="middle">Anchor</text>
    <text :x="start.x - 8" :y="start.y" text-anchor="end">Start</text>
    <text :x="end.x + 10" :y="end.y" text-anchor="start">Landing</text>
    <circle v-for="(dot, second) in dots" :key="second" class="second" :cx="dot.x" :cy="dot.y" r="3.5" />
  </svg>
</template>

<style scoped>
svg {
  max-height: 160px;
}
text {
  fill: var(--muted);
  font-size: var(--small);
}
.ground {
  fill: var(--raised);
}
.rope {
  fill: none;
  stroke: var(--line-strong);
  stroke-dasharray: 4 3;
}
.arc {
  fill: none;
  stroke: var(--accent);
  stroke-width: 2;
}
.anchor {
  fill: var(--text);
}
.second {
  fill: var(--accent-text);
}
</style>
