<script setup lang="ts">
import { Maximize, ZoomIn, ZoomOut } from '@lucide/vue'
import { computed, useTemplateRef, watch } from 'vue'
import type { Drawing } from '@shared/api/floor'
import { straightLength } from '@shared/floor/grid'
import { GRID_UNITS } from '@shared/model/floor-plans'
import IconButton from '../../ui/IconButton.vue'
import type { Board } from './board'
import { cellAt, toTenths } from './cells'
import { linePath, rectanglesPath } from './drawing/paths'
import DrawingLabels from './DrawingLabels.vue'
import FigureToken from './FigureToken.vue'
import { useFloor } from './floor-store'
import PlanBackdrop from './PlanBackdrop.vue'
import PlanDrawings from './PlanDrawings.vue'
import PlanLabel from './PlanLabel.vue'
import PlanTokens from './PlanTokens.vue'
import { TOOLS, type Tool } from './tools'
import { tokenIdAt, useGestures } from './use-gestures'
import type { Moving } from './use-moving'
import { useSketch } from './use-sketch'
import { useTokenFocus } from './use-token-focus'
import { useViewport } from './use-viewport'

/** In pixels. On a large plan a token is larger than its square, if there is room. */
const SMALLEST_TOKEN = 22

const { board, moving } = defineProps<{ board: Board; moving: Moving }>()
const emit = defineEmits<{ measured: [length: number] }>()
const tool = defineModel<Tool>('tool', { required: true })
const heldId = defineModel<string | null>('heldId', { required: true })
const chosenId = defineModel<string | null>('chosenId', { required: true })

const { ground, figures } = board
const { move } = moving
const floor = useFloor()
const element = useTemplateRef('element')
const viewport = useViewport(element, ground, (event) => tool.value === 'move' && !tokenIdAt(event))
const { view, shift } = viewport
const sketch = useSketch(board, tool, (length) => emit('measured', length))
const parts = { element, board, viewport, moving, sketch, tool, heldId, chosenId }
const { aim, isByKeys, sketchFrom, doorId } = useGestures(parts)

const isRunning = computed(() => ground.fight.state === 'running')
const size = computed(() => Math.max(1, SMALLEST_TOKEN / view.value.k))
const showsCover = computed(() => ground.floor.isShown || tool.value === 'uncover' || tool.value === 'cover')
const drawings = computed((): Drawing[] =>
  isRunning.value ? [...(floor.table?.view.floor?.drawings ?? []), ...(floor.form?.drawings ?? [])] : [],
)
const pickedId = computed(() => {
  const figure = figures.value.find(({ id }) => id === (isRunning.value ? floor.table?.view.card?.id : chosenId.value))
  return figure?.isActive ? undefined : figure?.id
})
const held = computed(() => {
  const figure = heldId.value && figures.value.find(({ id }) => id === heldId.value)
  const at = figure && aim.value && cellAt(ground.plan, aim.value.at)
  return figure && at ? { figure, at } : null
})
const cursor = computed(() => {
  if (tool.value === 'move') return isByKeys.value ? aim.value?.at : undefined
  return aim.value ? sketch.pointOf(aim.value) : undefined
})
const outline = computed(() => {
  const [from, to] = [sketchFrom.value, cursor.value]
  if (!from || !to) return null
  const isLine = TOOLS[tool.value].shape === 'line'
  const sides = toTenths([Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])])
  const words = isLine ? toTenths([straightLength(from, to), 0])[0] : sides.join(' × ')
  return {
    d: isLine ? linePath([from, to]) : rectanglesPath([[from, to]]),
    words: `${words} ${GRID_UNITS[ground.plan.grid]}`,
  }
})
const isAiming = computed(() => tool.value !== 'move' || !!floor.form?.spot)

useTokenFocus(element, ground, pickedId)
watch([() => ground.fight.activeId, pickedId], ([activeId, picked]) => {
  const token = ground.floor.tokens[picked ?? activeId ?? '']
  if (token) viewport.keepInSight(token.at)
})

