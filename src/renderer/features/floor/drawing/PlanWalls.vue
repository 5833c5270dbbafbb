<script setup lang="ts">
import { computed } from 'vue'
import { swungOpen } from '@shared/floor/walls'
import type { Wall } from '@shared/model/floor-plans'
import { wallsPath } from './paths'

/** One path for each kind, however many there are. `--wall` is their width on the screen. */
const { walls } = defineProps<{ walls: (Wall & { isOpen?: boolean })[] }>()

const paths = computed(() => {
  const shut = (wanted: Wall['kind']): string =>
    wallsPath(walls.filter(({ kind, isOpen }) => kind === wanted && !isOpen))
  const open = walls.filter(({ isOpen }) => isOpen)
  const [wall, door, partial, good] = [shut('wall'), shut('door'), shut('partial'), shut('good')]
  const leaf = wallsPath(open.map(swungOpen))
  return {
    halo: wall + door + partial + good + leaf,
    partial,
    good,
    wall,
    doorway: wallsPath(open),
    leaf,
    door,
    inlay: door,
  }
})
</script>

<template>
  <g class="walls"><path v-for="(d, kind) in paths" :key="kind" :class="kind" :d="d" /></g>
</template>

<style scoped>
path {
  --width: var(--wall, 3px);
  fill: none;
  stroke-width: var(--width);
  vector-effect: non-scaling-stroke;
}
/* It sets the lines off from any picture. */
.halo {
  stroke: var(--surface);
  stroke-opacity: 0.75;
  stroke-width: calc(var(--width) + 3px);
}
.wall {
  stroke: var(--text);
  stroke-linecap: square;
}
.door,
.leaf,
.doorway {
  stroke: var(--accent-text);
}
.door {
  stroke-width: calc(var(--width) * 2.4);
}
.inlay {
  stroke: var(--surface);
  stroke-width: calc(var(--width) * 0.7);
}
.doorway {
  stroke-dasharray: 2 3;
  stroke-width: 1px;
}
.partial {
  stroke: var(--good);
  stroke-dasharray: 0 calc(var(--width) * 2);
  stroke-linecap: round;
}
.good {
  stroke: var(--good);
  stroke-dasharray: calc(var(--width) * 3) var(--width);
  stroke-width: calc(var(--width) * 1.5);
}
</style>
