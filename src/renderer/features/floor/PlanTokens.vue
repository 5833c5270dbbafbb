<script setup lang="ts">
import { computed } from 'vue'
import { straightLength } from '@shared/floor/grid'
import type { Grid, Point } from '@shared/model/floor-plans'
import type { Figure } from './figures'
import FigureToken from './FigureToken.vue'
import type { Move } from './use-moving'

/** How far those who share a place are moved apart, as a share of a token. */
const FAN = 0.3

const { figures, move, size } = defineProps<{
  figures: Figure[]
  move: Move | null
  grid: Grid
  size: number
  pickedId?: string
}>()

/** Each grows towards `size` only until it would hide a neighbour. */
const standing = computed(() => {
  const placed = figures.flatMap((figure) => (figure.token ? { figure, ...figure.token } : []))
  return placed.map((each, index) => {
    const gaps = placed.map(({ at }) => straightLength(at, each.at))
    const across = Math.max(1, Math.min(size, ...gaps.filter((gap) => gap > 0)))
    const fanned = gaps.slice(0, index).filter((gap) => gap === 0).length * FAN * across
    return { ...each, across, at: [each.at[0] + fanned, each.at[1] - fanned] as Point }
  })
})
const tokens = computed(() =>
  standing.value.map((each) => (each.figure.id === move?.id ? { ...each, at: move.at, facing: move.facing } : each)),
)

function wordsFor({ name, condition, isActive, isHidden }: Figure): string {
  return [name, isActive && 'acts now', condition, isHidden && 'hidden'].filter(Boolean).join(', ')
}
</script>

<template>
  <g
    v-for="{ figure, at, facing, across } in tokens"
    :key="figure.id"
    v-memo="[figure, at[0], at[1], facing, across, figure.id === pickedId]"
    role="button"
    tabindex="0"
    :aria-label="wordsFor(figure)"
    :data-token="figure.id"
  >
    <title>{{ wordsFor(figure) }}</title>
    <circle class="focus" :cx="at[0]" :cy="at[1]" :r="across * 0.8" />
    <FigureToken
      :figure="figure"
      :at="at"
      :facing="grid === 'hex' ? facing : undefined"
      :size="across"
      :is-picked="figure.id === pickedId"
    />
  </g>
</template>

<style scoped>
[role='button'] {
  outline: 0;
  cursor: grab;
}
.focus {
  fill: none;
  vector-effect: non-scaling-stroke;
  pointer-events: none;
}
:focus > .focus {
  stroke: var(--text);
  stroke-dasharray: 4 3;
  stroke-width: 2px;
}
/* The ring of whoever acts lies over their neighbours. */
:deep(:is(.turn, .picked, .facing)) {
  pointer-events: none;
}
</style>
