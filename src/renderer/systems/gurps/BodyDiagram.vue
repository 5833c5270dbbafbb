<script setup lang="ts">
import { computed, useId } from 'vue'
import type { AimedAt, BodyDiagram, Location } from '@shared/systems/gurps/body'
import { signed } from '@shared/text'

type Part = BodyDiagram['parts'][number]

/** x, y, width, height and corner radius, in drawing order. The figure faces the reader. */
const SHAPES: Record<Location, [number, number, number, number, number]> = {
  torso: [41, 45, 42, 44, 6],
  vitals: [53, 49, 18, 17, 8],
  groin: [52, 90, 20, 14, 5],
  neck: [54, 34, 16, 11, 2],
  skull: [47, 1, 30, 13, 6],
  face: [47, 14, 30, 20, 7],
  eye: [51, 15, 22, 7, 3],
  'right-arm': [22, 46, 18, 38, 7],
  'left-arm': [84, 46, 18, 38, 7],
  'right-hand': [15, 85, 17, 16, 6],
  'left-hand': [92, 85, 17, 16, 6],
  'right-leg': [34, 90, 17, 46, 6],
  'left-leg': [73, 90, 17, 46, 6],
  'right-foot': [26, 137, 25, 13, 5],
  'left-foot': [73, 137, 25, 13, 5],
}

const { data } = defineProps<{ data: BodyDiagram }>()
/** Without a value, the diagram only shows the wounds. */
const chosen = defineModel<AimedAt>()
const id = useId()

const drawn = computed(() =>
  Object.entries(SHAPES).flatMap(([location, [x, y, width, height, rx]]) => {
    const part = data.parts.find((each) => each.location === location)
    // The vitals lie over the middle of the torso.
    const middle = y + height / 2 + (location === 'torso' ? 11 : location === 'face' ? 4 : 0)
    return part ? { part, box: { x, y, width, height, rx }, text: { x: x + width / 2, y: middle } } : []
  }),
)
/** Any other shape is shown as its parts, by name. */
const isHumanoid = computed(
  () => drawn.value.length === data.parts.length && data.parts.length === Object.keys(SHAPES).length,
)
const picked = computed(() => data.parts.find(({ location }) => location === chosen.value))
const wounded = computed(() =>
  data.parts.filter(({ injury, notes }) => injury > 0 || notes.length > 0).sort((a, b) => b.injury - a.injury),
)

function labelOf({ name, penalty }: Part): string {
  return `${name}${penalty ? ` (${signed(penalty)})` : ''}`
}

function pick({ location, disabled }: Part): void {
  if (chosen.value && !disabled) chosen.value = location
}
</script>

<template>
  <div class="body">
    <svg v-if="isHumanoid" viewBox="12 0 100 151" :class="{ picking: chosen }" role="img" aria-label="Body diagram">
      <g
        v-for="{ part, box, text } in drawn"
        :key="part.location"
        :data-location="part.location"
        :class="{ hurt: part.injury, crippled: part.crippled, chosen: part === picked, barred: part.disabled }"
        @click="pick(part)"
      >
        <title>{{ part.disabled ?? `${labelOf(part)}, DR ${part.dr}` }}</title>
        <rect v-bind="box" />
        <text v-if="part.injury" v-bind="text">{{ part.injury }}</text>
      </g>
    </svg>
    <div class="grow details">
      <div v-if="chosen" class="row">
        <label :for="id" class="visually-hidden">Hit location</label>
        <select :id="id" v-model="chosen" name="location" class="grow">
          <option v-if="data.allowsRandom" value="random">Random location</option>
          <option v-for="part in data.parts" :key="part.location" :value="part.location" :disabled="!!part.disabled">
            {{ labelOf(part) }}
          </option>
        </select>
        <span v-if="picked" class="figure">DR {{ picked.dr }}</span>
      </div>
      <div v-if="chosen && !isHumanoid" class="tiles">
        <button
          v-for="part in data.parts"
          :key="part.location"
          type="button"
          tabindex="-1"
          class="tile small"
          :data-location="part.location"
          :class="{ hurt: part.injury, crippled: part.crippled, chosen: part === picked }"
          :aria-pressed="part === picked"
          :disabled="!!part.disabled"
          :title="part.disabled ?? `DR ${part.dr}`"
          @click="pick(part)"
        >
          {{ labelOf(part) }}
        </button>
      </div>
      <ul v-if="wounded.length" class="small" aria-label="Injury by location">
        <li v-for="part in wounded" :key="part.location">
          <strong>{{ part.name }} {{ part.injury }}</strong>
          <span v-if="part.notes.length" class="muted"> · {{ part.notes.join(', ') }}</span>
        </li>
      </ul>
      <p v-else-if="isHumanoid" class="caption">No wounds. Click a part of the figure to choose it.</p>
    </div>
  </div>
</template>

<style scoped>
.body {
  display: flex;
  gap: 14px;
  align-items: flex-start;
}
svg {
  height: 144px;
}
/* Beside a floor plan, so that the arithmetic under it is in sight. */
@container column (width < 460px) {
  svg {
    height: 96px;
  }
}
.details {
  display: grid;
  gap: 6px;
}
ul {
  columns: 130px;
}
.tiles {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
  max-height: 110px;
  overflow-y: auto;
}
.tile {
  padding: 1px 7px;
  border: 1px solid var(--line-strong);
  border-radius: 6px;
  color: var(--text);
  background: var(--raised);
  cursor: pointer;
}
.tile:disabled {
  opacity: 0.5;
  cursor: default;
}
.tile.hurt {
  border-color: var(--bad);
  background: var(--bad-wash);
}
.tile.crippled {
  border-style: dashed;
}
.tile.chosen {
  border-color: var(--text);
  color: var(--on-accent);
  background: var(--accent);
}
rect {
  fill: var(--raised);
  stroke: var(--line-strong);
}
text {
  fill: var(--text);
  font-size: 11px;
  font-weight: 600;
  text-anchor: middle;
  dominant-baseline: central;
  pointer-events: none;
}
.hurt rect {
  fill: var(--bad-wash);
  stroke: var(--bad);
}
.crippled rect {
  stroke: var(--bad);
  stroke-dasharray: 3 2;
  stroke-width: 1.5;
}
.picking g:not(.barred) {
  cursor: pointer;
}
.picking g:not(.barred):hover rect {
  stroke: var(--text);
}
.chosen rect {
  fill: var(--accent);
  stroke: var(--text);
  stroke-width: 1.5;
}
.chosen text {
  fill: var(--on-accent);
}
</style>