defineExpose({ focus: () => element.value?.focus(), showTokens: viewport.showTokens })
</script>

<template>
  <div class="canvas">
    <div
      ref="element"
      class="surface"
      :class="{ aiming: isAiming, 'on-door': doorId, drawing: tool !== 'move' }"
      role="application"
      tabindex="0"
      :aria-label="`Map of ${ground.plan.name}`"
      @contextmenu.prevent
    >
      <svg aria-hidden="true" :style="{ transform: shift }">
        <g :transform="String(view)">
          <PlanBackdrop
            :plan="ground.plan"
            :doors="ground.floor.doors"
            :uncovered="showsCover ? ground.floor.uncovered : null"
            :scale="view.k"
          />
        </g>
      </svg>
      <svg class="over" role="group" aria-label="Tokens" :style="{ transform: shift }">
        <g :transform="String(view)">
          <PlanDrawings :drawings="drawings" />
          <path v-if="move" class="guide" :class="[move.tone, { free: move.isFree }]" :d="linePath(move.path)" />
          <PlanTokens :figures="figures" :move="move" :grid="ground.plan.grid" :size="size" :picked-id="pickedId" />
          <DrawingLabels :drawings="drawings" :figures="figures" :scale="view.k" />
          <g class="passing">
            <FigureToken v-if="held" v-bind="held" :size="size" />
            <path
              v-if="floor.form?.spot?.at"
              class="guide bad"
              d="M-9,0H9M0,-9V9"
              :transform="`translate(${floor.form.spot.at}) scale(${1 / view.k})`"
            />
            <path v-if="outline" class="guide" :d="outline.d" />
            <circle v-if="cursor" class="guide" :cx="cursor[0]" :cy="cursor[1]" :r="4 / view.k" />
            <PlanLabel v-if="outline && cursor" :at="cursor" :scale="view.k" :rise="16">{{ outline.words }}</PlanLabel>
          </g>
        </g>
      </svg>
    </div>
    <p class="length figure" :class="move?.tone" role="status">{{ move?.words }}</p>
    <div class="zoom">
      <IconButton :icon="ZoomIn" label="Zoom in" @click="viewport.zoomBy(1.4)" />
      <IconButton :icon="ZoomOut" label="Zoom out" @click="viewport.zoomBy(1 / 1.4)" />
      <IconButton :icon="Maximize" label="Fit the whole plan" @click="viewport.showWhole()" />
    </div>
  </div>
</template>

<style scoped>
.canvas {
  position: relative;
  contain: strict;
  background: var(--page);
}
.surface,
.surface > svg {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}
.surface {
  outline-offset: -2px;
  user-select: none;
  touch-action: none;
}
.aiming {
  cursor: crosshair;
}
.on-door {
  cursor: pointer;
}
/* Two layers, so that a moving token does not repaint the picture and the walls. */
.surface > svg {
  overflow: visible;
  transform-origin: 0 0;
  will-change: transform;
}
.drawing .over,
.passing {
  pointer-events: none;
}
.good {
  --tone: var(--good);
}
.warn {
  --tone: var(--warn);
}
.bad {
  --tone: var(--bad);
}
.guide {
  fill: none;
  stroke: var(--tone, var(--accent-text));
  stroke-linejoin: round;
  stroke-width: 3px;
  vector-effect: non-scaling-stroke;
}
.free {
  stroke-dasharray: 2 5;
}
.length {
  position: absolute;
  top: 6px;
  left: 50%;
  color: var(--tone);
  font-size: 16px;
  font-weight: 600;
  white-space: nowrap;
  translate: -50%;
  pointer-events: none;
}
.length:not(:empty) {
  padding: 3px 12px;
  border: 1px solid;
  border-radius: var(--radius-large);
  background: var(--surface);
}
.zoom {
  --control-height: 26px;
  position: absolute;
  right: 4px;
  bottom: 4px;
  display: grid;
  border: 1px solid var(--line);
  border-radius: var(--radius);
  background: var(--surface);
}
.zoom .button {
  padding: 0 4px;
}
</style>
