<script setup lang="ts">
import { computed } from 'vue'
import type { Grid, Point } from '@shared/model/floor-plans'
import type { Figure } from './figures'
import FigureToken from './FigureToken.vue'
import type { Move } from './use-moving'

/** How far those who share a place are moved apart, as a share of a token. */
const FAN = 0.3

const { figures, move, grid, size } = defineProps<{
  figures: Figure[]
  move: Move | null
  grid: Grid
  size: number
  pickedId?: string
}>()

const tokens = computed(() => {
  const sharing = new Map<string, number>()
  return figures.flatMap((figure) => {
    const token = move?.id === figure.id ? move : figure.token
    if (!token) return []
    const before = token === move ? 0 : (sharing.get(String(token.at)) ?? 0)
    if (token !== move) sharing.set(String(token.at), before + 1)
    const at: Point = [token.at[0] + before * FAN * size, token.at[1] - before * FAN * size]
    const facing = grid === 'hex' ? token.facing : undefined
    return { figure, at, facing }
  })
})

function wordsFor({ name, condition, isActive, isHidden }: Figure): string {
  return [name, isActive && 'acts now', condition, isHidden && 'hidden'].filter(Boolean).join(', ')
}
</script>

<template>
  <g
    v-for="{ figure, at, facing } in tokens"
    :key="figure.id"
    v-memo="[figure, at[0], at[1], facing, size, figure.id === pickedId]"
    role="button"
    tabindex="0"
    :aria-label="wordsFor(figure)"
    :data-token="figure.id"
  >
    <title>{{ wordsFor(figure) }}</title>
    <circle class="focus" :cx="at[0]" :cy="at[1]" :r="size * 0.8" />
    <FigureToken :figure="figure" :at="at" :facing="facing" :size="size" :is-picked="figure.id === pickedId" />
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
