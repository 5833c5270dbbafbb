<script setup lang="ts">
import { computed, useId } from 'vue'
import type { PlayerFloor, PlayerRow } from '@shared/api/player-views'
import { rectanglesPath } from '../floor/drawing/paths'
import PlanGround from '../floor/drawing/PlanGround.vue'
import PlanToken from '../floor/drawing/PlanToken.vue'
import PlanWalls from '../floor/drawing/PlanWalls.vue'
import { spreadOut, woundsOn } from '../floor/drawing/tokens'

/** In the plan's units: a cupboard does not fill the screen. */
const LEAST_VIEW = 10
/** On a large plan tokens outgrow their squares, so that they can be read from across the room. */
const MOST_TOKENS_ACROSS = 26

/** `images` has data URLs by hash. */
const { floor, rows, images } = defineProps<{
  floor: PlayerFloor
  rows: PlayerRow[]
  images: Record<string, string | undefined>
}>()
const clipId = useId()

const frame = computed(() => {
  const [[x, y], [right, bottom]] = floor.frame
  return { x, y, width: right - x, height: bottom - y }
})
const size = computed(() => Math.max(1, Math.max(frame.value.width, frame.value.height) / MOST_TOKENS_ACROSS))
const viewBox = computed(() => {
  const { x, y, width, height } = frame.value
  const [across, down] = [Math.max(LEAST_VIEW, width + size.value), Math.max(LEAST_VIEW, height + size.value)]
  return [x + (width - across) / 2, y + (height - down) / 2, across, down].join(' ')
})

const tokens = computed(() =>
  spreadOut(floor.tokens, size.value)
    .map((token) => {
      const { name, isParty, active, out, monitors } = rows[token.row] as PlayerRow
      return {
        name,
        at: token.at,
        size: token.size,
        side: isParty ? ('party' as const) : ('other' as const),
        facing: token.facing ?? undefined,
        portraitUrl: images[token.portrait ?? ''],
        wounds: woundsOn(monitors),
        isActive: active,
        isDown: out,
        isAstral: token.isAstral,
      }
    })
    // The fallen lie beneath the rest, and whoever acts is on top.
    .sort((a, b) => Number(a.isActive) - Number(b.isActive) || Number(b.isDown) - Number(a.isDown)),
)
</script>

<template>
  <svg :viewBox="viewBox" role="group" aria-label="Floor plan">
    <clipPath :id="clipId"><path :d="rectanglesPath(floor.parts)" /></clipPath>
    <PlanGround
      :clip-path="`url(#${clipId})`"
      :width="floor.frame[1][0] + 1"
      :height="floor.frame[1][1] + 1"
      :grid="floor.grid"
    >
      <template v-if="floor.picture" #default>
        <image :href="images[floor.picture]" v-bind="frame" preserveAspectRatio="none" />
      </template>
    </PlanGround>
    <PlanWalls :walls="floor.walls" />
    <PlanToken v-for="(token, index) in tokens" :key="index" v-bind="token" role="img" :aria-label="token.name" />
  </svg>
</template>

<style scoped>
svg {
  --wall: max(2px, calc(0.5 * var(--unit)));
  min-width: 0;
  height: 100%;
  overflow: visible;
}
</style>
