<script setup lang="ts">
import { computed } from 'vue'
import { initialsOf, numberIn } from '@shared/floor/initials'
import type { Point } from '@shared/model/floor-plans'

/** It is drawn a hundred across. The party are round, and everyone else has corners. */
const SHAPES = {
  party: 'M0,-44a44,44 0 0 1 0,88a44,44 0 0 1 0,-88',
  other: 'M-32,-40H32l8,8V32l-8,8H-32l-8,-8V-32Z',
}
const WOUND_BAR = 76

const {
  name,
  facing = undefined,
  portraitUrl = undefined,
  wounds = 0,
  size = 1,
} = defineProps<{
  at: Point
  name: string
  side: keyof typeof SHAPES
  /** On hexes. */
  facing?: number
  portraitUrl?: string
  /** From 0, unhurt, to 1. */
  wounds?: number
  isActive?: boolean
  isDown?: boolean
  isHidden?: boolean
  isAstral?: boolean
  isPicked?: boolean
  /** Across, in the plan's units. */
  size?: number
}>()
const initials = computed(() => initialsOf(name))
const number = computed(() => numberIn(name))
</script>

<template>
  <g
    class="token"
    :class="[side, { down: isDown, hidden: isHidden, astral: isAstral }]"
    :transform="`translate(${at}) scale(${size / 100})`"
  >
    <template v-if="isActive">
      <circle class="turn halo" r="64" />
      <circle class="turn" r="64" />
    </template>
    <path v-if="isPicked" class="picked" d="M-60,-30V-60H-30M30,-60H60V-30M60,30V60H30M-30,60H-60V30" />
    <path v-if="facing !== undefined" class="facing" d="M-30,-32L0,-76L30,-32Z" :transform="`rotate(${facing * 60})`" />
    <path v-if="isAstral" class="aura" :d="SHAPES[side]" />
    <path class="body" :d="SHAPES[side]" />
    <image
      v-if="portraitUrl"
      :href="portraitUrl"
      x="-40"
      y="-40"
      width="80"
      height="80"
      preserveAspectRatio="xMidYMin slice"
    />
    <path v-if="isDown" class="cross" d="M-36,-36L36,36M36,-36L-36,36" />
    <text v-if="!portraitUrl" :font-size="initials.length > 2 ? 34 : 46">{{ initials }}</text>
    <text v-else-if="number" class="number" x="18" y="14" font-size="46">{{ number }}</text>
    <path class="rim" :d="SHAPES[side]" />
    <template v-if="wounds > 0 && !isDown">
      <rect class="bar" :x="-WOUND_BAR / 2" y="32" :width="WOUND_BAR" height="18" />
      <rect class="wounds" :x="-WOUND_BAR / 2" y="32" :width="WOUND_BAR * Math.min(1, wounds)" height="18" />
    </template>
  </g>
</template>

<style scoped>
.party {
  --side: var(--party);
}
.other {
  --side: var(--bad);
}
.down {
  --side: var(--muted);
}
.body {
  fill: var(--side);
  stroke: var(--surface);
  stroke-width: 16;
  paint-order: stroke;
}
.rim {
  fill: none;
  stroke: var(--side);
  stroke-width: 8;
}
.party image {
  clip-path: circle(50%);
}
text {
  fill: var(--surface);
  font-weight: 700;
  text-anchor: middle;
  dominant-baseline: central;
  user-select: none;
}
:is(.hidden, .down, .astral) .body {
  fill: var(--surface);
}
:is(.hidden, .down, .astral) text,
.number {
  fill: var(--text);
  stroke: var(--surface);
  stroke-width: 10;
  paint-order: stroke;
}
:is(.hidden, .down, .astral) image {
  opacity: 0.5;
}
.hidden .rim {
  stroke-dasharray: 16 12;
}
/* Rays, which tell it from a hidden token without colour. */
.aura {
  fill: none;
  stroke: var(--side);
  stroke-dasharray: 7 16;
  stroke-width: 50;
  pointer-events: none;
}
.cross {
  stroke: var(--bad);
  stroke-width: 10;
}
.facing {
  fill: var(--text);
  stroke: var(--surface);
  stroke-width: 4;
}
.turn {
  fill: var(--accent);
  fill-opacity: 0.35;
  stroke: var(--accent);
  stroke-width: 10;
}
/* It sets the ring off from any picture. */
.halo {
  fill: none;
  stroke: var(--die-black);
  stroke-width: 20;
}
.picked {
  fill: none;
  stroke: var(--text);
  stroke-width: 7;
}
.bar {
  fill: var(--die-white);
  stroke: var(--die-black);
  stroke-width: 8;
  paint-order: stroke;
}
.wounds {
  fill: var(--die-red);
}
</style>
