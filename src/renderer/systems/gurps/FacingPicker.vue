<script setup lang="ts">
import { FACINGS, type Facing, type FacingPicker } from '@shared/systems/gurps/kata'

const { data } = defineProps<{ data: FacingPicker }>()
const facings = defineModel<Facing[]>({ required: true })

/** Nobody stands in two directions, so picking someone moves them. */
function place(side: number, event: Event): void {
  const targetId = (event.target as HTMLSelectElement).value || null
  facings.value = facings.value.map((facing, index) =>
    index === side
      ? { ...facing, targetId }
      : { ...facing, targetId: facing.targetId === targetId ? null : facing.targetId },
  )
}

function toggleButt(side: number): void {
  facings.value = facings.value.map((facing, index) => ({ ...facing, butt: facing.butt !== (index === side) }))
}

function toneOf({ targetId }: Facing): string {
  if (!targetId) return 'empty'
  return data.targets.find(({ id }) => id === targetId)?.friend ? 'friend' : 'foe'
}
</script>

<template>
  <div class="picker">
    <svg viewBox="-52 -46 104 92" aria-hidden="true">
      <g v-for="(facing, side) in facings" :key="side" :class="toneOf(facing)" :transform="`rotate(${side * 60})`">
        <path d="M0 0 L-25 -43.3 L25 -43.3 Z" />
        <circle v-if="facing.targetId" cy="-31" r="5" />
      </g>
      <circle class="cleric" r="13" />
      <path class="arrow" d="M0 -8 L6 6 L0 3 L-6 6 Z" />
    </svg>
    <div v-for="(facing, side) in facings" :key="side" :class="`side-${side}`">
      <div class="heading caption">
        <span class="grow">{{ FACINGS[side] }}</span>
        <label v-if="data.longArm" class="butt">
          <input
            type="checkbox"
            :checked="facing.butt"
            :aria-label="`${FACINGS[side]}: butt-stroke`"
            @change="toggleButt(side)"
          />
          Butt
        </label>
      </div>
      <select :aria-label="FACINGS[side]" :value="facing.targetId ?? ''" @change="place(side, $event)">
        <option value="">Nobody</option>
        <option v-for="{ id, name, friend } in data.targets" :key="id" :value="id">
          {{ name }}{{ friend ? ' (friend)' : '' }}
        </option>
      </select>
    </div>
  </div>
</template>

<style scoped>
.picker {
  display: grid;
  grid-template:
    '. front .' 22px
    'front-left front front-right' 24px
    'front-left hex front-right' 46px
    'rear-left hex rear-right' 46px
    'rear-left rear rear-right' 24px
    '. rear .' 24px / minmax(0, 1fr) minmax(0, 1fr) minmax(0, 1fr);
  gap: 0 8px;
  align-items: center;
}
svg {
  grid-area: hex;
  justify-self: center;
  height: 80px;
}
.side-0 {
  grid-area: front;
}
.side-1 {
  grid-area: front-right;
}
.side-2 {
  grid-area: rear-right;
}
.side-3 {
  grid-area: rear;
}
.side-4 {
  grid-area: rear-left;
}
.side-5 {
  grid-area: front-left;
}
.heading,
.butt {
  display: flex;
  gap: 4px;
  align-items: center;
}
path,
.cleric {
  fill: var(--raised);
  stroke: var(--line-strong);
}
.foe path {
  fill: var(--accent-wash);
}
.foe circle,
.arrow {
  fill: var(--accent-text);
  stroke: none;
}
.friend path {
  fill: var(--bad-wash);
}
.friend circle {
  fill: none;
  stroke: var(--bad);
  stroke-width: 2;
}
</style>
