<script setup lang="ts">
import { computed } from 'vue'
import type { Grid } from '@shared/model/floor-plans'
import { spreadOut } from './drawing/tokens'
import type { Figure } from './figures'
import FigureToken from './FigureToken.vue'
import type { Move } from './use-moving'

const { figures, move, size } = defineProps<{
  figures: Figure[]
  move: Move | null
  grid: Grid
  size: number
  pickedId?: string
}>()

const standing = computed(() =>
  spreadOut(
    figures.flatMap((figure) => (figure.token ? { figure, ...figure.token } : [])),
    size,
  ),
)
const tokens = computed(() =>
  standing.value.map((each) => (each.figure.id === move?.id ? { ...each, at: move.at, facing: move.facing } : each)),
)

const bodies = computed(() =>
  figures.flatMap((figure) =>
    figure.body ? { at: figure.body, figure: { ...figure, isAstral: false, isActive: false } } : [],
  ),
)

function wordsFor({ name, condition, isActive, isAstral, isHidden }: Figure): string {
  return [name, isActive && 'acts now', condition, isAstral && 'astral', isHidden && 'hidden']
    .filter(Boolean)
    .join(', ')
}
</script>

<template>
  <FigureToken
    v-for="{ figure, at } in bodies"
    :key="`body ${figure.id}`"
    class="left-behind"
    aria-hidden="true"
    :figure="figure"
    :at="at"
    :size="size"
  />
  <g
    v-for="{ figure, at, facing, size: across } in tokens"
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
.left-behind {
  pointer-events: none;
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
