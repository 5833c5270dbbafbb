<script setup lang="ts">
import { Play } from '@lucide/vue'
import { useTemplateRef, watch } from 'vue'
import type { PlayerRow } from '@shared/api/player-views'
import ClippedName from '../../ui/ClippedName.vue'
import { useFit } from './use-fit'

const MOST_IN_ONE_COLUMN = 14

/** `brief` leaves the monitors out. */
const props = defineProps<{ rows: PlayerRow[]; label: string; brief: boolean }>()
const box = useTemplateRef('box')

useFit(box, 0.5, () => `${props.rows.length} ${props.brief}`)
watch(
  () => props.rows,
  () => box.value?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <div ref="box" class="box" tabindex="0" role="group" aria-label="Who is here">
    <ol :aria-label="label" :class="{ crowded: !brief && rows.length > MOST_IN_ONE_COLUMN, brief }">
      <li
        v-for="(row, index) in rows"
        :key="index"
        :class="{ party: row.isParty, out: row.out }"
        :aria-label="row.name"
        :aria-current="row.active"
      >
        <Play v-if="row.active" class="acting" fill="currentColor" role="img" aria-label="Acting" />
        <strong class="clipped grow"><ClippedName :name="row.name" /></strong>
        <span v-if="!brief && rows.length <= MOST_IN_ONE_COLUMN" class="monitors">
          <span
            v-for="{ key, label: name, filled, boxes } in row.monitors"
            :key="key"
            class="monitor"
            role="img"
            :aria-label="`${name}: ${filled} of ${boxes}`"
          >
            <span :style="{ width: `${Math.min(100, (100 * filled) / boxes)}%` }" />
          </span>
        </span>
        <span class="condition clipped">{{ row.condition }}</span>
      </li>
    </ol>
  </div>
</template>

<style scoped>
.box {
  min-width: 0;
  overflow: auto;
  font-size: calc(4.8 * var(--unit) * var(--fit, 1));
}
.crowded {
  columns: 2;
  column-gap: 0.4em;
}
.brief {
  font-size: 0.8em;
}
li {
  display: flex;
  gap: 0.45em;
  align-items: center;
  margin-bottom: 0.2em;
  padding: 0.22em 0.5em;
  border-left: 0.18em solid transparent;
  border-radius: 0.2em;
  background: var(--surface);
  break-inside: avoid;
}
.party {
  border-color: var(--party);
}
li[aria-current='true'] {
  background: var(--accent);
  color: var(--on-accent);
}
.acting {
  width: 0.7em;
  height: 0.7em;
}
.out strong {
  font-weight: 400;
  text-decoration: line-through;
}
.condition {
  min-width: 3.6em;
  max-width: 45%;
  font-size: 0.78em;
  text-align: right;
}
.monitors {
  display: grid;
  gap: 0.12em;
}
.monitor {
  display: flex;
  width: 3em;
  height: 0.32em;
  overflow: hidden;
  border: 1px solid var(--line-strong);
  border-radius: 0.1em;
}
.monitor span {
  background: var(--bad);
}
[aria-current='true'] .monitor span {
  background: var(--on-accent);
}
</style>
